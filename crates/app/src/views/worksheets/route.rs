//! What Worksheets keeps in its link.

use std::rc::Rc;

use model::{choice::Choice, construction::Construction, square::LARGEST_DRAWN};
use solve::{Kind, PuzzleSet};

use crate::{
    route::{self, Keys, Offer},
    setup::opening_construction,
};

pub const LONGEST_TITLE: usize = 80;

model::choice! {
    /// What is printed for the teacher.
    Key, "key": Answers = "answers", Steps = "steps", None = "none"
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub set: PuzzleSet,
    /// For the kinds that are not puzzles.
    pub construction: Rc<Construction>,
    pub title: Rc<str>,
    pub key: Key,
}

impl Default for Route {
    fn default() -> Self {
        Self {
            set: PuzzleSet::default(),
            construction: opening_construction(),
            title: Rc::default(),
            key: Key::default(),
        }
    }
}

impl route::Route for Route {
    const VIEW: &str = "worksheets";

    fn keys(&mut self, keys: &mut Keys) {
        let Self { set, construction, title, key } = self;
        keys.stated_choice(&mut set.kind, Kind::ALL);
        if set.kind.is_puzzle() {
            keys.puzzles(set);
        } else {
            keys.construction(construction, LARGEST_DRAWN);
            keys.level_and_seed(set);
        }
        keys.choice(key);
        match keys.value("title") {
            Some(text) if text.chars().count() > LONGEST_TITLE => keys.refuse("title", &text, [Offer::without()]),
            Some(text) => *title = text.into(),
            None => {}
        }
        keys.write("title", title);
    }
}
