use std::rc::Rc;

use app::Overlay;
use model::{construction::Construction, names::method_name};
use words::Message;
use yew::prelude::*;

use super::{icon::Icon, order_field::OrderField, page::use_page, pattern::method_pattern};

#[derive(Properties, PartialEq)]
pub struct PickerProps {
    pub construction: Rc<Construction>,
    pub refused_order: Option<String>,
}

/// Chooses the method, the order and the options.
#[component]
pub fn Picker(PickerProps { construction, refused_order }: &PickerProps) -> Html {
    let page = use_page();
    let (words, trace) = (&page.words, &construction.trace);
    let name = method_name(trace.method());
    html! {
        <div class="picker">
            <span class="menu">
                <button type="button" class="button method" name="method" value={trace.method().id()} aria-haspopup="dialog"
                    aria-label={words.say(Message::new("method-chosen").message("method", name.clone()))} onclick={page.opens(Overlay::Methods)}>
                    { method_pattern(trace.method(), trace.order(), false) }
                    <span>{ words.say(name) }</span>
                </button>
            </span>
            <OrderField order={trace.order()} refused={refused_order.clone()} />
            { Icon::Options.labelled_button(words.say("options"), page.opens(Overlay::Options)) }
        </div>
    }
}
