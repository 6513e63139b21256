//! One text, with its verdict.

use app::{
    examine::LONGEST_SOURCE,
    route::run_link,
    views::check::{Command, EXAMPLES},
};
use runs::Dialect;
use scene::layers::Layer;
use yew::prelude::*;

use super::{boards::Boards, entry::Entry, findings::Findings, lines::Lines, squares::Squares, table::Table};
use crate::{
    board::Verdict,
    widgets::{AppProps, Page, Problems, reveal_button, subtabs, use_page},
};

#[component]
pub fn SquareSection(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.check);
    let (result, is_busy, is_in_lesson) = (state.result(), state.is_busy(), page.is_in_lesson);
    let (checked, refusal) = (result.clone().and_then(Result::ok), result.clone().and_then(Result::err));
    let refused_line = if is_busy { None } else { refusal.as_ref().and_then(|refusal| refusal.get("line")) };
    let shown = use_state_eq(|| None);
    let on_show = use_callback(shown.setter(), |now, shown| shown.set(now));
    // With the sums hidden, the verdict is the class's to give.
    let is_withheld = checked.is_some() && !page.layers.shows(Layer::Sums);
    let has_findings = !is_busy && !is_withheld && page.layers.shows(Layer::Diagnosis);
    let is_fault_first = !is_withheld
        && !state.is_edited()
        && checked.as_ref().is_some_and(|checked| checked.diagnosis.expected.is_some());
    html! {
        <main class={classes!("check", "typed-in", is_fault_first.then_some("fault-first"))}>
            <div class="check-side">
                { subtabs(&page, app) }
                if !(is_in_lesson && state.is_linked) {
                    <Entry {app} />
                }
                <div class="check-verdict" aria-live="polite">
                    <Problems problems={app.problems.clone()} />
                    if is_busy {
                        <p class="busy">{ page.words.say("check-busy") }</p>
                    } else if is_withheld {
                        <div class="invitation">
                            <h2 hidden={is_in_lesson}>{ page.words.say("check-withheld") }</h2>
                            <div class="actions">{ reveal_button(&page) }</div>
                        </div>
                    } else if let Some(result) = result {
                        <Verdict {result} shown={*shown} {on_show}>
                            if let Some(checked) = checked.clone() {
                                <Squares {checked} />
                            }
                        </Verdict>
                        if refusal.as_ref().is_some_and(|refusal| refusal.id() == "unread-source") && state.text.len() <= LONGEST_SOURCE {
                            <div class="actions">
                                <a class="button primary" href={page.href(run_link(&state.text, Dialect::Guessed))}>{ page.words.say("run-offer") }</a>
                            </div>
                        }
                    } else {
                        { invitation(&page) }
                    }
                </div>
                if let (Some(checked), true) = (checked.clone(), has_findings) {
                    <Findings {checked} place={state.place()} syntax={app.views.checking_program.syntax} />
                }
            </div>
            <div class="check-main">
                <div class="check-files off-paper">
                    if !state.class.files.is_empty() {
                        <Table {app} is_brief=true />
                    }
                </div>
                <div class="check-lines">
                    if let Some(line) = refused_line {
                        <Lines text={state.text.clone()} line={line as usize} />
                    }
                </div>
                <Boards {checked} blank_order={state.blank_order()} shown={*shown} lit_line={app.lit_line} is_stale={is_busy} is_hidden={refusal.is_some()} />
            </div>
        </main>
    }
}

fn invitation(page: &Page) -> Html {
    let words = &page.words;
    html! {
        <div class="invitation">
            <h2>{ words.say("check-invite") }</h2>
            <p>{ words.say("check-invite-text") }{ words.say("sentence-gap") }{ words.say("check-examples") }</p>
            <div class="actions">
                for (id, text) in EXAMPLES {
                    <button type="button" class="button" onclick={page.on(Command::Replace(text.into()))}>{ words.say(id) }</button>
                }
            </div>
        </div>
    }
}
