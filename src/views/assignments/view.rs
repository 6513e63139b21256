use std::rc::Rc;

use app::{
    AppState, Command, Overlay,
    assignment::{Assignment, READY, STARTERS, pack, starter},
    download::{Content, Download},
    views::assignments::ready_link,
};
use model::choice::Choice;
use yew::prelude::*;

use super::form::form;
use crate::{
    browser::print,
    widgets::{AppProps, CopyButton, Page, Problems, statement, subtabs, use_page},
};

pub fn draw(app: &Rc<AppState>) -> Html {
    html!(<Assignments {app} />)
}

#[component]
fn Assignments(AppProps { app }: &AppProps) -> Html {
    let (page, assignment) = (use_page(), &app.views.assignments.assignment);
    let (words, refusal) = (&page.words, assignment.refusal());
    let ready = |(id, keys): (&'static str, &str)| html!(<a class="button" href={page.href(ready_link(keys).with("title", words.say(id)))}>{ words.say(id) }</a>);
    html! {
        <main class="assignments">
            <div class="assignment-top">{ subtabs(&page, app) }<Problems problems={app.problems.clone()} /></div>
            if page.has_settings() {
                <div class="assignment-form off-paper">
                    <h2>{ words.say("assignment-ready") }</h2>
                    <div class="actions">{ for READY.map(ready) }</div>
                    { form(&page, assignment) }
                </div>
            }
            <div class="assignment-paper">
                if let Some(refusal) = refusal {
                    <p class="refusal" data-testid="problem" role="alert">{ words.say(refusal) }</p>
                } else {
                    { page.has_settings().then(|| actions(&page, assignment)) }
                    <article class="card">
                        <h2>{ words.say(assignment.name()) }</h2>
                        { statement(words, &assignment.statement(words)) }
                    </article>
                    { page.has_settings().then(|| files(&page, assignment)) }
                }
            </div>
        </main>
    }
}

fn actions(page: &Page, assignment: &Assignment) -> Html {
    let words = &page.words;
    html! {
        <div class="actions off-paper">
            <button type="button" class="button primary" onclick={page.opens(Overlay::Share)}>{ words.say("assignment-share") }</button>
            <a class="button" href={page.href(assignment.link("run"))}>{ words.say("assignment-try") }</a>
            <a class="button" href={page.href(assignment.class_link())}>{ words.say("class-title") }</a>
            <button type="button" class="button" onclick={|_| print::open_dialog()}>{ words.say("sheet-print") }</button>
            <CopyButton label={words.say("assignment-copy")} text={assignment.statement(words).text(words)} />
        </div>
    }
}

fn files(page: &Page, assignment: &Assignment) -> Html {
    let words = &page.words;
    let save_starter = |(dialect, name): (runs::Dialect, &'static str)| {
        let file = Download::text(name, "text/plain", starter(assignment, dialect, words));
        html!(<button type="button" class="button" onclick={page.on(Command::Download(file))}>{ words.say(dialect.label()) }</button>)
    };
    let save_pack = {
        let (assignment, words) = (assignment.clone(), words.clone());
        page.with(move |_| {
            Command::Download(Download {
                name: "magic-squares-assignment.zip".into(),
                content: Content::Zip(pack(&assignment, &words).into()),
            })
        })
    };
    html! {
        <section class="assignment-files off-paper">
            <div class="actions"><span>{ words.say("assignment-starters") }</span>{ for STARTERS.map(save_starter) }</div>
            <div class="actions"><button type="button" class="button" data-testid="assignment-zip" onclick={save_pack}>{ words.say("assignment-zip") }</button></div>
            <p class="small-print">{ words.say("assignment-zip-text") }</p>
        </section>
    }
}
