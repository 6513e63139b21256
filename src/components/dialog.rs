use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{icon::Icon, use_page};

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// Open for as long as it is rendered. The browser handles Escape and the focus.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let words = use_page().words;
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal()));

    let dialog = node.clone();
    let close = Callback::from(move |_| dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close));
    // The content fills the dialog, so only a click on the backdrop has the dialog as its target.
    let close_on_backdrop = {
        let close = close.clone();
        move |event: MouseEvent| {
            if event.target_dyn_into::<HtmlDialogElement>().is_some() {
                close.emit(event);
            }
        }
    };
    html! {
        <dialog ref={node} class={classes!("dialog", props.class.clone())} aria-label={&props.title}
            onclick={close_on_backdrop} onclose={props.on_close.reform(|_| ())}>
            <div class="dialog-content">
                <div class="dialog-head">
                    <h2>{ &props.title }</h2>
                    { Icon::Close.button(words.say("close"), close) }
                </div>
                { props.children.clone() }
            </div>
        </dialog>
    }
}
