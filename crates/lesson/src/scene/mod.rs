//! The picture of a moment, as plain data that any surface can draw.

mod aids;
mod arrows;
mod cells;
mod close_up;
mod dots;
mod figure;
mod flights;
mod grid;
mod layout;
mod marks;
pub mod shape;
mod sums;
pub mod svg;

use std::collections::HashSet;

pub use aids::Aid;
pub use cells::{Tile, marked_cells};
pub use close_up::close_up;
pub use figure::{Figure, Sign, Window, outline};
pub use flights::{Flights, Pose, Sprite};
pub use layout::Layout;
use magic_squares_core::{Cell, Edit, Line, Place, Route, Step, Turn};
use shape::{Colour, Shape, Stroke, Text};
pub use sums::SumLabel;
pub(crate) use sums::shortened;

use crate::{construction::Construction, describe::asks_for_number, square::is_on, stretch::Stretch, words::Words};

/// Draw the parts in this order.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub column_indices: Vec<Text>,
    pub row_indices: Vec<Text>,
    /// The cells of the square, row by row.
    pub rows: Vec<Vec<Tile>>,
    /// The tray's slots and the cells outside the square, if the method has any.
    pub tray: Vec<Tile>,
    /// Grid, guides, labels, marks and the trail.
    pub lines: Vec<Shape>,
    pub sums: Vec<SumLabel>,
    /// Round the numbers that this stretch placed.
    pub outlines: Vec<Shape>,
    /// How they got there: ghosts, arrows and skipped numbers. A finished square sheds these.
    pub accents: Vec<Shape>,
}

impl Scene {
    pub fn new(words: &Words, trace: &Construction, stretch: Stretch, layout: &Layout) -> Self {
        Self {
            sums: sums(trace, stretch, layout, stretch.start, stretch.end),
            ..Self::without_sums(words, trace, stretch, layout)
        }
    }

    pub fn without_sums(words: &Words, trace: &Construction, stretch: Stretch, layout: &Layout) -> Self {
        let moment = Moment::new(trace, stretch, layout);
        let (mut row_indices, mut column_indices) = grid::indices(words, layout);
        let indices = row_indices.iter_mut().chain(&mut column_indices);
        indices.filter(|_| moment.is_spread(stretch.end)).for_each(|index| index.colour = Colour::Clear);
        Self {
            column_indices,
            row_indices,
            rows: cells::rows(&moment),
            tray: [cells::tray(&moment), cells::outside(&moment)].concat(),
            lines: [
                grid::lines(&moment, words),
                arrows::trail(&moment),
                marks::shapes(&moment),
                aids::shapes(&moment, words),
            ]
            .concat(),
            sums: Vec::new(),
            outlines: arrows::outlines(&moment),
            accents: [arrows::arrows(&moment), marks::passing_notes(&moment)].concat(),
        }
    }

    /// Every shape, back to front, but for the numbers that are `awaited` in their places.
    pub fn shapes(&self, awaited: &HashSet<Place>) -> Vec<Shape> {
        let draw = |tile: &Tile| if awaited.contains(&tile.place) { vec![tile.empty()] } else { tile.shapes() };
        let indices = self
            .column_indices
            .iter()
            .chain(&self.row_indices)
            .filter(|text| text.colour != Colour::Clear)
            .cloned()
            .map(Shape::from);
        let tiles = self.rows.iter().flatten().chain(&self.tray).flat_map(draw);
        let sums = self.sums.iter().flat_map(|label| &label.shapes);
        indices
            .chain(tiles)
            .chain(self.lines.iter().chain(sums).chain(&self.outlines).chain(&self.accents).cloned())
            .collect()
    }
}

/// The sums after `step` steps, in bold where they have changed `since` an earlier one.
pub fn sums(trace: &Construction, stretch: Stretch, layout: &Layout, since: u64, step: u64) -> Vec<SumLabel> {
    sums::labels(&Moment::new(trace, stretch, layout), since, step)
}

/// The sums to show while a stretch's numbers are still on their way from step `from`.
pub fn sums_in_flight(trace: &Construction, stretch: Stretch, layout: &Layout, from: u64) -> Vec<SumLabel> {
    sums(trace, stretch, layout, from, from)
}

/// Lights a line: an outline round each of its cells.
pub fn light(layout: &Layout, line: Line, order: u32) -> Vec<Shape> {
    let outline = |cell| {
        let (rect, radius) = layout.tile(layout.rect(cell));
        Shape::outline(rect, radius, Stroke::solid(Colour::Ink, layout.bold_line()))
    };
    layout.cells().filter(|&cell| is_on(line, cell, order)).map(outline).collect()
}

/// Outlines what a question is about: the cell to fill, the number to swap, or the last of a walk.
pub fn subject(trace: &Construction, layout: &Layout, question: Stretch) -> Option<Shape> {
    let step = trace.step(question.start + 1)?;
    let cell = match (step.edit, step.route) {
        (Edit::Write { cell, .. } | Edit::Move { to: Place::Cell(cell), .. }, _)
            if question.step_count() == 1 && asks_for_number(&step) =>
        {
            cell
        }
        (Edit::Swap { cells, .. }, _) if question.step_count() == 1 => cells[0],
        (
            _,
            Some(
                Route::Direct { from }
                | Route::Wrap { from, .. }
                | Route::Bump { from, .. }
                | Route::Corner { from, .. },
            ),
        ) => from,
        _ => return None,
    };
    let (rect, radius) = layout.tile(layout.rect(cell));
    Some(Shape::outline(rect, radius, Stroke::solid(Colour::Accent, layout.bold_line())))
}

/// What the parts of a scene are all made from.
struct Moment<'a> {
    trace: &'a Construction,
    stretch: Stretch,
    layout: &'a Layout,
    steps: Vec<Step>,
    /// The places that the stretch put a number in.
    filled: HashSet<Place>,
    /// The cell beyond an edge that a single step tried.
    ghost: Option<Cell>,
}

impl<'a> Moment<'a> {
    fn new(trace: &'a Construction, stretch: Stretch, layout: &'a Layout) -> Self {
        let steps: Vec<_> = stretch.steps(trace).collect();
        let moved = steps.iter().flat_map(|step| journeys(step.edit)).map(|journey| journey.to);
        let is_raised = |&cell: &Cell| trace.number(cell, stretch.start).is_some();
        let raised =
            layout.cells().filter(|_| matches!(steps[..], [Step { edit: Edit::Raise { .. }, .. }])).filter(is_raised);
        let filled = moved.chain(raised.map(Place::from)).collect();
        let ghost = match steps[..] {
            [Step { route: Some(Route::Wrap { tried, .. } | Route::Corner { tried, .. }), .. }] => Some(tried),
            _ => None,
        };
        Self { trace, stretch, layout, steps, filled, ghost }
    }

    /// Whether numbers may lie outside the square, where its indices and sums would be.
    fn is_spread(&self, step: u64) -> bool {
        let is_turn = self.trace.turn() != Turn::None;
        self.layout.reach > 0 && step + u64::from(is_turn) < self.trace.step_count()
    }

    fn step(&self) -> u64 {
        self.stretch.end
    }
}

/// One number's part in an edit.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Journey {
    number: u64,
    /// `None` for a new number.
    from: Option<Place>,
    to: Place,
}

fn journeys(edit: Edit) -> Vec<Journey> {
    match edit {
        Edit::Write { number, cell } => vec![Journey { number, from: None, to: cell.into() }],
        Edit::Move { number, from, to } => vec![Journey { number, from: Some(from), to }],
        Edit::Swap { cells: [a, b], numbers: [in_a, in_b] } => vec![
            Journey { number: in_a, from: Some(a.into()), to: b.into() },
            Journey { number: in_b, from: Some(b.into()), to: a.into() },
        ],
        _ => Vec::new(),
    }
}
