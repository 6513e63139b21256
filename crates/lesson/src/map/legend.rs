//! The map's colours, and what they stand for.

use magic_squares_core::{Cell, Family, Mark};

use super::{Map, Subject};
use crate::{
    settings::choice,
    words::{Message, Words},
};

choice! {
    /// What colour shows.
    Shading, "colour": Value = "value", Origin = "origin"
}

pub(super) type Rgb = [u32; 3];

/// From the first number to the last. It grows lighter all the way, so it reads without hue too.
/// Both ends stand out from an empty cell, in either theme.
pub(super) const RAMP: [Rgb; 5] = [[84, 56, 150], [40, 112, 170], [42, 164, 140], [168, 206, 84], [250, 226, 110]];
/// Deeper kin of the tints, which would be too pale without their numbers.
pub(super) const ORIGINS: [Rgb; 7] =
    [[92, 156, 214], [240, 178, 74], [88, 176, 128], [178, 122, 192], [204, 200, 72], [70, 182, 186], [164, 150, 128]];
pub(super) const MARKED: Rgb = [214, 64, 36];
/// In pixels. Narrower bands of colour would be only noise.
const NARROWEST_BAND: f64 = 3.0;

/// A piece of the legend. Colours are CSS backgrounds.
#[derive(Debug, PartialEq, Eq)]
pub enum Key {
    Text(String),
    Bar(String),
    Swatch(String, String),
}

/// What a construction's origins are.
enum Origins {
    /// A few, which this message names, one to a line.
    Named(&'static str),
    /// Thin, and about as many as the order. This message says how often the colour changes.
    Thin(&'static str),
    Blocks,
}

impl Map {
    pub fn legend(&self, words: &Words) -> Vec<Key> {
        let css = |[red, green, blue]: &Rgb| format!("rgb({red} {green} {blue})");
        let bar = |stops: Vec<String>| Key::Bar(format!("linear-gradient(to right,{})", stops.join(",")));
        let block = |(index, colour)| format!("{} {}% {}%", css(colour), index * 100 / 7, (index + 1) * 100 / 7);
        let cycle = |message| vec![bar(ORIGINS.iter().enumerate().map(block).collect()), Key::Text(words.say(message))];
        let mut keys = match self.origins() {
            None => {
                let [low, high] = self.subject.range();
                vec![Key::Text(low), bar(RAMP.iter().map(css).collect()), Key::Text(high)]
            }
            Some(Origins::Named(id)) => words
                .say(id)
                .lines()
                .zip(&ORIGINS)
                .map(|(name, colour)| Key::Swatch(css(colour), name.into()))
                .collect(),
            Some(Origins::Thin(id)) => cycle(Message::new(id).number("count", self.origins_to_a_colour())),
            Some(Origins::Blocks) => cycle("origins-blocks".into()),
        };
        keys.extend(self.subject.is_marking().then(|| Key::Swatch(css(&MARKED), words.say("legend-marked"))));
        // The doubly even methods interleave unlike cells, which from afar make a colour that no key has.
        let interleaves =
            matches!(&self.subject, Subject::Built(trace, _) if trace.method().family() == Family::DoublyEven);
        keys.extend((interleaves && self.viewport.cell < 1.0).then(|| Key::Text(words.say("legend-mixed"))));
        keys
    }

    /// How many runs or rings in a row share a colour.
    pub(super) fn origins_to_a_colour(&self) -> u32 {
        let is_wide = |&count: &u32| f64::from(count) * self.viewport.cell >= NARROWEST_BAND;
        match self.origins() {
            Some(Origins::Thin(_)) => [1, 10, 100].into_iter().find(is_wide).unwrap_or(1000),
            _ => 1,
        }
    }

    /// `None` while colour shows size.
    fn origins(&self) -> Option<Origins> {
        let Subject::Built(trace, step) = &self.subject else { return None };
        // Until a number is written, letters are all that has a colour.
        let is_lettered = matches!(trace.mark(Cell::new(0, 0), *step), Some(Mark::Letter(_)));
        if self.shading == Shading::Value && !(is_lettered && trace.locate(1, *step).is_none()) {
            return None;
        }
        Some(match trace.method().id() {
            "diagonals" if !trace.options().contains(&("style", "lift")) => Origins::Named("origins-counts"),
            "diagonals" | "mirror" | "flip-bands" => Origins::Named("origins-quarters"),
            "quadrants" => Origins::Named("origins-quadrants"),
            "lux" => Origins::Named("origins-lux"),
            "composite" => Origins::Blocks,
            "bordered" => Origins::Thin("origins-rings"),
            _ => Origins::Thin("origins-runs"),
        })
    }
}
