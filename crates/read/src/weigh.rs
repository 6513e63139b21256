//! What the numbers say for a reading or against it.

use std::collections::HashSet;

use model::number::{Number, Written};

use super::{cut::Cut, fields::Field, rows::Sheet};

/// A reading is judged on this many lines, so that a large square is not parsed twice.
pub(super) const SAMPLE: usize = 12;

impl Sheet {
    pub fn is_balanced(&self, cut: &Cut) -> bool {
        let sums: Vec<_> = cut.cells.chunks(cut.order).take(SAMPLE).map(|row| self.sum(row)).collect();
        sums.windows(2).all(|pair| pair[0] == pair[1])
    }

    /// Whether it could be an attempt at a magic square: its rows agree, or its numbers are within n².
    pub fn is_likely(&self, cut: &Cut) -> bool {
        let largest = Number::from(cut.cells.len() as u64);
        let is_small = |&field: &Field| self.value(field).abs() <= largest;
        cut.cells.iter().take(SAMPLE * SAMPLE).all(is_small) || self.is_balanced(cut)
    }

    /// Whether they are whole numbers from 1 to `largest`, with none twice.
    pub fn are_different_up_to<'a>(&self, fields: impl IntoIterator<Item = &'a Field>, largest: usize) -> bool {
        let mut seen = HashSet::new();
        let mut numbers = fields.into_iter().take(SAMPLE * SAMPLE).map(|&field| self.value(field).whole().unwrap_or(0));
        numbers.all(|number| (1..=largest as i64).contains(&number) && seen.insert(number))
    }

    /// Whether the rows agree only once the commas are dropped.
    pub fn is_balanced_in_thousands(&self, cut: &Cut) -> bool {
        let value = |field: &Field| field.text(&self.text).replace(',', "").parse::<i64>().map_or(0, i128::from);
        let sums: Vec<i128> = cut.cells.chunks(cut.order).take(SAMPLE).map(|row| row.iter().map(value).sum()).collect();
        sums.windows(2).all(|pair| pair[0] == pair[1]) && !self.is_balanced(cut)
    }

    /// Whether most of these are the sum of that row, as where a program prints its line sums.
    pub fn are_sums_of<'a>(&self, row: &[Field], fields: impl IntoIterator<Item = &'a Field>) -> bool {
        let sum = self.sum(row);
        let matches: Vec<_> = fields.into_iter().take(SAMPLE * SAMPLE).map(|&field| self.value(field) == sum).collect();
        sum != Number::ZERO && 2 * matches.iter().filter(|&&is_sum| is_sum).count() > matches.len()
    }

    /// Fractions that are long enough to be slow count as nothing here.
    pub fn sum<'a>(&self, fields: impl IntoIterator<Item = &'a Field>) -> Number {
        let mut terms = fields.into_iter().map(|&field| self.value(field));
        let sum = terms.try_fold(Number::ZERO, |sum, term| sum.denominator().whole().map(|_| &sum + &term));
        sum.unwrap_or(Number::ZERO)
    }

    /// 0 for anything but a good number.
    pub fn value(&self, field: Field) -> Number {
        if let Ok(whole) = field.text(&self.text).parse::<i64>() {
            return whole.into();
        }
        let text = field.text(&self.text).replace(',', ".");
        Written::split(&text).and_then(|written| written.value().ok()).map_or(Number::ZERO, |(number, _)| number)
    }
}
