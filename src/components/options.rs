use std::rc::Rc;

use magic_squares_core::{MethodOption, Trace};
use magic_squares_lesson::{
    describe::{option_name, option_value_name},
    lesson::Command,
    settings::{Choice, Layer, Settings},
    words::Message,
};
use yew::prelude::*;

use super::{dialog::Dialog, use_page};

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    pub trace: Rc<Trace>,
    pub settings: Settings,
    /// Whether the board can show remainders just now.
    pub has_remainders: bool,
    pub on_close: Callback<()>,
}

/// The method's variants and the teacher's switches. The dialog leaves the board in view, so that a change shows at once.
#[component]
pub fn Options(OptionsProps { trace, settings, has_remainders, on_close }: &OptionsProps) -> Html {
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
    let switch = |label: String, is_on: bool, command| html!(<label class="choice"><input type="checkbox" checked={is_on} onchange={page.on(command)} />{ label }</label>);
    let layer = |&layer: &Layer| {
        let is_shown = settings.layers.shows(layer);
        switch(words.say(Message::new(format!("show-{}", layer.id()))), is_shown, Command::ShowLayer(layer, !is_shown))
    };
    html! {
        <Dialog title={words.say("options")} class="beside-board" on_close={on_close.clone()}>
            for option in method.options() {
                <fieldset>
                    <legend>{ words.say(option_name(method, option)) }</legend>
                    { for option.values().iter().map(|value| radio(option, value)) }
                </fieldset>
            }
            <fieldset class="in-pairs">
                <legend>{ words.say("show") }</legend>
                { for Layer::ALL.iter().filter(|&&layer| layer != Layer::Remainders || *has_remainders).map(layer) }
            </fieldset>
            <fieldset>
                <legend>{ words.say("in-class") }</legend>
                { switch(words.say("ask-first"), settings.asks_first, Command::AskFirst(!settings.asks_first)) }
            </fieldset>
        </Dialog>
    }
}
