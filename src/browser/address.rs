//! The fragment in the address bar.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use yew::Callback;

/// Browsers ration changes to the history: Safari allows 100 in 30 seconds.
const WAIT_MS: u32 = 500;
/// On a slow machine each change costs a frame.
const PLAYBACK_WAIT_MS: u32 = 2000;

/// The state of an entry of the history. One that a link or an edit has just made has none.
const SEEN: &str = "seen";

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Goes to a fragment as a link would.
pub fn follow(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Reports the fragment when the user edits it, or goes Back or Forward, and whether its entry of the
/// history has been showing before.
pub fn listen(on_change: Callback<(String, bool)>) -> EventListener {
    mark_as_seen();
    EventListener::new(&window(), "hashchange", move |_| {
        let is_seen = window().history().and_then(|history| history.state()).is_ok_and(|state| state == SEEN);
        mark_as_seen();
        on_change.emit((fragment(), is_seen));
    })
}

fn mark_as_seen() {
    let _ = window().history().and_then(|history| history.replace_state(&SEEN.into(), ""));
}

/// Which entry of the history a fragment goes in.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Current,
    New,
}

/// Writes fragments, and tries again later if the browser refuses one.
#[derive(Clone, Default)]
pub struct Address(Rc<RefCell<Option<Waiting>>>);

struct Waiting {
    fragment: String,
    _timer: Timeout,
}

impl Address {
    pub fn write(&self, wanted: String, entry: Entry) {
        self.cancel();
        if fragment() == wanted {
            return;
        }
        let _ = window().history().and_then(|history| match entry {
            Entry::Current => history.replace_state_with_url(&SEEN.into(), "", Some(&wanted)),
            Entry::New => history.push_state_with_url(&SEEN.into(), "", Some(&wanted)),
        });
        // Safari and Firefox throw when they refuse; Chrome only ignores the call.
        if fragment() != wanted {
            self.write_soon(wanted);
        }
    }

    /// For changes that come in a stream, as in a drag.
    pub fn write_soon(&self, fragment: String) {
        self.write_within(WAIT_MS, fragment);
    }

    pub fn write_during_playback(&self, fragment: String) {
        self.write_within(PLAYBACK_WAIT_MS, fragment);
    }

    fn write_within(&self, wait_ms: u32, fragment: String) {
        let mut waiting = self.0.borrow_mut();
        if let Some(waiting) = waiting.as_mut() {
            waiting.fragment = fragment;
            return;
        }
        let address = self.clone();
        let timer = Timeout::new(wait_ms, move || {
            if let Some(waiting) = address.0.take() {
                address.write(waiting.fragment, Entry::Current);
            }
        });
        *waiting = Some(Waiting { fragment, _timer: timer });
    }

    pub fn cancel(&self) {
        self.0.take();
    }
}
