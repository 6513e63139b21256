use std::rc::Rc;

use app::{
    AppState,
    route::Link,
    views::work::{Command, items},
};
use words::Message;
use yew::prelude::*;

use super::{card::card, pupils::pupils};
use crate::widgets::{AppProps, FileButton, Problems, use_page};

pub fn draw(app: &Rc<AppState>) -> Html {
    html!(<Work {app} />)
}

#[component]
fn Work(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.work);
    let (words, items, unread) = (&page.words, items(&app.store, page.display.is_pupil), app.store.unread().len());
    html! {
        <main class="my-work-page">
            <Problems problems={app.problems.clone()} />
            <h2>{ words.say("view-work") }</h2>
            { pupils(&page, &app.store) }
            if items.is_empty() {
                <p>{ words.say("store-empty") }</p>
                <div class="actions" hidden={page.display.is_pupil}>
                    <a class="button primary" href={page.href(Link::to("practise").with("kind", "missing"))}>{ words.say("store-begin") }</a>
                </div>
            } else {
                <ul class="stored">{ for items.iter().map(|item| card(&page, app, item)) }</ul>
            }
            <p class="small-print" hidden={unread == 0}>{ words.say(Message::new("store-unread").number("count", unread as u64)) }</p>
            <section class="backup">
                <h3>{ words.say("backup") }</h3>
                <p class="small-print">{ words.say(if app.store.has_database() { "backup-why" } else { "store-none" }) }</p>
                <div class="actions">
                    <button type="button" class="button" onclick={page.on(app::Command::SaveBackup)}>{ words.say("backup-save") }</button>
                    <FileButton label={words.say("backup-restore")} test_id="backup-file" on_files={page.with(Command::Restore)} />
                </div>
                <p role="status">{ words.say_all(state.report()) }</p>
            </section>
            <div class="undo-bar" role="status" hidden={state.deleted.is_empty()}>
                { words.say("store-deleted") }
                <button type="button" class="button" onclick={page.on(Command::Undo)}>{ words.say("work-undo") }</button>
            </div>
        </main>
    }
}
