//! Reading a fragment. Every wrong value gets a problem; none is changed silently.

use std::borrow::Cow;

use magic_squares_core::{Cell, Method};

use super::{Link, SWITCHES, Switch, exercise::without};
use crate::{
    construction::Construction,
    describe::{method_name, option_value_name, phase_name},
    language::Language,
    number::narrow,
    numbers::Numbers,
    order::{self, Typed},
    problem::{Offer, Problem, quote},
    settings::{Breakpoints, Choice, Layer, View},
    words::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// All that was right, with defaults for the rest.
    pub link: Link,
    pub problems: Vec<Problem>,
}

/// A problem whose offers can be made only once the rest of the link is known.
type Pending = Box<dyn FnOnce(&Link) -> Problem>;

/// Without `IS_FULL` it refuses whatever is wrong or unusual, and the code for those is left out.
pub(super) struct Reader<'a, const IS_FULL: bool = true> {
    pub pairs: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub link: Link,
    pending: Vec<Pending>,
    is_refused: bool,
    is_order_refused: bool,
}

pub fn read(fragment: &str) -> Reading {
    let mut reader = <Reader>::at_view(fragment);
    match reader.link.view {
        View::Watch => {
            reader.lesson();
            reader.breakpoints();
        }
        View::Check => reader.check(),
        View::Gallery => reader.gallery(),
        View::Practise | View::Worksheets => reader.exercise(),
    }
    reader.language();

    // An offer follows whichever language is showing when it is taken.
    let base = Link { language: None, ..reader.link.clone() };
    Reading { problems: reader.pending.into_iter().map(|problem| problem(&base)).collect(), link: reader.link }
}

/// A link to Watch with no breakpoints or numbers of its own, and nothing wrong in it.
pub fn read_watch(fragment: &str) -> Option<Link> {
    let mut reader = Some(Reader::<false>::at_view(fragment)).filter(|reader| reader.link.view == View::Watch)?;
    reader.lesson();
    reader.language();
    (!reader.is_refused && reader.value(Breakpoints::KEY).is_none()).then_some(reader.link)
}

impl<'a, const IS_FULL: bool> Reader<'a, IS_FULL> {
    fn at_view(fragment: &'a str) -> Self {
        let fragment = fragment.trim_start_matches('#');
        let (view, query) = match fragment.split_once('?') {
            Some(parts) => parts,
            None if fragment.contains('=') => ("", fragment.trim_start_matches('/')),
            None => (fragment, ""),
        };
        let pairs = form_urlencoded::parse(query.as_bytes()).collect();
        let mut reader =
            Self { pairs, link: Link::default(), pending: Vec::new(), is_refused: false, is_order_refused: false };
        reader.view(view.trim_matches('/'));
        reader
    }

    /// Of two values the later counts, so that appending a key to a link works. Empty is absent.
    pub fn value(&self, key: &str) -> Option<String> {
        let (_, value) = self.pairs.iter().rfind(|(name, _)| name == key)?;
        Some(value.trim().to_owned()).filter(|value| !value.is_empty())
    }

    pub fn report(&mut self, message: Message, offers: impl FnOnce(&Link) -> Vec<Offer> + 'static) {
        self.note(|link| Problem { message, offers: offers(link) });
    }

    fn refuse(&mut self, refusal: order::Refusal) {
        self.is_order_refused = true;
        self.note(|link| refusal.into_problem(link));
    }

    fn note(&mut self, problem: impl FnOnce(&Link) -> Problem + 'static) {
        self.is_refused = true;
        if IS_FULL {
            self.pending.push(Box::new(problem));
        }
    }

    fn view(&mut self, view: &str) {
        if let Some(view) = View::from_id(view) {
            self.link.view = view;
        } else if !view.is_empty() {
            let decoded = form_urlencoded::parse(view.as_bytes()).next().map(|(name, _)| name).unwrap_or_default();
            let message = Message::new("link-view").text("value", quote(&decoded));
            let nearest = nearest_first(View::ALL.iter().copied(), View::id, &decoded)[0];
            let misspelt = Some(nearest).filter(|&view| view != View::Watch && likeness(view.id(), &decoded) >= 0.5);
            self.report(message, move |link| {
                let offer = |view: View| Offer { label: view.label(), link: Link { view, ..link.clone() } };
                misspelt
                    .map(offer)
                    .into_iter()
                    .chain([Offer { label: "offer-watch".into(), link: link.clone() }])
                    .collect()
            });
        }
    }

    fn lesson(&mut self) {
        self.construction();
        self.step();
        self.choice(|link, pace| link.settings.pace = pace);
        self.choice(|link, speed| link.settings.speed = speed);
        self.choice(|link, panel| link.settings.panel = panel);
        self.choice(|link, array| link.settings.array = array);
        self.choice(|link, shading| link.settings.shading = shading);
        self.selection();
        self.layers();
        SWITCHES.into_iter().for_each(|switch| self.switch(switch));
    }

    fn selection(&mut self) {
        let Some(text) = self.value("at").filter(|_| !self.is_order_refused) else { return };
        let order = u64::from(self.link.trace.order());
        let index = |text| {
            if let Some(Typed::Whole(index)) = Typed::read(text) {
                (index < order).then_some(index as i32)
            } else {
                None
            }
        };
        self.link.selected =
            text.split_once([',', '，']).and_then(|(row, col)| Some(Cell::new(index(row)?, index(col)?)));
        if self.link.selected.is_none() {
            self.report(Message::new("link-at").text("value", quote(&text)).number("last", order - 1), |link| {
                vec![without(link)]
            });
        }
    }

    pub fn construction(&mut self) {
        let named = self.method();
        let guide = named.unwrap_or(self.link.trace.method());
        let order =
            match self.value("n").map(|text| order::read(&text, guide, self.link.view.largest_order())).transpose() {
                Ok(order) => order,
                Err(refusal) => {
                    self.refuse(refusal);
                    None
                }
            };
        let method = named.or_else(|| Method::usual_for(order?).ok()).unwrap_or(guide);
        if let Some(order) = order.filter(|&order| !method.fits(order)) {
            self.refuse(order::misfit(method, order));
        }
        let order = order.filter(|&order| method.fits(order)).unwrap_or_else(|| order::opening_order(method));
        if let Ok(trace) = method.trace(order) {
            self.link = self.link.with_trace(trace);
        }
        self.options(method);
        self.choice(|link, turn| *link = link.with_turn(turn));
        if !IS_FULL {
            self.is_refused |= Numbers::KEYS.iter().any(|key| self.value(key).is_some());
            return;
        }
        let trace = self.link.trace.turned(self.link.trace.turn());
        if let Some(own) = self.numbers(|numbers| Construction::new(trace, numbers)) {
            self.link = self.link.with_construction(own);
        }
    }

    /// What `fit` makes of the link's own numbers, if nothing is wrong with them.
    pub fn numbers<T>(&mut self, fit: impl FnOnce(Numbers) -> Result<T, Message>) -> Option<T> {
        let fitted = Numbers::read(|key| self.value(key)).and_then(fit);
        fitted.map_err(|message| self.report(message, |link| vec![without(link)])).ok()
    }

    fn method(&mut self) -> Option<&'static Method> {
        let id = self.value("method")?;
        let found = Method::by_id(&id).ok();
        if found.is_none() {
            self.report(Message::new("link-method").text("value", quote(&id)), move |link| {
                let nearest = nearest_first(Method::all().chain(Method::experiments()), |method| method.id(), &id)[0];
                let misspelt = Some(nearest).filter(|method| likeness(method.id(), &id) >= 0.5);
                let mut methods: Vec<_> = misspelt.into_iter().chain([link.trace.method()]).collect();
                methods.dedup();
                let offer = |method| {
                    let link = if method == link.trace.method() { link.clone() } else { link.with_method(method)? };
                    let label = Message::new("offer-method").message("method", method_name(method));
                    Some(Offer { label: label.number("n", link.trace.order()), link })
                };
                methods.into_iter().filter_map(offer).collect()
            });
        }
        found
    }

    fn options(&mut self, method: &'static Method) {
        for id in method.parameters().iter().map(|parameter| parameter.id()) {
            let Some(value) = self.value(id) else { continue };
            match self.link.with_option(id, &value.chars().map(narrow).collect::<String>()) {
                Some(link) => self.link = link,
                None if self.is_order_refused => {}
                None => self.report(wrong_value(id, &value), |link| vec![without(link)]),
            }
        }
        for option in method.options() {
            let Some(value) = self.value(option.id()) else { continue };
            if let Some(link) = self.link.with_option(option.id(), &value) {
                self.link = link;
                continue;
            }
            self.report(wrong_value(option.id(), &value), move |link| {
                let offer = |known| {
                    let label = option_value_name(method, option, known);
                    Some(Offer { label, link: link.with_option(option.id(), known)? })
                };
                let values = nearest_first(option.values().iter().copied(), |known| known, &value);
                values.into_iter().filter_map(offer).collect()
            });
        }
    }

    fn step(&mut self) {
        let Some(text) = self.value("step") else { return };
        let trace = self.link.trace.clone();
        let last = trace.step_count();
        let named = trace.phases().iter().find(|phase| phase.id() == text).map(|phase| phase.end());
        let typed = Typed::read(&text);
        let step = match typed {
            Some(Typed::Whole(step)) => Some(step).filter(|&step| step <= last),
            _ => named.or((text == "end").then_some(last)),
        };
        if let Some(step) = step {
            self.link.step = step;
            return;
        }
        // The step may be right for the order that was meant.
        if self.is_order_refused {
            return;
        }

        let to_step = |step: u64| (Message::new("offer-step").number("step", step), step);
        let (id, instead) = match typed {
            Some(Typed::Whole(_)) => ("link-step-past-end", vec![("offer-last".into(), last)]),
            Some(Typed::Above(step)) => ("link-step", vec![to_step(step.min(last))]),
            Some(Typed::Negative) => ("link-step", vec![("offer-first".into(), 0)]),
            None => {
                let phase = nearest_first(trace.phases().iter(), |phase| phase.id(), &text)[0];
                let after = Message::new("offer-phase").message("phase", phase_name(phase));
                ("link-step", vec![(after, phase.end()), ("offer-first".into(), 0)])
            }
        };
        self.report(Message::new(id).text("value", quote(&text)).number("last", last), |link| {
            instead.into_iter().map(|(label, step)| Offer { label, link: Link { step, ..link.clone() } }).collect()
        });
    }

    pub fn choice<C: Choice>(&mut self, set: fn(&mut Link, C)) {
        let Some(value) = self.value(C::KEY) else { return };
        match C::from_id(&value) {
            Some(choice) => set(&mut self.link, choice),
            None => self.offer_choices(&value, nearest_first(C::ALL.iter().copied(), C::id, &value), set),
        }
    }

    fn breakpoints(&mut self) {
        let Some(list) = self.value(Breakpoints::KEY) else { return };
        let stoppable = self.link.listing().map(|listing| listing.stoppable()).unwrap_or_default();
        let mut wrong = None;
        for text in list.split(',').filter(|text| !text.trim().is_empty()) {
            let line = match Typed::read(text) {
                Some(Typed::Whole(number)) => usize::try_from(number).ok().and_then(|number| number.checked_sub(1)),
                _ => None,
            };
            match line.filter(|&line| stoppable.get(line) == Some(&true)) {
                Some(line) => self.link.settings.breakpoints.set(line, true),
                None => wrong = wrong.or(Some(text)),
            }
        }
        if let Some(text) = wrong {
            self.report(wrong_value(Breakpoints::KEY, text), |link| vec![without(link)]);
        }
    }

    fn layers(&mut self) {
        let hide: fn(&mut Link, Layer) = |link, layer| link.settings.layers.set(layer, false);
        let list = self.value(Layer::KEY).unwrap_or_default();
        let mut wrong = None;
        for id in list.split(',').map(str::trim).filter(|id| !id.is_empty()) {
            match Layer::from_id(id) {
                Some(layer) => hide(&mut self.link, layer),
                None => wrong = wrong.or(Some(id)),
            }
        }
        if let Some(id) = wrong {
            self.offer_choices(id, nearest_first(Layer::ALL.iter().copied(), Layer::id, id), hide);
        }
    }

    pub fn switch(&mut self, (key, field): Switch) {
        match self.value(key).as_deref() {
            None | Some("0") => {}
            Some("1") => *field(&mut self.link) = true,
            Some(value) => self.report(wrong_value(key, value), move |link| {
                let offer = |(label, is_on): (&'static str, bool)| {
                    let mut link = link.clone();
                    *field(&mut link) = is_on;
                    Offer { label: label.into(), link }
                };
                [("offer-on", true), ("offer-off", false)].map(offer).into()
            }),
        }
    }

    fn language(&mut self) {
        let Some(tag) = self.value(Language::KEY) else { return };
        // Language tags ignore case by definition.
        self.link.language = Language::ALL.iter().copied().find(|known| known.id().eq_ignore_ascii_case(&tag));
        if self.link.language.is_none() {
            let meant = Language::for_tag(&tag);
            let others = Language::ALL.iter().copied().filter(|&known| Some(known) != meant);
            let languages = meant.into_iter().chain(others).collect();
            self.offer_choices(&tag, languages, |link, language| link.language = Some(language));
        }
    }

    pub fn offer_choices<C: Choice>(&mut self, value: &str, choices: Vec<C>, set: fn(&mut Link, C)) {
        self.report(wrong_value(C::KEY, value), move |link| {
            let offer = |choice: C| {
                let mut link = link.clone();
                set(&mut link, choice);
                Offer { label: choice.label(), link }
            };
            choices.into_iter().map(offer).collect()
        });
    }
}

pub(super) fn wrong_value(key: &str, value: &str) -> Message {
    Message::new("link-value").text("key", key).text("value", quote(value))
}

/// Sorts by likeness to what was typed.
pub(super) fn nearest_first<T: Copy>(
    known: impl Iterator<Item = T>,
    id: impl Fn(T) -> &'static str,
    typed: &str,
) -> Vec<T> {
    let known: Vec<_> = known.collect();
    let ids: Vec<_> = known.iter().map(|&item| id(item)).collect();
    ranking(&ids, typed).into_iter().map(|index| known[index]).collect()
}

/// The lists are short, and the standard sort would add kilobytes to a first visit.
fn ranking(ids: &[&str], typed: &str) -> Vec<usize> {
    let mut left: Vec<_> = (0..ids.len()).collect();
    let take_nearest = || {
        let nearest = (0..left.len()).min_by_key(|&at| (-1000.0 * likeness(ids[left[at]], typed)) as i32)?;
        Some(left.remove(nearest))
    };
    std::iter::from_fn(take_nearest).collect()
}

/// From 0 to 1. Only the start of a long text is compared.
fn likeness(id: &str, typed: &str) -> f64 {
    strsim::normalized_levenshtein(id, &quote(typed).to_ascii_lowercase())
}
