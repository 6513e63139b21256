//! Local storage, which may be blocked or full. The page works without it.

use gloo::utils::window;
use web_sys::Storage;

/// Other pages may share the host, and so the storage.
const PREFIX: &str = "magic-squares.";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn load(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

pub fn save(key: &str, value: &str) {
    let _ = storage().map(|storage| storage.set_item(&format!("{PREFIX}{key}"), value));
}
