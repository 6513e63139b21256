//! The faults of the doubly even methods, which count through the square from one end or the other.

use magic_squares_core::{Cell, Edit, Family, Method, Turn, methods::diagonals};
use model::square::cells;

use super::{
    diagnosis::{Diagnosis, END, Model},
    finding::Finding,
    grid::Grid,
    nearest::{Nearest, traces},
    pair::Pair,
    swaps::{step_due_at, wrong_pairs},
};

/// Half a turn only exchanges the two counts, and there are methods for both.
const TURNS: [Turn; 4] = [Turn::None, Turn::Transpose, Turn::Mirror, Turn::Right];

fn count(grid: &Grid, cell: Cell) -> i64 {
    i64::from(cell.row * grid.side() + cell.col + 1)
}

/// The turn under which each cell holds its place in reading order, counted from either end.
fn counting_turn(grid: &Grid) -> Option<Turn> {
    let is_counted =
        |turn, cell| [count(grid, cell), grid.size() + 1 - count(grid, cell)].contains(&grid.turned(turn, cell));
    TURNS.into_iter().find(|&turn| cells(grid.order).all(|cell| is_counted(turn, cell)))
}

/// Whether some cells count up and the others count down.
pub(super) fn has_both_counts(grid: &Grid) -> bool {
    let rises = |turn, cell| grid.turned(turn, cell) == count(grid, cell);
    counting_turn(grid)
        .is_some_and(|turn| cells(grid.order).any(|cell| rises(turn, cell) != rises(turn, Cell::new(0, 0))))
}

/// The methods in which each cell counts from one end or the other.
fn models(grid: &Grid, meant: Option<&'static Method>, turn: Turn) -> impl Iterator<Item = Model> {
    let models = traces(grid.order, meant).into_iter().map(move |trace| Model { trace, turn });
    models.filter(|model| {
        let is_counted = |cell| {
            let number = model.trace.number(cell, END).unwrap_or(0) as i64;
            [count(grid, cell), grid.size() + 1 - count(grid, cell)].contains(&number)
        };
        model.trace.method().family() == Family::DoublyEven && grid.sample().all(is_counted)
    })
}

pub(super) async fn diagnose(grid: &Grid, meant: Option<&'static Method>, nearest: &Nearest) -> Option<Diagnosis> {
    let (found, model, step) =
        wrong_marks(grid, meant)
            .or_else(|| wrong_swaps(Pair { grid, model: &nearest.model }))
            .or_else(|| models(grid, meant, Turn::None).find_map(|model| wrong_count(Pair { grid, model: &model })))?;
    Some(Nearest::of(grid, model).await.at_step(found, step))
}

/// A diagnosis, with its model and its step.
type Found = (Diagnosis, Model, Option<u64>);

fn wrong_swaps(pair: Pair) -> Option<Found> {
    Some((Diagnosis::plain(wrong_pairs(pair)?), pair.model.clone(), None))
}

/// Both counts are right, but the wrong cells take them.
fn wrong_marks(grid: &Grid, meant: Option<&'static Method>) -> Option<Found> {
    let turn = counting_turn(grid)?;
    let falls = |cell: Cell| grid.turned(turn, cell) != count(grid, cell);
    let marks = |test: &dyn Fn(Cell) -> bool| grid.sample().all(|cell| falls(cell) == test(cell));
    let agreement = |model: &Model| grid.sample().filter(|&cell| !Pair { grid, model }.is_wrong(cell)).count();
    let is_unswapped = marks(&|_| false);
    // Any marks can come of a wrong diagonal test, so another method needs most cells to speak for it.
    let is_plausible = |model: &Model| {
        meant.is_some()
            || model.trace.method() == &diagonals::METHOD
            || 4 * agreement(model) > 3 * grid.sample().count()
    };
    let model =
        models(grid, meant, turn).filter(is_plausible).collect::<Vec<_>>().into_iter().rev().max_by_key(agreement)?;
    let should_fall = |cell| model.trace.number(cell, END) != Some(count(grid, cell) as u64);
    let is_copied = marks(&|cell| should_fall(cell) && cell.row < grid.side() / 2);
    let kind = match () {
        _ if grid.order > 4 && marks(&|Cell { row, col }| row == col || row + col == grid.side() - 1) => "long",
        _ if marks(&|Cell { row, col }| row % 4 == col % 4) => "main",
        _ if marks(&|Cell { row, col }| (row + col) % 4 == 3) => "other",
        _ => "any",
    };
    let found = match model.trace.method().id() {
        _ if is_unswapped => Diagnosis::plain(Finding::NoSwaps),
        _ if is_copied => Diagnosis::plain(Finding::SwapCopies),
        "corners" => Diagnosis::plain(Finding::WrongSwaps),
        _ => {
            // Marks of no known pattern may come of a method that has no diagonals.
            let kind = if kind == "any" && meant.is_none() { "unknown" } else { kind };
            Diagnosis::new(Finding::DiagonalTest, |message| message.text("kind", kind))
        }
    };
    let wrong = cells(grid.order).find(|&cell| Pair { grid, model: &model }.is_wrong(cell))?;
    let trace = &model.trace;
    let is_marking = |step| trace.step(step).is_some_and(|step| step.edit == Edit::Mark);
    let first_use = trace.phases().iter().find(|phase| is_marking(phase.start()))?;
    // If every cell falls, the second count may have written over all of the first.
    let is_known = kind != "any" || (meant.is_some() && !marks(&|_| true));
    let is_settled = is_known && trace.method() == &diagonals::METHOD;
    let step = is_settled.then(|| step_due_at(trace, first_use, wrong));
    Some((found, model, step))
}

/// The right cells count up and down, but from the wrong numbers or by the wrong amounts.
fn wrong_count(pair: Pair) -> Option<Found> {
    let (grid, trace) = (pair.grid, pair.trace());
    let falls = |cell| pair.wanted(cell, END) != count(grid, cell);
    let offset = |cell| pair.found(cell).saturating_sub(pair.wanted(cell, END));
    let firsts = [false, true].map(|wanted| cells(grid.order).find(|&cell| falls(cell) == wanted));
    let is_steady =
        grid.sample().all(|cell| firsts[usize::from(falls(cell))].is_some_and(|first| offset(first) == offset(cell)));
    if !is_steady {
        return None;
    }
    let is_wrong_write = |step: &u64| matches!(trace.step(*step).map(|step| step.edit), Some(Edit::Write { cell, .. }) if pair.is_wrong(pair.destination(cell, *step)));
    let step = (1..=trace.step_count()).find(is_wrong_write)?;
    let found = Diagnosis::new(Finding::WrongComplement, |message| message.number("pair", grid.size() as u64 + 1));
    Some((found, pair.model.clone(), Some(step)))
}
