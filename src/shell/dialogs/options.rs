use app::setup::SetupCommand;
use magic_squares_core::{MethodOption, Parameter, ParameterKind, ParameterValue, Trace, Turn};
use model::{
    names::{option_name, option_value_name},
    player::Playback,
};
use words::Message;
use yew::prelude::*;

use super::{display, numbers_field::NumbersField};
use crate::widgets::{AppProps, ChoiceMenu, Dialog, Page, use_page};

/// The method's variants, the numbers and the teacher's switches. The dialog leaves the board in view,
/// so that a change shows at once.
#[component]
pub fn Options(AppProps { app }: &AppProps) -> Html {
    let page = use_page();
    let trace = app.activity().setup().map(|setup| &setup.construction.trace);
    let asks_first = app.show().is_some_and(|show| show.player.pacing.asks_first);
    html! {
        <Dialog title={page.words.say("options")} class="beside-board">
            <div class="variants">{ trace.map(|trace| variants(&page, trace)) }</div>
            <NumbersField {app} />
            <fieldset hidden={trace.is_none()}>
                <legend>{ page.words.say("turn") }</legend>
                <ChoiceMenu<Turn> value={trace.map(Trace::turn).unwrap_or_default()} on_choose={page.with(SetupCommand::SetTurn)} />
            </fieldset>
            { display::layers(&page, app) }
            if app.spec().can_ask_first {
                <fieldset>
                    <legend>{ page.words.say("in-class") }</legend>
                    <label class="choice">
                        <input type="checkbox" checked={asks_first} onchange={page.on(Playback::AskFirst(!asks_first))} />
                        { page.words.say("ask-first") }
                    </label>
                </fieldset>
            }
        </Dialog>
    }
}

/// The options, and the parameters that have only a few values.
fn variants(page: &Page, trace: &Trace) -> Html {
    let (words, method, order) = (&page.words, trace.method(), trace.order());
    let radio = |name: &'static str, value: String, label: Message, checked: bool, command: SetupCommand| html!(<label class="choice"><input type="radio" {name} {value} {checked} onchange={page.on(command)} />{ words.say(label) }</label>);
    let group = |id, radios: Html| html!(<fieldset><legend>{ words.say(option_name(method, id)) }</legend>{ radios }</fieldset>);
    let option = |option: &MethodOption| {
        let id = option.id();
        let choice = |&value: &&'static str| {
            radio(
                id,
                value.into(),
                option_value_name(method, id, value),
                trace.options().contains(&(id, value)),
                SetupCommand::SetOption(id, value),
            )
        };
        group(id, option.values().iter().map(choice).collect())
    };
    let parameter = |parameter: &Parameter| {
        let values: Vec<_> = match parameter.kind() {
            ParameterKind::Factor => (3..=order / 3)
                .filter(|factor| order % factor == 0)
                .map(|factor| (factor, ParameterValue::Factor(factor)))
                .collect(),
            ParameterKind::Switch => vec![(1, ParameterValue::Switch(true)), (0, ParameterValue::Switch(false))],
            _ => return None,
        };
        let id = parameter.id();
        let choice = |(number, value): (u32, ParameterValue)| {
            let label =
                option_value_name(method, id, "value").number("value", number).number("other", order / number.max(1));
            radio(
                id,
                value.to_string(),
                label,
                trace.parameter_value(id) == Some(value),
                SetupCommand::SetParameters(vec![(id, value)]),
            )
        };
        Some(group(id, values.into_iter().map(choice).collect()))
    };
    method.options().iter().map(option).chain(method.parameters().iter().filter_map(parameter)).collect()
}
