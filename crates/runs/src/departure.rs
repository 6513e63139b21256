//! Where a program leaves the construction that it was following, and what that does instead.

use std::collections::HashSet;

use magic_squares_core::{Cell, Edit, Trace, Turn};
use model::square::cells;

use super::{
    fit::{Fit, Model},
    steps::Steps,
};

pub(super) struct Departure {
    pub trace: Trace,
    pub turn: Turn,
    /// The index of the step to blame. There is none where a write is missing.
    pub step: Option<usize>,
    pub cell: Cell,
    pub number: Option<i64>,
    pub instead: Instead,
    /// The step of the construction that shows the rule.
    pub rule: u64,
}

pub(super) enum Instead {
    /// The number belongs in this cell.
    Cell(Cell),
    /// It is the next cell to be filled, but with this number.
    Next(i64),
    /// The cell ends with this number.
    Number(i64),
    /// The cell is outside the square, and the number belongs nowhere else.
    Nothing,
}

pub(super) fn find(steps: &Steps) -> Option<Departure> {
    let models = Model::all(steps.layout.order);
    Fit::best(&models, steps)?.departure()
}

impl Fit<'_> {
    fn departure(&self) -> Option<Departure> {
        let (steps, trace) = (&self.steps.steps, &self.model.trace);
        let wrong = self.first_wrong().map(|(index, cell, number)| (Some(index), cell, number));
        let (step, cell, number) = wrong.or_else(|| self.undone_or_missing())?;
        let is_new = |number| {
            !steps[..step.unwrap_or(0)].iter().flat_map(|step| &step.changes).any(|change| change.1 == Some(number))
        };
        let placing =
            number.filter(|&number| wrong.is_some() && is_new(number)).and_then(|number| self.placing(number));
        let next = self.next_write(is_new).filter(|&(_, next, _)| wrong.is_some() && number.is_some() && next == cell);
        let (instead, rule) = match (next, placing) {
            (Some((rule, _, number)), _) => (Instead::Next(number), rule),
            (_, Some((rule, wanted))) => (Instead::Cell(wanted), rule),
            _ => (self.finished(cell).map_or(Instead::Nothing, Instead::Number), self.deciding_step(cell, step)),
        };
        Some(Departure { trace: trace.clone(), turn: self.turn, step, cell, number, instead, rule })
    }

    /// Where every write is one of the construction's: the first to spoil a finished cell, or else a cell that is left wrong.
    fn undone_or_missing(&self) -> Option<(Option<usize>, Cell, Option<i64>)> {
        let mut finished = HashSet::new();
        for (index, step) in self.steps.steps.iter().enumerate() {
            for &(cell, number) in step.changes.iter().filter(|(cell, _)| !self.ends_right(*cell)) {
                if number == self.finished(cell) {
                    finished.insert(cell);
                } else if finished.contains(&cell) && number.is_some() {
                    return Some((Some(index), cell, number));
                }
            }
        }
        let wrong = cells(self.steps.layout.order).filter(|&cell| !self.ends_right(cell));
        let cell = wrong.min_by_key(|&cell| self.deciding_step(cell, None))?;
        Some((None, cell, self.steps.numbers.get(&cell).copied()))
    }

    /// The construction's first write of a number that the program has not written: its step, cell and number.
    fn next_write(&self, is_new: impl Fn(i64) -> bool) -> Option<(u64, Cell, i64)> {
        let trace = &self.model.trace;
        (1..).zip(trace.steps()).find_map(|(step, made)| match made.edit {
            Edit::Write { number, cell } if is_new(number as i64) => {
                Some((step, self.turn.apply(cell, trace.order()), number as i64))
            }
            _ => None,
        })
    }

    /// The step that first puts a number on the board, and its cell.
    fn placing(&self, number: i64) -> Option<(u64, Cell)> {
        let (trace, number) = (&self.model.trace, u64::try_from(number).ok()?);
        let place = |(step, edit)| match edit {
            Edit::Write { number: written, cell } if written == number => Some((step, cell)),
            Edit::Move { number: moved, to, .. } if moved == number => Some((step, to.cell()?)),
            _ => None,
        };
        let (step, cell) = (1..).zip(trace.steps().map(|step| step.edit)).find_map(place)?;
        Some((step, self.turn.apply(cell, trace.order())))
    }

    /// For a wrong swap, the construction's first swap in that row. Otherwise the step that gives a cell its last number.
    fn deciding_step(&self, cell: Cell, blamed: Option<usize>) -> u64 {
        let (trace, cell) = (&self.model.trace, self.unturned(cell));
        let swaps_in_row = |&step: &u64| matches!(trace.step(step).map(|step| step.edit), Some(Edit::Swap { cells, .. }) if cells.iter().any(|other| other.row == cell.row));
        let swap = blamed
            .filter(|&index| self.steps.steps[index].is_swap)
            .and_then(|_| (1..=trace.step_count()).find(swaps_in_row));
        let changes_cell = |&step: &u64| trace.number(cell, step) != trace.number(cell, step - 1);
        swap.or_else(|| (1..=trace.step_count()).rfind(changes_cell)).unwrap_or(trace.step_count())
    }
}
