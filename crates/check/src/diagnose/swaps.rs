//! Which swaps were made, in a square whose numbers were first written rightly.

use magic_squares_core::{Cell, Edit, Phase, Trace};
use model::square::cells;

use super::{finding::Finding, pair::Pair};

fn swapped_cells(trace: &Trace, step: u64) -> Option<[Cell; 2]> {
    if let Edit::Swap { cells, .. } = trace.step(step)?.edit { Some(cells) } else { None }
}

fn swap_phases(trace: &Trace) -> impl DoubleEndedIterator<Item = &Phase> {
    trace.phases().iter().filter(|phase| phase.start() < phase.end() && swapped_cells(trace, phase.end()).is_some())
}

/// The step of a phase that is due when its loops come to this cell. It is the one after the phase if none is.
pub(super) fn step_due_at(trace: &Trace, phase: &Phase, cell: Cell) -> u64 {
    let is_before = |step| match trace.step(step).map(|step| step.edit) {
        Some(Edit::Swap { cells: [first, _], .. } | Edit::Write { cell: first, .. }) => first < cell,
        _ => false,
    };
    (phase.start() + 1..=phase.end()).find(|&step| !is_before(step)).unwrap_or(phase.end() + 1)
}

/// Whether one phase has swapped other pairs than it should, or has only copied, and all else is right.
/// It names no step, since a loop that runs on and swaps pairs back looks like one that stops short.
pub(super) fn wrong_pairs(pair: Pair) -> Option<Finding> {
    let (trace, last) = (pair.trace(), pair.grid.side() - 1);
    swap_phases(trace).rev().find_map(|phase| {
        let [first, second] = swapped_cells(trace, phase.end())?;
        let partner = |Cell { row, col }| {
            let row = if first.row == second.row { row } else { last - row };
            Cell::new(row, if first.col == second.col { col } else { last - col })
        };
        let (before, after) = (|cell| pair.wanted(cell, phase.start()), |cell| pair.unswapped(cell, phase.end()));
        let is_explained = |cell| [before(cell), before(partner(cell))].contains(&after(cell));
        if partner(first) != second || !pair.grid.sample().all(is_explained) {
            return None;
        }
        let wrong: Vec<_> =
            cells(trace.order()).filter(|&cell| after(cell) != pair.wanted(cell, phase.end())).collect();
        match wrong.iter().filter(|&&cell| after(cell) == after(partner(cell))).count() {
            _ if wrong.is_empty() => None,
            0 => Some(Finding::WrongSwaps),
            copies if copies == wrong.len() => Some(Finding::SwapCopies),
            _ => None,
        }
    })
}
