//! The indices and totals that may stand round a square, on any of its sides.

use model::number::Number;

use super::{
    cut::Cut,
    fields::Field,
    rows::{Row, Sheet},
    weigh::SAMPLE,
};

/// Whether there is a margin on each of two opposite sides. The most are tried first.
const SIDES: [(usize, usize); 4] = [(1, 1), (1, 0), (0, 1), (0, 0)];

impl Sheet {
    /// Every square that is left when margins are taken off, or none are.
    pub fn within_margins(&self, grid: &[&[Field]], rows: &[&Row]) -> Vec<Cut> {
        let tries = SIDES.into_iter().flat_map(|across| SIDES.map(|down| (across, down)));
        tries.filter_map(|(across, down)| self.inside(grid, rows, across, down)).collect()
    }

    fn inside(
        &self,
        grid: &[&[Field]],
        rows: &[&Row],
        (left, right): (usize, usize),
        (above, below): (usize, usize),
    ) -> Option<Cut> {
        let n = grid.len().checked_sub(above + below)?;
        let body = &grid[above..above + n];
        let least = if above + below + left + right > 0 { 3 } else { 1 };
        if n < least || body.iter().any(|row| row.len() != left + n + right) {
            return None;
        }
        let row_sum = |row: usize| self.sum(&body[row][left..left + n]);
        let column_sum = |col: usize| self.sum(body.iter().map(|row| &row[left + col]));
        let column = |col: usize| body.iter().map(|row| row[col]).collect::<Vec<_>>();
        // The diagonals' sums may stand in the corners.
        let are_column_sums =
            |row: &[Field]| row.len() <= n + 2 && row.windows(n).any(|sums| self.are_totals(sums, &column_sum));

        let has_side_indices = left == 1 && self.first_index(&column(0)).is_some();
        let top_index = [0, 1].into_iter().find_map(|corner| self.first_index(grid[0].get(corner..)?));
        // 1 2 3 may well be a first row, so it needs another sign.
        let has_top_indices =
            above == 1 && top_index.is_some_and(|first| first == 0 || has_side_indices || rows[0].is_header);
        let totals = [
            (left == 1 && !has_side_indices).then(|| self.are_totals(&column(0), &row_sum)),
            (right == 1).then(|| self.are_totals(&column(left + n), &row_sum)),
            (above == 1 && !has_top_indices).then(|| are_column_sums(grid[0])),
            (below == 1).then(|| are_column_sums(grid[above + n])),
        ];
        if totals.contains(&Some(false)) {
            return None;
        }
        let mut cells = Vec::with_capacity(n * n);
        body.iter().for_each(|row| cells.extend_from_slice(&row[left..left + n]));
        let mut cut = Cut::new(n, cells, rows, None);
        cut.notes.extend((has_side_indices || has_top_indices).then_some("read-indices"));
        cut.notes.extend(totals.contains(&Some(true)).then_some("read-totals"));
        // 1 2 3 may as well be the first column of an oblong.
        (!has_side_indices || has_top_indices || self.is_likely(&cut)).then_some(cut)
    }

    /// Where fields count up from 0 or 1, which of the two.
    fn first_index(&self, fields: &[Field]) -> Option<i64> {
        let counts_from =
            |&first: &i64| fields.iter().zip(first..).all(|(&field, index)| self.value(field) == index.into());
        [0, 1].into_iter().find(|first| fields.len() >= 3 && counts_from(first))
    }

    /// Most must be right. A student's own totals may have a slip.
    fn are_totals(&self, totals: &[Field], sum: &dyn Fn(usize) -> Number) -> bool {
        let pairs = totals.iter().take(SAMPLE).enumerate().map(|(line, &total)| (sum(line), self.value(total)));
        // An empty cell beside an empty line says nothing.
        let telling: Vec<_> = pairs.filter(|pair| *pair != (Number::ZERO, Number::ZERO)).collect();
        2 * telling.iter().filter(|(sum, total)| sum == total).count() > telling.len()
    }
}
