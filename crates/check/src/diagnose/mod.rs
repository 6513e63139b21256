//! Finds the construction that a square was meant to be, and the step at which it left it.
//! A cause is named only if undoing it gives a magic square, or if carrying it out gives this square.

mod counting;
mod diagnosis;
mod finding;
mod grid;
mod kinds;
mod nearest;
mod pair;
mod printing;
mod quadrants;
mod search;
mod slips;
mod swaps;
mod walk;

pub use diagnosis::{Diagnosis, Model};
pub use finding::Finding;
pub(crate) use search::diagnose;
