//! Runs long work in slices, between which the browser draws and answers.

use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use model::jobs::Resumable;

use super::clock;

const SLICE_MS: f64 = 24.0;

type Timer = Rc<RefCell<Option<Timeout>>>;

/// Work that goes on until it is done, or this is dropped.
pub struct Running(Timer);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.take();
    }
}

/// Begins after `wait` milliseconds.
pub fn start<T: 'static>(wait: u32, job: Resumable<T>, done: impl FnOnce(T) + 'static) -> Running {
    let timer = Timer::default();
    let same = timer.clone();
    timer.replace(Some(Timeout::new(wait, move || run(job, same, done))));
    Running(timer)
}

/// Works for one slice, and gives the result if that was enough.
pub fn run_one<T>(work: &mut Resumable<T>) -> Option<T> {
    let end = clock::now() + SLICE_MS;
    while clock::now() < end {
        if let Some(result) = work.advance() {
            return Some(result);
        }
    }
    None
}

fn run<T: 'static>(mut work: Resumable<T>, timer: Timer, done: impl FnOnce(T) + 'static) {
    if let Some(result) = run_one(&mut work) {
        return done(result);
    }
    let same = timer.clone();
    timer.replace(Some(Timeout::new(0, move || run(work, same, done))));
}
