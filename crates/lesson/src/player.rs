//! Where the construction stands, and how it moves on. Times are milliseconds on any one clock.

use magic_squares_core::{Edit, Route, Trace};

use crate::{
    order::LARGEST_DRAWN,
    settings::{Pace, Settings},
    stretch::Stretch,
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

/// Numbers on their way. It only decorates: the step has changed already.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub stretch: Stretch,
    pub is_backward: bool,
    pub started: f64,
    pub duration: f64,
}

impl Motion {
    /// How far the stretch has got, from 0 to 1, or `None` once every number has landed.
    pub fn progress(&self, now: f64) -> Option<f64> {
        let elapsed = ((now - self.started) / self.duration).max(0.0);
        (elapsed < 1.0).then_some(if self.is_backward { 1.0 - elapsed } else { elapsed })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    shown: Stretch,
    motion: Option<Motion>,
    /// When the next move is due, while playing.
    due: Option<f64>,
    /// The move that the class has been asked about, and that comes next.
    question: Option<Stretch>,
}

impl Player {
    /// Paused after `step` steps, or at the end if there are fewer.
    pub fn at(trace: &Trace, step: u64, pace: Pace) -> Self {
        Self {
            shown: Stretch::ending_at(trace, step.min(trace.step_count()), pace),
            motion: None,
            due: None,
            question: None,
        }
    }

    pub fn step(&self) -> u64 {
        self.shown.end
    }

    /// During a question this is no step at all, so that no arrow or lit rule hints at the answer.
    pub fn shown(&self) -> Stretch {
        match self.question {
            Some(_) => Stretch { start: self.step(), end: self.step(), unit: Pace::Step },
            None => self.shown,
        }
    }

    pub fn question(&self) -> Option<Stretch> {
        self.question
    }

    /// Pauses with a question about the next move, if there is one.
    pub fn ask(&mut self, trace: &Trace, unit: Pace) {
        self.pause();
        let start = self.step();
        self.question = Stretch::around(trace, start + 1, unit).map(|next| Stretch { start, ..next });
    }

    pub fn withdraw_question(&mut self) {
        self.question = None;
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

    pub fn pause(&mut self) {
        self.due = None;
    }

    /// Pauses, and moves to the end of the next step, group or phase.
    pub fn forward(&mut self, trace: &Trace, unit: Pace, settings: Settings, now: f64) {
        self.pause();
        if let Some(moved) = self.advance(trace, unit) {
            self.motion = Some(by_hand(trace, moved, settings, now));
        }
    }

    /// Pauses, and moves to the start of this step, group or phase.
    pub fn back(&mut self, trace: &Trace, unit: Pace, settings: Settings, now: f64) {
        self.pause();
        self.withdraw_question();
        if let Some(whole) = Stretch::around(trace, self.step(), unit) {
            let moved = Stretch { end: self.step(), ..whole };
            self.shown = Stretch::ending_at(trace, moved.start, unit);
            self.motion = Some(Motion { is_backward: true, ..by_hand(trace, moved, settings, now) });
        }
    }

    /// Starts playing at once, from the beginning if the square is finished.
    pub fn play(&mut self, trace: &Trace, settings: Settings, now: f64, stops_at: &dyn Fn(u64) -> bool) {
        if self.step() == trace.step_count() {
            *self = Self::at(trace, 0, settings.pace);
        }
        self.due = Some(now);
        self.tick(trace, settings, now, stops_at);
    }

    /// Makes every move that has fallen due, so that a slow machine plays as fast as a quick one.
    /// It pauses after any step that `stops_at` picks, even in the middle of a group or a phase.
    pub fn tick(&mut self, trace: &Trace, settings: Settings, now: f64, stops_at: &dyn Fn(u64) -> bool) {
        if trace.order() > LARGEST_DRAWN && !settings.asks_first && !settings.follows {
            return self.sweep(trace, settings, now);
        }
        while let Some(due) = self.due.filter(|&due| due <= now) {
            if settings.asks_first && self.question.is_none() {
                return self.ask(trace, settings.pace);
            }
            let Some(mut moved) = self.advance(trace, settings.pace) else { return self.pause() };
            let stop = (moved.start + 1..=moved.end)
                .take_while(|_| trace.order() <= LARGEST_DRAWN)
                .find(|&step| stops_at(step));
            if let Some(step) = stop {
                self.shown = Stretch::ending_at(trace, step, Pace::Step);
                moved.end = step;
            }
            let beat = beat(trace, moved) / settings.speed.factor();
            let beat = if settings.asks_first { beat.max(ANSWER_TIME) } else { beat };
            let duration = (travel_time(trace, moved) / settings.speed.factor()).min(beat * TRAVEL_SHARE);
            let motion = Motion { stretch: moved, is_backward: false, started: due, duration };
            self.motion = (duration >= SHORTEST_TRAVEL).then_some(motion);
            self.due = (stop.is_none() && self.step() < trace.step_count()).then_some(due + beat);
        }
    }

    /// A large construction plays like a video, with as many steps to a frame as have fallen due.
    fn sweep(&mut self, trace: &Trace, settings: Settings, now: f64) {
        let Some(due) = self.due.filter(|&due| due <= now) else { return };
        let beat = LARGE_TIME / trace.step_count() as f64 / settings.speed.factor();
        let count = ((now - due) / beat) as u64 + 1;
        *self = Self::at(trace, self.step().saturating_add(count), Pace::Step);
        self.due = (self.step() < trace.step_count()).then_some(due + count as f64 * beat);
    }

    /// Stretches the wait for the next move, when the speed changes.
    pub fn scale_wait(&mut self, factor: f64, now: f64) {
        self.due = self.due.map(|due| now + (due - now).max(0.0) * factor);
    }

    /// Returns the steps that were made.
    fn advance(&mut self, trace: &Trace, unit: Pace) -> Option<Stretch> {
        self.withdraw_question();
        let start = self.step();
        self.shown = Stretch::around(trace, start + 1, unit)?;
        Some(Stretch { start, ..self.shown })
    }
}

fn by_hand(trace: &Trace, stretch: Stretch, settings: Settings, now: f64) -> Motion {
    let duration = travel_time(trace, stretch) / settings.speed.factor().min(FASTEST_BY_HAND);
    Motion { stretch, is_backward: false, started: now, duration }
}

/// How long a stretch stays in view at normal speed. A mark has the most to read.
pub(crate) fn beat(trace: &Trace, stretch: Stretch) -> f64 {
    match stretch.unit {
        Pace::Step
            if trace.step(stretch.end).is_some_and(|step| {
                matches!(step.edit, Edit::Mark | Edit::Note | Edit::Raise { .. } | Edit::Turn(_))
            }) =>
        {
            3000.0
        }
        Pace::Step => 1200.0,
        Pace::Group => 2500.0,
        Pace::Phase => 4000.0,
    }
}

pub(crate) fn travel_time(trace: &Trace, stretch: Stretch) -> f64 {
    let Some(step) = trace.step(stretch.end) else { return 0.0 };
    match (stretch.unit, step.edit, step.route) {
        (_, Edit::Turn(_), _) => 1600.0,
        (Pace::Phase, Edit::Write { .. }, _) => 2200.0,
        (Pace::Phase | Pace::Group, ..) => 1400.0,
        (_, Edit::Write { .. }, None | Some(Route::Direct { .. })) => 450.0,
        _ => 900.0,
    }
}
