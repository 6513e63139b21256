//! The player of steps that a job has yet to make.

use model::{
    player::{Pacing, Playback, Player},
    replay::SharedReplay,
};
use scene::show::Show;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Awaited {
    /// These two hold until there are steps.
    step: u64,
    pacing: Pacing,
    player: Option<Player>,
}

impl Awaited {
    pub fn at(step: u64, pacing: Pacing) -> Self {
        Self { step, pacing, player: None }
    }

    pub fn step(&self) -> u64 {
        self.player.as_ref().map_or(self.step, Player::step)
    }

    pub fn pacing(&self) -> Pacing {
        self.player.as_ref().map_or(self.pacing, |player| player.pacing)
    }

    pub fn show(&self) -> Option<Show> {
        self.player.clone().map(Show::from)
    }

    pub fn play(&mut self, command: Playback, now: f64) {
        if let Some(player) = &mut self.player {
            player.apply(command, now);
        }
    }

    /// The step and the pacing stay.
    pub fn receive(&mut self, replay: SharedReplay) {
        self.player = Some(Player::new(replay, self.step(), self.pacing()));
    }
}
