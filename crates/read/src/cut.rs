//! One way to read some rows as a square.

use super::{fields::Field, rows::Row};

#[derive(Clone, Debug)]
pub(super) struct Cut {
    pub order: usize,
    /// In reading order.
    pub cells: Vec<Field>,
    /// The first and last line of each row that it came from.
    pub lines: Vec<(u32, u32)>,
    /// The ids of the messages that say how it was read.
    pub notes: Vec<&'static str>,
}

impl Cut {
    pub fn new(order: usize, cells: Vec<Field>, rows: &[&Row], note: Option<&'static str>) -> Self {
        let labels = rows.iter().any(|row| row.label > 1).then_some("read-labels");
        let lines = rows.iter().map(|row| (row.line, row.last_line)).collect();
        Self { order, cells, lines, notes: note.into_iter().chain(labels).collect() }
    }

    pub fn first_line(&self) -> u32 {
        self.lines.first().map_or(1, |lines| lines.0)
    }
}
