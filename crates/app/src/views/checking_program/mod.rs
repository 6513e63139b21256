//! The program that says whether a square is magic, stepped beside that square.

mod route;
mod state;

pub use state::{Command, State};
