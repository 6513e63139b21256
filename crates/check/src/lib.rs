//! Judges a square, and looks for where it went wrong. docs/reference/check.md has the details.

mod checked;
mod diagnose;
mod judge;
pub mod marking;
mod report;

pub use checked::{Checked, Listed, Work, check, check_square};
pub use diagnose::{Diagnosis, Finding, Model};
pub use judge::{Analysis, Property, Verdict, analyse};
pub use report::Explanation;
