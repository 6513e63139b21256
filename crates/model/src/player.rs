//! Where a replay stands, and how it moves on. Times are milliseconds on any one clock.

use std::rc::Rc;

use words::Words;

use crate::{
    code_lines::{CodeLines, Position},
    motion::{Motion, Speed, beat, travel_time},
    replay::{Caption, SharedReplay},
    square::LARGEST_DRAWN,
    stretch::{Pace, Stretch},
};

/// The share of a beat that numbers may spend travelling while playing. The rest is for reading.
const TRAVEL_SHARE: f64 = 0.75;
/// Shorter travel is only a flicker.
const SHORTEST_TRAVEL: f64 = 60.0;
/// A step made by hand stays visible, however fast playback is set.
const FASTEST_BY_HAND: f64 = 2.0;

/// At normal speed, a construction above the orders that are drawn whole takes this long.
const LARGE_TIME: f64 = 30_000.0;

/// An answer stays this long before playback moves on to the next question.
const ANSWER_TIME: f64 = 5000.0;
/// A line of code stays this long, when it moves a line at a time.
const LINE_TIME: f64 = 800.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pacing {
    pub pace: Pace,
    pub speed: Speed,
    /// Stop before each move, with a question for the class.
    pub asks_first: bool,
    /// A map keeps the current step in view, and plays as slowly as a small board.
    pub follows: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    First,
    Back,
    Next,
    Last,
    BackPhase,
    NextPhase,
    TogglePlay,
    Pause,
    /// Time has passed.
    Tick,
    /// Jump to this step.
    Seek(u64),
    /// Jump to this step, on the way to another.
    Drag(u64),
    /// Jump to this step, and make the move that follows it.
    Enter(u64),
    SetPace(Pace),
    SetSpeed(Speed),
    AskFirst(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub replay: SharedReplay,
    pub pacing: Pacing,
    /// Playback pauses at their breakpoints, even in the middle of a group or a phase.
    code: CodeLines,
    shown: Stretch,
    motion: Option<Motion>,
    /// When the next move is due, while playing.
    due: Option<f64>,
    /// The move that the class has been asked about, and that comes next.
    question: Option<Stretch>,
    /// The moves that began within a group or a phase. Back returns to where each began.
    partial_moves: Vec<Stretch>,
}

impl Player {
    /// Paused after `step` steps, or at the end if there are fewer.
    pub fn new(replay: impl Into<SharedReplay>, step: u64, pacing: Pacing) -> Self {
        let mut player = Self {
            replay: replay.into(),
            pacing,
            code: CodeLines::default(),
            shown: Stretch::empty_at(0),
            motion: None,
            due: None,
            question: None,
            partial_moves: Vec::new(),
        };
        player.seek(step, pacing.pace);
        player
    }

    pub fn step(&self) -> u64 {
        self.shown.end
    }

    pub fn is_finished(&self) -> bool {
        self.step() == self.replay.step_count()
    }

    /// During a question this is no step at all, so that no arrow or lit rule hints at the answer.
    pub fn shown(&self) -> Stretch {
        if self.question.is_some() { Stretch::empty_at(self.step()) } else { self.shown }
    }

    pub fn has_code(&self) -> bool {
        !self.code.stops.is_empty()
    }

    /// Puts a program beside the replay, with this many lines of the next step run. `stops` is as in `CodeLines`.
    pub fn set_code(&mut self, stops: Rc<[Vec<bool>]>, lines_done: usize) {
        self.code.stops = stops;
        let most = if self.goes_by_line() { self.code.count(self.step() + 1).saturating_sub(1) } else { 0 };
        self.code.done = lines_done.min(most);
        self.question.take_if(|_| self.code.done > 0);
    }

    /// How many lines of the next step have run.
    pub fn lines_done(&self) -> usize {
        self.code.done
    }

    pub fn position(&self) -> Position {
        Position { shown: self.shown(), line: self.goes_by_line().then_some(self.code.done) }
    }

    pub fn question(&self) -> Option<Stretch> {
        self.question
    }

    /// The question that is waiting, or that a program is in the middle of, or else the caption of what is showing.
    pub fn caption(&self, words: &Words) -> Caption {
        match self.question.or((self.code.done > 0).then(|| self.position().steps())) {
            Some(next) => self.replay.question(words, next),
            None => self.replay.caption(words, self.shown),
        }
    }

    pub fn motion(&self) -> Option<Motion> {
        self.motion
    }

    pub fn due(&self) -> Option<f64> {
        self.due
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    pub fn apply(&mut self, command: Playback, now: f64) {
        let Pacing { pace, speed, asks_first, .. } = self.pacing;
        match command {
            Playback::First => self.seek(0, pace),
            Playback::Last => self.seek(u64::MAX, pace),
            Playback::Seek(step) | Playback::Drag(step) => self.seek(step, pace),
            // With questions, Back goes from a question to the answer before it, and from there to its question.
            Playback::Back if self.question.is_some() => self.question = None,
            Playback::Back => {
                self.back(pace, now);
                if asks_first && self.code.done == 0 {
                    self.ask();
                }
            }
            Playback::Next if self.is_question_due() => self.ask(),
            Playback::Next => self.forward(pace, now),
            Playback::BackPhase => self.back(Pace::Phase, now),
            Playback::NextPhase => self.forward(Pace::Phase, now),
            Playback::Enter(step) => {
                self.seek(step, pace);
                self.forward(pace, now);
            }
            Playback::TogglePlay if !self.is_playing() => self.play(now),
            Playback::TogglePlay | Playback::Pause => self.pause(),
            Playback::Tick => self.tick(now),
            Playback::SetPace(pace) => {
                (self.pacing.pace, self.code.done) = (pace, 0);
                if self.question.is_some() {
                    self.ask();
                }
            }
            Playback::SetSpeed(new) => {
                self.due = self.due.map(|due| now + (due - now).max(0.0) * speed.factor() / new.factor());
                self.pacing.speed = new;
            }
            Playback::AskFirst(is_on) => {
                self.pacing.asks_first = is_on;
                if is_on { self.ask() } else { self.question = None }
            }
        }
    }

    pub fn pause(&mut self) {
        self.due = None;
    }

    /// Pauses with a question about the next move, if there is one.
    pub fn ask(&mut self) {
        self.pause();
        self.code.done = 0;
        let start = self.step();
        self.question = self.replay.stretch_around(start + 1, self.pacing.pace).map(|next| Stretch { start, ..next });
    }

    /// Pauses, and moves to the end of the next line, step, group or phase.
    pub fn forward(&mut self, unit: Pace, now: f64) {
        self.pause();
        if unit == Pace::Line && self.run_line() {
            return;
        }
        if let Some(moved) = self.advance(unit) {
            self.motion = Some(self.by_hand(moved, now));
        }
    }

    fn goes_by_line(&self) -> bool {
        self.pacing.pace == Pace::Line && self.has_code()
    }

    fn is_question_due(&self) -> bool {
        self.pacing.asks_first && self.question.is_none() && self.code.done == 0
    }

    /// Runs the next line, unless that is the one that makes a step.
    fn run_line(&mut self) -> bool {
        let is_within_step = self.code.done + 1 < self.code.count(self.step() + 1);
        if is_within_step {
            (self.code.done, self.question) = (self.code.done + 1, None);
        }
        is_within_step
    }

    fn seek(&mut self, step: u64, unit: Pace) {
        self.shown = self.replay.stretch_ending_at(step.min(self.replay.step_count()), unit);
        (self.motion, self.due, self.question, self.code.done) = (None, None, None, 0);
        self.partial_moves.clear();
    }

    /// Pauses, and moves to the start of this line, step, group or phase.
    fn back(&mut self, unit: Pace, now: f64) {
        (self.due, self.question) = (None, None);
        if unit == Pace::Line && self.code.done > 0 {
            self.code.done -= 1;
            return;
        }
        self.code.done = 0;
        if let Some(whole) = self.replay.stretch_around(self.step(), unit) {
            let end = self.step();
            let partial = self.partial_moves.pop_if(|partial| partial.end == end && partial.unit == whole.unit);
            let moved = partial.unwrap_or(Stretch { end, ..whole });
            self.partial_moves.retain(|partial| partial.end <= moved.start);
            if unit == Pace::Line {
                self.code.done = self.code.count(moved.end).saturating_sub(1);
            }
            self.shown = self.replay.stretch_ending_at(moved.start, unit);
            self.motion = Some(Motion { is_backward: true, ..self.by_hand(moved, now) });
        }
    }

    /// Starts playing at once, from the beginning if the end has been reached.
    fn play(&mut self, now: f64) {
        if self.is_finished() {
            self.seek(0, self.pacing.pace);
        }
        self.due = Some(now);
        self.tick(now);
    }

    /// Makes every move that has fallen due, so that a slow machine plays as fast as a quick one.
    fn tick(&mut self, now: f64) {
        let Pacing { pace, speed, asks_first, follows } = self.pacing;
        if self.replay.order() > LARGEST_DRAWN && !asks_first && !follows {
            return self.sweep(now);
        }
        while let Some(due) = self.due.filter(|&due| due <= now) {
            if self.is_question_due() {
                return self.ask();
            }
            if self.goes_by_line() && self.run_line() {
                self.due = (!self.code.is_at_stop(self.step())).then_some(due + LINE_TIME / speed.factor());
                continue;
            }
            let Some(mut moved) = self.advance(pace) else { return self.pause() };
            let is_stop = |&step: &u64| {
                if pace == Pace::Line { self.code.is_at_stop(step) } else { self.code.stops_within(step) }
            };
            let stop = self.has_code().then(|| moved.steps().find(is_stop)).flatten();
            if let Some(step) = stop {
                self.shown = self.replay.stretch_ending_at(step, Pace::Step);
                moved.end = step;
            }
            let beat = beat(&*self.replay, moved) / speed.factor();
            let beat = if asks_first { beat.max(ANSWER_TIME) } else { beat };
            let duration = (travel_time(&*self.replay, moved) / speed.factor()).min(beat * TRAVEL_SHARE);
            let motion = Motion { stretch: moved, is_backward: false, started: due, duration };
            self.motion = (duration >= SHORTEST_TRAVEL).then_some(motion);
            self.due = (stop.is_none() && !self.is_finished()).then_some(due + beat);
        }
    }

    /// A large square plays like a video, with as many steps to a frame as have fallen due.
    fn sweep(&mut self, now: f64) {
        let Some(due) = self.due.filter(|&due| due <= now) else { return };
        let beat = LARGE_TIME / self.replay.step_count() as f64 / self.pacing.speed.factor();
        let count = ((now - due) / beat) as u64 + 1;
        self.seek(self.step().saturating_add(count), Pace::Step);
        self.due = (!self.is_finished()).then_some(due + count as f64 * beat);
    }

    /// Returns the steps that were made.
    fn advance(&mut self, unit: Pace) -> Option<Stretch> {
        (self.question, self.code.done) = (None, 0);
        let start = self.step();
        self.shown = self.replay.stretch_around(start + 1, unit)?;
        let moved = Stretch { start, ..self.shown };
        if moved != self.shown {
            self.partial_moves.push(moved);
        }
        Some(moved)
    }

    fn by_hand(&self, stretch: Stretch, now: f64) -> Motion {
        let duration = travel_time(&*self.replay, stretch) / self.pacing.speed.factor().min(FASTEST_BY_HAND);
        Motion { stretch, is_backward: false, started: now, duration }
    }
}
