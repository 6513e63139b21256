//! The construction that a square is most like, whatever the method.

use std::rc::Rc;

use magic_squares_core::{Cell, Edit, Method, Trace, Turn};
use model::{
    jobs::pause,
    names::{phase_name, title},
    number::Notation,
    square::{Square, cells},
    variants::variants,
};

use super::{
    departure::first_wrong_step,
    diagnosis::{Diagnosis, END, Model, at},
    finding::Finding,
    grid::Grid,
    pair::Pair,
};

/// Fewer could be in place by chance, and more would tell no methods apart.
const FEWEST_FIRST_STEPS: usize = 4;
const MOST_FIRST_STEPS: usize = 100;

pub(super) struct Nearest {
    pub model: Model,
    /// Its numbers, in reading order.
    finished: Vec<u32>,
    /// The filled cells that hold something else, in reading order.
    differences: Vec<Cell>,
    filled: usize,
}

/// Each method that fits, with each value of each option.
pub(super) fn traces(order: u32, meant: Option<&'static Method>) -> Vec<Rc<Trace>> {
    Method::all()
        .filter(|&method| meant.is_none_or(|meant| meant == method))
        .flat_map(|method| variants(method, order))
        .map(Rc::new)
        .collect()
}

/// Unturned ones first, so that a tie goes to the plainest.
fn models(order: u32, meant: Option<&'static Method>) -> impl Iterator<Item = Model> {
    let traces = traces(order, meant);
    Turn::ALL.into_iter().flat_map(move |turn| traces.clone().into_iter().map(move |trace| Model { trace, turn }))
}

fn agrees(grid: &Grid, model: &Model, cell: Cell, step: u64) -> bool {
    grid.get(cell) == model.number(cell, step).unwrap_or(0) as i64
}

impl Nearest {
    pub async fn find(grid: &Grid, meant: Option<&'static Method>) -> Option<Self> {
        let mut best: Option<(usize, Model)> = None;
        for model in models(grid.order, meant) {
            let score = grid.sample().filter(|&cell| agrees(grid, &model, cell, END)).count();
            // One or two cells can agree by chance, which is no reason to turn the square.
            let margin = if model.turn == Turn::None { 0 } else { grid.order.min(4) as usize };
            if best.as_ref().is_none_or(|(known, _)| score > *known && score > margin) {
                best = Some((score, model));
            }
            pause().await;
        }
        Some(Self::of(grid, best?.1).await)
    }

    pub async fn of(grid: &Grid, model: Model) -> Self {
        let finished = model.finished().await;
        let differs = |&index: &usize| grid.values[index].is_some_and(|value| value != i64::from(finished[index]));
        let differences = (0..finished.len()).filter(differs).map(|index| grid.cell(index)).collect();
        Self { model, finished, differences, filled: grid.values.iter().flatten().count() }
    }

    /// Whether more cells agree than could by chance.
    pub fn is_close(&self, order: u32) -> bool {
        let agreeing = self.filled - self.differences.len();
        3 * agreeing >= self.filled && agreeing >= (order as usize + 3).max(8)
    }

    pub fn exact(&self, has_own_numbers: bool) -> Option<Diagnosis> {
        let finding = if has_own_numbers { Finding::Renumbered } else { Finding::Construction };
        self.differences.is_empty().then(|| self.named(finding))
    }

    fn named(&self, finding: Finding) -> Diagnosis {
        let found = Diagnosis::new(finding, |message| message.message("title", title(&self.model.trace)));
        Diagnosis { model: Some(self.model.clone()), ..found }
    }

    /// Nothing wrong so far, one wrong cell, or two that changed places.
    pub async fn small_difference(&self, grid: &Grid) -> Option<Diagnosis> {
        let wanted = |cell| self.model.number(cell, END).unwrap_or(0);
        let found = match self.differences[..] {
            [] if self.filled >= 3 => return Some(self.named(Finding::OnTrack)),
            _ if self.filled < 7 => return None,
            // A loop that ends one short is a fault of its own.
            [cell] if grid.get(cell) == 0 && wanted(cell) as i64 == grid.size() && grid.order % 2 == 1 => return None,
            [cell] => Diagnosis::new(Finding::WrongCell, |message| at(message, cell).number("number", wanted(cell))),
            [a, b] if [grid.get(a), grid.get(b)] == [wanted(b) as i64, wanted(a) as i64] => {
                Diagnosis::new(Finding::Exchanged, |message| {
                    message.number("number", wanted(b)).number("other", wanted(a))
                })
            }
            _ => return None,
        };
        Some(self.locate(found, grid).await)
    }

    /// Zeros may be a puzzle's blanks, or cells that a program never reached.
    pub async fn only_zeros_differ(&self, grid: &Grid) -> Option<Diagnosis> {
        let has_only_zeros = self.differences.iter().all(|&cell| grid.get(cell) == 0);
        if !has_only_zeros || self.filled < self.differences.len() + 3 {
            return None;
        }
        Some(self.departure(Finding::Unfilled, grid).await)
    }

    pub async fn departure(&self, finding: Finding, grid: &Grid) -> Diagnosis {
        let mut found = self.named(finding);
        found.message = found.message.number("count", self.differences.len() as u64);
        self.locate(found, grid).await
    }

    /// Adds the model, its finished square, and the first wrong step if the square settles it.
    pub async fn locate(&self, found: Diagnosis, grid: &Grid) -> Diagnosis {
        let unturn = self.model.turn.inverse();
        let wrong: Vec<_> = self.differences.iter().map(|&cell| unturn.apply(cell, grid.order)).collect();
        self.at_step(found, first_wrong_step(Pair { grid, model: &self.model }, &wrong).await)
    }

    pub fn at_step(&self, found: Diagnosis, step: Option<u64>) -> Diagnosis {
        let cells = self.finished.iter().map(|&number| Some(number.into())).collect();
        Diagnosis {
            model: Some(self.model.clone()),
            step: step.and_then(|step| self.model.working_step(step)),
            suspects: self.differences.clone(),
            wanted: self.differences.clone(),
            expected: Some(Rc::new(Square { order: self.model.trace.order(), cells, notation: Notation::Whole })),
            ..found
        }
    }
}

/// A construction whose first numbers are in their places, though little else is.
pub(super) async fn begun(grid: &Grid) -> Option<Nearest> {
    let kept = |trace: &Rc<Trace>| {
        let writes = trace
            .steps()
            .filter_map(|step| if let Edit::Write { cell, number } = step.edit { Some((cell, number)) } else { None });
        let is_kept =
            |&(cell, number): &(Cell, u64)| trace.number(cell, END) == Some(number) && grid.get(cell) == number as i64;
        writes.take(MOST_FIRST_STEPS).take_while(is_kept).count()
    };
    let trace = traces(grid.order, None)
        .into_iter()
        .rev()
        .max_by_key(kept)
        .filter(|trace| kept(trace) >= FEWEST_FIRST_STEPS)?;
    Some(Nearest::of(grid, Model { trace, turn: Turn::None }).await)
}

/// A square that is the board between two phases.
pub(super) async fn stopped_early(grid: &Grid, meant: Option<&'static Method>) -> Option<Diagnosis> {
    for model in models(grid.order, meant) {
        let phases = model.trace.phases().iter().filter(|phase| phase.end() < model.trace.step_count());
        for phase in phases {
            if cells(grid.order).all(|cell| agrees(grid, &model, cell, phase.end())) {
                let found =
                    Diagnosis::new(Finding::PhaseMissing, |message| message.message("phase", phase_name(phase)));
                return Some(Nearest::of(grid, model.clone()).await.at_step(found, Some(phase.end() + 1)));
            }
        }
        pause().await;
    }
    None
}
