//! Any square, with its verdict and where it went wrong, and a whole class's.

mod activity;
pub mod class;
mod class_run;
mod figures;
mod offers;
mod results;
mod route;
mod state;

pub use figures::{expected_figure, figure, shown_figure};
pub use offers::offers;
pub use results::Place;
pub use route::{Route, Section};
pub use state::{Command, EXAMPLES, State};
