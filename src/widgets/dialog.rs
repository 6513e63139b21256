use app::Command;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{
    icon::Icon,
    page::{Page, use_page},
};

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// In place of closing the page's dialog, for one that lies over it.
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
    pub children: Html,
}

/// Open for as long as it is rendered. The browser handles Escape and the focus.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let Page { words, send, .. } = use_page();
    let on_close = props.on_close.clone().unwrap_or_else(|| send.reform(|()| Command::ShowOverlay(None)));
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
            onclick={close_on_backdrop} onclose={on_close.reform(|_| ())}>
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
