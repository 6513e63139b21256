//! The controls for a rule of one's own.

use std::rc::Rc;

use app::{
    setup::SetupCommand,
    views::watch::{Command, own_rule},
};
use magic_squares_core::{Parameter, ParameterKind};
use model::{
    construction::Construction,
    names::option_name,
    parameters::{PRESETS, preset, preset_of},
    square::LARGEST_DRAWN,
};
use web_sys::HtmlInputElement;
use words::Message;
use yew::prelude::*;

use crate::widgets::{Menu, use_page};

#[derive(Properties, PartialEq)]
pub struct RuleEditorProps {
    pub construction: Rc<Construction>,
    /// The parameter that the next click on the board sets.
    pub awaited: Option<&'static str>,
    pub shows_starts: bool,
}

/// A start and moves, chosen from presets, typed, or picked on the board.
#[component]
pub fn RuleEditor(RuleEditorProps { construction, awaited, shows_starts }: &RuleEditorProps) -> Html {
    let (page, trace) = (use_page(), &construction.trace);
    let (words, method, order) = (&page.words, trace.method(), trace.order());
    let row = |parameter: &'static Parameter| {
        let (id, is_cell) = (parameter.id(), parameter.kind() == ParameterKind::Cell);
        let field = |(axis, label): (usize, &'static str)| {
            let onchange = page.with(move |event: Event| {
                Command::TypeParameter(id, axis, event.target_unchecked_into::<HtmlInputElement>().value())
            });
            html! {
                <label>
                    <span class="small-print">{ words.say(label) }</span>
                    <input class="field" type="number" name={format!("{id}-{axis}")} value={(trace.parameter(id)[axis] + i32::from(is_cell)).to_string()} {onchange} />
                </label>
            }
        };
        let labels = if is_cell { ["axis-row", "axis-column"] } else { ["axis-down", "axis-right"] };
        let is_awaited = *awaited == Some(id);
        html! {
            <div class="rule-row" role="group" aria-label={words.say(option_name(method, id))}>
                <b>{ words.say(option_name(method, id)) }</b>
                { for labels.into_iter().enumerate().map(field) }
                <button type="button" class="button" aria-pressed={is_awaited.to_string()} onclick={page.on(Command::AwaitCell((!is_awaited).then_some(id)))}>
                    { words.say("rule-point") }
                </button>
            </div>
        }
    };
    let starts = (*shows_starts && order <= LARGEST_DRAWN)
        .then(|| Message::new("starts-found").number("count", own_rule::working_starts(construction).len() as u64));
    html! {
        <div class="rule-editor">
            <Menu name="preset" label={words.say("preset")} value={preset_of(trace).unwrap_or("own")}
                on_choose={page.with(move |id: String| SetupCommand::SetParameters(preset(method, &id, order)))}>
                { for PRESETS.iter().map(|(id, _)| html!(<option value={*id}>{ words.say(Message::new(format!("preset-{id}"))) }</option>)) }
                <option value="own" disabled=true>{ words.say("preset-own") }</option>
            </Menu>
            { for method.parameters().iter().map(row) }
            <label class="choice" hidden={order > LARGEST_DRAWN}>
                <input type="checkbox" checked={*shows_starts} onchange={page.on(Command::ShowStarts(!shows_starts))} />
                { words.say(starts.unwrap_or(Message::new("starts-show"))) }
            </label>
        </div>
    }
}
