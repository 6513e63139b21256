//! Long work is an `async` function that calls `pause` often. Whoever runs it decides when the page gets a turn.

use std::{
    future::{Future, poll_fn},
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// About this many bytes or cells are dealt with between two pauses.
const STRIDE: usize = 4096;

/// Work that has been begun, and can be taken up again after each pause.
pub struct Resumable<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Resumable<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works until the next pause. Once it has given its result, it must not be called again.
    pub fn advance(&mut self) -> Option<T> {
        // A pause waits for nothing, so nothing needs to wake the work.
        let mut context = Context::from_waker(Waker::noop());
        match self.0.as_mut().poll(&mut context) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}

/// Does all of the work at once, for work that is known to be short.
pub fn finish<T>(work: impl Future<Output = T> + 'static) -> T {
    Resumable::new(work).finish()
}

/// Returns to whoever runs the work, and goes on at the next `advance`.
pub fn pause() -> impl Future<Output = ()> {
    let mut has_paused = false;
    poll_fn(move |_| {
        if has_paused {
            return Poll::Ready(());
        }
        has_paused = true;
        Poll::Pending
    })
}

/// Counts the work in a loop whose rounds are too short to pause after each.
#[derive(Default)]
pub struct Effort {
    since_pause: usize,
}

impl Effort {
    /// Whether a pause is due, after this much more.
    pub fn tires(&mut self, cost: usize) -> bool {
        self.since_pause += cost;
        let is_due = self.since_pause >= STRIDE;
        if is_due {
            self.since_pause = 0;
        }
        is_due
    }
}
