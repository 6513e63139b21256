//! Says why a block of numbers is no square.

use model::number::{Misread, Number};
use words::{Message, quote};

use super::{
    fields::{Field, Kind, is_digits},
    rows::{Row, Sheet},
};

/// No slip in counting gives a number this many times n².
const LITTER: u64 = 30;
/// A cause is looked for in this many cells.
const SAMPLE: usize = 2000;

impl Sheet {
    pub fn explain(&self, rows: &[Row]) -> Message {
        self.digit_groups(rows).or_else(|| self.run_together(rows)).unwrap_or_else(|| self.explain_shape(rows))
    }

    /// A cell such as `1 600,5`, which was taken for several numbers.
    pub fn digit_groups(&self, rows: &[Row]) -> Option<Message> {
        // Rows that semicolons part share one line.
        rows.chunk_by(|a, b| a.span == b.span).take(SAMPLE).map(|same| &same[0]).find_map(|row| {
            let line = self.text[row.span.clone()].trim();
            let separator = ["\t", ";", "|", "\",", "  ", " "].into_iter().find(|separator| line.contains(separator));
            let cells: Vec<_> = line.split(separator?).map(|cell| cell.trim_matches([' ', '"'])).collect();
            // In padded columns, a single space only means a long number.
            let is_cell = |cell: &str| match separator {
                Some(" ") => cell.contains('\''),
                Some("  ") => cell.contains([',', '\'']),
                _ => true,
            };
            let grouped = cells.iter().find(|cell| cells.len() >= 3 && is_cell(cell) && has_digit_groups(cell))?;
            Some(Message::new("unread-groups").number("line", row.line).text("value", quote(grouped)))
        })
    }

    /// Numbers that were printed with nothing between them, or one so long that it filled the space.
    fn run_together(&self, rows: &[Row]) -> Option<Message> {
        if self.is_unseparated(&rows.iter().collect::<Vec<_>>()) {
            return Some(Message::new("unread-unseparated").number("line", rows[0].line));
        }
        let size = rows.len().pow(2) as u64;
        let cells: Vec<Field> = rows.iter().flat_map(|row| self.cells(row, false)).take(SAMPLE).copied().collect();
        let is_within = |cell: &Field, most: u64| self.value(*cell).abs() <= Number::from(most);
        let ordinary = cells.iter().filter(|cell| is_within(cell, size)).count();
        let longest = cells.iter().max_by_key(|cell| cell.text(&self.text).len())?;
        let is_short = rows.iter().any(|row| row.filled.len() < rows.len());
        if rows.len() < 3 || !is_short || 3 * ordinary < cells.len() || is_within(longest, size) {
            return None;
        }
        let text = longest.text(&self.text);
        let id = match text {
            _ if is_made_of_numbers(text, size) => "unread-joined",
            _ if is_within(longest, LITTER * size) => return None,
            _ => "unread-litter",
        };
        Some(Message::new(id).number("line", self.line_of(*longest)).text("value", quote(text)))
    }

    fn explain_shape(&self, rows: &[Row]) -> Message {
        let rows: Vec<_> = rows.iter().filter(|row| !row.filled.is_empty()).collect();
        let ends_empty = |row: &&Row| self.cells(row, true).last().is_some_and(|field| field.kind == Kind::Empty);
        let spare = usize::from(rows.iter().all(ends_empty));
        let width_of = |row: &Row| row.all.len() - spare;
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return self.explain_nothing() };
        let mut widths: Vec<_> = rows.iter().map(|row| width_of(row)).collect();
        widths.sort_unstable();
        let width = widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len() * same[0]).map_or(0, |same| same[0]);

        let near = first.line.saturating_sub(1)..=last.last_line + 1;
        if let Some(typo) = self.typos.iter().find(|typo| near.contains(&typo.line) && typo.width == width + spare) {
            return on_line(typo.line, Misread::NotANumber.message(typo.word.text(&self.text)));
        }
        let is_title = |row: &&&Row| width_of(row) != width && (row.label != 0 || width_of(row) == 1);
        let rows = &rows[rows.iter().take_while(is_title).count()..];
        let rows = &rows[..rows.len() - rows.iter().rev().take_while(|row| row.label != 0 && is_title(row)).count()];
        let message = match (rows, rows.iter().position(|row| width_of(row) != width)) {
            ([], _) => return self.explain_nothing(),
            (_, Some(index)) => Message::new("unread-ragged")
                .number("line", rows[index].line)
                .number("row", index as u64 + 1)
                .number("count", width_of(rows[index]) as u64)
                .number("hole", u8::from(width_of(rows[index]) < width && self.has_hole(rows, index))),
            ([row], _) => Message::new("unread-list").number("line", row.line),
            ([first, .., last], _) => {
                Message::new("unread-oblong").number("line", first.line).number("last", last.last_line)
            }
        };
        message.number("width", width as u64).number("height", rows.len() as u64)
    }

    /// Whether this row has a wider space than the full ones, where an empty cell would be.
    fn has_hole(&self, rows: &[&Row], index: usize) -> bool {
        let widest_space = |row: &Row| {
            let line = self.text[row.span.clone()].trim_end();
            line.split(|c| c != ' ').map(str::len).max().unwrap_or(0)
        };
        let lines = rows.chunk_by(|a, b| a.span == b.span).map(|same| &same[0]);
        let full = lines.filter(|row| row.all.len() > rows[index].all.len());
        full.map(|row| widest_space(row)).max().is_some_and(|usual| widest_space(rows[index]) > usual)
    }

    fn explain_nothing(&self) -> Message {
        match self.typos.first() {
            Some(typo) => on_line(typo.line, Misread::NotANumber.message(typo.word.text(&self.text))),
            None => "unread-nothing".into(),
        }
    }
}

pub(super) fn on_line(line: u32, cause: Message) -> Message {
    Message::new("unread-line").number("line", line).message("cause", cause)
}

/// Such as 1 600, 1'600.5 and 1.600,5.
fn has_digit_groups(cell: &str) -> bool {
    let (whole, mark) = match cell.rsplit_once(',').filter(|(_, part)| is_digits(part)) {
        Some((whole, _)) => (whole, '.'),
        None => (cell.rsplit_once('.').map_or(cell, |(whole, _)| whole), ' '),
    };
    let groups: Vec<_> = whole.trim_start_matches('-').split([' ', '\'', mark]).collect();
    let is_group =
        |(index, group): (usize, &&str)| is_digits(group) && (group.len() == 3 || index == 0 && group.len() < 3);
    groups.len() > 1 && groups.iter().enumerate().all(is_group)
}

/// Whether the digits are those of two or more numbers of full width up to `largest`, with perhaps a shorter one first.
fn is_made_of_numbers(text: &str, largest: u64) -> bool {
    let width = largest.to_string().len();
    let is_number = |digits: &[u8]| {
        digits[0] != b'0'
            && str::from_utf8(digits).is_ok_and(|digits| digits.parse().is_ok_and(|number: u64| number <= largest))
    };
    is_digits(text)
        && (width + 1..=width * largest.isqrt() as usize).contains(&text.len())
        && text.as_bytes().rchunks(width).all(is_number)
}
