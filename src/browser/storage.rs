//! Local and session storage, which hold only notes. They may be blocked or full, and the page works without them.

use app::store::{Note, Place};
use gloo::utils::window;
use web_sys::Storage;

/// Other pages may share the host, and so the storage.
const PREFIX: &str = "magic-squares.";

fn storage(place: Place) -> Option<Storage> {
    match place {
        Place::Device => window().local_storage().ok()?,
        Place::Tab => window().session_storage().ok()?,
    }
}

pub fn notes() -> Vec<Note> {
    [notes_in(Place::Device), notes_in(Place::Tab)].concat()
}

fn notes_in(place: Place) -> Vec<Note> {
    let Some(storage) = storage(place) else { return Vec::new() };
    let note = |index| {
        let name = storage.key(index).ok()??;
        Some(Note { place, name: name.strip_prefix(PREFIX)?.into(), text: storage.get_item(&name).ok()??.into() })
    };
    (0..storage.length().unwrap_or(0)).filter_map(note).collect()
}

pub fn save(Note { place, name, text }: &Note) {
    let (Some(storage), name) = (storage(*place), format!("{PREFIX}{name}")) else { return };
    let _ = if text.is_empty() { storage.remove_item(&name) } else { storage.set_item(&name, text) };
}
