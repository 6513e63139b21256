//! What each command does.

use std::rc::Rc;

use super::{Command, Lesson};
use crate::{
    link::Link,
    order, own_rule,
    player::Player,
    settings::{Pace, Settings},
};

impl Lesson {
    pub fn apply(&mut self, command: Command, now: f64) {
        if command.is_playback() {
            self.play(command, now);
        } else if self.admit(&command) {
            self.change(command, now);
        }
    }

    /// Carries out a command that `is_playback`.
    pub fn play(&mut self, command: Command, now: f64) {
        if !self.admit(&command) {
            return;
        }
        let (trace, settings, program) = (self.trace.clone(), self.settings, self.program.clone());
        self.pointing = None;
        let stops_at = |step| {
            program.as_ref().is_some_and(|program| program.visits(step, |line| settings.breakpoints.contains(line)))
        };
        match command {
            Command::First => self.seek(0),
            Command::Last => self.seek(trace.step_count()),
            Command::Seek(step) | Command::Drag(step) => self.seek(step),
            Command::Back => self.back(now),
            Command::Next if settings.asks_first && self.player.question().is_none() => {
                self.player.ask(&trace, settings.pace)
            }
            Command::Next => self.player.forward(&trace, settings.pace, settings, now),
            Command::BackPhase => self.player.back(&trace, Pace::Phase, settings, now),
            Command::NextPhase => self.player.forward(&trace, Pace::Phase, settings, now),
            Command::Enter(step) => {
                self.seek(step);
                self.player.forward(&trace, settings.pace, settings, now);
            }
            Command::TogglePlay if self.player.is_playing() => self.player.pause(),
            Command::TogglePlay => self.player.play(&trace, settings, now, &stops_at),
            Command::Pause => self.player.pause(),
            Command::Tick => self.player.tick(&trace, settings, now, &stops_at),
            Command::SetPace(pace) => {
                self.settings.pace = pace;
                if self.player.question().is_some() {
                    self.player.ask(&trace, pace);
                }
            }
            Command::SetSpeed(speed) => {
                self.player.scale_wait(settings.speed.factor() / speed.factor(), now);
                self.settings.speed = speed;
            }
            _ => {}
        }
        if self.player.step() > 0 {
            self.notice = None;
        }
    }

    /// Does what any command does first, and says whether more is left to do.
    fn admit(&mut self, command: &Command) -> bool {
        // A pointer that rests on a sum leaves it when the blank screen covers it.
        if let Command::Point(line) = *command {
            self.pointed = line;
            return false;
        }
        // As with slides, the press that brings the picture back does not also change it.
        if std::mem::take(&mut self.is_blank) && !matches!(command, Command::Visit(_) | Command::Present(false)) {
            return false;
        }
        // Someone who cannot read a message changes the language to read it.
        if !matches!(command, Command::Tick | Command::SetLanguage(_)) {
            self.problems.clear();
            self.pointed = None;
            self.refused_order = None;
        }
        !(self.has_slides() && self.step_slides(command))
    }

    fn change(&mut self, command: Command, now: f64) {
        let (trace, settings) = (self.trace.clone(), self.settings);
        let is_reshaping = matches!(
            command,
            Command::TypeOrder(_) | Command::NudgeOrder(_) | Command::ChooseMethod(_) | Command::SetOption(..)
        );
        let pointing = self.pointing.take();
        match command {
            Command::SetPanel(panel) => self.change_code(Settings { panel, ..settings }),
            Command::SetArray(array) => self.change_code(Settings { array, ..settings }),
            Command::SetBreakpoint(line, is_on) => self.settings.breakpoints.set(line, is_on),
            Command::SetLanguage(language) => self.language = language,
            Command::ShowLayer(layer, is_shown) => self.settings.layers.set(layer, is_shown),
            Command::AskFirst(is_on) => {
                self.settings.asks_first = is_on;
                if is_on { self.player.ask(&trace, settings.pace) } else { self.player.withdraw_question() }
            }
            Command::Present(is_on) => self.settings.is_presenting = is_on,
            Command::ToggleBlank => {
                self.player.pause();
                self.is_blank = settings.is_presenting;
            }
            Command::TypeOrder(text) => self.type_order(text),
            Command::NudgeOrder(by) => self.type_order((i64::from(trace.order()) + i64::from(by)).to_string()),
            Command::ChooseMethod(method) => self.choose_method(method),
            Command::SetOption(id, value) => self.go(self.link().with_option(id, value)),
            Command::SetParameters(changes) => self.set_parameters(&changes),
            Command::TypeParameter(id, axis, text) => self.type_parameter(id, axis, &text),
            Command::StartPointing(id) => {
                id.into_iter().for_each(|id| self.seek(own_rule::step_before(&trace, id)));
                self.pointing = id;
            }
            Command::Pick(cell) => {
                let parameter = trace
                    .method()
                    .parameters()
                    .iter()
                    .find(|parameter| Some(parameter.id()) == pointing.or(Some("start")));
                self.set_parameters(&Vec::from_iter(
                    parameter.map(|parameter| (parameter.id(), own_rule::pointed(&trace, parameter, cell))),
                ));
            }
            Command::ShowStarts(is_on) => self.settings.shows_starts = is_on,
            Command::Select(cell) => self.selected = cell,
            Command::SetShading(shading) => self.settings.shading = shading,
            Command::Follow(is_on) => {
                self.settings.follows = is_on;
                // Left to play, a large construction would race away from someone who only looks around.
                if !is_on && trace.order() > order::LARGEST_DRAWN && settings.follows {
                    self.player.pause();
                }
            }
            Command::Zoom(is_on) => (self.is_zoomed, self.settings.follows) = (is_on, is_on),
            Command::Show(showing) => self.showing = showing,
            Command::SetNumbers(numbers) => self.set_numbers(numbers),
            Command::SetTurn(turn) => self.set_turn(turn, now),
            // A grid for a construction is no larger than a board that is drawn whole.
            Command::SetExercise(exercise) if !exercise.kind.is_puzzle() && trace.order() > order::LARGEST_DRAWN => {
                self.exercise = exercise;
                self.go(Some(self.tab(self.view)));
            }
            Command::SetExercise(exercise) => {
                self.notice = (exercise.numbers != self.exercise.numbers).then(|| "notice-numbers".into());
                self.exercise = exercise;
                return;
            }
            Command::Check(change) => self.query.apply(change),
            Command::Open(link) => self.go(Some(*link)),
            Command::Visit(fragment) => self.visit(&fragment),
            _ => {}
        }
        if self.trace.numbers != trace.numbers && is_reshaping {
            self.notice = Some("notice-numbers".into());
        } else if self.player.step() > 0 {
            self.notice = None;
        }
    }

    /// Undoes Next. With questions, that goes from an answer to its question, and from a question to
    /// the answer before it.
    fn back(&mut self, now: f64) {
        if self.player.question().is_some() {
            return self.player.withdraw_question();
        }
        self.player.back(&self.trace, self.settings.pace, self.settings, now);
        if self.settings.asks_first {
            self.player.ask(&self.trace, self.settings.pace);
        }
    }

    fn change_code(&mut self, settings: Settings) {
        if let Some(listing) = self.link().listing() {
            self.shelved.retain(|(other, _)| *other != listing);
            self.shelved.push((listing, self.settings.breakpoints));
        }
        let mut link = Link { settings, ..self.link() };
        let listing = link.listing();
        let shelved = self.shelved.iter().find(|(other, _)| Some(other) == listing.as_ref());
        link.settings.breakpoints = shelved.map(|&(_, breakpoints)| breakpoints).unwrap_or_default();
        (self.settings, self.program) = (link.settings, link.program().map(Rc::new));
    }

    pub(super) fn seek(&mut self, step: u64) {
        self.player = Player::at(&self.trace, step, self.settings.pace);
    }
}
