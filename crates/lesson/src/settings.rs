//! The switches that a teacher sets. All of them are kept in the link.

use crate::words::Message;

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

/// What Next and Back move by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Step,
    Group,
    Phase,
}

impl Choice for Pace {
    const KEY: &'static str = "pace";
    const ALL: &'static [Self] = &[Self::Step, Self::Group, Self::Phase];

    fn id(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Group => "group",
            Self::Phase => "phase",
        }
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

/// The tab beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Rules,
    Why,
}

impl Choice for Panel {
    const KEY: &'static str = "panel";
    const ALL: &'static [Self] = &[Self::Rules, Self::Why];

    fn id(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Why => "why",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub pace: Pace,
    pub speed: Speed,
    pub panel: Panel,
}
