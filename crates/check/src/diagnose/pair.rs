//! The checked square beside a construction.

use magic_squares_core::{Cell, Trace};

use super::{
    diagnosis::{END, Model},
    grid::Grid,
};

/// Its cells are the construction's own, with the turn undone.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub grid: &'a Grid,
    pub model: &'a Model,
}

impl<'a> Pair<'a> {
    pub fn trace(self) -> &'a Trace {
        &self.model.trace
    }

    pub fn found(self, cell: Cell) -> i64 {
        self.grid.turned(self.model.turn, cell)
    }

    pub fn wanted(self, cell: Cell, step: u64) -> i64 {
        self.trace().number(cell, step).unwrap_or(0) as i64
    }

    pub fn is_wrong(self, cell: Cell) -> bool {
        self.grid.entry(self.model.place(cell)).is_some_and(|found| found != self.wanted(cell, END))
    }

    /// Where the swaps after `step` take what is then in this cell.
    pub fn destination(self, cell: Cell, step: u64) -> Cell {
        let number = if step < self.trace().step_count() { self.trace().number(cell, step) } else { None };
        number.and_then(|number| self.trace().locate(number, END)?.cell()).unwrap_or(cell)
    }

    /// What the cell held after `step`, if the swaps since then were right.
    pub fn unswapped(self, cell: Cell, step: u64) -> i64 {
        self.found(self.destination(cell, step))
    }
}
