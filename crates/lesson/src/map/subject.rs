//! What a map shows: a construction at some step, or a square that was checked.

use std::rc::Rc;

use magic_squares_core::{Cell, Edit, Line};

use super::current_cell;
use crate::{
    check::Checked,
    construction::Construction,
    number::{Notation, Number},
    scene::{self, Figure, Layout, shape::Shape},
    square::{Square, Total},
    words::{Message, Words},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Built(Rc<Construction>, u64),
    Checked(Rc<Sheet>),
}

/// A square that was checked, or the one that it should have been.
#[derive(Debug, PartialEq)]
pub struct Sheet {
    checked: Rc<Checked>,
    is_expected: bool,
    lit: Vec<Vec<Cell>>,
    range: [Number; 2],
    /// The same, roughly.
    bounds: [f64; 2],
}

/// Lets an `Rc` be compared by its address first.
impl Eq for Sheet {}

impl Subject {
    /// The square as it was read, and what should be there. Both have the same colours and scale.
    pub fn of_checked(checked: &Rc<Checked>, lit: &[Vec<Cell>]) -> (Self, Option<Self>) {
        let range = range_of(&checked.reading.square);
        let sheet = |is_expected| {
            let (checked, bounds) = (checked.clone(), range.each_ref().map(Number::roughly));
            Self::Checked(Rc::new(Sheet { checked, is_expected, lit: lit.to_vec(), range: range.clone(), bounds }))
        };
        (sheet(false), checked.diagnosis.expected.as_ref().map(|_| sheet(true)))
    }

    pub fn order(&self) -> u32 {
        match self {
            Self::Built(trace, _) => trace.order(),
            Self::Checked(sheet) => sheet.square().order,
        }
    }

    /// How many cells beyond each edge may hold numbers.
    pub(super) fn reach(&self) -> i32 {
        if let Self::Built(trace, _) = self { trace.extent().left as i32 } else { 0 }
    }

    /// The cells to ring from afar: the one that the step has filled, or those at fault.
    pub(super) fn spots(&self) -> impl Iterator<Item = Cell> {
        let (current, faults) = match self {
            Self::Built(trace, step) => (current_cell(trace, *step), &[][..]),
            Self::Checked(sheet) => (None, &sheet.checked.diagnosis.suspects[..]),
        };
        current.into_iter().chain(faults.iter().copied())
    }

    /// The cell to look at first. Before the first step, that is where it will be made.
    pub fn focus(&self) -> Option<Cell> {
        match self {
            Self::Built(trace, 0) => current_cell(trace, 1),
            _ => self.spots().next(),
        }
    }

    /// Whether the step marks cells.
    pub(super) fn is_marking(&self) -> bool {
        matches!(self, Self::Built(trace, step) if trace.step(*step).is_some_and(|step| step.edit == Edit::Mark))
    }

    /// The numbers at the two ends of the colour ramp.
    pub(super) fn range(&self) -> [String; 2] {
        let ends = match self {
            Self::Built(trace, _) => [1, u64::from(trace.order()).pow(2)].map(|rank| trace.scale.value(rank)),
            Self::Checked(sheet) => sheet.range.clone(),
        };
        ends.map(|number| scene::shortened(number.typeset(self.notation())))
    }

    /// How many characters a cell must have room for.
    pub(super) fn longest_number(&self) -> usize {
        let lengths: Vec<_> = match self {
            Self::Built(trace, _) => {
                [1, 2, u64::from(trace.order()).pow(2)].map(|rank| trace.scale.text(rank).len()).into()
            }
            Self::Checked(sheet) => sheet.range.iter().map(|number| number.text(self.notation()).len()).collect(),
        };
        lengths.into_iter().max().unwrap_or(1)
    }

    pub(super) fn notation(&self) -> Notation {
        match self {
            Self::Built(trace, _) => trace.scale.notation,
            Self::Checked(sheet) => sheet.checked.reading.square.notation,
        }
    }

    /// What each line should add up to.
    pub(super) fn goal(&self) -> Option<Number> {
        match self {
            Self::Built(trace, _) => Some(trace.scale.sum()),
            Self::Checked(sheet) => sheet.checked.analysis.totals.goal.clone(),
        }
    }

    pub(super) fn total(&self, line: Line) -> Option<Total> {
        match self {
            Self::Built(trace, step) => Some(trace.total(line, *step)),
            Self::Checked(sheet) if sheet.is_expected => Some(sheet.square().total(line)),
            Self::Checked(sheet) => {
                sheet.checked.analysis.totals.lines.iter().find(|total| total.line == line).cloned()
            }
        }
    }

    /// The cells in the layout's window.
    pub(super) fn close_up(&self, layout: &Layout) -> Vec<Shape> {
        match self {
            Self::Built(trace, step) => scene::close_up(trace, *step, layout),
            Self::Checked(sheet) => sheet.figure(layout).close_up(layout),
        }
    }

    /// Names a cell, and gives its number in ASCII if it has one.
    pub fn readout(&self, words: &Words, cell: Cell) -> (Message, Option<String>) {
        match self {
            Self::Built(trace, step) => super::readout(words, trace, *step, cell),
            Self::Checked(sheet) => super::name_cell(words, cell, sheet.square().get(cell).cloned(), self.notation()),
        }
    }
}

impl Sheet {
    fn square(&self) -> &Rc<Square> {
        self.checked.diagnosis.expected.as_ref().filter(|_| self.is_expected).unwrap_or(&self.checked.reading.square)
    }

    fn figure(&self, layout: &Layout) -> Figure {
        let expected = self.is_expected.then(|| self.checked.expected_figure()).flatten();
        expected.unwrap_or_else(|| self.checked.figure_within(layout.window, &self.lit))
    }

    /// How far along the colour ramp a cell's number is, from 0 to 1.
    pub(super) fn share(&self, cell: Cell) -> Option<f64> {
        let [low, high] = self.bounds;
        Some(((self.square().get(cell)?.roughly() - low) / (high - low).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0))
    }
}

/// 1 to n² if most numbers lie there, so that one stray number does not flatten the picture.
fn range_of(square: &Square) -> [Number; 2] {
    let (numbers, count) = (square.cells.iter().flatten(), square.cells.len() as i64);
    let usual = numbers.clone().filter(|number| number.whole().is_some_and(|whole| (1..=count).contains(&whole)));
    if 10 * usual.count() >= 9 * numbers.clone().count() {
        return [Number::ONE, count.into()];
    }
    let by_size = |a: &&Number, b: &&Number| a.roughly().total_cmp(&b.roughly());
    [numbers.clone().min_by(by_size), numbers.max_by(by_size)].map(|end| end.cloned().unwrap_or(Number::ZERO))
}
