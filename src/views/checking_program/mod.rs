//! The program that says whether a square is magic, stepped beside that square.

mod view;

pub use view::draw;
