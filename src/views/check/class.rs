//! A class's files, in a table that fills the screen.

use app::{
    download::Download,
    route::Link,
    views::check::{
        Command,
        class::{self, Class},
        program_in,
    },
};
use check::marking::{Mark, Outcome, causes, csv};
use model::choice::Choice;
use words::Message;
use yew::prelude::*;

use super::{
    controls::{file_button, method_menu},
    programs::Programs,
    table::Table,
};
use crate::widgets::{AppProps, OrdersField, Page, Problems, TextField, subtabs, use_page};

#[component]
pub fn ClassSection(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.check);
    let (words, class, change) = (&page.words, &state.class, page.with(Command::Class));
    let marks = state.marks();
    let save = {
        let (words, class, marks) = (words.clone(), class.clone(), marks.clone().unwrap_or_default());
        page.with(move |_| {
            let text = csv(&words, class.sorted(&words, &marks));
            app::Command::Download(Download::text("magic-squares-checked.csv", "text/csv", text))
        })
    };
    let is_empty = class.files.is_empty();
    html! {
        <main class="class">
            <h2 class="on-paper">{ words.say("class-title") }</h2>
            <div class="class-top off-paper">
                { subtabs(&page, app) }
                <Demands {app} />
            </div>
            <Problems problems={app.problems.clone()} />
            if class.files.iter().any(|file| program_in(file).is_some()) {
                <Programs {app} />
            }
            <div class="actions class-tools" hidden={is_empty}>
                { totals(&page, class, marks.as_deref().unwrap_or_default()) }
                <label class="class-search off-paper">
                    <span class="unseen">{ words.say("class-search") }</span>
                    <TextField name="search" value={class.search.clone()} placeholder={words.say("class-search")}
                        on_type={change.reform(class::Command::Search)} />
                </label>
                if !is_empty {
                    { file_button(&page, "class-add", false) }
                }
                <button type="button" class="button primary" disabled={marks.is_none()} onclick={save}>{ words.say("batch-save") }</button>
            </div>
            if is_empty {
                <div class="class-invitation">
                    <h2>{ words.say("class-title") }</h2>
                    <p>{ words.say("class-invite") }</p>
                    { file_button(&page, "check-files", true) }
                </div>
            } else {
                { common_faults(&page, class, marks.as_deref().unwrap_or_default()) }
                <Table {app} />
            }
            <div class="actions small-print">
                <button type="button" class="text-button" disabled={is_empty} onclick={change.reform(|_| class::Command::Clear)}>
                    { words.say("class-clear") }
                </button>
                if !class.removed.is_empty() {
                    <button type="button" class="text-button" onclick={change.reform(|_| class::Command::Undo)}>{ words.say("class-undo") }</button>
                }
                if state.is_class_too_large_to_keep() {
                    <p class="refusal">{ words.say("class-not-kept") }</p>
                }
            </div>
        </main>
    }
}

/// Each is also the filter for the files that have it.
fn common_faults(page: &Page, class: &Class, marks: &[Mark]) -> Html {
    let button = |(cause, count): (Message, usize)| {
        let is_chosen = class.cause.as_ref() == Some(&cause);
        let onclick = page.on(Command::Class(class::Command::ShowCause((!is_chosen).then(|| cause.clone()))));
        html!(<button type="button" class="button" aria-pressed={is_chosen.to_string()} {onclick}><b>{ count }</b>{ " " }{ page.words.say(cause) }</button>)
    };
    let causes = causes(marks);
    html! {
        <div class="actions causes" data-testid="causes" role="group" aria-label={page.words.say("class-causes")} hidden={causes.is_empty()}>
            <span class="small-print" aria-hidden="true">{ page.words.say("class-causes") }</span>
            { for causes.into_iter().map(button) }
        </div>
    }
}

/// Each total is also the filter for those files.
fn totals(page: &Page, class: &Class, marks: &[Mark]) -> Html {
    let total = |outcome: Option<Outcome>| {
        let count = marks.iter().filter(|mark| outcome.is_none_or(|outcome| mark.outcome == outcome)).count();
        let label = outcome
            .map_or("class-all".into(), |outcome| Message::new("class-total").message("result", outcome.label()));
        html! {
            <button type="button" class="button" aria-pressed={(class.only == outcome && class.cause.is_none()).to_string()} hidden={count == 0 && outcome > Some(Outcome::Wrong)}
                onclick={page.on(Command::Class(class::Command::ShowOnly(outcome)))}>
                { page.words.say(label.number("count", count as u64)) }
            </button>
        }
    };
    html!(<div class="class-totals">{ total(None) }{ for Outcome::ALL.iter().copied().map(Some).map(total) }</div>)
}

/// What is required besides magic squares.
#[component]
fn Demands(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.check);
    let (words, class, change) = (&page.words, &state.class, page.with(Command::Class));
    let assignment = state.assignment();
    if assignment.is_set() {
        return html! {
            <div class="class-demands">
                <b>{ words.say(assignment.name()) }</b>
                <a class="text-button" href={page.href(assignment.link("assignments"))}>{ words.say("assignment-change") }</a>
                <a class="text-button" href={page.href(Link::to("check").with("part", "class"))}>{ words.say("assignment-without") }</a>
                { for assignment.refusal().map(|cause| html!(<p class="refusal" data-testid="problem" role="alert">{ words.say(cause) }</p>)) }
            </div>
        };
    }
    let is_upright = class.is_upright;
    html! {
        <div class="class-demands">
            <OrdersField label={words.say("class-orders")} orders={class.orders.clone()} on_change={change.reform(class::Command::Require)} />
            { method_menu(&page, state, "class-method", "class-any-method") }
            <label class="choice">
                <input type="checkbox" name="upright" checked={is_upright} disabled={state.meant.is_none()}
                    onchange={change.reform(move |_| class::Command::RequireUpright(!is_upright))} />
                { words.say("class-upright") }
            </label>
        </div>
    }
}
