//! The files of the release that come apart from the program. static/files.js does the fetching.

use gloo::utils::document;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Uint8Array;
use words::{Language, Words};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchReleaseFile)]
    async fn fetch_release_file(name: &str) -> Result<JsValue, JsValue>;
}

pub async fn fetch_bytes(name: &str) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&fetch_release_file(name).await.ok()?).to_vec())
}

pub async fn fetch_text(name: &str) -> Option<String> {
    String::from_utf8(fetch_bytes(name).await?).ok()
}

pub async fn fetch_words(language: Language) -> Option<Words> {
    let words = Words::read(language, fetch_text(&format!("{}.txt", language.tag)).await?);
    // A host may answer a missing file with a page of its own.
    words.has("title").then_some(words)
}

/// Where the whole page is as one file. That file itself has no such link, and nor has `trunk serve`.
pub fn single_file() -> Option<String> {
    linked("single-file")
}

pub fn is_single_file() -> bool {
    matches!(document().query_selector("script[data-file]"), Ok(Some(_)))
}

/// Where the whole site can be downloaded, if the release was told.
pub fn downloads_page() -> Option<String> {
    linked("downloads")
}

fn linked(id: &str) -> Option<String> {
    document().get_element_by_id(id)?.get_attribute("href")
}
