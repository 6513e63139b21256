//! The dialog for saving and printing, with a section for each kind of export.

mod animation;
mod dialog;
mod numbers;
mod picture;
mod section;

pub use dialog::Exports;
