use std::rc::Rc;

use magic_squares_core::Line;
use magic_squares_lesson::{
    code::{Listing, Program},
    construction::Construction,
    describe,
    lesson::Command,
    order::LARGEST_DRAWN,
    own_rule,
    settings::{Choice, Layer, Panel, Settings},
    stretch::Stretch,
    words::Words,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    Page,
    code::Code,
    map::{MapTools, Task, Tasks},
    rule_editor::RuleEditor,
    sentence, use_page,
};
use crate::browser::scroll;

#[derive(Properties, PartialEq)]
pub struct MethodPanelProps {
    pub trace: Rc<Construction>,
    pub shown: Stretch,
    pub settings: Settings,
    pub program: Option<Rc<Program>>,
    #[prop_or_default]
    pub pointing: Option<&'static str>,
}

/// The tabs beside the board. They are plain buttons, because the arrow keys belong to the steps.
#[component]
pub fn MethodPanel(props: &MethodPanelProps) -> Html {
    let MethodPanelProps { shown, settings, .. } = props;
    let page = use_page();
    let words = &page.words;
    let has_listing = Listing::exists_for(&props.trace);
    let panel = &if has_listing || settings.panel.syntax().is_none() { settings.panel } else { Panel::Rules };
    let body = use_node_ref();
    use_effect_with((body.clone(), *shown, *panel), |(body, ..)| _ = reveal_current_rule(body));

    let tab = |&choice: &Panel| {
        let body = body.clone();
        let onclick = page.send.reform(move |_| {
            // On a small screen the tabs are at the very bottom, and a tap on one must show something.
            if choice.syntax().is_none() {
                scroll::reveal(&body);
            }
            Command::SetPanel(choice)
        });
        html! {
            <button type="button" role="tab" aria-selected={(choice == *panel).to_string()} aria-controls="panel"
                {onclick}>
                { words.say(choice.label()) }
            </button>
        }
    };
    html! {
        <section class={classes!("method-panel", format!("showing-{}", panel.id()))} aria-label={words.say("panel")}>
            <div class="tabs" role="tablist">{ for Panel::ALL.iter().filter(|panel| has_listing || panel.syntax().is_none()).map(tab) }</div>
            <div ref={body} id="panel" class="panel-body" role="tabpanel" aria-label={words.say(panel.label())} tabindex="0">
                { body_of(&page, props) }
            </div>
        </section>
    }
}

/// For presenting: only the rules that are being followed, or the chosen panel in their place.
#[component]
pub fn CurrentPanel(props: &MethodPanelProps) -> Html {
    let page = use_page();
    let words = &page.words;
    html! {
        <section class="panel-body current-only" aria-label={words.say(props.settings.panel.label())} tabindex="0">
            { body_of(&page, props) }
        </section>
    }
}

fn body_of(Page { words, extras, .. }: &Page, props: &MethodPanelProps) -> Html {
    let MethodPanelProps { trace, shown, settings, program, .. } = props;
    let extra = || extras.map(|extras| (extras.panel)(words, props)).unwrap_or_default();
    match (program, settings.panel) {
        (Some(_), _) | (_, Panel::Why) => extra(),
        (None, _) => html! {
            <>
                <div>{ extra() }</div>
                { rules(words, trace, *shown, settings.layers.shows(Layer::Sums)) }
            </>
        },
    }
}

/// The listing, the proof, or else the outcome and the tools that go above the rules.
pub fn extra_panel(words: &Words, props: &MethodPanelProps) -> Html {
    let MethodPanelProps { trace, shown, settings, program, pointing } = props;
    html! {
        if let Some(program) = program {
            <Code {trace} {program} shown={*shown} breakpoints={settings.breakpoints} />
        } else if settings.panel == Panel::Why {
            { why(words, trace) }
        } else {
            <div>
                if let Some(outcome) = (shown.end == trace.step_count()).then(|| describe::outcome(words, trace)).flatten() {
                    <p class="rule-outcome" data-testid="outcome">{ sentence(&words.sentence(outcome)) }</p>
                }
            </div>
            <div>
                if trace.order() > LARGEST_DRAWN && !settings.is_presenting {
                    <MapTools {trace} step={shown.end} />
                } else if trace.order() > LARGEST_DRAWN && shown.end == trace.step_count() {
                    <Tasks {trace} offered={&[Task::Verify][..]} />
                }
            </div>
            <div>
                if own_rule::is_walk(trace.method()) && !settings.is_presenting {
                    <RuleEditor {trace} pointing={*pointing} shows_starts={settings.shows_starts} />
                }
            </div>
        }
    }
}

fn rules(words: &Words, trace: &Construction, shown: Stretch, shows_sums: bool) -> Html {
    html! {
        <>
            <p class="rhyme">
                for (line, is_current) in describe::rhyme(words, trace, shown) {
                    <span class={classes!(is_current.then_some("lit"))}>{ line }</span>
                }
            </p>
            <ol class="rules">
                for (number, rule) in (1..).zip(describe::rules(words, trace, shown)) {
                    <li data-number={number.to_string()} aria-current={rule.is_current.then_some("step")}>
                        <span>{ sentence(&rule.sentence) }</span>
                    </li>
                }
            </ol>
            if shows_sums && shown.end == trace.step_count() {
                <p class="aside added-up">{ sentence(&words.sentence(describe::addition(words, trace, Line::MainDiagonal, shown.end))) }</p>
            } else {
                <p class="aside">{ sentence(&describe::aside(words, trace)) }</p>
            }
            if let Some((question, fragment)) = own_rule::experiment(trace) {
                <a class="text-button experiment" href={format!("{fragment}&lang={}", words.language().id())}>{ words.say(question) }</a>
            }
        </>
    }
}

fn why(words: &Words, trace: &Construction) -> Html {
    html! {
        <div class="why">
            for paragraph in describe::why(words, trace) {
                <p>{ sentence(&paragraph) }</p>
            }
        </div>
    }
}

/// Scrolls the panel alone. `scrollIntoView` would also scroll the board away on a phone.
fn reveal_current_rule(body: &NodeRef) -> Option<()> {
    let body = body.cast::<HtmlElement>()?;
    // Fields must not scroll away while they are in use.
    body.query_selector(".rule-editor, .map-tools").ok()?.is_none().then_some(())?;
    let rule: HtmlElement = body.query_selector(".rules [aria-current]").ok()??.dyn_into().ok()?;
    let lowest = rule.offset_top() + rule.offset_height() - body.client_height();
    body.set_scroll_top(body.scroll_top().max(lowest).min(rule.offset_top()));
    Some(())
}
