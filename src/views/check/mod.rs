//! Any square, with its verdict and where it went wrong, and a whole class's.

mod boards;
mod class;
mod controls;
mod entry;
mod findings;
mod lines;
mod maps;
mod programs;
mod square;
mod squares;
mod table;
mod view;

pub use view::draw;
