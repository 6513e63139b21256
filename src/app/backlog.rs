//! What is asked for before the extras have come waits for them, in order.

use magic_squares_lesson::{lesson::Command, words::Words};
use yew::{html::Scope, prelude::*};

use super::{App, Event};
use crate::extras;

#[derive(Default)]
pub struct Backlog {
    /// The first event that needed the extras, and all after it.
    events: Vec<Event>,
    is_fetching: bool,
    has_dropped_events: bool,
}

impl Backlog {
    pub fn fetch(&mut self, app: &Scope<App>) {
        if !std::mem::replace(&mut self.is_fetching, true) {
            app.send_future(async { Event::Fetched(extras::load().await) });
        }
    }

    /// Keeps an event that must wait, and gives back one that need not.
    pub fn admit(&mut self, event: Event, app: &Scope<App>) -> Option<Event> {
        self.has_dropped_events &= matches!(event, Event::Command(Command::Tick | Command::Point(_)));
        match &event {
            Event::Fetched(_) | Event::Command(Command::Tick | Command::Point(_)) => Some(event),
            Event::Command(command) if command.is_playback() && self.events.is_empty() => Some(event),
            _ => {
                self.events.push(event);
                self.fetch(app);
                None
            }
        }
    }

    pub fn release(&mut self) -> Vec<Event> {
        std::mem::take(self).events
    }

    /// After a failed fetch, so that stepping is not held up for ever.
    pub fn give_up(&mut self) {
        self.has_dropped_events = !self.release().is_empty();
    }

    pub fn view(&self, words: &Words) -> Html {
        let (class, id) = match self {
            Self { has_dropped_events: true, .. } => ("toast", "extras-failed"),
            Self { events, .. } if !events.is_empty() => ("toast waiting", "extras-waiting"),
            _ => return Html::default(),
        };
        html!(<p {class} role="status">{ words.say(id) }</p>)
    }
}
