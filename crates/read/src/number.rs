//! One number, as a field or a cell holds it.

use model::number::{Misread, Notation, Number};

use super::numerals;

/// In digits or Chinese numerals, or an expression in letters.
pub fn number(text: &str) -> Result<(Number, Notation), Misread> {
    match numerals::leading(text.trim()) {
        Some((digits, "")) => Number::read(&digits),
        _ => Number::read(text).or_else(|_| Number::read_expression(text)),
    }
}
