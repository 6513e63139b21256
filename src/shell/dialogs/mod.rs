//! The dialogs that any view can open.

mod add_slide;
mod display;
mod export;
mod key_list;
mod methods;
mod numbers_field;
mod options;
mod share;

use std::rc::Rc;

use lesson::Lesson;
use yew::prelude::*;

use crate::widgets::Overlay;

pub fn draw(overlay: Overlay, lesson: &Rc<Lesson>) -> Html {
    match overlay {
        Overlay::Options => html!(<options::Options {lesson} />),
        Overlay::Keys => html!(<key_list::KeyList />),
        Overlay::Display => html!(<display::Display {lesson} />),
        Overlay::Methods => html!(<methods::Methods {lesson} />),
        Overlay::Share => html!(<share::Share {lesson} />),
        Overlay::Exports => html!(<export::Exports {lesson} />),
    }
}
