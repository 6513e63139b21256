//! The C, Python and Java programs beside the board, and what they do at each step.

mod breakpoints;
pub mod checker;
mod expression;
mod listing;
mod machine;
mod program;
mod record;
mod tokens;

pub use breakpoints::Breakpoints;
pub use listing::{Array, Line, Listing, Syntax};
pub use program::{LineRun, Program, Variable};
pub use record::{StepRun, Visit};
pub use tokens::{Kind, tokens};
