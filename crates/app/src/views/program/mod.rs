//! A visitor's own program, and its run.

mod activity;
mod route;
mod state;

pub use state::{Command, State, Status};
