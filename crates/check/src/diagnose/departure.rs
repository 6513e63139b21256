//! The first step of the walk, a doubly even method or the quadrants that a square does not follow, where the square settles that.
//! It does not where a later step could have spoiled a cell that was right at first.

use magic_squares_core::{
    Cell, Family, Place, Trace,
    methods::{quadrants, siamese},
};
use model::jobs::{Effort, pause};

use super::{
    diagnosis::END,
    pair::Pair,
    swaps::{extra_swap, first_wrong_swap, swap_phases},
};

/// `wrong` are the construction's cells that hold something else.
pub(super) async fn first_wrong_step(pair: Pair<'_>, wrong: &[Cell]) -> Option<u64> {
    let (trace, method) = (pair.trace(), pair.trace().method());
    // For the further methods a final square seldom settles it. Running the program does.
    if ![&siamese::METHOD, &quadrants::METHOD].contains(&method) && method.family() != Family::DoublyEven {
        return None;
    }
    let Some(filled) = swap_phases(trace).next().map(|phase| phase.start()) else {
        let (step, cell) = first_write(pair, wrong, END).await?;
        return if may_be_overwritten(pair, wrong, cell, step) { None } else { Some(step) };
    };
    let is_still = |cell: &Cell| pair.wanted(*cell, filled) == pair.wanted(*cell, END);
    if !wrong.iter().any(is_still) {
        return first_wrong_swap(pair).await;
    }
    if let [a, b] = *wrong
        && let Some(step) = extra_swap(pair, a.min(b), a.max(b))
    {
        return Some(step);
    }
    // A fault in the filling goes on, while a stray swap spoils a few cells, or only moves numbers about.
    let (step, cell) = first_write(pair, wrong, filled).await?;
    let later = pair.grid.sample().filter(|cell| is_still(cell) && trace.number(*cell, step - 1).is_none());
    let goes_on = 3 * later.clone().filter(|&cell| pair.is_wrong(cell)).count() > 2 * later.count();
    let is_slip = wrong.len() <= 2 && wrong.iter().all(|cell| is_still(cell) && pair.found(*cell) != 0);
    (is_slip || (goes_on && !pair.grid.is_permutation() && !may_be_overwritten(pair, wrong, cell, step)))
        .then_some(step)
}

/// Of the numbers that belong in these cells, the step that writes the first, and that number's cell.
async fn first_write(pair: Pair<'_>, wrong: &[Cell], filled: u64) -> Option<(u64, Cell)> {
    let (trace, mut effort) = (pair.trace(), Effort::default());
    let mut first = None;
    for &cell in wrong {
        let before = first.map_or(filled.min(trace.step_count()), |(step, _)| step - 1);
        let origin = trace.locate(pair.wanted(cell, END) as u64, filled).and_then(Place::cell).unwrap_or(cell);
        if trace.number(origin, before).is_some() {
            first = Some((step_filling(trace, origin, before), cell));
        }
        if effort.tires(8) {
            pause().await;
        }
    }
    first
}

/// The cell is filled after `last` steps.
fn step_filling(trace: &Trace, cell: Cell, last: u64) -> u64 {
    let (mut empty, mut filled) = (0, last);
    while filled - empty > 1 {
        let middle = empty.midpoint(filled);
        if trace.number(cell, middle).is_some() { filled = middle } else { empty = middle }
    }
    filled
}

/// Whether the cell holds a later step's number that is missing from its place, and its own is nowhere else.
fn may_be_overwritten(pair: Pair, wrong: &[Cell], cell: Cell, step: u64) -> bool {
    let found = pair.found(cell);
    let is_later = (1..=pair.grid.size()).contains(&found) && pair.trace().locate(found as u64, step).is_none();
    let has_strayed = wrong.iter().any(|&other| pair.wanted(other, END) == found);
    is_later && has_strayed && !wrong.iter().any(|&other| pair.found(other) == pair.wanted(cell, END))
}
