//! Puzzles, or grids for a construction, to be printed.

mod pages;
mod route;
mod state;

pub use pages::{Needs, Pages, text_height, text_width};
pub use route::{Key, LONGEST_TITLE, Route};
pub use state::{Command, OwnPuzzle, Sheet, State};
