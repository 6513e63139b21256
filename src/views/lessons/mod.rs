//! Lessons: the list, one lesson's plan, its editor, and the slide that is a QR code.

mod code_slide;
mod editor;
mod ending;
mod list;
mod parts;
mod plan;
mod view;

pub use view::draw;
