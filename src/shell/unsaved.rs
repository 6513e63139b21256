use app::Command;
use yew::prelude::*;

use crate::widgets::{AppProps, Icon, nothing, use_page};

/// Says that the browser has not saved something, and offers a file instead.
#[component]
pub fn Unsaved(AppProps { app }: &AppProps) -> Html {
    let page = use_page();
    let Some(warning) = app.unsaved_warning() else { return nothing() };
    html! {
        <div class="toast unsaved" role="alert" data-testid="not-saved">
            <p>{ page.words.say(warning) }</p>
            <button type="button" class="button" onclick={page.on(Command::SaveBackup)}>{ page.words.say("backup-save") }</button>
            { Icon::Close.button(page.words.say("close"), page.on(Command::DismissUnsaved)) }
        </div>
    }
}
