//! Which part of an array is the square. It may be larger, flat, or counted from 1.

use std::collections::BTreeMap;

use magic_squares_core::Cell;
use model::square::{LARGEST_DRAWN, is_inside};

use super::recording::{Entry, Event};

/// What programs call the order.
const ORDER_NAMES: [&str; 4] = ["n", "N", "size", "order"];
/// Any cell further out is as far out as this.
const FARTHEST: i64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub order: u32,
    /// The subscript of the first row and column, or of a flat array's first cell.
    pub first: i64,
    pub is_flat: bool,
}

impl Layout {
    /// `printed` is the order of the square that the program printed. `None` if no board is large enough.
    pub fn find(events: &[&Event], input: &str, printed: Option<u32>) -> Option<Self> {
        let writes: Vec<Entry> =
            events.iter().flat_map(|event| &event.entries).filter(|entry| entry.value.is_some()).copied().collect();
        let is_flat = writes.first().is_some_and(|entry| entry.row.is_none());
        let filled = filled_square(&writes, is_flat);
        let order =
            order(events, &writes, input, filled.map(|layout| layout.order), printed.filter(|&order| order >= 3))?;
        let inside = |layout: &Self| writes.iter().filter(|entry| is_inside(layout.cell(entry), order)).count();
        let [from_zero, from_one] = [0, 1].map(|first| Self { order, first, is_flat });
        // A walk that counts from 1 and misses its wrap lands in row 0, so its start says more than the rest.
        let starts_from_one = writes.first().is_some_and(|entry| {
            entry.value == Some(1) && entry.row == Some(1) && entry.col == i64::from(order / 2 + 1)
        });
        let layout = match filled {
            Some(filled) if filled.order == order => filled,
            _ if starts_from_one || inside(&from_one) > inside(&from_zero) => from_one,
            _ => from_zero,
        };
        (order <= LARGEST_DRAWN).then_some(layout)
    }

    /// It may be outside the square.
    pub fn cell(&self, entry: &Entry) -> Cell {
        let order = i64::from(self.order);
        let place = entry.col.clamp(-FARTHEST, FARTHEST) - self.first;
        match entry.row {
            Some(row) => Cell::new((row.clamp(-FARTHEST, FARTHEST) - self.first) as i32, place as i32),
            None => Cell::new(place.div_euclid(order) as i32, place.rem_euclid(order) as i32),
        }
    }

    pub fn subscripts(&self, cell: Cell) -> (Option<i64>, i64) {
        let (row, col) = (i64::from(cell.row), i64::from(cell.col) + self.first);
        if self.is_flat { (None, row * i64::from(self.order) + col) } else { (Some(row + self.first), col) }
    }
}

/// The square that the writes fill, if they fill one and no more.
fn filled_square(writes: &[Entry], is_flat: bool) -> Option<Layout> {
    let written: BTreeMap<_, _> = writes.iter().map(|entry| ((entry.row, entry.col), ())).collect();
    let (order, first) = (written.len().isqrt(), written.first_key_value()?.0.1);
    let layout = Layout { order: order as u32, first, is_flat };
    let is_filled = order >= 3 && order * order == written.len() && (0..FARTHEST).contains(&first);
    (is_filled && writes.iter().all(|entry| is_inside(layout.cell(entry), layout.order))).then_some(layout)
}

/// A faulty program may fill and print any shape, so the order that it was given counts for more.
fn order(events: &[&Event], writes: &[Entry], input: &str, filled: Option<u32>, printed: Option<u32>) -> Option<u32> {
    let variables = events.iter().flat_map(|event| &event.variables);
    let named =
        variables.filter(|variable| ORDER_NAMES.contains(&variable.name.as_str())).map(|variable| variable.value).max();
    let typed = input.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    let given: Vec<u32> =
        named.and_then(|named| named.try_into().ok()).into_iter().chain(typed).filter(|&order| order >= 3).collect();
    let largest = writes.iter().filter_map(|entry| entry.value).max();
    let reached = given.iter().copied().find(|&order| Some(i128::from(order).pow(2)) == largest.map(i128::from));
    let counted = || Some(writes.len().isqrt() as u32).filter(|&order| order >= 3);
    reached
        .or(printed.filter(|order| given.contains(order)))
        .or(filled)
        .or(printed)
        .or_else(|| given.first().copied())
        .or_else(counted)
}
