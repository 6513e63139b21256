//! The parts that views are made of. None of them names a method.

mod board;
mod caption;
pub mod check;
mod code;
mod controls;
mod copy;
mod dialog;
pub mod exercise_fields;
mod export;
mod header;
mod icon;
mod key_list;
mod map;
mod menu;
mod method_panel;
mod numbers_field;
mod options;
mod order_field;
mod overlay;
mod paper;
mod picker;
pub mod practice;
mod problems;
mod rule_editor;
mod scrubber;
mod share;

use std::rc::Rc;

pub use board::{Board, Input, TableBoard};
pub use caption::Caption;
pub use controls::Controls;
pub use header::Header;
pub use icon::Icon;
use magic_squares_lesson::{
    language::Language,
    lesson::{Command, Lesson},
    words::{Span, Words},
};
pub use map::{MapBoard, lesson_readout};
pub use menu::ChoiceMenu;
pub use method_panel::{CurrentPanel, MethodPanel, MethodPanelProps, extra_panel};
pub use overlay::Overlay;
pub use paper::Paper;
pub use picker::Picker;
pub use problems::Problems;
use yew::prelude::*;

/// What every component needs: the words to speak in, and the way to change the lesson.
#[derive(Clone, PartialEq)]
pub struct Page {
    pub words: Words,
    pub send: Callback<Command>,
    /// Opens a dialog, or closes it.
    pub show: Callback<Option<Overlay>>,
    /// Until these have come, the lesson is one that needs none of them.
    pub extras: Option<&'static Extras>,
}

/// The ways into the code that src/extras.rs loads.
pub struct Extras {
    pub open: fn(&str, Language) -> Lesson,
    pub apply: fn(&mut Lesson, Command, f64),
    pub words: fn(&Lesson) -> Words,
    pub view: fn(&Rc<Lesson>) -> Html,
    pub board: fn(&Page, &Rc<Lesson>) -> Html,
    pub panel: fn(&Words, &MethodPanelProps) -> Html,
    pub overlay: fn(Overlay, &Page, &Rc<Lesson>) -> Html,
    pub handout: fn(&Lesson) -> String,
}

impl PartialEq for Extras {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Page {
    /// A listener that sends this command.
    pub fn on<E: 'static>(&self, command: Command) -> Callback<E> {
        self.send.reform(move |_| command.clone())
    }

    /// A listener that opens this dialog.
    pub fn opens<E: 'static>(&self, overlay: Overlay) -> Callback<E> {
        self.show.reform(move |_| Some(overlay))
    }
}

#[hook]
pub fn use_page() -> Page {
    use_context().expect("the app provides the page")
}

pub fn sentence(spans: &[Span]) -> Html {
    let span = |span: &Span| if span.is_stressed { html!(<b>{ &span.text }</b>) } else { html!({ &span.text }) };
    spans.iter().map(span).collect()
}

/// What a component draws when it has nothing to show. With no node at all, Yew can panic if the
/// sibling after it goes while one before it comes.
fn nothing() -> Html {
    html!({ "" })
}
