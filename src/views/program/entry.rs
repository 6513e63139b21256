//! The editor, and what starts a run.

use std::rc::Rc;

use app::{
    assignment::{Assignment, STARTERS, starter},
    examine::{Failure, RunRequest},
    views::program::{Command, Status},
};
use model::choice::Choice;
use runs::Dialect;
use web_sys::HtmlTextAreaElement;
use words::Message;
use yew::prelude::*;

use super::{editor::Editor, report, tests::tests};
use crate::widgets::{
    AppProps, FileButton, Menu, Page, Problems, cannot_run, progress_bar, statement, subtabs, use_download_note,
    use_page, use_runner,
};

/// The id of each example's name, and its text.
const EXAMPLES: [(&str, &str); 2] = [
    ("run-example-c", include_str!("examples/remainder.txt")),
    ("run-example-python", include_str!("examples/walk.txt")),
];

#[component]
pub fn Entry(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.program);
    let (words, request, is_empty) = (&page.words, state.request(), state.source.trim().is_empty());
    let (fetched, on_retry) = use_runner();
    let runner = fetched.clone().and_then(Result::ok);
    let progress = state.progress();
    let download =
        use_download_note(runner.clone(), Vec::from_iter((!is_empty).then(|| request.clone())), progress.is_some());
    let on_run = page.on(Command::Run);
    let examined = if progress.is_some() { None } else { state.examined.as_ref() };
    let line = state
        .examined
        .as_ref()
        .filter(|_| state.report().is_none_or(|report| !report.is_of_checker))
        .and_then(|examined| Some((examined.study.finding.line?, Rc::as_ptr(&examined.study) as usize)));
    let assignment = &state.assignment;
    let actions = html! {
        <div class="actions">
            <button type="button" class="button primary" data-testid="run" disabled={!state.can_run() || runner.is_none()} onclick={on_run.reform(|_| ())}>
                { words.say(if assignment.is_set() { "assignment-run" } else { "run-run" }) }
            </button>
            <FileButton label={words.say("run-open")} test_id="program-file" multiple=true on_files={page.with(Command::Load)} />
            if state.has_steps() && !state.has_tests() {
                <button type="button" class="button" onclick={page.on(Command::Edit(false))}>{ words.say("run-back") }</button>
            }
            if state.replaced.is_some() {
                <button type="button" class="text-button" onclick={page.on(Command::Undo)}>{ words.say("check-undo") }</button>
            }
        </div>
    };
    html! {
        <main class={classes!("program-entry", state.has_tests().then_some("with-tests"), assignment.is_set().then_some("assigned"))}>
            <div class="program-parts">
                if assignment.is_set() {
                    <h2>{ words.say(assignment.name()) }</h2>
                    { actions.clone() }
                } else {
                    { subtabs(&page, app) }
                }
            </div>
            if let Some(runner) = runner.clone() {
                <Editor {runner} source={state.source.clone()} dialect={request.dialect} {line} on_run={on_run.clone()} />
            } else {
                <pre class="program-editor" tabindex="0" aria-label={words.say("run-editor")} role="group">{ &*state.source }</pre>
            }
            <div class="program-side">
                <Problems problems={app.problems.clone()} />
                if is_empty && assignment.is_set() {
                    { starters(&page, assignment) }
                } else if is_empty {
                    { invitation(&page) }
                }
                <div class="program-settings" hidden={assignment.is_set()}>
                    { input_field(&page, &state.input) }
                    { dialect_menu(&page, state.dialect, &request) }
                </div>
                { for (!assignment.is_set()).then_some(actions) }
                if let Some(Err(failure)) = fetched {
                    { cannot_run(&page, failure.label(), (failure == Failure::Download).then_some(on_retry)) }
                } else if let Some(refusal) = state.refusal() {
                    { cannot_run(&page, refusal, None) }
                } else if let Some(progress) = progress {
                    { progress_bar(&page, progress, None, page.on(Command::Cancel)) }
                } else if let Status::Failed(failure) = state.status {
                    { cannot_run(&page, failure.label(), None) }
                } else if let Some(download) = download {
                    <p class="small-print" data-testid="download-note">{ words.say(download) }</p>
                }
                if assignment.is_set() && assignment.refusal().is_none() {
                    <details class="task" open={state.testing.is_none()}>
                        <summary>{ words.say("assignment-read") }</summary>
                        { statement(words, &assignment.statement(words)) }
                    </details>
                }
                if state.has_tests() {
                    { tests(&page, app) }
                } else if let Some(examined) = examined {
                    <div class={classes!("program-report", (examined.request != request).then_some("stale"))}>
                        if examined.request != request {
                            <p class="small-print">{ words.say("run-stale") }</p>
                        }
                        { report::finding(&page, examined) }
                        { report::output(&page, examined, false) }
                    </div>
                }
            </div>
        </main>
    }
}

fn invitation(page: &Page) -> Html {
    html! {
        <div class="invitation">
            <h2>{ page.words.say("run-invite") }</h2>
            <p>{ page.words.say("run-invite-text") }</p>
            <div class="actions">
                for (id, text) in EXAMPLES {
                    <button type="button" class="button" onclick={page.on(Command::Replace(text.into(), Dialect::Guessed))}>{ page.words.say(id) }</button>
                }
            </div>
        </div>
    }
}

fn starters(page: &Page, assignment: &Assignment) -> Html {
    let button = |(dialect, _): (Dialect, &str)| {
        let onclick = page.on(Command::Replace(starter(assignment, dialect, &page.words).into(), dialect));
        html!(<button type="button" class="button" {onclick}>{ page.words.say(dialect.label()) }</button>)
    };
    let runnable = STARTERS.into_iter().filter(|(dialect, _)| *dialect != Dialect::Java);
    html!(<div class="actions"><span>{ page.words.say("assignment-begin") }</span>{ for runnable.map(button) }</div>)
}

fn input_field(page: &Page, input: &str) -> Html {
    let oninput =
        page.with(|event: InputEvent| Command::SetInput(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    html! {
        <label>
            { page.words.say("run-input") }
            <textarea class="field" data-testid="program-stdin" rows={input.split('\n').count().min(4).to_string()} spellcheck="false" value={input.to_owned()} {oninput} />
        </label>
    }
}

/// Its first entry says what the guess is.
fn dialect_menu(page: &Page, chosen: Dialect, request: &RunRequest) -> Html {
    let label = |dialect: Dialect| match dialect {
        Dialect::Guessed if !request.source.trim().is_empty() => {
            Message::new("run-guess").message("language", dialect.of(&request.source).label())
        }
        _ => dialect.label(),
    };
    let on_choose = page.with(|id: String| Command::SetDialect(Dialect::from_id(&id).unwrap_or_default()));
    html! {
        <Menu name={Dialect::KEY} label={page.words.say(Dialect::KEY)} value={chosen.id()} {on_choose}>
            { for Dialect::ALL.iter().filter(|&&dialect| dialect != Dialect::Other || dialect == chosen).map(|&dialect| html!(<option value={dialect.id()}>{ page.words.say(label(dialect)) }</option>)) }
        </Menu>
    }
}
