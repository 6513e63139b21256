use super::{change, collection};
use crate::{
    activity::{Activity, Context, ViewState},
    route::Keys,
    setup::Outcome,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Change(change::Command),
    Collection(collection::Command),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub shows_collection: bool,
    pub change: change::State,
    pub collection: collection::State,
}

impl State {
    pub(crate) fn apply(&mut self, command: Command, context: &mut Context) -> Outcome {
        match command {
            Command::Change(command) => self.change.apply(command, context.now)?,
            Command::Collection(command) => self.collection.apply(command),
        }
        Ok(None)
    }
}

impl ViewState for State {
    fn activities(&self) -> Vec<&dyn Activity> {
        vec![&self.change, &self.collection]
    }

    fn activities_mut(&mut self) -> Vec<&mut dyn Activity> {
        vec![&mut self.change, &mut self.collection]
    }

    fn chosen(&self) -> usize {
        self.shows_collection.into()
    }

    fn choose(&mut self, keys: &mut Keys) {
        self.shows_collection =
            ["collection", "property", "group", "cells"].iter().any(|key| keys.value(key).is_some());
    }
}
