//! A board of any order as a map: only what is in view is worked out, at the detail that can be seen.

mod detail;
mod legend;
mod shade;
mod subject;
mod viewport;

pub use legend::{Key, Shading};
use magic_squares_core::{Cell, Edit, Trace};
pub use shade::Sketch;
pub use subject::Subject;
pub use viewport::Viewport;

use crate::{
    construction::Construction,
    number::{Notation, Number},
    scene::shape::Point,
    settings::Layers,
    words::{Message, Words},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub subject: Subject,
    /// In CSS pixels.
    pub size: Point,
    pub viewport: Viewport,
    pub shading: Shading,
    pub layers: Layers,
    pub selected: Option<Cell>,
}

/// The cell that a step has just filled.
pub fn current_cell(trace: &Trace, step: u64) -> Option<Cell> {
    match trace.step(step)?.edit {
        Edit::Write { cell, .. } | Edit::Swap { cells: [cell, _], .. } => Some(cell),
        Edit::Move { from, to, .. } => to.cell().or(from.cell()),
        _ => None,
    }
}

/// Names a cell, and gives its number in ASCII if it has one.
pub fn readout(words: &Words, trace: &Construction, step: u64, cell: Cell) -> (Message, Option<String>) {
    name_cell(words, cell, trace.number(cell, step).map(|rank| trace.scale.value(rank)), trace.scale.notation)
}

fn name_cell(words: &Words, cell: Cell, number: Option<Number>, notation: Notation) -> (Message, Option<String>) {
    let message = Message::new(if number.is_some() { "readout" } else { "readout-empty" })
        .number("row", words.index(cell.row as u64))
        .number("column", words.index(cell.col as u64))
        .text("number", number.as_ref().map(|number| number.typeset(notation)).unwrap_or_default());
    (message, number.map(|number| number.text(notation)))
}

/// The cell that a search means: "row, column" from 1, or a number on the board.
pub fn find(trace: &Construction, step: u64, text: &str) -> Result<Cell, Message> {
    let (n, narrow) = (trace.order(), text.chars().map(crate::number::narrow).collect::<String>());
    let refuse = |id| Message::new(id).text("value", crate::problem::quote(text)).number("n", n);
    let parts: Vec<_> = narrow.split([',', ' ', ';']).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [row, col] => {
            let index = |text: &str| {
                text.parse::<u32>().ok().filter(|index| (1..=n).contains(index)).map(|index| index as i32 - 1)
            };
            index(row).zip(index(col)).map(|(row, col)| Cell::new(row, col)).ok_or_else(|| refuse("find-no-cell"))
        }
        [number] => {
            let (number, _) = Number::read(number).map_err(|misread| misread.message(text))?;
            let rank = trace.scale.rank(&number).ok_or_else(|| refuse("find-no-number"))?;
            trace.locate(rank, step).and_then(|place| place.cell()).ok_or_else(|| refuse("find-not-yet"))
        }
        _ => Err(refuse("find-what")),
    }
}
