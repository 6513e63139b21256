//! The findings on the board.

use magic_squares_core::{Cell, Guide};

use super::Checked;
use crate::scene::{Figure, Sign, Window};

impl Checked {
    /// The square as it was read. `lit` are sets of cells to show, each in a tint of its own.
    pub fn figure(&self, lit: &[Vec<Cell>]) -> Figure {
        self.figure_within(Window::whole(self.reading.square.order), lit)
    }

    /// With only the signs that this part of it needs.
    pub(crate) fn figure_within(&self, window: Window, lit: &[Vec<Cell>]) -> Figure {
        let (square, analysis) = (&self.reading.square, &self.analysis);
        let repeats =
            window.cells().filter_map(|cell| Some((cell, Sign::Repeated(*analysis.repeated.get(square.get(cell)?)?))));
        let groups =
            (0..).zip(lit).flat_map(|(tint, group)| group.iter().map(move |&cell| (cell, Sign::Lit(2 * tint))));
        let suspects = self.diagnosis.suspects.iter().map(|&cell| (cell, Sign::Suspect));
        let signs = repeats.chain(suspects).chain(groups);
        let most_missing = 2 * square.order as usize;
        let mut missing: Vec<_> = analysis.missing.iter().take(most_missing).map(u32::to_string).collect();
        if let Some(last) = missing.last_mut().filter(|_| analysis.missing.len() > most_missing) {
            *last = "…".into();
        }
        Figure {
            totals: Some(analysis.totals.clone()),
            signs: signs.filter(|(cell, _)| window.contains(*cell)).collect(),
            missing,
            quadrants: self.quadrants(),
            ..Figure::new(square.clone())
        }
    }

    /// What should be there.
    pub fn expected_figure(&self) -> Option<Figure> {
        let signs = self.diagnosis.wanted.iter().map(|&cell| (cell, Sign::Wanted));
        Some(Figure {
            signs: signs.collect(),
            quadrants: self.quadrants(),
            ..Figure::new(self.diagnosis.expected.clone()?)
        })
    }

    /// Where a fault is told in terms of A to D.
    fn quadrants(&self) -> Vec<(Cell, char)> {
        let order = self.reading.square.order;
        let model = self.diagnosis.model.as_ref().filter(|_| self.diagnosis.step.is_some());
        let Some(model) = model.filter(|model| model.trace.guides(0).any(|guide| guide == Guide::Quadrants)) else {
            return Vec::new();
        };
        let m = order as i32 / 2;
        let corner = |(row, col)| {
            let cell = model.turn.apply(Cell::new(row, col), order);
            Cell::new(cell.row / m * m, cell.col / m * m)
        };
        [(0, 0), (0, m), (m, 0), (m, m)].map(corner).into_iter().zip('A'..).collect()
    }
}
