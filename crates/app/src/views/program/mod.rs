//! A visitor's own program, and its run.

mod route;
mod state;

pub use state::{Command, State, Status};
