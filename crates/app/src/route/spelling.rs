//! Guessing what a misspelt value was meant to be.

use words::quote;

/// Below this likeness, a text is something else rather than a slip.
const LEAST_LIKENESS: f64 = 0.5;

/// Sorts by likeness to what was typed.
pub fn nearest_first<T: Copy>(known: impl Iterator<Item = T>, id: impl Fn(T) -> &'static str, typed: &str) -> Vec<T> {
    let mut known: Vec<_> = known.collect();
    known.sort_by(|&a, &b| likeness(id(b), typed).total_cmp(&likeness(id(a), typed)));
    known
}

pub(crate) fn is_slip_for(id: &str, typed: &str) -> bool {
    likeness(id, typed) >= LEAST_LIKENESS
}

/// From 0 to 1. Only the start of a long text is compared.
fn likeness(id: &str, typed: &str) -> f64 {
    strsim::normalized_levenshtein(id, &quote(typed).to_ascii_lowercase())
}
