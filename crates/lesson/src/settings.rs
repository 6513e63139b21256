//! The switches that a teacher sets. All of them are kept in the link.

use magic_squares_core::{MAX_ORDER, Turn};

use crate::{code::Syntax, map::Shading, order::LARGEST_DRAWN, words::Message};

/// A switch with a few positions.
pub trait Choice: Copy + PartialEq + 'static {
    /// Its key in links, and the id of its name in the translations.
    const KEY: &'static str;
    const ALL: &'static [Self];

    /// The position's value in links.
    fn id(self) -> &'static str;

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.id() == id)
    }

    fn label(self) -> Message {
        Message::new(format!("{}-{}", Self::KEY, self.id()))
    }
}

/// Declares a switch: its type, its key, and each position with its id. The first is the default.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident, $key:literal: $first:ident = $first_id:literal, $($rest:ident = $id:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name {
            #[default]
            $first,
            $($rest),+
        }

        impl $crate::settings::Choice for $name {
            const KEY: &'static str = $key;
            const ALL: &'static [Self] = &[Self::$first, $(Self::$rest),+];

            fn id(self) -> &'static str {
                match self {
                    Self::$first => $first_id,
                    $(Self::$rest => $id),+
                }
            }
        }
    };
}
pub(crate) use choice;

choice! {
    /// A part of the page, with a tab of its own.
    View, "view": Watch = "watch", Practise = "practise", Check = "check", Gallery = "gallery", Worksheets = "worksheets"
}

impl View {
    pub fn largest_order(self) -> u32 {
        if self == Self::Watch { MAX_ORDER } else { LARGEST_DRAWN }
    }
}

choice! {
    /// What Next and Back move by.
    Pace, "pace": Step = "step", Group = "group", Phase = "phase"
}

impl Choice for Turn {
    const KEY: &'static str = "turn";
    const ALL: &'static [Self] = &Turn::ALL;

    fn id(self) -> &'static str {
        Turn::id(self)
    }
}

/// How many times as fast as normal the construction plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(&'static str, f64);

impl Speed {
    pub fn factor(self) -> f64 {
        self.1
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self("1", 1.0)
    }
}

impl Choice for Speed {
    const KEY: &'static str = "speed";
    const ALL: &'static [Self] =
        &[Self("0.5", 0.5), Self("1", 1.0), Self("2", 2.0), Self("4", 4.0), Self("10", 10.0), Self("40", 40.0)];

    fn id(self) -> &'static str {
        self.0
    }

    fn label(self) -> Message {
        Message::new("speed-factor").text("factor", self.0)
    }
}

choice! {
    /// The tab beside the board.
    Panel, "panel": Rules = "rules", Why = "why", C = "c", Python = "python"
}

impl Panel {
    /// The programming language, if the panel shows code.
    pub fn syntax(self) -> Option<Syntax> {
        match self {
            Self::C => Some(Syntax::C),
            Self::Python => Some(Syntax::Python),
            Self::Rules | Self::Why => None,
        }
    }
}

choice! {
    /// How a listing stores the square. A flat array is one row of memory, from `malloc`.
    Array, "array": FromZero = "from-0", FromOne = "from-1", Flat = "flat"
}

/// The lines of the listing at which playback stops, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Breakpoints(u128);

impl Breakpoints {
    pub const KEY: &str = "stop";

    pub fn contains(self, line: usize) -> bool {
        self.0 & Self::bit(line) != 0
    }

    pub fn set(&mut self, line: usize, is_on: bool) {
        self.0 = if is_on { self.0 | Self::bit(line) } else { self.0 & !Self::bit(line) };
    }

    pub fn lines(self) -> impl Iterator<Item = usize> {
        (0..u128::BITS as usize).filter(move |&line| self.contains(line))
    }

    fn bit(line: usize) -> u128 {
        u32::try_from(line).ok().and_then(|line| 1_u128.checked_shl(line)).unwrap_or(0)
    }
}

/// A part of the picture that can be hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Sums,
    Trail,
    Tints,
    Indices,
    /// Only beside code that tests for block diagonals.
    Remainders,
}

impl Choice for Layer {
    const KEY: &'static str = "hide";
    const ALL: &'static [Self] = &[Self::Sums, Self::Trail, Self::Tints, Self::Indices, Self::Remainders];

    fn id(self) -> &'static str {
        match self {
            Self::Sums => "sums",
            Self::Trail => "trail",
            Self::Tints => "tints",
            Self::Indices => "indices",
            Self::Remainders => "remainders",
        }
    }
}

/// Which layers show. All do by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers {
    hidden: [bool; Layer::ALL.len()],
}

impl Layers {
    pub fn shows(self, layer: Layer) -> bool {
        !self.hidden[layer as usize]
    }

    pub fn set(&mut self, layer: Layer, is_shown: bool) {
        self.hidden[layer as usize] = !is_shown;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub pace: Pace,
    pub speed: Speed,
    pub panel: Panel,
    pub array: Array,
    pub shading: Shading,
    pub breakpoints: Breakpoints,
    pub layers: Layers,
    /// Stop before each move, with a question for the class.
    pub asks_first: bool,
    /// Mark each start cell from which the moves give a magic square.
    pub shows_starts: bool,
    /// A map keeps the current step in view, and plays as slowly as a small board.
    pub follows: bool,
    pub is_presenting: bool,
    /// Only the board, the caption and the controls, for a frame in another page.
    pub is_embedded: bool,
}
