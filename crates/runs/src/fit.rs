//! Which construction a program was following, and which of its writes do not belong to that.
//!
//! Programs fill and swap in any order. So a write is wrong only if the construction never has that number in that cell.

use std::{cmp::Reverse, collections::HashSet};

use magic_squares_core::{Cell, Edit, Line, Method, Trace, Turn};
use model::{square::cells, variants::variants};
use words::Message;

use super::steps::Steps;

/// Fewer right writes than this could be chance.
const FEWEST_RIGHT: usize = 3;
/// A swap by arithmetic puts a cell right within this many steps.
const LONGEST_DETOUR: usize = 2;

/// A construction, with every number that each cell ever holds.
pub(super) struct Model {
    pub trace: Trace,
    history: HashSet<(Cell, i64)>,
    /// The cells that it writes to, in turn.
    path: Vec<Cell>,
}

impl Model {
    /// Each method with each value of each option, if that gives a magic square. The usual one is first.
    pub fn all(order: u32) -> Vec<Self> {
        let usual = Method::usual_for(order).ok();
        let is_magic = |trace: &Trace| {
            Line::all(order).all(|line| trace.line_sum(line, trace.step_count()).sum == trace.magic_sum())
        };
        let methods = usual.into_iter().chain(Method::all().filter(|&method| Some(method) != usual));
        methods.flat_map(|method| variants(method, order)).filter(is_magic).map(Self::new).collect()
    }

    fn new(trace: Trace) -> Self {
        let (mut history, mut path) = (HashSet::new(), Vec::new());
        for (step, made) in (1..).zip(trace.steps()) {
            let changed: Vec<_> = match made.edit {
                Edit::Write { cell, .. } => {
                    path.push(cell);
                    vec![cell]
                }
                Edit::Swap { cells, .. } => cells.into(),
                Edit::Move { to, .. } => to.cell().into_iter().collect(),
                Edit::Mark => Vec::new(),
                _ => cells(trace.order()).collect(),
            };
            history.extend(changed.into_iter().filter_map(|cell| Some((cell, trace.number(cell, step)? as i64))));
        }
        Self { trace, history, path }
    }
}

/// A model as it lies under the student's square.
#[derive(Clone, Copy)]
pub(super) struct Fit<'a> {
    pub model: &'a Model,
    pub turn: Turn,
    pub steps: &'a Steps,
    /// Whether the program gives each cell its number once and for all.
    is_direct: bool,
}

impl<'a> Fit<'a> {
    /// The likeliest. A first number that is in place, and no more, suggests the usual method.
    pub fn best(models: &'a [Model], steps: &'a Steps) -> Option<Self> {
        let is_direct = is_direct(steps);
        let fits = Turn::ALL
            .into_iter()
            .flat_map(|turn| models.iter().map(move |model| Self { model, turn, steps, is_direct }));
        let usual = fits.clone().next()?;
        let is_sure =
            |(index, fit): &(usize, Self)| fit.right_writes() >= FEWEST_RIGHT || (*index == 0 && fit.moves_alike());
        let best = fits
            .enumerate()
            .filter(is_sure)
            .map(|(_, fit)| fit)
            .min_by_key(|fit| Reverse((fit.likeness(), fit.right_cells())));
        best.or((usual.right_writes() > 0).then_some(usual))
    }

    pub fn unturned(&self, cell: Cell) -> Cell {
        self.turn.inverse().apply(cell, self.order())
    }

    pub fn finished(&self, cell: Cell) -> Option<i64> {
        let trace = &self.model.trace;
        trace.number(self.unturned(cell), trace.step_count()).map(|number| number as i64)
    }

    pub fn ends_right(&self, cell: Cell) -> bool {
        self.finished(cell) == self.steps.numbers.get(&cell).copied()
    }

    /// The index of the first step that does not belong, with its cell and number. One that empties a cell for good has no number.
    pub fn first_wrong(&self) -> Option<(usize, Cell, Option<i64>)> {
        self.steps.steps.iter().enumerate().find_map(|(index, step)| {
            let is_wrong = |&&(cell, number): &&(Cell, Option<i64>)| match number {
                Some(number) => !self.holds(cell, number) && !self.is_passing(index, cell, number),
                None => step.changes.len() == 1 && !self.steps.numbers.contains_key(&cell),
            };
            step.changes.iter().find(is_wrong).map(|&(cell, number)| (index, cell, number))
        })
    }

    fn order(&self) -> u32 {
        self.steps.layout.order
    }

    fn holds(&self, cell: Cell, number: i64) -> bool {
        if self.is_direct {
            self.finished(cell) == Some(number)
        } else {
            self.model.history.contains(&(self.unturned(cell), number))
        }
    }

    /// In an even square a number may be on its way: in a swap by arithmetic, or as a copy of the first quadrant that is raised later.
    fn is_passing(&self, index: usize, cell: Cell, number: i64) -> bool {
        let half = self.order() as i32 / 2;
        let mut soon = self.steps.steps[index + 1..].iter().take(LONGEST_DETOUR).flat_map(|step| &step.changes);
        let is_mended =
            soon.any(|&(other, number)| other == cell && number.is_some_and(|number| self.holds(cell, number)));
        let is_copy = || {
            half % 2 == 1 && self.ends_right(cell) && self.holds(Cell::new(cell.row % half, cell.col % half), number)
        };
        self.order().is_multiple_of(2) && (is_mended || is_copy())
    }

    /// Those before the first that is wrong.
    fn right_writes(&self) -> usize {
        let end = self.first_wrong().map_or(self.steps.steps.len(), |(index, ..)| index);
        self.steps.steps[..end].iter().flat_map(|step| &step.changes).filter(|(_, number)| number.is_some()).count()
    }

    fn right_cells(&self) -> usize {
        cells(self.order()).filter(|&cell| self.ends_right(cell)).count()
    }

    /// How often the program moves from one write to the next as the construction does, wherever it has got to.
    fn right_moves(&self) -> usize {
        let order = self.order() as i32;
        let way = |pair: &[Cell]| {
            [pair[1].row - pair[0].row, pair[1].col - pair[0].col].map(|change| change.rem_euclid(order))
        };
        let path: Vec<_> =
            self.steps.writes().take(self.model.path.len()).map(|(cell, _)| self.unturned(cell)).collect();
        path.windows(2).zip(self.model.path.windows(2)).filter(|(made, wanted)| way(made) == way(wanted)).count()
    }

    fn moves_alike(&self) -> bool {
        2 * self.right_moves() >= self.steps.writes().count().clamp(2, self.model.path.len())
    }

    /// A walk is known by its moves, even from a wrong start. Most even methods move alike, and few programs turn those.
    fn likeness(&self) -> usize {
        match (self.order() % 2, self.turn) {
            (1, _) => self.right_writes() + 2 * self.right_moves(),
            (_, Turn::None) => 2 * self.right_writes(),
            _ => self.right_writes(),
        }
    }
}

/// A doubly even square that is only counted through is not direct. It has yet to be swapped.
fn is_direct(steps: &Steps) -> bool {
    let order = i64::from(steps.layout.order);
    let is_counted = |(cell, number): (Cell, i64)| number == i64::from(cell.row) * order + i64::from(cell.col) + 1;
    order % 4 == 0 && steps.writes().count() == steps.numbers.len() && !steps.writes().all(is_counted)
}

/// Names a method that is used at an order that it does not suit.
pub(super) fn misuse(steps: &Steps) -> Option<Message> {
    let (order, writes) = (steps.layout.order as i32, steps.writes().collect::<Vec<_>>());
    let is_up_right = |pair: &&[(Cell, i64)]| {
        (pair[0].0.row - 1 - pair[1].0.row) % order == 0 && (pair[0].0.col + 1 - pair[1].0.col) % order == 0
    };
    let is_walk = order % 2 == 0
        && writes.len() > FEWEST_RIGHT
        && 2 * writes.windows(2).filter(is_up_right).count() > writes.len();
    let is_counted = |cell: Cell| {
        let (up, cells) = (i64::from(cell.row * order + cell.col + 1), i64::from(order * order));
        steps.numbers.get(&cell).is_some_and(|&number| number == up || number == cells + 1 - up)
    };
    let id = match order % 4 {
        _ if is_walk => "run-walk-even",
        1..=3 if cells(order as u32).all(is_counted) => "run-counted-misfit",
        _ => return None,
    };
    Some(Message::new(id).number("n", order as u32))
}
