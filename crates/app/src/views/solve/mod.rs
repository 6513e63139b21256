//! Someone's own puzzle, solved step by step. It shows under Check's tab.

mod route;
mod state;

pub use route::Route;
pub use state::{Command, EXAMPLES, State};
