//! A visitor's own program: the editor, and then its run beside the board.

mod editor;
mod entry;
mod report;
mod source;
mod steps;
mod tests;
mod view;

pub use view::draw;
