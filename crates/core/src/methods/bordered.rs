//! Bordered squares, for orders 3 to 200.
//!
//! # Rule
//!
//! The square grows from a centre of order 1 or 4. Each ring raises the inside, and surrounds it with
//! the smallest numbers, each opposite one of the largest. docs/reference/methods.md has their places.
//!
//! # Options
//!
//! None.
//!
//! # Source
//!
//! Odd rings follow
//! H. Schubert, *Mathematical Essays and Recreations* (Project Gutenberg 25387).
//! The places in even rings are this project's own choice.
//!
//! # Example
//!
//! ```
//! use magic_squares_core::methods::bordered;
//!
//! let trace = bordered::METHOD.trace(7)?;
//! assert_eq!(trace.rows().next().unwrap(), [4, 5, 6, 43, 39, 38, 40]);
//! # Ok::<(), magic_squares_core::BuildError>(())
//! ```

use std::{ops::Range, sync::LazyLock};

use crate::{
    Cell, Entry, Fact, Family, Guide, Method, Origins, Route, Step,
    actions::{Raise, Sequence, Write, equal_group},
    method::Choices,
    plan::Plan,
    region::{Region, block_diagonal},
};

/// Every ring is a phase, and reading a cell goes through them all.
const LARGEST: u32 = 200;

/// The method with the id `bordered`.
pub static METHOD: Method =
    Method { accepts: |n| n >= 3, largest: LARGEST, ..Method::new("bordered", Family::Any, plan) };

static RING_IDS: LazyLock<Vec<String>> = LazyLock::new(|| (0..=LARGEST).map(|order| format!("ring-{order}")).collect());

fn plan(n: i32, _: &Choices) -> Plan {
    let side = if n % 2 == 1 { 1 } else { 4 };
    let centre = Plan::default()
        .origins(Origins::Rings)
        .guide(Guide::Frame(side as u32))
        .phase("centre", Write(Centre { side, margin: (n - side) / 2 }));
    let grow = |plan: Plan, m: i32| {
        let margin = (n - m) / 2;
        let ring = Write(Ring { m, margin, origin: ((m - side) / 2) as u32 });
        let raise =
            Raise { top_left: Cell::new(margin + 1, margin + 1), side: m - 2, by: 2 * (m as u64 - 1), then: ring };
        let rules: &[_] = if m == side + 2 { &["raise", "small", "complement"] } else { &[] };
        plan.guide_next(Guide::Frame(m as u32)).phase_of_rules(&RING_IDS[m as usize], rules, raise)
    };
    let n = n as u64;
    (side + 2..=n as i32)
        .step_by(2)
        .fold(centre, grow)
        .fact(Fact::count("m", side as u64))
        .fact(Fact::sum("pair", n * n + 1))
        .fact(Fact::difference("added", 2 * (n - 1)))
}

/// The 1, or the square of order 4 by its diagonals, in reading order.
#[derive(Debug)]
struct Centre {
    side: i32,
    margin: i32,
}

impl Centre {
    /// Takes an index to its number less one, and back.
    fn flipped(&self, index: u64) -> u64 {
        if block_diagonal(Region::square(self.side).cell(index)).is_some() { self.len() - 1 - index } else { index }
    }
}

impl Sequence for Centre {
    fn len(&self) -> u64 {
        (self.side as u64).pow(2)
    }

    fn group(&self, index: u64) -> Range<u64> {
        equal_group(index, self.side as u64)
    }

    fn item(&self, index: u64) -> (Cell, Entry) {
        (
            Region::square(self.side).cell(index).shifted(self.margin, self.margin),
            Entry { number: self.flipped(index) + 1, origin: 0 },
        )
    }

    fn index_at(&self, cell: Cell) -> Option<u64> {
        Region::square(self.side).rank(cell.shifted(-self.margin, -self.margin))
    }

    fn index_of(&self, number: u64) -> Option<u64> {
        (1..=self.len()).contains(&number).then(|| self.flipped(number - 1))
    }
}

/// The ring of order `m`. Each small number is followed by its complement.
#[derive(Debug)]
struct Ring {
    m: i32,
    margin: i32,
    origin: u32,
}

impl Ring {
    /// The cell of the small number with this many before it, counted from the ring's own corner.
    fn small(&self, before: i32) -> Cell {
        let (last, half) = (self.m - 1, self.m / 2);
        if self.m % 2 == 1 {
            return match before {
                _ if before < half => Cell::new(before + 1, last),
                _ if before < last => Cell::new(0, before - half),
                _ if before == last => Cell::new(last, half),
                _ if before <= last + half => Cell::new(before - half, 0),
                _ => Cell::new(last, before - last),
            };
        }
        // The top corners are < and >. A number on a side takes the next free column or row.
        let opening: &[u8] = if self.m % 4 == 2 { b"<>BBBLRRTL" } else { b"<BB>TBBTRLRLRL" };
        let (early, late) = (before.min(opening.len() as i32) as usize, (before - opening.len() as i32).max(0));
        let taken = |sides: &[u8], from: i32| {
            opening[..early].iter().filter(|side| sides.contains(side)).count() as i32
                + late / 8 * 4
                + (late % 8 - from).clamp(0, 4)
        };
        match opening.get(before as usize).unwrap_or(&b"TBBTLRRL"[late as usize % 8]) {
            b'<' => Cell::new(0, 0),
            b'>' => Cell::new(0, last),
            b'T' => Cell::new(0, 1 + taken(b"TB", 0)),
            b'B' => Cell::new(last, 1 + taken(b"TB", 0)),
            b'L' => Cell::new(1 + taken(b"LR", 4), 0),
            _ => Cell::new(1 + taken(b"LR", 4), last),
        }
    }

    fn opposite(&self, Cell { row, col }: Cell) -> Cell {
        let across = |index: i32| if index % (self.m - 1) == 0 { self.m - 1 - index } else { index };
        Cell::new(across(row), across(col))
    }

    fn pair(&self) -> u64 {
        (self.m as u64).pow(2) + 1
    }
}

impl Sequence for Ring {
    fn len(&self) -> u64 {
        4 * (self.m as u64 - 1)
    }

    fn group(&self, index: u64) -> Range<u64> {
        equal_group(index, 2)
    }

    fn item(&self, index: u64) -> (Cell, Entry) {
        let (cell, number) = (self.small(index as i32 / 2), index / 2 + 1);
        let (cell, number) =
            if index.is_multiple_of(2) { (cell, number) } else { (self.opposite(cell), self.pair() - number) };
        (cell.shifted(self.margin, self.margin), Entry { number, origin: self.origin })
    }

    fn index_at(&self, cell: Cell) -> Option<u64> {
        let (cell, last) = (cell.shifted(-self.margin, -self.margin), self.m - 1);
        if !Region::square(self.m).contains(cell) || (cell.row % last != 0 && cell.col % last != 0) {
            return None;
        }
        (0..2 * last).find_map(|before| {
            let small = self.small(before);
            [small, self.opposite(small)]
                .iter()
                .position(|&own| own == cell)
                .map(|second| 2 * before as u64 + second as u64)
        })
    }

    fn index_of(&self, number: u64) -> Option<u64> {
        let small = number.min(self.pair().checked_sub(number)?);
        Some(2 * small.checked_sub(1)? + u64::from(small != number))
    }

    fn explain(&self, step: Step, index: u64) -> Step {
        let step = step.with_fact(Fact::count("ring", self.m as u64)).with_fact(Fact::sum("ring-pair", self.pair()));
        match index % 2 {
            0 => step.because("small"),
            _ => step
                .because("complement")
                .with_fact(Fact::number("previous", index / 2 + 1))
                .by(Route::Copy { from: self.item(index - 1).0 }),
        }
    }
}
