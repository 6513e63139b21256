//! The parts of the Check view.

mod batch;
mod entry;
mod findings;
mod lines;
mod maps;
mod verdict;

pub use batch::Batch;
pub use entry::Entry;
pub use findings::Findings;
pub use lines::Lines;
pub use maps::Maps;
pub use verdict::{Shown, Verdict};
