//! Why there is only one magic square of order 3, a step at a time.

use std::rc::Rc;

use magic_squares_core::{
    Cell,
    Line::{self, Column, MainDiagonal, OtherDiagonal, Row},
};
use model::{
    addition::{added, operand},
    emphasis::{Emphasis, Sign},
    number::{Notation, Number},
    operation::Operation,
    own_numbers::{OwnNumbers, Scale},
    player::{Pacing, Playback, Player},
    slides::{Slide, Slides},
    square::{Square, cells},
};
use scene::{layers::Layer, show::Show};
use words::Message;

use super::section::Section;
use crate::{
    activity::Activity,
    route::{self, Keys, Link, Route as _},
    setup::SharedSetup,
    spec::ViewSpec,
};

/// Each step's id; its ranks and its lit cells in reading order, with a dot for none; and its lines.
const STEPS: [(&str, &str, &str, &[Line]); 8] = [
    ("total", "123456789", ".........", &[]),
    ("sum", ".........", ".........", &[Row(0), Row(1), Row(2)]),
    ("lines", ".........", "....0....", &[Row(1), Column(1), MainDiagonal, OtherDiagonal]),
    ("centre", "....5....", "....0....", &[Row(1), Column(1), MainDiagonal, OtherDiagonal]),
    ("corner", "....5....", "0........", &[Row(0), Column(0), MainDiagonal]),
    ("nine", ".9..5..1.", ".0.......", &[Row(0), Column(1)]),
    ("seven", ".9.357.1.", ".....0...", &[Row(1), Column(2)]),
    ("evens", "492357816", "0.0...0.0", &[]),
];

/// With any numbers in runs, the same triples make the sum.
fn slide(scale: &Scale, index: usize) -> Slide {
    let (id, ranks, tints, lines) = STEPS[index];
    let digit = |digits: &str, Cell { row, col }| digits.chars().nth((3 * row + col) as usize)?.to_digit(10);
    let signs = cells(3).filter_map(|cell| Some((cell, Sign::Lit(digit(tints, cell)?)))).collect();
    Slide {
        square: Square::from_fn(3, scale.notation, |cell| Some(scale.value(digit(ranks, cell)?.into()))),
        goal: (index > 0).then(|| scale.sum()),
        operation: Operation::Sum,
        emphasis: Emphasis {
            signs,
            strokes: lines.iter().map(|line| line.cells(3).collect()).collect(),
            // Four lines of the count add up to the very sum that is to be found.
            hides_sums: index == 0,
            ..Emphasis::default()
        },
        caption: with_numbers(Message::new(format!("argument-{id}")), scale),
    }
}

/// A number as it stands before ÷.
fn shared(number: &Number, notation: Notation) -> String {
    if number.has_letters() { operand(number, notation) } else { number.typeset(notation) }
}

fn with_numbers(message: Message, scale: &Scale) -> Message {
    let terms = |ranks: &[u64]| {
        added(&ranks.iter().map(|&rank| scale.value(rank)).collect::<Vec<_>>(), ranks.len(), scale.notation)
    };
    let times = |count: u32| &scale.sum() * &count.into();
    let ranks = [("first", 1), ("second", 2), ("third", 3), ("centre", 5), ("seventh", 7), ("last", 9)];
    let sums = [("sum", 1), ("total", 3), ("four-lines", 4)];
    let ways =
        [("last-way", [9, 1, 5]), ("last-other", [9, 2, 4]), ("seventh-way", [7, 3, 5]), ("seventh-other", [7, 2, 6])];
    let texts = (ranks.map(|(name, rank)| (name, scale.typeset(rank))).into_iter())
        .chain(sums.map(|(name, count)| (name, times(count).typeset(scale.notation))))
        .chain([("sum-term", 1), ("total-term", 3)].map(|(name, count)| (name, operand(&times(count), scale.notation))))
        .chain([("total-shared", shared(&times(3), scale.notation))])
        .chain(ways.map(|(name, ranks)| (name, terms(&ranks))))
        .chain([("all", terms(&[1, 2, 3, 4, 5, 6, 7, 8, 9]))]);
    texts.fold(message, |message, (name, text)| message.text(name, text))
}

#[derive(Clone, Default)]
struct Route {
    own_numbers: OwnNumbers,
    step: u64,
}

impl route::Route for Route {
    const VIEW: &str = "practise";

    fn keys(&mut self, keys: &mut Keys) {
        keys.write("activity", "argument");
        keys.numbers(&mut self.own_numbers, 3);
        keys.slide(&mut self.step, STEPS.len() as u64 - 1);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub player: Player,
    own_numbers: OwnNumbers,
}

impl From<Route> for State {
    fn from(Route { own_numbers, step }: Route) -> Self {
        let scale = own_numbers.scale_or_counting(3);
        let slides = Slides {
            questions: Vec::new(),
            phases: Vec::new(),
            slug: "why-15",
            title: "argument-title".into(),
            first: slide(&scale, 0),
            rest: (1..STEPS.len()).map(|index| slide(&scale, index)).collect(),
        };
        Self { player: Player::new(Rc::new(slides), step, Pacing::default()), own_numbers }
    }
}

impl Default for State {
    fn default() -> Self {
        Route::default().into()
    }
}

impl State {
    fn renumber(&mut self, own_numbers: OwnNumbers) {
        if own_numbers != self.own_numbers {
            *self = Route { own_numbers, step: self.player.step() }.into();
        }
    }
}

impl Activity for State {
    fn spec(&self) -> ViewSpec {
        ViewSpec {
            title: self.player.replay.title(),
            layers: vec![Layer::Sums, Layer::Tints, Layer::Indices],
            ..Section::Argument.spec()
        }
    }

    fn open(&mut self, keys: &mut Keys) {
        *self = Route::read(keys).into();
    }

    fn link(&self) -> Link {
        Route { own_numbers: self.own_numbers.clone(), step: self.player.step() }.link()
    }

    fn show(&self) -> Option<Show> {
        Some(self.player.clone().into())
    }

    fn play(&mut self, command: Playback, now: f64) {
        self.player.apply(command, now);
    }

    fn own_numbers(&self) -> Option<(&OwnNumbers, u32)> {
        Some((&self.own_numbers, 3))
    }

    fn set_numbers(&mut self, own_numbers: OwnNumbers) -> Result<(), Message> {
        own_numbers.scale(3)?;
        self.renumber(own_numbers);
        Ok(())
    }

    fn share_setup(&mut self, shared: &SharedSetup) {
        let mut own_numbers = self.own_numbers.clone();
        shared.hand_numbers_to(&mut own_numbers, 3);
        self.renumber(own_numbers);
    }
}
