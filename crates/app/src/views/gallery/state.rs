//! What the gallery holds.

use std::rc::Rc;

use magic_squares_core::Cell;
use model::{
    emphasis::lit_sets,
    player::{Pacing, Playback, Player},
};
use scene::show::Show;

use super::{exhibits::Exhibit, route::Route};
use crate::{
    activity::{Activity, Context},
    route::{Keys, Link, Route as _},
    setup::Outcome,
    spec::{Tab, ViewSpec},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    ShowPath(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub exhibit: &'static Exhibit,
    pub has_path: bool,
    pub player: Player,
}

impl From<Route> for State {
    fn from(Route { exhibit, pattern, has_path }: Route) -> Self {
        Self { exhibit, has_path, player: Player::new(Rc::new(exhibit.slides(has_path)), pattern, Pacing::default()) }
    }
}

impl Default for State {
    fn default() -> Self {
        Route::default().into()
    }
}

impl State {
    pub(crate) fn apply(&mut self, command: Command, _: &mut Context) -> Outcome {
        match command {
            Command::ShowPath(has_path) => *self = Route { has_path, ..self.route() }.into(),
        }
        Ok(None)
    }

    /// The square with these sets of cells lit, in place of the pattern.
    pub fn showing_sets(&self, sets: &[Vec<Cell>]) -> Show {
        let mut slides = self.exhibit.slides(self.has_path);
        slides.first.emphasis.signs = lit_sets(sets);
        Player::new(Rc::new(slides), 0, Pacing::default()).into()
    }

    pub fn check_link(&self) -> Link {
        Link::to("check").with("text", self.exhibit.square().table())
    }

    fn route(&self) -> Route {
        Route { exhibit: self.exhibit, pattern: self.player.step(), has_path: self.has_path }
    }
}

impl Activity for State {
    fn spec(&self) -> ViewSpec {
        ViewSpec { subtab: Some((0, "part-gallery".into())), ..ViewSpec::new(Tab::Explore, self.exhibit.about("name")) }
    }

    fn open(&mut self, keys: &mut Keys) {
        *self = Route::read(keys).into();
    }

    fn link(&self) -> Link {
        self.route().link()
    }

    fn show(&self) -> Option<Show> {
        Some(self.player.clone().into())
    }

    fn play(&mut self, command: Playback, now: f64) {
        self.player.apply(command, now);
    }
}
