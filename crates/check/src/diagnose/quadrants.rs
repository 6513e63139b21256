//! The faults of the four quadrants.

use std::rc::Rc;

use magic_squares_core::{Cell, Trace, Turn, methods::quadrants};
use model::square::cells;
use words::Message;

use super::{
    diagnosis::{Diagnosis, END, Model},
    finding::Finding,
    grid::Grid,
    nearest::{Nearest, traces},
    pair::Pair,
    swaps::step_due_at,
    walk,
};

pub(super) async fn diagnose(grid: &Grid) -> Option<Diagnosis> {
    let variants = traces(grid.order, Some(&quadrants::METHOD));
    let (usual, m) = (variants.first()?, grid.side() / 2);
    let models = Turn::ALL.map(|turn| Model { trace: usual.clone(), turn });
    let Some(turn) = models.iter().find(|model| has_small_squares(Pair { grid, model })).map(|model| model.turn) else {
        return inner_walk(grid, usual).await;
    };
    let agreement = |trace: &&Rc<Trace>| {
        let agrees = |&cell: &Cell| trace.number(cell, END) == Some(grid.turned(turn, cell) as u64);
        // A sample may miss the middle row, where the variants differ.
        grid.sample().chain((0..m).map(|col| Cell::new(m / 2, col))).filter(agrees).count()
    };
    let model = Model { trace: variants.iter().rev().max_by_key(agreement)?.clone(), turn };
    let pair = Pair { grid, model: &model };
    let (finding, step) = wrong_amounts(pair).or_else(|| wrong_swaps(pair))?;
    let size = (m * m) as u64;
    let found = Diagnosis::new(finding, |message| {
        message.numbers([("size", size), ("size-2", 2 * size), ("size-3", 3 * size), ("columns", m as u64 / 2 - 1)])
    });
    let is_of_amounts = [Finding::QuadrantOrder, Finding::QuadrantOffset].contains(&finding);
    let also = (is_of_amounts && !has_right_swaps(pair)).then(|| "also-swaps".into());
    // A loop that runs on and swaps pairs back looks like one that stops short.
    let step = (finding != Finding::WrongSwaps).then_some(step);
    Some(Nearest::of(grid, model).await.at_step(Diagnosis { also, ..found }, step))
}

/// What has been added to the small square's number in this cell.
fn amount(pair: Pair, cell: Cell) -> i64 {
    let m = pair.grid.side() / 2;
    pair.found(cell).saturating_sub(pair.wanted(Cell::new(cell.row % m, cell.col % m), (m * m) as u64))
}

/// A cell of A, D, B and C, in the two columns that meet in the middle. No variant swaps those.
fn homes(pair: Pair) -> [Cell; 4] {
    let m = pair.grid.side() / 2;
    [(0, m - 1), (m, m), (0, m), (m, m - 1)].map(|(row, col)| Cell::new(row, col))
}

/// Whether every cell holds the small square's number, plus the amount of the quadrant above or below.
fn has_small_squares(pair: Pair) -> bool {
    let [a, d, b, c] = homes(pair).map(|cell| amount(pair, cell));
    let amounts = |cell: Cell| if cell.col < pair.grid.side() / 2 { [a, c] } else { [b, d] };
    pair.grid.sample().all(|cell| amounts(cell).contains(&amount(pair, cell)))
}

/// Whether each cell has the amount of the quadrant that its number should come from, whatever those amounts are.
fn has_right_swaps(pair: Pair) -> bool {
    let (amounts, size) = (homes(pair).map(|cell| amount(pair, cell)), pair.grid.size() / 4);
    pair.grid.sample().all(|cell| amount(pair, cell) == amounts[((pair.wanted(cell, END) - 1) / size) as usize])
}

fn wrong_amounts(pair: Pair) -> Option<(Finding, u64)> {
    let (amounts, size) = (homes(pair).map(|cell| amount(pair, cell)), pair.grid.size() / 4);
    let first = (0..4).find(|&quadrant| amounts[quadrant as usize] != quadrant * size)?;
    let has_all = (0..4).all(|quadrant| amounts.contains(&(quadrant * size)));
    // A swap too many can exchange the very cells that were taken to show the amounts.
    let is_as_home = |cell: Cell| amount(pair, cell) == amount(pair, Cell::new(0, cell.col));
    let m = pair.grid.side() / 2;
    let are_steady = (0..m).all(|row| is_as_home(Cell::new(row, m - 1)) && is_as_home(Cell::new(row, m)));
    let finding = if has_all { Finding::QuadrantOrder } else { Finding::QuadrantOffset };
    are_steady.then_some((finding, (first * size) as u64 + 1))
}

fn wrong_swaps(pair: Pair) -> Option<(Finding, u64)> {
    let (trace, m, filled) = (pair.trace(), pair.grid.side() / 2, pair.grid.size() as u64);
    let below = |cell: Cell| Cell::new(cell.row + m, cell.col);
    let half = |is_left: bool| {
        cells(pair.grid.order).take_while(move |cell| cell.row < m).filter(move |cell| (cell.col < m) == is_left)
    };
    let first_wrong = |is_left| half(is_left).find(|&cell| pair.is_wrong(cell) || pair.is_wrong(below(cell)));
    let (wrong, phase) = match first_wrong(true) {
        Some(cell) => (cell, "swap-ac"),
        None => (first_wrong(false)?, "swap-bd"),
    };
    let is_swapped = |cell| pair.found(cell) != pair.wanted(cell, filled);
    let only_copies = |cell: Cell| {
        let should_swap = pair.wanted(cell, END) != pair.wanted(cell, filled);
        let is_right = !pair.is_wrong(cell) && !pair.is_wrong(below(cell));
        is_right || (should_swap && pair.found(cell) == pair.found(below(cell)))
    };
    let finding = match () {
        _ if half(true).chain(half(false)).all(only_copies) => Finding::SwapCopies,
        _ if !half(true).chain(half(false)).any(is_swapped) => Finding::NoSwaps,
        _ if first_wrong(false).is_none() && half(true).all(|cell| is_swapped(cell) == (cell.col < m / 2)) => {
            Finding::MiddleRow
        }
        _ if wrong.col >= m && !half(false).any(is_swapped) => Finding::BdForgotten,
        _ => Finding::WrongSwaps,
    };
    Some((finding, step_due_at(trace, trace.phases().iter().find(|found| found.id() == phase)?, wrong)))
}

/// The same faulty small square in all four quadrants.
async fn inner_walk(grid: &Grid, trace: &Rc<Trace>) -> Option<Diagnosis> {
    let m = grid.side() / 2;
    let column_pair = |Cell { row, col }: Cell| grid.get(Cell::new(row, col)).min(grid.get(Cell::new(row + m, col)));
    let small = Grid { order: m as u32, values: cells(m as u32).map(|cell| Some(column_pair(cell))).collect() };
    let is_copied = |cell: Cell| {
        grid.get(cell).rem_euclid(small.size())
            == small.get(Cell::new(cell.row % m, cell.col % m)).rem_euclid(small.size())
    };
    let zeros = |is_left| cells(grid.order).filter(|&cell| (cell.col < m) == is_left && grid.get(cell) == 0).count();
    if !grid.sample().all(is_copied) || zeros(true) != zeros(false) {
        return None;
    }
    let found = walk::diagnose(&small, None).await?;
    if found.model.as_ref()?.turn != Turn::None {
        return None;
    }
    let step = found.step?;
    let model = Model { trace: trace.clone(), turn: Turn::None };
    let expected = Some(Rc::new(model.square(step).await));
    Some(Diagnosis { also: Some(Message::new("also-in-quadrant")), model: Some(model), expected, ..found })
}
