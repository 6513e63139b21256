//! Reading the files that a user chooses or drops.

use check::marking::{File, Unopened};
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use read::MOST_BYTES;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, FileList, js_sys::Uint8Array};
use yew::{Callback, platform::spawn_local};

use super::language;

pub fn read(list: &FileList, on_read: Callback<Vec<File>>) {
    // All are begun at once, since each takes a round trip to another process.
    let begin = |file: web_sys::File| {
        (file.name(), (file.size() <= MOST_BYTES as f64).then(|| JsFuture::from(file.array_buffer())))
    };
    let begun: Vec<_> = (0..list.length()).filter_map(|index| list.get(index)).map(begin).collect();
    if begun.is_empty() {
        return;
    }
    spawn_local(async move {
        let mut files = Vec::new();
        for (name, bytes) in begun {
            files.push(File::new(name, text(bytes).await));
        }
        on_read.emit(files);
    });
}

async fn text(bytes: Option<JsFuture>) -> Result<String, Unopened> {
    let buffer = bytes.ok_or(Unopened::TooLarge)?.await.map_err(|_| Unopened::Failed)?;
    Ok(read::text_of(&Uint8Array::new(&buffer).to_vec(), language::region().as_deref()))
}

/// Takes files that are dropped anywhere, which the browser would otherwise open in place of the page.
/// `on_hover` hears whether some are being dragged over it.
pub fn listen_for_drops(on_hover: Callback<bool>, on_read: Callback<Vec<File>>) -> [EventListener; 3] {
    ["dragover", "dragleave", "drop"].map(|kind| {
        let (on_hover, on_read) = (on_hover.clone(), on_read.clone());
        EventListener::new_with_options(&window(), kind, EventListenerOptions::enable_prevent_default(), move |event| {
            let data = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer);
            let Some(data) = data.filter(|data| data.types().includes(&"Files".into(), 0)) else { return };
            event.prevent_default();
            on_hover.emit(kind == "dragover");
            if kind == "drop"
                && let Some(files) = data.files()
            {
                read(&files, on_read.clone());
            }
        })
    })
}
