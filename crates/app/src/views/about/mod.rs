//! What the page is, how to keep a copy, and what it stores. It has no keys, and nothing to change.

use crate::{
    activity::{Activity, Context},
    route::{Keys, Link},
    setup::Outcome,
    spec::{Role, Tab, ViewSpec},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State;

impl State {
    pub(crate) fn apply(&mut self, command: Command, _: &mut Context) -> Outcome {
        match command {}
    }
}

impl Activity for State {
    fn spec(&self) -> ViewSpec {
        ViewSpec { role: Role::Notice, layers: Vec::new(), ..ViewSpec::new(Tab::About, "about-title") }
    }

    fn open(&mut self, _keys: &mut Keys) {}

    fn link(&self) -> Link {
        Link::to("about")
    }
}
