//! What lies outside the app's own element: the title, the theme, the front door and the page that is printed.

use app::AppState;
use gloo::utils::{document, document_element};
use scene::export::Picture;
use words::{Message, Words};

use crate::browser::{boot, print::Printed, theme};

pub fn printed(words: &Words, app: &AppState) -> Printed {
    if app.prints_handout()
        && let Some(Ok(html)) = app.handout(words)
    {
        return Printed::Handout(html);
    }
    // The header and the controls stay off the paper, so a board needs its title and its step.
    let title = match app.picture(words) {
        _ if app.is_at_door() => None,
        Some(Picture::Steps(show)) if show.player.replay.step_count() > 0 => {
            let heading = Message::new("export-heading").message("title", app.spec().title);
            Some(heading.number("step", show.player.step()).number("last", show.player.replay.step_count()))
        }
        Some(_) => Some(app.spec().title),
        None => None,
    };
    Printed::Page(title.map(|title| words.say(title)))
}

pub fn update(words: &Words, app: &AppState) {
    theme::show(app.display.theme);
    boot::show_door(app.is_at_door());
    let title = match &app.running {
        _ if app.is_at_door() => "door-title".into(),
        Some(running) => Message::new("document-title").message("title", running.lesson.name()),
        None => Message::new("document-title").message("title", app.spec().title),
    };
    let (tag, title) = (words.language().tag, words.say(title));
    if document().title() == title && document_element().get_attribute("lang").as_deref() == Some(tag) {
        return;
    }
    document().set_title(&title);
    let _ = document_element().set_attribute("lang", tag);
    // The installed page takes its name from the manifest.
    if let Ok(Some(manifest)) = document().query_selector("link[rel=manifest]") {
        let _ = manifest.set_attribute("href", &format!("manifest.{tag}.json"));
    }
}
