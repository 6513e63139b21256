use std::rc::Rc;

use magic_squares_core::Trace;
use magic_squares_lesson::{
    describe,
    lesson::Command,
    settings::{Choice, Panel},
    stretch::Stretch,
    words::Words,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{sentence, use_page};

#[derive(Properties, PartialEq)]
pub struct MethodPanelProps {
    pub trace: Rc<Trace>,
    pub shown: Stretch,
    pub panel: Panel,
}

/// The tabs beside the board. They are plain buttons, because the arrow keys belong to the steps.
#[component]
pub fn MethodPanel(MethodPanelProps { trace, shown, panel }: &MethodPanelProps) -> Html {
    let page = use_page();
    let words = &page.words;
    let body = use_node_ref();
    use_effect_with((body.clone(), *shown, *panel), |(body, ..)| _ = reveal_current_rule(body));

    let tab = |&choice: &Panel| {
        html! {
            <button type="button" role="tab" aria-selected={(choice == *panel).to_string()} aria-controls="panel"
                onclick={page.on(Command::SetPanel(choice))}>
                { words.say(choice.label()) }
            </button>
        }
    };
    html! {
        <section class={classes!("method-panel", format!("showing-{}", panel.id()))} aria-label={words.say("panel")}>
            <div class="tabs" role="tablist">{ for Panel::ALL.iter().map(tab) }</div>
            <div ref={body} id="panel" class="panel-body" role="tabpanel" aria-label={words.say(panel.label())} tabindex="0">
                { match panel {
                    Panel::Rules => rules(words, trace, *shown),
                    Panel::Why => why(words, trace),
                } }
            </div>
        </section>
    }
}

fn rules(words: &Words, trace: &Trace, shown: Stretch) -> Html {
    html! {
        <>
            <ol class="rules">
                for rule in describe::rules(words, trace, shown) {
                    <li aria-current={rule.is_current.then_some("step")}><span>{ sentence(&rule.sentence) }</span></li>
                }
            </ol>
            <p class="aside">{ sentence(&describe::aside(words, trace)) }</p>
        </>
    }
}

fn why(words: &Words, trace: &Trace) -> Html {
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
    let rule: HtmlElement = body.query_selector("[aria-current]").ok()??.dyn_into().ok()?;
    let lowest = rule.offset_top() + rule.offset_height() - body.client_height();
    body.set_scroll_top(body.scroll_top().max(lowest).min(rule.offset_top()));
    Some(())
}
