//! The ways in which some rows can be a square.

use super::{
    cut::Cut,
    fields::{Field, Kind, is_digits},
    rows::{Row, Sheet},
};

/// At most this many rows at either end are taken for a title or a footer, if they could be the square's.
const MOST_LOOSE: usize = 3;
const WIDEST_COLUMN: usize = 12;
/// The digits of a whole square of order 4, at the least.
const SHORTEST_UNSEPARATED: usize = 16;

impl Sheet {
    /// Every plausible reading of these rows, the likeliest first.
    pub fn cuts(&self, rows: &[Row]) -> Vec<Cut> {
        let filled: Vec<_> = rows.iter().filter(|row| !row.filled.is_empty()).collect();
        let mut cuts = self.without_loose_ends(&filled, false);
        let has_empty = rows.iter().any(|row| row.all != row.filled);
        if !has_empty && !cuts.is_empty() {
            return cuts;
        }
        cuts.iter_mut().for_each(|cut| cut.notes.push("read-padding"));
        let with_blanks = self.without_loose_ends(&rows.iter().collect::<Vec<_>>(), true);
        let (Some(small), Some(large)) = (cuts.first(), with_blanks.first()) else {
            return [cuts, with_blanks].concat();
        };
        if large.order <= small.order || small.notes.contains(&"read-totals") {
            return cuts;
        }
        let is_filled =
            |col: usize| large.cells.iter().skip(col).step_by(large.order).any(|field| field.kind != Kind::Empty);
        if (0..large.order).filter(|&col| is_filled(col)).count() != small.order || small.order < 3 {
            return with_blanks;
        }
        // A spreadsheet leaves a narrow margin. A wide one is a square that has only been begun.
        let is_begun = rows[0].is_framed || large.order >= 2 * small.order;
        if is_begun { [with_blanks, cuts] } else { [cuts, with_blanks] }.concat()
    }

    /// Leaves out as few titles, orders and footers as it takes.
    fn without_loose_ends(&self, rows: &[&Row], keeps_empty: bool) -> Vec<Cut> {
        let Some(typical) = self.typical(rows, keeps_empty) else { return Vec::new() };
        let width = self.cells(typical, keeps_empty).len();
        let is_loose = |row: &Row| match self.cells(row, keeps_empty) {
            _ if row.label != 0 && row.label != typical.label => true,
            [_] => width > 1,
            [a, b] => width > 2 && a.text(&self.text) == b.text(&self.text),
            _ => false,
        };
        let is_stray = |row: &&&Row| is_loose(row) && self.cells(row, keeps_empty).len() != width;
        let (head, rows) = rows.split_at(rows.iter().take_while(is_stray).count());
        let (rows, foot) = rows.split_at(rows.len() - rows.iter().rev().take_while(is_stray).count());
        // Those are another square, whose numbers ran together.
        if [head, foot].iter().any(|stray| stray.len() >= 3 && self.is_unseparated(stray)) {
            return Vec::new();
        }
        let loose =
            |rows: &mut dyn Iterator<Item = &&Row>| rows.take(MOST_LOOSE).take_while(|row| is_loose(row)).count();
        let (top, bottom) = (loose(&mut rows.iter()), loose(&mut rows.iter().rev()));
        let tries = (0..=top).flat_map(|top| (0..=bottom).filter_map(move |bottom| rows.get(top..rows.len() - bottom)));
        tries.map(|rows| self.squares(rows, keeps_empty)).find(|cuts| !cuts.is_empty()).unwrap_or_default()
    }

    /// The row that holds the middle cell.
    fn typical<'a>(&self, rows: &[&'a Row], keeps_empty: bool) -> Option<&'a Row> {
        let width = |row: &Row| self.cells(row, keeps_empty).len();
        let mut left = rows.iter().map(|row| width(row)).sum::<usize>() / 2;
        rows.iter().copied().find(|row| left.checked_sub(width(row)).map(|rest| left = rest).is_none())
    }

    fn squares(&self, rows: &[&Row], keeps_empty: bool) -> Vec<Cut> {
        let mut grid: Vec<_> = rows.iter().map(|row| self.cells(row, keeps_empty)).collect();
        if keeps_empty {
            trim_margins(&mut grid);
        }
        if let Some(cut) = self.nine_digits(&grid, rows) {
            return vec![cut];
        }
        if self.is_unseparated(rows) && rows.len() == 1 {
            return Vec::new();
        }
        let mut cuts = self.within_margins(&grid, rows);
        if cuts.len() > 1 {
            cuts.sort_by_key(|cut| !self.is_balanced(cut));
        }
        if cuts.is_empty() && !keeps_empty {
            cuts.extend(self.fixed_width(rows).or_else(|| self.list(&grid, rows)));
        }
        cuts
    }

    /// Whether each row is one string of digits, as long as a square's numbers would be with nothing between them.
    pub fn is_unseparated(&self, rows: &[&Row]) -> bool {
        let n = rows.len();
        let lengths = if n == 1 { SHORTEST_UNSEPARATED..=usize::MAX } else { n..=n * (n * n).to_string().len() };
        let is_string = |row: &&Row| match self.cells(row, false) {
            [only] => is_digits(only.text(&self.text)) && lengths.contains(&only.text(&self.text).len()),
            _ => false,
        };
        (n == 1 || n >= 3) && rows.iter().all(is_string)
    }

    /// Columns so narrow that their numbers ran together.
    fn fixed_width(&self, rows: &[&Row]) -> Option<Cut> {
        let n = Some(rows.len()).filter(|&n| n >= 3)?;
        // A number too long for its column pushes the rest aside. The first line may have lost its indent.
        let length = |row: &&Row| self.text[row.span.clone()].trim_end().len();
        let ends_level =
            rows[1..].iter().all(|row| length(row) == length(&rows[1])) && length(&rows[0]) <= length(&rows[1]);
        let cut_row = |row: &Row, width: usize, is_right_aligned: bool, cells: &mut Vec<Field>| {
            let line = &self.text[row.span.clone()];
            let (start, end) = (row.span.end - line.trim_start().len(), row.span.start + line.trim_end().len());
            if !((n - 1) * width + 1..=n * width).contains(&end.checked_sub(start)?) {
                return None;
            }
            for col in 0..n {
                let span = match is_right_aligned {
                    true => (end - (n - 1 - col) * width).saturating_sub(width).max(start)..end - (n - 1 - col) * width,
                    false => start + col * width..(start + (col + 1) * width).min(end),
                };
                let column = self.text.get(span.clone())?;
                let digits = if is_right_aligned { column.trim_start() } else { column.trim_end() };
                if digits.parse::<i64>().is_err() || (digits != "0" && digits.starts_with('0')) {
                    return None;
                }
                let from = if is_right_aligned { span.end - digits.len() } else { span.start };
                cells.push(Field::new(from..from + digits.len(), Kind::Number));
            }
            Some(())
        };
        let mut tries = (1..=WIDEST_COLUMN)
            .flat_map(|width| [(width, true), (width, false)])
            .filter(|&(_, is_right_aligned)| ends_level || !is_right_aligned);
        tries.find_map(|(width, is_right_aligned)| {
            let mut cells = Vec::new();
            rows.iter().try_for_each(|row| cut_row(row, width, is_right_aligned, &mut cells))?;
            Some(Cut::new(n, cells, rows, Some(if width == 1 { "read-digits" } else { "read-run-together" })))
        })
    }

    /// A square of order 3 that was printed with nothing between its numbers or its rows.
    fn nine_digits(&self, grid: &[&[Field]], rows: &[&Row]) -> Option<Cut> {
        let [[field]] = grid else { return None };
        let text = field.text(&self.text);
        let cells = (field.start()..).take(9).map(|at| Field::new(at..at + 1, Kind::Number));
        (text.len() == 9 && text.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| Cut::new(3, cells.collect(), rows, Some("read-digits")))
    }

    /// All the numbers on one line or in one column, perhaps after the order.
    fn list(&self, grid: &[&[Field]], rows: &[&Row]) -> Option<Cut> {
        if grid.len() != 1 && grid.iter().any(|row| row.len() != 1) {
            return None;
        }
        let mut cells = grid.concat();
        let n = cells.len().isqrt();
        let orders = cells.drain(..cells.len() - n * n).collect::<Vec<_>>();
        let is_square =
            n > 1 && orders.len() <= 2 && orders.iter().all(|&order| self.value(order) == (n as u64).into());
        let cut = is_square.then(|| Cut::new(n, cells, rows, Some("read-list")))?;
        (!self.is_unseparated(rows) || self.is_balanced(&cut)).then_some(cut)
    }
}

/// Takes off as many empty outer rows or columns as make the grid square.
fn trim_margins(grid: &mut Vec<&[Field]>) {
    let width = grid.first().map_or(0, |row| row.len());
    if grid.iter().any(|row| row.len() != width) {
        return;
    }
    let is_empty_row = |row: &&&[Field]| row.iter().all(|field| !field.kind.is_number());
    let spare = |grid: &[&[Field]]| grid.len().saturating_sub(width);
    grid.truncate(grid.len() - grid.iter().rev().take(spare(grid)).take_while(is_empty_row).count());
    grid.drain(..grid.iter().take(spare(grid)).take_while(is_empty_row).count());

    let is_empty_column = |&col: &usize| grid.iter().all(|row| !row[col].kind.is_number());
    let end = width - (grid.len()..width).rev().take_while(is_empty_column).count();
    let start = (0..end.saturating_sub(grid.len())).take_while(is_empty_column).count();
    grid.iter_mut().for_each(|row| *row = &row[start..end]);
}
