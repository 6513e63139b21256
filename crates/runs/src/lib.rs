//! A run of a visitor's program: its steps, and the first thing that went wrong. docs/reference/run.md has the rules.

mod departure;
mod dialect;
mod finding;
mod fit;
mod layout;
mod plain_words;
mod recording;
mod replay;
mod steps;
mod study;

pub use dialect::Dialect;
pub use finding::{Finding, Heading, Kind};
pub use recording::{Recording, Variable};
pub use replay::Writes;
pub use study::{Printed, Study};
