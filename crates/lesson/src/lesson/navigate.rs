//! Going from view to view, and from link to link. Each view is found again as it was left.

use std::rc::Rc;

use magic_squares_core::Method;

use super::{Command, Lesson};
use crate::{
    check::{self},
    exercise::{Activity, Exercise},
    link::{self, Link},
    order,
    practice::argument,
    settings::View,
    words::Message,
};

/// Enough for a square of order 32, and within what mail and chat programs pass on.
const LONGEST_SHARED: usize = 8000;

impl Lesson {
    /// The link for others, which carries the text that is checked if a link can hold it.
    pub fn shared_link(&self) -> Link {
        Link {
            text: Some(self.query.text.clone()).filter(|text| (1..=LONGEST_SHARED).contains(&text.len())),
            ..self.link()
        }
    }

    /// The link behind a view's tab, which opens it as it was left.
    pub fn tab(&self, view: View) -> Link {
        if let (View::Watch, Some(parked)) = (view, &self.parked) {
            return Link { language: Some(self.language), ..Link::clone(parked) };
        }
        let exercise = match view {
            View::Worksheets => self.exercise.for_puzzles(),
            _ => self.exercise.with_activity(self.exercise.activity),
        };
        self.tab_with(view, exercise)
    }

    /// Only Watch takes a large order, so the others get the method's opening one.
    pub fn tab_with(&self, view: View, exercise: Exercise) -> Link {
        let link = Link { view, exercise, ..self.link() };
        let is_too_large = link.shows_construction() && self.trace.order() > view.largest_order();
        is_too_large.then(|| link.with_order(order::opening_order(self.trace.method()))).flatten().unwrap_or(link)
    }

    pub(super) fn go(&mut self, link: Option<Link>) {
        let Some(link) = link else { return };
        self.player.pause();
        (self.view, self.language) = (link.view, link.language.unwrap_or(self.language));
        self.notice = None;
        if matches!(link.view, View::Practise | View::Worksheets) {
            self.exercise = link.exercise.clone();
        }
        if link.view == View::Gallery {
            self.showing = link.showing;
        } else if link.view == View::Check {
            self.take_text(link.text, link.meant);
        } else if link.view == View::Watch || (link.shows_construction() && link.trace != self.trace) {
            let is_too_large = self.trace.order() > link.view.largest_order();
            let parked = is_too_large.then(|| Box::new(Link { view: View::Watch, ..self.link() }));
            let parked = parked.or(self.parked.take()).filter(|_| link.view != View::Watch);
            let notice = is_too_large.then(|| {
                let message = Message::new("notice-parked").number("largest", link.view.largest_order());
                message.number("n", link.trace.order()).number("old", self.trace.order())
            });
            let mut left = std::mem::take(&mut self.left);
            left.retain(|trace| trace.method().family() != self.trace.method().family());
            left.push(self.trace.clone());
            let (shelved, query) = (std::mem::take(&mut self.shelved), std::mem::take(&mut self.query));
            *self = Self {
                parked,
                notice,
                left,
                shelved,
                query,
                exercise: self.exercise.clone(),
                showing: self.showing,
                ..Self::at(link, self.language)
            };
        }
    }

    /// A link with anything wrong in it leaves the board as it is.
    pub(super) fn visit(&mut self, fragment: &str) {
        let link::Reading { link, problems } = link::read(fragment);
        if problems.is_empty() {
            self.go(Some(link));
            self.left.clear();
            self.shelved.clear();
        } else {
            self.player.pause();
            (self.language, self.problems) = (link.language.unwrap_or(self.language), problems);
        }
    }

    pub(super) fn take_text(&mut self, text: Option<Rc<str>>, meant: Option<&'static Method>) {
        let is_linked = text.is_some();
        text.into_iter().for_each(|text| self.query.apply(check::Change::Replace(text)));
        (self.query.is_linked, self.query.meant) = (is_linked, meant);
    }

    /// Whether the step keys go through a few pictures, and not a construction.
    pub fn has_slides(&self) -> bool {
        self.view == View::Gallery || (self.view, self.exercise.activity) == (View::Practise, Activity::Argument)
    }

    /// Whether the command was one of the step keys, which here leave Watch alone.
    pub(super) fn step_slides(&mut self, command: &Command) -> bool {
        let (last, point) = match self.view {
            View::Gallery => (self.showing.exhibit.pattern_count(), &mut self.showing.pattern),
            _ => (argument::LAST, &mut self.exercise.point),
        };
        *point = match command {
            Command::Next | Command::NextPhase | Command::TogglePlay => (*point + 1).min(last),
            Command::Back | Command::BackPhase => point.saturating_sub(1),
            Command::First => 0,
            Command::Last => last,
            Command::Present(_) => *point,
            _ => return false,
        };
        true
    }
}
