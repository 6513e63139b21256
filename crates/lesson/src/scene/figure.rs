//! The picture of any square that stands still: one that was pasted, a puzzle, or a famous one.

use std::rc::Rc;

use magic_squares_core::{Cell, Line, Place};

use super::{
    Layout, Scene, Tile, dots, grid,
    shape::{Anchor, Colour, Point, Shape, Stroke, Text, point},
    sums::{self, Reckoning},
};
use crate::{
    number::Number,
    square::{Square, Total, Totals, cells},
    words::Words,
};

/// How a cell stands out. None differs from the others by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Suspect,
    Wanted,
    /// A move that was not taken.
    Refused,
    /// It cannot be changed.
    Given,
    /// Its number occurs this often.
    Repeated(usize),
    /// One of a set of cells, with this tint.
    Lit(u32),
}

impl Sign {
    fn tint(self) -> Colour {
        match self {
            Self::Suspect | Self::Refused => Colour::Wash,
            Self::Given => Colour::Tint(6),
            Self::Wanted => Colour::Tint(2),
            Self::Repeated(_) => Colour::Tint(1),
            Self::Lit(tint) => Colour::Tint(tint),
        }
    }
}

/// The part of a square that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub corner: Cell,
    pub side: u32,
}

impl Window {
    pub fn whole(order: u32) -> Self {
        Self { corner: Cell::new(0, 0), side: order }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        cells(self.side).map(move |cell| Cell::new(cell.row + self.corner.row, cell.col + self.corner.col))
    }

    pub fn contains(self, cell: Cell) -> bool {
        let side = 0..self.side as i32;
        side.contains(&(cell.row - self.corner.row)) && side.contains(&(cell.col - self.corner.col))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub square: Rc<Square>,
    /// `None` leaves out the sums, and their room.
    pub totals: Option<Rc<Totals>>,
    /// Of two for one cell, the later gives the tint.
    pub signs: Vec<(Cell, Sign)>,
    /// Whether the numbers are drawn as dots.
    pub is_dotted: bool,
    /// Lines from cell to cell.
    pub strokes: Vec<Vec<Cell>>,
    /// A cell of each quadrant, with its letter. Any at all divide the square.
    pub quadrants: Vec<(Cell, char)>,
    /// What stands in a tray of missing numbers.
    pub missing: Vec<String>,
}

impl Figure {
    pub fn new(square: Rc<Square>) -> Self {
        Self {
            square,
            totals: None,
            signs: Vec::new(),
            strokes: Vec::new(),
            is_dotted: false,
            quadrants: Vec::new(),
            missing: Vec::new(),
        }
    }

    pub fn with_sums(square: Square, goal: Option<Number>) -> Self {
        Self { totals: Some(Rc::new(square.totals(goal))), ..Self::new(Rc::new(square)) }
    }

    /// The lines whose sums show, with what is written for each.
    pub(super) fn reckonings(&self) -> Vec<(Line, Reckoning)> {
        let Some(totals) = &self.totals else { return Vec::new() };
        // One stray number must not take the board's room.
        let longest = totals.goal.as_ref().map_or(10, |goal| goal.typeset(totals.notation).chars().count() * 3 / 2 + 2);
        let cut = |text: String| sums::cut_to(text, longest);
        let stress = |reckoning: Reckoning| Reckoning {
            is_stressed: reckoning.is_wrong(),
            sum: cut(reckoning.sum),
            verdict: reckoning.verdict.map(|verdict| verdict.map_err(cut)),
        };
        let reckon = |total: &Total| match self.square.terms(total.line).next() {
            Some(_) => stress(Reckoning::of(total, totals.goal.as_ref(), totals.notation)),
            None => Reckoning { sum: String::new(), verdict: None, is_stressed: false },
        };
        totals.lines.iter().map(|total| (total.line, reckon(total))).collect()
    }

    pub fn scene(&self, words: &Words, layout: &Layout) -> Scene {
        let (row_indices, column_indices) = grid::indices(words, layout);
        let mut tiles: Vec<_> = cells(self.square.order).map(|cell| self.tile(layout, cell)).collect();
        let rows = (0..self.square.order).map(|_| tiles.drain(..self.square.order as usize).collect()).collect();
        let goal = self.totals.as_ref().and_then(|totals| Some(totals.goal.as_ref()?.typeset(totals.notation)));
        let mut lines = grid::frame(layout).to_vec();
        lines.extend(goal.and_then(|goal| grid::goal(layout, words, sums::shortened(goal), None)));
        lines.extend(
            (!self.missing.is_empty())
                .then(|| grid::tray_frame(layout, words.say("tray-missing")))
                .into_iter()
                .flatten(),
        );
        lines.extend((!self.quadrants.is_empty()).then(|| grid::halves(layout)));
        let letter = |&(cell, letter): &(Cell, char)| {
            Text::new(letter, layout.rect(cell).at(0.14, 0.16), layout.cell * 0.26, Colour::Deep(0)).bold(true).into()
        };
        lines.extend(self.quadrants.iter().map(letter));
        let dots = |cell| Some(dots::shapes(layout, cell, self.square.get(cell)?.whole()? as i32));
        lines.extend(cells(self.square.order).filter(|_| self.is_dotted).filter_map(dots).flatten());
        let slot = |(index, text): (u64, &String)| {
            let (place, (rect, radius)) = (Place::Tray(index), layout.tile(layout.rect(Place::Tray(index))));
            let content = Some((layout.number_in(layout.rect(place), text), Colour::Card));
            Tile { place, rect, radius, ground: Colour::Card, content, is_marked: false }
        };
        Scene {
            column_indices,
            row_indices,
            rows,
            tray: (0..).zip(&self.missing).map(slot).collect(),
            lines,
            sums: self
                .reckonings()
                .into_iter()
                .map(|(line, reckoning)| sums::label(layout, None, line, reckoning))
                .collect(),
            outlines: self.signs.iter().flat_map(|&(cell, sign)| outline(layout, cell, sign)).collect(),
            accents: self.strokes.iter().map(|cells| self.stroke(layout, cells)).collect(),
        }
    }

    /// It leaves a gap round each number.
    fn stroke(&self, layout: &Layout, cells: &[Cell]) -> Shape {
        let is_clear = |at: &Point| {
            let number = layout.cell_at(*at).filter(|&cell| self.square.get(cell).is_some());
            number.is_none_or(|cell| (*at - layout.rect(cell).centre()).length() > 0.34 * layout.cell)
        };
        let legs = cells.windows(2).flat_map(|pair| {
            let [from, to] = [pair[0], pair[1]].map(|cell| layout.rect(cell).centre());
            let count = ((to - from).length() / layout.cell * 24.0) as u32;
            let points: Vec<_> =
                (0..=count).map(|index| from.towards(to, f64::from(index) / f64::from(count.max(1)))).collect();
            points
                .split(|at| !is_clear(at))
                .filter_map(|run| Some(vec![*run.first()?, *run.last()?]))
                .collect::<Vec<_>>()
        });
        let width = if cells.len() > self.square.order as usize { layout.thin_line() } else { layout.bold_line() };
        Shape::lines(legs.collect(), Stroke::solid(Colour::Accent, width))
    }

    pub(super) fn tile(&self, layout: &Layout, cell: Cell) -> Tile {
        let sign = self.signs.iter().rfind(|(at, _)| *at == cell).map(|(_, sign)| *sign);
        let (rect, ground) = (layout.rect(cell), sign.map_or(Colour::Card, Sign::tint));
        let colour = if self.is_dotted { Colour::Clear } else { Colour::Ink };
        let content = self.square.get(cell).map(|_| {
            (Text { colour, ..layout.number_in(rect, self.square.text(cell)).bold(sign == Some(Sign::Given)) }, ground)
        });
        Tile {
            place: cell.into(),
            rect,
            radius: 0.0,
            ground,
            content,
            is_marked: sign.is_some_and(|sign| sign != Sign::Given),
        }
    }
}

pub fn outline(layout: &Layout, cell: Cell, sign: Sign) -> Vec<Shape> {
    let (rect, radius) = layout.tile(layout.rect(cell));
    let stroke = match sign {
        Sign::Suspect => Stroke::solid(Colour::Accent, layout.bold_line()),
        Sign::Given => return Vec::new(),
        Sign::Refused => {
            let (centre, arm) = (rect.at(0.82, 0.18), layout.cell * 0.08);
            let cross = [arm, -arm].map(|x| vec![centre - point(x, arm), centre + point(x, arm)]);
            let stroke = Stroke::solid(Colour::Accent, layout.bold_line() * 0.7);
            return vec![
                Shape::lines(cross.into(), stroke),
                Shape::outline(rect, radius, Stroke { is_dashed: true, ..stroke }),
            ];
        }
        Sign::Wanted => Stroke::solid(Colour::Right, layout.bold_line()),
        // Solid or dashed, square or round: four sets can be told apart without their tints.
        Sign::Lit(tint) => {
            let stroke = Stroke { is_dashed: tint % 3 > 0, ..Stroke::solid(Colour::Ink, layout.bold_line() * 0.7) };
            return vec![Shape::outline(rect, if tint % 4 < 2 { radius } else { rect.size.x * 0.4 }, stroke)];
        }
        Sign::Repeated(count) => {
            let text = Text::new(format!("×{count}"), rect.at(0.9, 0.16), layout.cell * 0.2, Colour::Deep(1));
            return vec![text.anchored(Anchor::End).bold(true).within(rect.size.x * 0.8).into()];
        }
    };
    vec![Shape::outline(rect, radius, stroke)]
}
