//! Local and session storage, which may be blocked or full. The page works without them.

use app::store::{Key, Record};
use gloo::{
    events::EventListener,
    utils::{document, window},
};
use web_sys::Storage;
use yew::Callback;

/// Other pages may share the host, and so the storage.
const PREFIX: &str = "magic-squares.";

fn of_device() -> Option<Storage> {
    window().local_storage().ok()?
}

fn of_tab() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn records() -> Vec<Record> {
    [records_in(of_device(), Key::Device), records_in(of_tab(), Key::Tab)].concat()
}

fn records_in(storage: Option<Storage>, key: fn(String) -> Key) -> Vec<Record> {
    let Some(storage) = storage else { return Vec::new() };
    let record = |index| {
        let name = storage.key(index).ok()??;
        Some(Record { key: key(name.strip_prefix(PREFIX)?.into()), text: storage.get_item(&name).ok()??.into() })
    };
    (0..storage.length().unwrap_or(0)).filter_map(record).collect()
}

/// `None` if the browser refuses.
pub fn save(Record { key, text }: &Record) -> Option<()> {
    let (storage, name) = match key {
        Key::Device(name) => (of_device()?, format!("{PREFIX}{name}")),
        Key::Tab(name) => (of_tab()?, format!("{PREFIX}{name}")),
    };
    // If a tab's new text does not fit, a reload must not bring back an older one in its place.
    if text.is_empty() || matches!(key, Key::Tab(_)) {
        storage.remove_item(&name).ok()?;
    }
    if text.is_empty() { Some(()) } else { storage.set_item(&name, text).ok() }
}

/// Reports the device's records when another tab changes any. A tab that was asleep may have missed that,
/// so they are also read when it wakes, and before a link opens.
pub fn listen(on_change: Callback<Vec<Record>>) -> [EventListener; 3] {
    let report = move |_: &web_sys::Event| on_change.emit(records_in(of_device(), Key::Device));
    [
        EventListener::new(&window(), "storage", report.clone()),
        EventListener::new(&window(), "hashchange", report.clone()),
        EventListener::new(&document(), "visibilitychange", report),
    ]
}
