//! Where everything goes. A layout depends on the trace and the room, never on the step, so that
//! nothing jumps while stepping.

use magic_squares_core::{Cell, Extent, Guide, Line, Place, magic_sum};

use super::shape::{Colour, DIGIT_WIDTH, Point, Rect, Text, point};
use super::{Aid, Figure, Window, sums::Reckoning};
use crate::{
    construction::Construction,
    settings::{Layer, Layers},
};

const LARGEST_CELL: u32 = 150;
const SMALLEST_CELL: u32 = 3;
/// Column sums that would have to be smaller than this are turned on their side instead.
const SMALLEST_UPRIGHT_SUM: f64 = 8.5;
/// The most of a cell's width that its number takes, which leaves room for marks.
const NUMBER_WIDTH: f64 = 0.78;
/// Keeps outlines at the very edge from being cut off.
const PADDING: f64 = 3.0;

/// The most characters that a kind of line ever needs for its sum, and for its distance from the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct SumRoom {
    pub sum: f64,
    pub verdict: f64,
}

impl SumRoom {
    /// Within a phase a sum of 1 to n² only rises or only falls, so the ends of the phases show its
    /// extremes. A sum of fractions or negative numbers can be longer than either end.
    fn of(trace: &Construction, lines: impl Iterator<Item = Line>) -> Self {
        let ends = |line| trace.phases().iter().map(move |phase| Reckoning::in_trace(trace, line, phase.end()));
        let room = Self::holding(lines.flat_map(ends));
        let longest = (1..=u64::from(trace.order()).pow(2)).map(|rank| trace.scale.text(rank).len() + 1).max();
        Self { sum: room.sum.max(longest.filter(|_| trace.has_own_numbers()).unwrap_or(0).min(10) as f64), ..room }
    }

    fn holding(reckonings: impl Iterator<Item = Reckoning>) -> Self {
        let length = |text: &str| text.chars().count() as f64;
        reckonings.fold(Self { sum: 1.0, verdict: 1.2 }, |room, Reckoning { sum, verdict, .. }| Self {
            sum: room.sum.max(length(&sum)),
            verdict: room.verdict.max(verdict.and_then(Result::err).map_or(0.0, |off| length(&off))),
        })
    }

    /// The width of sum and verdict side by side, in font sizes.
    pub fn side_by_side(self) -> f64 {
        self.verdict_offset() + self.verdict * DIGIT_WIDTH
    }

    pub fn verdict_offset(self) -> f64 {
        self.sum * DIGIT_WIDTH + 0.35
    }

    /// The width of the sum above its verdict, in font sizes.
    pub fn stacked(self) -> f64 {
        self.sum.max(self.verdict) * DIGIT_WIDTH
    }
}

/// A few longer numbers, such as 100 at order 10, are squeezed so that the rest stay large.
fn usual_length(texts: impl Iterator<Item = String>) -> f64 {
    let lengths = texts.map(|text| text.len()).collect::<std::collections::BinaryHeap<_>>().into_sorted_vec();
    let at = |tenths: usize| {
        lengths.get((lengths.len() * tenths / 10).saturating_sub(1)).map_or(1.0, |&length| length as f64)
    };
    at(9).min(at(3).max(2.0) + 2.0)
}

fn digits(number: u64) -> f64 {
    f64::from(number.max(1).ilog10() + 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TraySide {
    Left,
    Below,
}

/// The tray's slots line up with the board's grid, so that arrows can run between the numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tray {
    pub rect: Rect,
    slot: Point,
    columns: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The cells that are drawn.
    pub(crate) window: Window,
    /// The room that was given.
    pub size: Point,
    pub layers: Layers,
    pub(super) order: i32,
    /// How many cells of the construction lie beyond each edge, if it spreads all round.
    pub(super) reach: i32,
    pub(super) cell: f64,
    /// The square itself.
    pub(super) board: Rect,
    pub(super) tray: Tray,
    pub(super) digit_size: f64,
    pub(super) index_size: f64,
    pub(super) letter_size: f64,
    pub(super) sum_size: f64,
    pub(super) column_sum_size: f64,
    pub(super) are_column_sums_turned: bool,
    pub(super) rows: SumRoom,
    pub(super) columns: SumRoom,
    pub(super) diagonals: SumRoom,
    /// The height of the column sums below the board.
    pub(super) foot: f64,
    pub(super) aid: Option<Aid>,
    pub(super) aid_room: Rect,
}

impl Layout {
    /// The largest board that fits in the room with all that stands around it.
    pub fn new(trace: &Construction, size: Point) -> Self {
        Self::with_aid(trace, size, None)
    }

    pub fn with_aid(trace: &Construction, size: Point, aid: Option<Aid>) -> Self {
        let order = trace.order();
        let needs = Needs {
            aid,
            has_sums: true,
            digits: usual_length((1..=u64::from(order).pow(2)).map(|rank| trace.scale.text(rank))),
            order: order.into(),
            extent: trace.extent(),
            has_letters: trace.guides(0).any(|guide| guide == Guide::Quadrants),
            rows: SumRoom::of(trace, (0..order).map(Line::Row)),
            columns: SumRoom::of(trace, (0..order).map(Line::Column)),
            diagonals: SumRoom::of(trace, [Line::MainDiagonal, Line::OtherDiagonal].into_iter()),
        };
        needs.fit(size)
    }

    pub fn of_figure(figure: &Figure, size: Point) -> Self {
        let (reckonings, order) = (figure.reckonings(), figure.square.order);
        // Room for the usual sums keeps the board still while it is filled in.
        let usual = magic_sum(order).map_or(1.0, digits);
        let room = |is_kind: fn(&Line) -> bool| {
            let room =
                SumRoom::holding(reckonings.iter().filter(|(line, _)| is_kind(line)).map(|found| found.1.clone()));
            SumRoom { sum: room.sum.max(usual), verdict: room.verdict.max(3.0) }
        };
        let mut extent = Extent::default();
        extent.tray = figure.missing.len() as u64;
        let needs = Needs {
            aid: None,
            has_sums: figure.totals.is_some(),
            digits: usual_length(crate::square::cells(order).map(|cell| figure.square.text(cell)))
                .max(digits(u64::from(order).pow(2) * 9 / 10)),
            order: order.into(),
            extent,
            has_letters: false,
            rows: room(|line| matches!(line, Line::Row(_))),
            columns: room(|line| matches!(line, Line::Column(_))),
            diagonals: room(|line| matches!(line, Line::MainDiagonal | Line::OtherDiagonal)),
        };
        needs.fit(size)
    }

    /// A board that reaches beyond the view, of which only the window is drawn.
    pub fn of_map(order: u32, top_left: Point, cell: f64, digit_size: f64, window: Window) -> Self {
        let room = SumRoom { sum: 1.0, verdict: 1.0 };
        let needs = Needs {
            aid: None,
            has_sums: false,
            digits: 1.0,
            order: order.into(),
            extent: Extent::default(),
            has_letters: false,
            rows: room,
            columns: room,
            diagonals: room,
        };
        let (layout, _) = needs.arrange(cell, TraySide::Below, point(1000.0, 1000.0));
        Self { board: Rect { top_left, ..layout.board }, digit_size: digit_size.min(cell * 0.45), window, ..layout }
    }

    /// The cell under a point.
    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        let Point { x, y } = (at - self.board.top_left) * (1.0 / self.cell);
        let side = f64::from(-self.reach)..f64::from(self.order + self.reach);
        (side.contains(&x) && side.contains(&y)).then(|| Cell::new(y.floor() as i32, x.floor() as i32))
    }

    /// The rows, and the columns, that can be picked.
    pub fn span(&self) -> std::ops::Range<i32> {
        -self.reach..self.order + self.reach
    }

    pub fn digit_size(&self) -> f64 {
        self.digit_size
    }

    /// A hidden layer keeps its room, so that the board stays still when it comes back.
    pub fn showing(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    /// The colour behind a number, or of an empty cell, unless tints are hidden.
    pub(super) fn tinted(&self, colour: Colour) -> Colour {
        if self.layers.shows(Layer::Tints) { colour } else { Colour::Card }
    }

    pub fn rect(&self, place: impl Into<Place>) -> Rect {
        match place.into() {
            Place::Cell(Cell { row, col }) => {
                let size = point(self.cell, self.cell);
                Rect { top_left: self.board.top_left + point(col.into(), row.into()) * self.cell, size }
            }
            Place::Tray(index) => {
                let Tray { rect, slot, columns } = self.tray;
                let (row, col) = ((index / columns) as f64, (index % columns) as f64);
                Rect { top_left: rect.top_left + point(col * slot.x, row * slot.y), size: slot }
            }
            _ => Rect::default(),
        }
    }

    /// A number in a cell, a slot of the tray, or something between.
    pub(super) fn number_in(&self, rect: Rect, number: impl ToString) -> Text {
        let size = (self.digit_size * rect.size.x / self.cell).min(rect.size.y * 0.76);
        Text::new(number, rect.centre(), size, Colour::Ink).within(rect.size.x * NUMBER_WIDTH)
    }

    /// The font size of a word beside the board.
    pub(super) fn note_size(&self) -> f64 {
        (self.sum_size * 0.92).min(18.0)
    }

    /// The width of arrows and of the outline that means "this step".
    pub(super) fn bold_line(&self) -> f64 {
        (self.cell * 0.058).clamp(1.0, 5.0)
    }

    pub(super) fn thin_line(&self) -> f64 {
        (self.cell * 0.026).clamp(0.6, 2.0)
    }

    /// A rounded box just inside a cell or a slot, and its radius.
    pub(super) fn tile(&self, rect: Rect) -> (Rect, f64) {
        (rect.inset(self.cell * 0.045), rect.size.x.min(rect.size.y) * 0.12)
    }

    /// The space between the board and the text around it.
    pub(super) fn gap(&self) -> f64 {
        self.sum_size * 0.6
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.window.cells()
    }
}

/// What a board needs room for.
struct Needs {
    has_sums: bool,
    /// The length of all but a few of its numbers.
    digits: f64,
    aid: Option<Aid>,
    order: f64,
    extent: Extent,
    has_letters: bool,
    rows: SumRoom,
    columns: SumRoom,
    diagonals: SumRoom,
}

impl Needs {
    fn fit(&self, size: Point) -> Layout {
        let largest = LARGEST_CELL.min((size.x.min(size.y) / self.order) as u32);
        let tries = (SMALLEST_CELL..=largest).rev().flat_map(|cell| [(cell, TraySide::Left), (cell, TraySide::Below)]);
        let fitting = tries.map(|(cell, side)| self.arrange(cell.into(), side, size)).find(|(_, fits)| *fits);
        fitting.unwrap_or_else(|| self.arrange(SMALLEST_CELL.into(), TraySide::Below, size)).0
    }

    /// Centres a board with cells of this size in the room, and says whether it fits.
    fn arrange(&self, cell: f64, tray_side: TraySide, size: Point) -> (Layout, bool) {
        let side = cell * self.order;
        // In a narrow room, every pixel of margin comes out of the board.
        let sum_size = (cell * 0.32).min(size.x / 28.0).clamp(10.5, 24.0).min(cell * 0.8);
        let index_size = (cell * 0.24).clamp(9.0, 15.0).min(cell * 0.62);
        let letter_size = (cell * 0.42).clamp(14.0, 28.0);
        let gap = sum_size * 0.6;
        let letters = if self.has_letters { letter_size * 1.15 } else { 0.0 };

        let upright_size = sum_size.min(cell * 0.95 / self.columns.stacked());
        let are_column_sums_turned = upright_size < SMALLEST_UPRIGHT_SUM.min(sum_size);
        let foot = gap + sum_size * if are_column_sums_turned { self.columns.side_by_side() } else { 2.2 };

        let corner = gap + sum_size * (0.7 + self.diagonals.stacked());
        // A ghost cell pushes its row's sum aside.
        let (spread, ghost) =
            (f64::from(self.extent.left) * cell, f64::from(self.extent.left == 0 && self.extent.right > 0));
        let past_ghost = ghost * cell + sum_size * self.rows.sum * DIGIT_WIDTH;
        let right = corner.max(gap + past_ghost.max(sum_size * self.rows.side_by_side()));
        let remainders = if self.aid == Some(Aid::Remainders) { index_size * 1.8 } else { 0.0 };
        let top = (f64::from(self.extent.above) * cell).max(gap + sum_size.max(index_size + letters + remainders));
        let indices = 2.0 * gap + 1.4 * index_size + remainders;
        let long_index = index_size * DIGIT_WIDTH * digits(self.order as u64) + gap;
        let (mut left, right, mut bottom) = match self.has_sums {
            true => (corner.max(indices - gap), right, foot + letters),
            false => (long_index, 0.0, 0.0),
        };

        // The sums wait until nothing is left outside, and so can share that room.
        let right = right.max(spread);
        (left, bottom) = (left.max(spread), bottom.max(spread));

        let mut tray = Tray { columns: 1, ..Tray::default() };
        if self.extent.tray > 0 {
            let across = (self.extent.tray as f64 / self.order).ceil();
            let title = sum_size * 1.35;
            tray = match tray_side {
                TraySide::Left => {
                    let slot = point(cell * 0.74, cell);
                    left = left.max(indices + across * slot.x);
                    let rect =
                        Rect { top_left: point(-indices - across * slot.x, 0.0), size: point(across * slot.x, side) };
                    Tray { rect, slot, columns: across as u64 }
                }
                TraySide::Below => {
                    let slot = point(cell, cell * 0.6);
                    let rect = Rect { top_left: point(0.0, side + bottom + title), size: point(side, across * slot.y) };
                    bottom += title + rect.size.y;
                    Tray { rect, slot, columns: self.order as u64 }
                }
            };
        }

        let aid_height = self.aid.map_or(0.0, |aid| aid.height(sum_size));
        let spare = size - point(left + side + right, top + side + bottom + aid_height);
        // Whole pixels keep the grid lines sharp.
        let top_left = point((left + spare.x / 2.0).round(), (top + spare.y / 2.0).round());
        tray.rect.top_left = tray.rect.top_left + top_left;
        let digit_share = (NUMBER_WIDTH / (self.digits * DIGIT_WIDTH)).min(0.49);
        let layout = Layout {
            size,
            layers: Layers::default(),
            window: Window::whole(self.order as u32),
            order: self.order as i32,
            reach: self.extent.left as i32,
            cell,
            board: Rect { top_left, size: point(side, side) },
            tray,
            digit_size: cell * digit_share,
            index_size,
            letter_size,
            sum_size,
            column_sum_size: if are_column_sums_turned { sum_size } else { upright_size },
            are_column_sums_turned,
            rows: self.rows,
            columns: self.columns,
            diagonals: self.diagonals,
            foot,
            aid: self.aid,
            aid_room: Rect {
                top_left: point(PADDING, top_left.y + side + bottom),
                size: point(size.x - 2.0 * PADDING, aid_height),
            },
        };
        (layout, spare.x.min(spare.y) >= 2.0 * PADDING)
    }
}
