//! The simulation of the methods that a first course does not teach.

use magic_squares_core::Cell;

use crate::simulation::{At, Board, simulate};

/// The finished square of the usual method, as its cells in the order of their numbers.
fn usual(n: usize) -> Vec<At> {
    let method = ["diagonals", "siamese", "quadrants", "siamese"][n % 4];
    let cells = simulate(method, n, &[("fill", "walk"), ("columns", "centre-right")]).pop().unwrap().cells;
    let mut order: Vec<_> = (0..n * n).map(|index| (index / n, index % n)).collect();
    order.sort_by_key(|&(row, col)| cells[row][col]);
    order
}

impl Board {
    pub fn terraces(&mut self) {
        let n = self.n as i32;
        for (run, place) in (0..n).flat_map(|run| (0..n).map(move |place| (run, place))) {
            let (cell, number) =
                (Cell::new(run + place - n / 2, n - 1 - run + place - n / 2), (run * n + place + 1) as u64);
            match (0..n).contains(&cell.row) && (0..n).contains(&cell.col) {
                true => self.write((cell.row as usize, cell.col as usize), number),
                false => self.now.outside.push((cell, number)),
            }
            self.record(
                "diamond",
                if number == 1 {
                    "tip"
                } else if place == 0 {
                    "next-run"
                } else {
                    "diamond"
                },
                run as usize,
            );
        }
        self.record("frame", "frame", 0);
        self.now.outside.sort();
        for (side, phase) in ["top", "bottom", "left", "right"].into_iter().enumerate() {
            let is_beyond = |&(Cell { row, col }, _): &(Cell, u64)| [row < 0, row >= n, col < 0, col >= n][side];
            while let Some(index) = self.now.outside.iter().position(is_beyond) {
                let (cell, number) = self.now.outside.remove(index);
                self.write((cell.row.rem_euclid(n) as usize, cell.col.rem_euclid(n) as usize), number);
                self.record(phase, phase, 0);
            }
        }
    }

    pub fn lozenge(&mut self) {
        let n = self.n;
        let mut next: Vec<_> = (0..n).map(|run| (n / 2 + run / 2, run.div_ceil(2))).collect();
        for (phase, parity) in [("odd", 1), ("even", 0)] {
            for number in (1..=n * n).filter(|number| number % 2 == parity) {
                let run = (number - 1) / n;
                self.write(next[run], number as u64);
                next[run] = ((next[run].0 + n - 1) % n, (next[run].1 + 1) % n);
                let starts_run = parity == 1 && (number - 1) % n < 2;
                self.record(
                    phase,
                    if number == 1 {
                        "corner-start"
                    } else if starts_run {
                        "next-odd"
                    } else {
                        phase
                    },
                    run,
                );
            }
        }
    }

    pub fn lux(&mut self) {
        let (m, k) = (self.n / 2, self.n / 4);
        let (l, u, x) = ([[4, 1], [2, 3]], [[1, 4], [2, 3]], [[1, 4], [3, 2]]);
        let mut letters = [vec![vec![l; m]; k + 1], vec![vec![u; m]], vec![vec![x; m]; k - 1]].concat();
        self.record("letter", "letter", 0);
        (letters[k][k], letters[k + 1][k]) = (u, l);
        self.record("exchange", "exchange", 0);
        for (turn, (row, col)) in usual(m).into_iter().enumerate() {
            for place in 1..=4 {
                let at = (0..4).find(|at| letters[row][col][at / 2][at % 2] == place).unwrap();
                self.write((2 * row + at / 2, 2 * col + at % 2), 4 * turn as u64 + place);
                self.record("fill", if place == 1 { "block" } else { "stroke" }, turn);
            }
        }
    }

    pub fn composite(&mut self) {
        let p = (3..).find(|p| self.n.is_multiple_of(*p)).unwrap();
        let (q, inner) = (self.n / p, usual(self.n / p));
        for (turn, (row, col)) in usual(p).into_iter().enumerate() {
            for at in 0..q * q {
                let small = inner.iter().position(|&cell| cell == (at / q, at % q)).unwrap() + 1;
                self.write((q * row + at / q, q * col + at % q), (turn * q * q + small) as u64);
                self.record("blocks", if at == 0 { "block" } else { "blocks" }, turn);
            }
        }
    }

    pub fn bordered(&mut self) {
        let (n, side) = (self.n, if self.n % 2 == 1 { 1 } else { 4 });
        for at in 0..side * side {
            let number = usual(side).iter().position(|&cell| cell == (at / side, at % side)).unwrap() + 1;
            self.write(((n - side) / 2 + at / side, (n - side) / 2 + at % side), number as u64);
            self.record("centre", "centre", at / side);
        }
        for m in (side + 2..=n).step_by(2) {
            let (phase, last, margin) = (&*format!("ring-{m}").leak(), m - 1, (n - m) / 2);
            self.now.cells.iter_mut().flatten().flatten().for_each(|number| *number += 2 * last as u64);
            self.record(phase, "raise", 0);
            for (small, (row, col)) in (1..).zip(ring(m)) {
                self.write((margin + row, margin + col), small as u64);
                self.record(phase, "small", small);
                let across = |index| {
                    if index == 0 {
                        last
                    } else if index == last {
                        0
                    } else {
                        index
                    }
                };
                self.write((margin + across(row), margin + across(col)), (m * m + 1 - small) as u64);
                self.record(phase, "complement", small);
            }
        }
    }
}

/// The cells of a ring's small numbers, as docs/reference/methods.md gives them.
fn ring(m: usize) -> Vec<At> {
    let (last, h) = (m - 1, m / 2);
    if m % 2 == 1 {
        let (right, top) = ((1..=h).map(|row| (row, last)), (0..h).map(|col| (0, col)));
        let (left, bottom) = ((h + 1..m).map(|row| (row, 0)), (h + 1..last).map(|col| (last, col)));
        return right.chain(top).chain([(last, h)]).chain(left).chain(bottom).collect();
    }
    let sides = (if m % 4 == 2 { "<>BBBLRRTL" } else { "<BB>TBBTRLRLRL" }).chars().chain("TBBTLRRL".chars().cycle());
    let (mut rows, mut cols) = (1.., 1..);
    let cell = |side| match side {
        '<' | '>' => (0, if side == '<' { 0 } else { last }),
        'T' | 'B' => (if side == 'T' { 0 } else { last }, cols.next().unwrap()),
        _ => (rows.next().unwrap(), if side == 'L' { 0 } else { last }),
    };
    sides.take(2 * last).map(cell).collect()
}
