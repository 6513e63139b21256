//! Famous squares, and the patterns in them.

mod exhibits;
mod route;
mod state;

pub use exhibits::{EXHIBITS, Exhibit};
pub use route::Route;
pub use state::{Command, State};
