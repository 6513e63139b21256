//! One pass through a view's table of keys both reads a link and writes one.

use std::ops::RangeInclusive;

use model::{choice::Choice, number::Number, own_numbers::OwnNumbers};
use words::{Language, Message, quote};

use super::{
    link::Link,
    problem::{Offer, Problem},
    spelling::nearest_first,
};

/// What a view keeps in its link.
pub trait Route: Clone + Default {
    const VIEW: &str;

    /// The table: a call for each key, in the order in which links have them.
    /// Saved work is found by its exact link, so that order must not change.
    fn keys(&mut self, keys: &mut Keys);

    fn read(keys: &mut Keys) -> Self {
        let mut route = Self::default();
        route.keys(keys);
        route
    }

    fn link(&self) -> Link {
        let mut keys = Keys::new(Link::default(), Self::VIEW);
        self.clone().keys(&mut keys);
        keys.written
    }
}

/// Each method sets a field from the given link if that has its key, and then writes the field's value,
/// unless it is the default. Every wrong value gets a problem; none is changed silently.
pub struct Keys {
    /// It has no view where a link is only being written.
    pub given: Link,
    /// All that was right.
    pub written: Link,
    pub problems: Vec<Problem>,
    /// Other keys may be right for the order that was meant, and are then not complained of.
    pub is_order_refused: bool,
    /// The link's text is somebody's work, which the view takes as its own and keeps out of the address.
    pub is_private: bool,
}

impl Keys {
    pub fn new(given: Link, view: &str) -> Self {
        Self { given, written: Link::to(view), problems: Vec::new(), is_order_refused: false, is_private: false }
    }

    pub fn value(&self, key: &str) -> Option<String> {
        self.given.value(key).map(Into::into)
    }

    pub fn write(&mut self, key: &str, value: impl ToString) {
        let value = value.to_string();
        if !value.is_empty() {
            self.written.push(key, value);
        }
    }

    pub fn report(&mut self, message: Message, offers: impl IntoIterator<Item = Offer>) {
        self.problems.push(Problem::new(message, offers));
    }

    /// Says only that the key cannot have this value.
    pub fn refuse(&mut self, key: &str, value: &str, offers: impl IntoIterator<Item = Offer>) {
        self.report(Message::new("link-value").text("key", key).text("value", quote(value)), offers);
    }

    pub fn choice<C: Choice + Default>(&mut self, field: &mut C) {
        self.read_choice(field, C::ALL);
        if *field != C::default() {
            self.write(C::KEY, field.id());
        }
    }

    /// One of the `allowed` positions, which is written even if it is the default.
    pub fn stated_choice<C: Choice>(&mut self, field: &mut C, allowed: &[C]) {
        self.read_choice(field, allowed);
        self.write(C::KEY, field.id());
    }

    pub fn read_choice<C: Choice>(&mut self, field: &mut C, allowed: &[C]) {
        let Some(value) = self.value(C::KEY) else { return };
        match C::from_id(&value).filter(|choice| allowed.contains(choice)) {
            Some(choice) => *field = choice,
            None => {
                let offer = |choice: C| Offer::new(choice.label(), Link::change(C::KEY, choice.id()));
                self.refuse(
                    C::KEY,
                    &value,
                    nearest_first(allowed.iter().copied(), C::id, &value).into_iter().map(offer),
                );
            }
        }
    }

    pub fn switch(&mut self, key: &str, field: &mut bool) {
        match self.value(key).as_deref() {
            None => {}
            Some("0") => *field = false,
            Some("1") => *field = true,
            Some(value) => self.refuse(
                key,
                value,
                [Offer::new("offer-on", Link::change(key, 1)), Offer::new("offer-off", Link::default())],
            ),
        }
        if *field {
            self.write(key, 1);
        }
    }

    /// A whole number within limits, which is always written. A wrong one is answered with the nearest that is right.
    pub fn whole<T: Copy + Into<i64> + TryFrom<i64>>(&mut self, key: &str, field: &mut T, limits: RangeInclusive<T>) {
        let (least, most) = ((*limits.start()).into(), (*limits.end()).into());
        if let Some(number) = self.read_whole(key, least, most).and_then(|number| T::try_from(number).ok()) {
            *field = number;
        }
        self.write(key, (*field).into());
    }

    /// The step of something that has a few.
    pub fn slide(&mut self, step: &mut u64, last: u64) {
        if self.value("step").as_deref() == Some("end") {
            *step = last;
        } else if let Some(read) = self.read_whole("step", 0, last as i64) {
            *step = read as u64;
        }
        if *step > 0 {
            self.write("step", *step);
        }
    }

    /// For steps that are made later, so that their number is not known. `end` is kept as a step past any last one.
    pub fn awaited_step(&mut self, step: &mut u64, most: u64) {
        if *step == u64::MAX || self.value("step").as_deref() == Some("end") {
            *step = u64::MAX;
            self.write("step", "end");
        } else {
            self.slide(step, most);
        }
    }

    /// The order of a square that follows no method, and its numbers.
    pub fn order_and_numbers(&mut self, order: &mut u32, own_numbers: &mut OwnNumbers, orders: RangeInclusive<u32>) {
        self.whole("n", order, orders);
        self.numbers(own_numbers, *order);
    }

    /// The numbers of a square of this order.
    pub fn numbers(&mut self, own_numbers: &mut OwnNumbers, order: u32) {
        if let Some(read) = self.read_numbers(|numbers| numbers.scale(order).map(|_| numbers)) {
            *own_numbers = read;
        }
        self.write_numbers(own_numbers);
    }

    /// The same for loose tiles.
    pub fn tiles(&mut self, own_numbers: &mut OwnNumbers, order: u32) {
        if let Some(read) = self.read_numbers(|numbers| numbers.tiles(order).map(|_| numbers)) {
            *own_numbers = read;
        }
        self.write_numbers(own_numbers);
    }

    /// What `fit` makes of the link's own numbers, if it has any and nothing is wrong with them.
    pub(super) fn read_numbers<T>(&mut self, fit: impl FnOnce(OwnNumbers) -> Result<T, Message>) -> Option<T> {
        OwnNumbers::KEYS.iter().find(|key| self.given.value(key).is_some())?;
        let fitted = read::own_numbers(|key| self.value(key)).and_then(fit);
        fitted.map_err(|message| self.report(message, [Offer::without()])).ok()
    }

    pub(super) fn write_numbers(&mut self, own_numbers: &OwnNumbers) {
        for (key, value) in own_numbers.pairs() {
            self.write(key, value);
        }
    }

    pub fn read_whole(&mut self, key: &str, least: i64, most: i64) -> Option<i64> {
        let text = self.value(key)?;
        let typed = Number::read(&text).ok().and_then(|(number, _)| number.whole());
        let nearest = typed.unwrap_or(1).clamp(least, most);
        if typed == Some(nearest) {
            return typed;
        }
        let message = Message::new("link-whole").text("key", key).text("value", quote(&text));
        let offer =
            Offer::new(Message::new("offer-value").text("value", nearest.to_string()), Link::change(key, nearest));
        self.report(message.text("least", least.to_string()).text("most", most.to_string()), [offer]);
        None
    }

    /// It is only read, since a link that is offered follows whichever language is showing.
    pub fn language(&mut self) -> Option<Language> {
        let tag = self.value(Language::KEY)?;
        // Language tags ignore case by definition.
        let found = Language::ALL.iter().copied().find(|known| known.tag.eq_ignore_ascii_case(&tag));
        if found.is_none() {
            let meant = Language::for_tag(&tag);
            let languages =
                meant.into_iter().chain(Language::ALL.iter().copied().filter(|&known| Some(known) != meant));
            self.refuse(
                Language::KEY,
                &tag,
                languages.map(|known| Offer::new(known.label(), Link::change(Language::KEY, known.tag))),
            );
        }
        found
    }
}
