//! What the page is, how to keep a copy, what it stores, and its licences.

mod licences;
mod view;

pub use view::draw;
