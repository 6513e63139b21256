//! Reads a square from any text, judges it, and looks for where it went wrong. docs/reference/check.md has the details.

mod checked;
mod diagnose;
mod judge;
pub mod marking;
mod read;
mod report;

pub use checked::{Checked, Listed, Work, check, check_square};
pub use diagnose::{Diagnosis, Finding, Model};
pub use judge::{Analysis, Property, Verdict, analyse};
pub use read::{LARGEST_ORDER, MOST_BYTES, Pick, Reading, text_of};
pub use report::Explanation;
