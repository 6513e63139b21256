//! A run of a visitor's program: its steps, and the first thing that went wrong. docs/reference/run.md has the rules.

pub mod answers;
mod departure;
mod dialect;
mod finding;
mod fit;
mod layout;
mod own_files;
mod plain_words;
mod recording;
mod replay;
mod second_look;
mod source;
mod steps;
mod study;

pub use dialect::Dialect;
pub use finding::{Finding, Heading, Kind};
pub use own_files::{has_main, with_own_files};
pub use recording::{Recording, Variable};
pub use replay::Writes;
pub use source::{minds_even_orders, reads_commas, reads_twice, uses_files};
pub use study::{Printed, Study};
