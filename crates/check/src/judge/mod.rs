//! A square's sums, verdict and properties.

mod analysis;
mod letters;
mod property;
mod repairs;

pub use analysis::{Analysis, Verdict, analyse};
pub use property::Property;
