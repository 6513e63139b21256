//! A class's files, in a table that fills the screen.

use app::{
    download::Download,
    views::check::{
        Command,
        class::{self, Class, read_orders},
    },
};
use check::marking::{Mark, Outcome, csv};
use model::choice::Choice;
use words::Message;
use yew::prelude::*;

use super::{
    controls::{file_button, method_menu},
    programs::Programs,
    table::Table,
};
use crate::widgets::{AppProps, Page, Problems, TextField, subtabs, use_page};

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
            if class.has_programs() {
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

/// Each total is also the filter for those files.
fn totals(page: &Page, class: &Class, marks: &[Mark]) -> Html {
    let total = |outcome: Option<Outcome>| {
        let count = marks.iter().filter(|mark| outcome.is_none_or(|outcome| mark.outcome == outcome)).count();
        let label = outcome
            .map_or("class-all".into(), |outcome| Message::new("class-total").message("result", outcome.label()));
        html! {
            <button type="button" class="button" aria-pressed={(class.only == outcome).to_string()}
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
    let refused = use_state_eq(|| None::<(String, Message)>);
    let (refuse, require) = (refused.setter(), change.reform(class::Command::Require));
    let on_type = move |text: String| {
        refuse.set(read_orders(&text).map(|orders| require.emit(orders)).err().map(|cause| (text, cause)))
    };
    let orders = class.orders.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    let is_upright = class.is_upright;
    html! {
        <div class="class-demands">
            <label>
                { words.say("class-orders") }
                <TextField name="orders" value={refused.as_ref().map_or(orders, |(text, _)| text.clone())}
                    placeholder={words.say("class-orders-example")} is_refused={refused.is_some()} {on_type} />
            </label>
            { method_menu(&page, state, "class-method", "class-any-method") }
            <label class="choice">
                <input type="checkbox" name="upright" checked={is_upright} disabled={state.meant.is_none()}
                    onchange={change.reform(move |_| class::Command::RequireUpright(!is_upright))} />
                { words.say("class-upright") }
            </label>
            if let Some((_, cause)) = &*refused {
                <p class="refusal" data-testid="problem" role="alert">{ words.say(cause.clone()) }</p>
            }
        </div>
    }
}
