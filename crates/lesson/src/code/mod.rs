//! The C and Python programs beside the board, and what they do at each step.

mod listing;
mod machine;
mod program;
mod tokens;

pub(crate) use listing::Source;
pub use listing::{Line, Listing, Syntax};
pub use machine::{StepRun, Visit};
pub use program::{LineRun, Program, Variable};
pub use tokens::{Kind, tokens};
