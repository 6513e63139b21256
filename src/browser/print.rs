//! Printing, by the page's button or by the browser's own command. static/styles/media/print.css lays the paper out.

use std::cell::RefCell;

use gloo::{
    events::EventListener,
    utils::{body, document, window},
};
use scene::svg::escape;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// A board is drawn by script to fit its room on the screen, and no script runs while the paper is laid out.
const FITTED: &str = ".board";

pub enum Printed {
    /// As it is showing, under this title.
    Page(Option<String>),
    /// This HTML, in place of the page.
    Handout(String),
}

thread_local! {
    static ASKED_FOR: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn open_dialog() {
    let _ = window().print();
}

pub fn open_dialog_for(handout: String) {
    ASKED_FOR.set(Some(handout));
    open_dialog();
}

/// `usual` says what is printed, unless a handout has been asked for.
pub fn prepare_with(usual: impl Fn() -> Printed + 'static) -> EventListener {
    EventListener::new(&window(), "beforeprint", move |_| {
        let (class, html) = match ASKED_FOR.take().map_or_else(&usual, Printed::Handout) {
            Printed::Handout(html) => ("printing-handout", html),
            Printed::Page(title) => ("", title.map(|title| format!("<h1>{}</h1>", escape(&title))).unwrap_or_default()),
        };
        body().set_class_name(class);
        if let Some(element) = document().get_element_by_id("handout") {
            element.set_inner_html(&html);
        }
        note_sizes();
    })
}

/// The style sheet keeps each at that size, and scales it to the paper.
fn note_sizes() {
    let Ok(all) = document().query_selector_all(FITTED) else { return };
    for element in (0..all.length()).filter_map(|index| all.item(index)?.dyn_into::<HtmlElement>().ok()) {
        for (name, pixels) in [("--shown-width", element.client_width()), ("--shown-height", element.client_height())] {
            let _ = element.style().set_property(name, &pixels.max(1).to_string());
        }
    }
}
