//! Controls that show while someone is using them, and then get out of the way.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{body, document},
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::screen;

/// How long the controls stay after the pointer has stopped.
const AWAKE_MS: u32 = 3000;

struct Watcher {
    controls: &'static str,
    is_awake: UseStateSetter<bool>,
    /// Whether the focus was last moved with Tab, and not with a pointer.
    is_tabbing: Cell<bool>,
    timer: RefCell<Option<Timeout>>,
}

/// Whether a pointer or a finger has been busy lately. `controls` selects their element, which the
/// style sheet also shows while it has the focus.
#[hook]
pub fn use_awake(controls: &'static str) -> bool {
    let is_awake = use_state_eq(|| false);
    let setter = is_awake.setter();
    use_effect_with((), move |()| {
        let watcher =
            Rc::new(Watcher { controls, is_awake: setter, is_tabbing: Cell::new(false), timer: RefCell::default() });
        // Nothing else would tell someone with only a finger that there are controls.
        if screen::is_touched() {
            watcher.wake();
        }
        let listen = |name| {
            let watcher = watcher.clone();
            EventListener::new(&body(), name, move |event| watcher.hear(event))
        };
        let listeners = ["pointermove", "pointerdown", "click", "focusin", "keydown"].map(listen);
        move || drop((listeners, watcher.timer.take()))
    });
    *is_awake
}

impl Watcher {
    fn hear(self: &Rc<Self>, event: &Event) {
        let is_touch = event.dyn_ref::<PointerEvent>().is_some_and(|event| event.pointer_type() == "touch");
        let is_in_controls = event
            .target_dyn_into::<web_sys::Element>()
            .is_some_and(|target| matches!(target.closest(self.controls), Ok(Some(_))));
        match (event.type_().as_str(), event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key).as_deref()) {
            (_, Some("Tab")) => self.is_tabbing.set(true),
            (_, Some("PageDown" | "PageUp")) => self.sleep(),
            ("pointerdown", _) => self.is_tabbing.set(false),
            // A finger wakes the controls with its click, or that click would land on them.
            ("pointermove", _) if !is_touch => self.wake(),
            ("focusin", _) if is_in_controls => self.wake(),
            ("click", _) => self.wake(),
            _ => {}
        }
    }

    fn wake(self: &Rc<Self>) {
        self.is_awake.set(true);
        let watcher = self.clone();
        self.timer.replace(Some(Timeout::new(AWAKE_MS, move || watcher.sleep())));
    }

    /// A button that was only clicked gives up the focus. A field or a menu may still be in use.
    fn sleep(&self) {
        let focused = document().query_selector(&format!("{} :focus:not(select, [type=text])", self.controls));
        if let Some(element) = focused.ok().flatten()
            && !self.is_tabbing.get()
        {
            let _ = element.unchecked_into::<HtmlElement>().blur();
        }
        self.is_awake.set(false);
    }
}
