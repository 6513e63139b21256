use std::rc::Rc;

use magic_squares_core::{Method, Trace};
use magic_squares_lesson::{
    describe::{family_name, method_name},
    lesson::Command,
};
use yew::prelude::*;

use super::{menu::Menu, options::Options, order_field::OrderField, use_page};

#[derive(Properties, PartialEq)]
pub struct PickerProps {
    pub trace: Rc<Trace>,
    pub refused_order: Option<String>,
}

/// Chooses the method, the order and the options.
#[component]
pub fn Picker(PickerProps { trace, refused_order }: &PickerProps) -> Html {
    let page = use_page();
    let words = &page.words;
    let is_showing_options = use_state(|| false);
    let show_options = |is_shown| {
        let setter = is_showing_options.setter();
        Callback::from(move |()| setter.set(is_shown))
    };

    let send = page.send.clone();
    let on_choose = move |id: String| _ = Method::by_id(&id).map(|method| send.emit(Command::ChooseMethod(method)));
    let methods: Vec<_> = Method::all().collect();
    let option = |method: &&Method| html!(<option value={method.id()}>{ words.say(method_name(method)) }</option>);
    let group = |family: &[&Method]| html!(<optgroup label={words.say(family_name(family[0].family()))}>{ for family.iter().map(option) }</optgroup>);
    html! {
        <div class="picker">
            <Menu name="method" label={words.say("method")} value={trace.method().id()} {on_choose}>
                { for methods.chunk_by(|a, b| a.family() == b.family()).map(group) }
            </Menu>
            <OrderField order={trace.order()} refused={refused_order.clone()} />
            <button type="button" class="button" aria-haspopup="dialog" onclick={show_options(true).reform(|_| ())}>
                { words.say("options") }
            </button>
            if *is_showing_options {
                <Options trace={trace.clone()} on_close={show_options(false)} />
            }
        </div>
    }
}
