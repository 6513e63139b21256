//! What the page is, how to keep a copy, and what it stores. It has no keys, and nothing to change.

use words::Message;

use crate::{
    part::Part,
    route::{Keys, Link},
    setup::Outcome,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State;

impl State {
    pub(crate) fn apply(&mut self, command: Command) -> Outcome {
        match command {}
    }
}

impl Part for State {
    fn open(&mut self, _keys: &mut Keys) {}

    fn link(&self) -> Link {
        Link::to("about")
    }

    fn title(&self) -> Message {
        "about-title".into()
    }
}
