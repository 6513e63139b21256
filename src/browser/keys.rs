//! The keys that work anywhere on the page, and when they leave a key to what has the focus.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use magic_squares_lesson::lesson::Command;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use yew::Callback;

/// What uses the arrows, Home, End and letters itself. The scrubber is left out on purpose:
/// its own PageDown would go backward.
const FIELDS_AND_MENUS: &str = "input:not([type=range]), textarea, select, dialog";
const TAKES_LETTERS: &str = "input[type=text], textarea, select";
const PRESSED_BY_SPACE: &str = "button, summary";

pub enum Key {
    Command(Command),
    Help,
}

/// Which keys count just now.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// There are no steps, so the keys scroll as usual.
    Reading,
    Stepping,
    Presenting,
}

pub fn listen(mode: impl Fn() -> Mode + 'static, on_key: Callback<Key>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        if let Some(key) = read(event, mode()) {
            event.prevent_default();
            on_key.emit(key);
        }
    })
}

fn read(event: &KeyboardEvent, mode: Mode) -> Option<Key> {
    let is_presenting = mode == Mode::Presenting;
    if is_shortcut(event) || event.is_composing() || event.default_prevented() {
        return None;
    }
    let is_in = |selector| is_within(event, selector);
    let command = match event.key().as_str() {
        key if mode == Mode::Reading && key != "Escape" => return None,
        // A clicker sends these, and must work wherever the teacher left the focus.
        "PageDown" if !is_in("textarea") => Command::Next,
        "PageUp" if !is_in("textarea") => Command::Back,
        // A clicker's "start the show" button. It must not reload the lesson.
        "F5" if is_presenting => Command::Present(true),
        "Escape" if is_in("dialog") => return None,
        "Escape" if is_presenting => Command::Present(false),
        "Escape" if !is_in("select") => Command::Dismiss,
        "b" | "B" | "." | "。" if is_presenting && !event.repeat() && !is_in(TAKES_LETTERS) => Command::ToggleBlank,
        _ if is_in(FIELDS_AND_MENUS) => return None,
        "ArrowRight" if event.shift_key() => Command::NextPhase,
        "ArrowLeft" if event.shift_key() => Command::BackPhase,
        "ArrowRight" => Command::Next,
        "ArrowLeft" => Command::Back,
        "Home" => Command::First,
        "End" => Command::Last,
        " " if !is_in(PRESSED_BY_SPACE) && !event.repeat() => Command::TogglePlay,
        "f" | "F" if !event.repeat() => Command::Present(!is_presenting),

        "?" | "？" => return Some(Key::Help),
        _ => return None,
    };
    Some(Key::Command(command))
}

/// Such keys are the browser's.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.alt_key() || event.meta_key()
}

pub fn is_typing(event: &KeyboardEvent) -> bool {
    is_within(event, FIELDS_AND_MENUS)
}

fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    // When the focused control goes, keys reach the body, though its dialog is still open.
    let dialog = document().query_selector("dialog[open]").ok().flatten();
    let target = target.filter(|target| dialog.as_ref().is_none_or(|dialog| dialog.contains(Some(target)))).or(dialog);
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
