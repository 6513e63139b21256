//! The events of one array as steps on a board.

use std::collections::{HashMap, HashSet};

use magic_squares_core::Cell;
use model::{
    number::Notation,
    square::{Square, is_inside},
};

use super::{
    layout::Layout,
    recording::{Act, Event, Recording},
};

pub(super) type Numbers = HashMap<Cell, i64>;

#[derive(Clone, Debug)]
pub(super) struct Step {
    /// Its place in the recording.
    pub event: usize,
    /// Also those outside the square. A fault elsewhere in the program has none.
    pub changes: Vec<(Cell, Option<i64>)>,
    pub is_swap: bool,
}

#[derive(Debug)]
pub(super) struct Steps {
    pub array: usize,
    pub layout: Layout,
    pub steps: Vec<Step>,
    /// What the array holds in the end.
    pub numbers: Numbers,
}

impl Steps {
    /// One for each square that is built in the array. `fault` is an event that must have a step, whichever array it is of.
    pub fn all(
        recording: &Recording,
        array: usize,
        fault: Option<usize>,
        input: &str,
        printed: Option<u32>,
    ) -> Vec<Self> {
        let mut rounds = rounds(recording, array, fault);
        rounds.retain(|events| fault.is_none_or(|fault| events.contains(&fault)));
        rounds.iter().filter_map(|events| Self::new(recording, array, events, input, printed)).collect()
    }

    fn new(recording: &Recording, array: usize, events: &[usize], input: &str, printed: Option<u32>) -> Option<Self> {
        let own: Vec<_> =
            events.iter().map(|&index| &recording.events[index]).filter(|event| event.array == Some(array)).collect();
        if recording.arrays[array].is_large {
            return None;
        }
        let layout = Layout::find(&own, input, printed)?;
        let mut made = Self { array, layout, steps: Vec::new(), numbers: Numbers::new() };
        let mut rest = events;
        while let [index, others @ ..] = rest {
            let event = &recording.events[*index];
            let mut changes = made.changes(event);
            let is_plain = |event: &Event| event.kind == Act::Write && !event.is_outside;
            let next = others.first().map(|&next| &recording.events[next]).filter(|next| is_plain(next));
            let both = [changes.clone(), next.map(|next| made.changes(next)).unwrap_or_default()].concat();
            rest = others;
            if is_plain(event) && changes.len() == 1 && made.is_swap(&both) {
                (changes, rest) = (both, &others[1..]);
            }
            made.steps.push(Step { event: *index, is_swap: made.is_swap(&changes), changes: changes.clone() });
            for (cell, number) in changes {
                match number {
                    Some(number) => made.numbers.insert(cell, number),
                    None => made.numbers.remove(&cell),
                };
            }
        }
        Some(made)
    }

    pub fn square(&self) -> Square {
        Square::from_fn(self.layout.order, Notation::Whole, |cell| self.numbers.get(&cell).map(|&number| number.into()))
    }

    /// Each number that is put anywhere, in turn.
    pub fn writes(&self) -> impl Iterator<Item = (Cell, i64)> {
        self.steps.iter().flat_map(|step| &step.changes).filter_map(|&(cell, number)| Some((cell, number?)))
    }

    /// How many different numbers are on the board.
    pub fn variety(&self) -> usize {
        let inside = self.numbers.iter().filter(|(cell, _)| is_inside(**cell, self.layout.order));
        inside.map(|(_, number)| number).collect::<HashSet<_>>().len()
    }

    fn changes(&self, event: &Event) -> Vec<(Cell, Option<i64>)> {
        if event.array != Some(self.array) || matches!(event.kind, Act::Read | Act::Unset) {
            return Vec::new();
        }
        event.entries.iter().map(|entry| (self.layout.cell(entry), entry.value)).collect()
    }

    fn is_swap(&self, changes: &[(Cell, Option<i64>)]) -> bool {
        let [(a, Some(to_a)), (b, Some(to_b))] = changes else { return false };
        let is_on_board = is_inside(*a, self.layout.order) && is_inside(*b, self.layout.order);
        is_on_board && to_a != to_b && self.numbers.get(a) == Some(to_b) && self.numbers.get(b) == Some(to_a)
    }
}

/// A program may build several squares in one array, and clear it between them. These are the events of each.
fn rounds(recording: &Recording, array: usize, fault: Option<usize>) -> Vec<Vec<usize>> {
    let (mut rounds, mut events, mut filled) = (Vec::new(), Vec::new(), HashSet::new());
    for (index, event) in recording.events.iter().enumerate() {
        let is_own = event.array == Some(array);
        if is_own && event.kind == Act::Clear && event.entries.len() >= filled.len().max(4) {
            rounds.push(std::mem::take(&mut events));
            filled.clear();
        } else if is_own && event.kind != Act::Clear && !event.is_outside {
            filled.extend(event.entries.iter().map(|entry| (entry.row, entry.col)));
        }
        if is_own || Some(index) == fault {
            events.push(index);
        }
    }
    rounds.push(events);
    rounds
}
