//! The keys that work anywhere on the page, and when they leave a key to what has the focus.

use std::rc::Rc;

use app::{AppState, Command, Overlay};
use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use model::player::Playback;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;
use yew::Callback;

use crate::browser::{
    keys::{FIELDS_AND_MENUS, is_shortcut, is_within},
    scroll,
};

const TAKES_LETTERS: &str = "input[type=text], textarea, select";
const PRESSED_BY_SPACE: &str = "button, summary";

pub fn listen(app: impl Fn() -> Rc<AppState> + 'static, send: Callback<Command>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        if is_shortcut(event) || event.is_composing() || event.default_prevented() {
            return;
        }
        let app = app();
        if scrolls(event, &app) {
            event.prevent_default();
        } else if let Some(command) = read(event, &app) {
            event.prevent_default();
            send.emit(command);
        }
    })
}

/// Where what is presented does not fit, a clicker goes through it after the last step, before it goes on.
fn scrolls(event: &KeyboardEvent, app: &AppState) -> bool {
    let has_steps_left = app.activity().show().is_some_and(|show| !show.player.is_finished());
    if !app.is_presenting() || has_steps_left || app.screen.is_blank() || app.overlay.is_some() {
        return false;
    }
    let takes_arrows = app.running.is_some() && !is_within(event, FIELDS_AND_MENUS);
    match (event.key().as_str(), takes_arrows) {
        ("PageDown", _) | ("ArrowDown" | "ArrowRight", true) => scroll::turn_page(true),
        ("PageUp", _) | ("ArrowUp" | "ArrowLeft", true) => scroll::turn_page(false),
        _ => false,
    }
}

fn read(event: &KeyboardEvent, app: &AppState) -> Option<Command> {
    let is_presenting = app.is_presenting();
    let is_in = |selector| is_within(event, selector);
    let is_in_lesson = app.running.is_some();
    let has_steps = app.takes_step_keys();
    let command = match event.key().as_str() {
        // A clicker sends these, and must work wherever the teacher left the focus.
        "PageDown" if is_in_lesson || (has_steps && !is_in("textarea")) => Playback::Next.into(),
        "PageUp" if is_in_lesson || (has_steps && !is_in("textarea")) => Playback::Back.into(),
        "F5" if app.presents_on_f5() => Command::Present(true),
        "Escape" if is_in("dialog") => return None,
        "Escape" if is_presenting => Command::Present(false),
        "Escape" if !is_in("select") => Command::Dismiss,
        "b" | "B" | "." | "。" if is_presenting && !event.repeat() && !is_in(TAKES_LETTERS) => Command::ToggleBlank,
        _ if is_in(FIELDS_AND_MENUS) => return None,
        "f" | "F" if !event.repeat() && !app.display.is_pupil => Command::Present(!is_presenting),
        // Where there are no steps, the keys scroll as usual.
        _ if !has_steps => return None,
        // Some clickers send these.
        "ArrowDown" if is_in_lesson => Playback::Next.into(),
        "ArrowUp" if is_in_lesson => Playback::Back.into(),
        " " if is_in_lesson && !is_in(PRESSED_BY_SPACE) => Playback::Next.into(),
        "ArrowRight" if event.shift_key() => Playback::NextPhase.into(),
        "ArrowLeft" if event.shift_key() => Playback::BackPhase.into(),
        "ArrowRight" => Playback::Next.into(),
        "ArrowLeft" => Playback::Back.into(),
        "Home" => Playback::First.into(),
        "End" => Playback::Last.into(),
        " " if !is_in(PRESSED_BY_SPACE) && !event.repeat() => Playback::TogglePlay.into(),
        "?" | "？" => Command::ShowOverlay(Some(Overlay::Keys)),
        _ => return None,
    };
    Some(command)
}
