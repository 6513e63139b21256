//! The page: Yew components around the lesson crate.

mod app;
mod browser;
mod components;
mod extras;
mod views;

use std::rc::Rc;

use app::{App, Start};
use browser::{address, boot, language};
use magic_squares_lesson::lesson::Lesson;

fn main() {
    boot::report_panics();
    wasm_bindgen_futures::spawn_local(async {
        match start().await.zip(gloo::utils::document().get_element_by_id("app")) {
            Some((start, root)) => {
                boot::report_start();
                yew::Renderer::<App>::with_root_and_props(root, start).render();
            }
            None => boot::report_failure(),
        }
    });
}

async fn start() -> Option<Start> {
    if let Some(start) = start_without_extras().await {
        return Some(start);
    }
    let extras = extras::load().await?;
    let lesson = (extras.open)(&address::fragment(), language::preferred());
    Some(Start { words: (extras.words)(&lesson), lesson: Rc::new(lesson), extras: Some(extras) })
}

async fn start_without_extras() -> Option<Start> {
    let fragment = address::fragment();
    let lesson = Lesson::open_plain(&fragment, language::preferred())?;
    let words = language::fetch_words(lesson.language).await?;
    // Nothing else is downloading now, so they can come while the board is first drawn.
    wasm_bindgen_futures::spawn_local(async { _ = extras::load().await });
    (address::fragment() == fragment).then(|| Start { lesson: Rc::new(lesson), words, extras: None })
}
