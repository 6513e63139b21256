use gloo::utils::{document, window};
use magic_squares_lesson::{language::Language, settings::Choice, words::Words};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::storage;

/// The last choice, or else the browser's.
pub fn preferred() -> Language {
    let navigator = window().navigator();
    let listed = navigator.languages().into_iter().filter_map(|tag| tag.as_string());
    Language::preferred(storage::load(Language::KEY).into_iter().chain(listed).chain(navigator.language()))
}

pub fn remember(language: Language) {
    storage::save(Language::KEY, language.id());
}

/// The translations that static/boot.js has begun to fetch, if it has, and they are in this language.
pub async fn fetch_words(language: Language) -> Option<Words> {
    let link = document().query_selector(&format!("link[hreflang={}]", language.id())).ok()??;
    let response = JsFuture::from(window().fetch_with_str(&link.get_attribute("href")?)).await.ok()?;
    let text = JsFuture::from(response.unchecked_into::<Response>().text().ok()?).await.ok()?.as_string()?;
    // A host may answer a missing file with a page of its own.
    Some(Words::read(language, &[&text])).filter(|words| words.has("title"))
}
