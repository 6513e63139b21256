//! The steps that are shown together, under one caption.

use std::ops::Range;

use magic_squares_core::{Step, Trace};

use crate::settings::Pace;

/// The steps after `start`, up to and including `end`. They lie in one phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub start: u64,
    pub end: u64,
    pub unit: Pace,
}

impl Stretch {
    /// The step, group or phase that a step belongs to.
    pub fn around(trace: &Trace, step: u64, unit: Pace) -> Option<Self> {
        let phase = trace.phase_of(step)?;
        let Range { start, end } = match unit {
            Pace::Step => step - 1..step,
            Pace::Group => trace.group_of(step)?,
            Pace::Phase => phase.start()..phase.end(),
        };
        Some(Self { start, end, unit: if end - start == 1 { Pace::Step } else { unit } })
    }

    /// What to show after `step` steps: the whole unit if it ends there, or else the last step.
    pub fn ending_at(trace: &Trace, step: u64, unit: Pace) -> Self {
        let whole = Self::around(trace, step, unit).filter(|stretch| stretch.end == step);
        whole.unwrap_or(Self { start: step.saturating_sub(1), end: step, unit: Pace::Step })
    }

    /// The whole construction, one unit at a time.
    pub fn all(trace: &Trace, unit: Pace) -> impl Iterator<Item = Self> {
        std::iter::successors(Self::around(trace, 1, unit), move |last| Self::around(trace, last.end + 1, unit))
    }

    pub fn step_count(&self) -> u64 {
        self.end - self.start
    }

    pub fn steps<'a>(&self, trace: &'a Trace) -> impl DoubleEndedIterator<Item = Step> + use<'a> {
        (self.start + 1..=self.end).filter_map(|step| trace.step(step))
    }
}
