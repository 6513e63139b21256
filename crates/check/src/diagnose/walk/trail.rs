//! What can be seen of the walk in a square where later numbers may have overwritten earlier ones.

use std::collections::HashMap;

use magic_squares_core::{Cell, Turn};

use crate::diagnose::grid::Grid;

/// The moves between this many numbers show whether they are a walk.
const SAMPLE: usize = 400;

/// Where the walk puts a number, at any order, odd or even.
pub(super) fn path(side: i32, number: i64) -> Cell {
    let (run, along) = (((number - 1) / i64::from(side)) as i32, ((number - 1) % i64::from(side)) as i32);
    Cell::new((2 * run - along).rem_euclid(side), (side / 2 - run + along).rem_euclid(side))
}

/// Where each of 0 to n² first stands.
pub(super) struct Places(Vec<Option<Cell>>);

impl Places {
    pub fn of(grid: &Grid) -> Self {
        let mut places = vec![None; grid.values.len() + 1];
        for (index, value) in grid.values.iter().enumerate().rev() {
            if let Some(place) = value.and_then(|value| places.get_mut(usize::try_from(value).ok()?)) {
                *place = Some(grid.cell(index));
            }
        }
        Self(places)
    }

    pub fn get(&self, number: i64) -> Option<Cell> {
        *self.0.get(number as usize)?
    }

    pub fn count(&self) -> usize {
        self.0[1..].iter().flatten().count()
    }

    /// Whether no number repeats, and most follow the one before by the same move, other than that of reading,
    /// or the count has reached n² with cells still at 0.
    pub fn are_a_walk(&self, grid: &Grid) -> bool {
        let side = grid.side();
        let mut counts = HashMap::new();
        for (from, to) in self.0[1..].windows(2).filter_map(|pair| pair[0].zip(pair[1])).take(SAMPLE) {
            *counts.entry(((to.row - from.row).rem_euclid(side), (to.col - from.col).rem_euclid(side))).or_insert(0) +=
                1;
        }
        let pairs: usize = counts.values().sum();
        let slanting = counts.iter().filter(|((down, right), _)| *down != 0 && *right != 0);
        let commonest = slanting.map(|(_, &count)| count).max().unwrap_or(0);
        let written = grid.values.iter().flatten().filter(|value| (1..=grid.size()).contains(value)).count();
        let least = if self.count() == grid.values.len() { 5 } else { 2 };
        let has_lost_numbers = self.get(grid.size()).is_some() && self.get(0).is_some();
        written == self.count() && (has_lost_numbers || (commonest >= least && 2 * commonest > pairs))
    }
}

/// The walk as it shows under one turn.
#[derive(Clone, Copy)]
pub(super) struct Trail {
    pub turn: Turn,
    /// The first number that is not, and cannot have been, in its cell.
    pub departure: i64,
    /// How many of the numbers before it can still be seen.
    pub confirmed: i64,
}

impl Trail {
    pub fn follow(grid: &Grid, turn: Turn, places: &Places) -> Self {
        let mut trail = Self { turn, departure: 1, confirmed: 0 };
        while trail.departure <= grid.size() {
            let number = trail.departure;
            let found = grid.turned(turn, path(grid.side(), number));
            let is_in_own_place = |later| grid.turned(turn, path(grid.side(), later)) == later;
            let is_overwritten =
                places.get(number).is_none() && (number..=grid.size() + 1).contains(&found) && !is_in_own_place(found);
            if found != number && !is_overwritten {
                break;
            }
            trail.confirmed += i64::from(found == number);
            trail.departure += 1;
        }
        trail
    }

    /// A few numbers can be in place by chance, the more so as eight turns are tried.
    pub fn is_convincing(&self) -> bool {
        self.confirmed >= if self.turn == Turn::None { 3 } else { 4 }
    }
}
