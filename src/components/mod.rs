//! The parts that views are made of. None of them names a method.

mod board;
mod caption;
mod controls;
mod dialog;
mod header;
mod icon;
mod key_list;
mod menu;
mod method_panel;
mod options;
mod order_field;
mod picker;
mod problems;
mod scrubber;

pub use board::Board;
pub use caption::Caption;
pub use controls::Controls;
pub use header::Header;
pub use key_list::KeyList;
use magic_squares_lesson::{
    lesson::Command,
    words::{Span, Words},
};
pub use method_panel::MethodPanel;
pub use picker::Picker;
pub use problems::Problems;
use yew::prelude::*;

/// What every component needs: the words to speak in, and the way to change the lesson.
#[derive(Clone, PartialEq)]
pub struct Page {
    pub words: Words,
    pub send: Callback<Command>,
}

impl Page {
    /// A listener that sends this command.
    fn on<E: 'static>(&self, command: Command) -> Callback<E> {
        self.send.reform(move |_| command.clone())
    }
}

#[hook]
fn use_page() -> Page {
    use_context().expect("the app provides the page")
}

fn sentence(spans: &[Span]) -> Html {
    let span = |span: &Span| if span.is_stressed { html!(<b>{ &span.text }</b>) } else { html!({ &span.text }) };
    spans.iter().map(span).collect()
}
