use std::rc::Rc;

use magic_squares_core::{MethodOption, Trace};
use magic_squares_lesson::{
    describe::{option_name, option_value_name},
    lesson::Command,
};
use yew::prelude::*;

use super::{dialog::Dialog, use_page};

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    pub trace: Rc<Trace>,
    pub on_close: Callback<()>,
}

/// The method's variants. The dialog leaves the board in view, so that a change shows at once.
#[component]
pub fn Options(OptionsProps { trace, on_close }: &OptionsProps) -> Html {
    let page = use_page();
    let (words, method) = (&page.words, trace.method());
    let radio = |option: &MethodOption, value| {
        html! {
            <label class="choice">
                <input type="radio" name={option.id()} {value} checked={trace.options().contains(&(option.id(), value))}
                    onchange={page.on(Command::SetOption(option.id(), value))} />
                { words.say(option_value_name(method, option, value)) }
            </label>
        }
    };
    html! {
        <Dialog title={words.say("options")} class="beside-board" on_close={on_close.clone()}>
            for option in method.options() {
                <fieldset>
                    <legend>{ words.say(option_name(method, option)) }</legend>
                    { for option.values().iter().map(|value| radio(option, value)) }
                </fieldset>
            }
            if method.options().is_empty() {
                <p>{ words.say("options-none") }</p>
            }
        </Dialog>
    }
}
