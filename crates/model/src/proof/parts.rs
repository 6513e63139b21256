//! The square comes apart into its bases and its places: by runs at odd orders, or else by blocks.

use std::collections::HashSet;

use magic_squares_core::{Cell, Line};
use words::Message;

use super::{
    page::{Page, Stage},
    table::{DIAGONALS, Table},
};
use crate::{
    choice::Choice,
    square::cells,
    working::{Companion, Split},
};

struct Parts<'a> {
    table: &'a Table,
    split: Split,
}

pub(super) fn by_runs(table: &Table) -> Vec<Page> {
    let split = Split(table.order.into());
    let table = &table.tinted(|number| split.set(number) as u32);
    let parts = Parts { table, split };
    let mut pages = vec![
        parts.example("proof-split"),
        parts.spread(Split::base, split.0, ["proof-bases", "proof-bases-miss"]),
        parts.spread(Split::place, 1, ["proof-places", "proof-places-miss"]),
        parts.one_of(Stage::Rows, &table.rows()),
        parts.one_of(Stage::Columns, &table.columns()),
    ];
    pages.extend(DIAGONALS.map(|line| parts.one_of(Stage::Diagonals, &[line])));
    // Where a diagonal has some of each, it is not plain why they come out right.
    let is_mixed = |line| [Split::base, Split::place].iter().any(|&part| parts.manner(line, part) == "mixed");
    let do_pairs_agree = cells(table.order).all(|cell| table.get(cell) + table.get(table.facing(cell)) == table.pair());
    if DIAGONALS.into_iter().any(is_mixed) && do_pairs_agree {
        let middle = table.order as i32 / 2;
        let centre = if table.order % 2 == 1 { table.get(Cell::new(middle, middle)) } else { 0 };
        let facts = [("pair", table.pair()), ("pairs", u64::from(table.order / 2)), ("centre", centre)];
        pages.push(parts.page(Stage::Diagonals, Message::new("proof-facing").numbers(facts)).lines(DIAGONALS));
    }
    pages
}

/// `side` is that of a block.
pub(super) fn by_blocks(table: &Table, side: u32) -> Vec<Page> {
    let parts = Parts { table, split: Split(u64::from(side).pow(2)) };
    let line = |stage, line, topic| {
        let caption = parts.totals(line, topic).number("blocks", table.order / side);
        parts.page(stage, caption).lines([line])
    };
    vec![
        parts.example("proof-split-blocks"),
        line(Stage::Split, Line::Row(0), "proof-blocks"),
        line(Stage::Rows, Line::Row(0), "proof-block-row"),
        line(Stage::Columns, Line::Column(0), "proof-block-column"),
        line(Stage::Diagonals, Line::MainDiagonal, "proof-block-main"),
        line(Stage::Diagonals, Line::OtherDiagonal, "proof-block-other"),
    ]
}

/// For a most-perfect square, whose rows have two bases in turn, and whose columns have two places.
pub(super) fn in_turns(table: &Table) -> Vec<Page> {
    let split = Split(table.order.into());
    let table = &table.tinted(|number| split.set(number) as u32);
    let parts = Parts { table, split };
    let line = |stage, line, topic| parts.page(stage, parts.totals(line, topic)).lines([line]);
    let half = table.order as i32 / 2;
    let pair = [Cell::new(0, 1), Cell::new(half, half + 1)];
    let balanced =
        Message::new("proof-turns-pair").numbers([("number", table.get(pair[0])), ("other", table.get(pair[1]))]);
    vec![
        parts.example("proof-split"),
        line(Stage::Rows, Line::Row(1), "proof-turns-row"),
        line(Stage::Columns, Line::Column(1), "proof-turns-column"),
        parts
            .page(Stage::Columns, "proof-turns-block".into())
            .cells(cells(2).map(|cell| Cell::new(cell.row + 1, cell.col + 1))),
        parts.page(Stage::Diagonals, balanced).cells(pair),
        parts.page(Stage::Diagonals, "proof-turns-diagonals".into()).lines(DIAGONALS),
    ]
}

type Part = fn(Split, u64) -> u64;

impl Parts<'_> {
    fn page(&self, stage: Stage, caption: Message) -> Page {
        Page::new(stage, self.table, caption).beside(Companion::Parts { split: self.split, is_apart: true })
    }

    fn example(&self, topic: &'static str) -> Page {
        let has_base = |&cell: &Cell| self.split.base(self.table.get(cell)) > 0;
        let cell = cells(self.table.order).find(has_base).unwrap_or(Cell::new(0, 0));
        let (number, split) = (self.table.get(cell), self.split);
        let facts =
            [("number", number), ("base", split.base(number)), ("place", split.place(number)), ("size", split.0)];
        self.page(Stage::Split, Message::new(topic).numbers(facts)).cells([cell])
    }

    /// Lights the numbers that have one base, or one place. A rule of one's own may not spread them over all lines.
    fn spread(&self, part: Part, value: u64, [even, uneven]: [&'static str; 2]) -> Page {
        let mut lines = self.table.rows().into_iter().chain(self.table.columns());
        let topic = if lines.all(|line| self.manner(line, part) == "once") { even } else { uneven };
        let lit = cells(self.table.order).filter(|&cell| part(self.split, self.table.get(cell)) == value);
        self.page(Stage::Split, Message::new(topic).number("value", value)).cells(lit)
    }

    /// A line that is wrong if there is one, and otherwise one that is not at the edge.
    fn one_of(&self, stage: Stage, lines: &[Line]) -> Page {
        let line = lines.iter().copied().find(|&line| self.table.miss(line) > 0).unwrap_or(lines[1 % lines.len()]);
        let account =
            |line| [Split::base, Split::place].map(|part: Part| (self.manner(line, part), self.total(line, part)));
        let is_typical = lines.len() > 1 && lines.iter().all(|&other| account(other) == account(line));
        let caption = self
            .totals(line, "proof-line")
            .text("bases", self.manner(line, Split::base))
            .text("places", self.manner(line, Split::place))
            .number("miss", self.table.miss(line))
            .text("others", if is_typical { stage.id() } else { "none" });
        self.page(stage, caption).lines([line])
    }

    fn totals(&self, line: Line, topic: &'static str) -> Message {
        Message::new(topic).numbers([
            ("base-total", self.total(line, Split::base)),
            ("place-total", self.total(line, Split::place)),
            ("total", self.table.sum(line)),
        ])
    }

    fn total(&self, line: Line, part: Part) -> u64 {
        self.table.terms(line).map(|number| part(self.split, number)).sum()
    }

    /// Whether a line has each value of a part `once`, the `same` throughout, or is `mixed`.
    fn manner(&self, line: Line, part: Part) -> &'static str {
        match self.table.terms(line).map(|number| part(self.split, number)).collect::<HashSet<_>>().len() {
            1 => "same",
            count if count == self.table.order as usize => "once",
            _ => "mixed",
        }
    }
}
