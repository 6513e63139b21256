//! The state that is worth sharing, and its form in a URL's fragment. docs/links.md has the format.

mod exercise;
mod read;
mod views;

use std::rc::Rc;

use magic_squares_core::{Cell, Method, Trace, Turn};
pub use read::{Reading, read, read_watch};

use crate::{
    code::{Listing, Program, Source},
    construction::Construction,
    describe,
    exercise::{Activity, Exercise},
    gallery::Showing,
    language::Language,
    order, own_rule,
    settings::{Breakpoints, Choice, Layer, Settings, View},
    words::Message,
};

type Pairs = form_urlencoded::Serializer<'static, String>;

/// A switch's key, and its field.
type Switch = (&'static str, fn(&mut Link) -> &mut bool);

/// The switches that are either on (`1`) or off.
const SWITCHES: [Switch; 6] = [
    ("starts", |link| &mut link.settings.shows_starts),
    ("follow", |link| &mut link.settings.follows),
    ("ask", |link| &mut link.settings.asks_first),
    ("answered", |link| &mut link.is_answered),
    ("present", |link| &mut link.settings.is_presenting),
    ("embed", |link| &mut link.settings.is_embedded),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub view: View,
    pub trace: Rc<Construction>,
    pub step: u64,
    pub selected: Option<Cell>,
    /// With questions on: the step shows with its own caption, not with the question about the next.
    pub is_answered: bool,
    /// `None` leaves the language as it is.
    pub language: Option<Language>,
    pub settings: Settings,
    /// The text to check, and the method that it was meant to follow.
    pub text: Option<Rc<str>>,
    pub meant: Option<&'static Method>,
    pub exercise: Exercise,
    pub showing: Showing,
}

impl Default for Link {
    fn default() -> Self {
        let method = Method::all().next().expect("the catalogue has a method");
        let trace = method.trace(order::opening_order(method)).expect("a method builds its opening order");
        Self {
            view: View::default(),
            trace: Rc::new(trace.into()),
            exercise: Exercise::default(),
            showing: Showing::default(),
            selected: None,
            step: 0,
            is_answered: false,
            language: None,
            settings: Settings::default(),
            text: None,
            meant: None,
        }
    }
}

impl Link {
    /// The start of another construction, with the same settings, and the same numbers if they fit.
    pub(crate) fn with_trace(&self, trace: Trace) -> Self {
        let trace = trace.turned(self.trace.turn());
        self.with_construction(
            Construction::new(trace.clone(), self.trace.numbers.clone()).unwrap_or_else(|_| trace.into()),
        )
    }

    /// The step stays if it can.
    pub(crate) fn with_turn(&self, turn: Turn) -> Self {
        let turned = Construction::new(self.trace.turned(turn), self.trace.numbers.clone());
        let link = turned.map_or_else(|_| self.clone(), |turned| self.with_construction(turned));
        Self { step: self.step.min(self.trace.turned(Turn::None).step_count()), ..link }
    }

    pub(crate) fn with_construction(&self, trace: Construction) -> Self {
        let selected = self.selected.filter(|_| trace.order() == self.trace.order());
        let mut link = Self { trace: Rc::new(trace), selected, step: 0, is_answered: false, ..self.clone() };
        link.settings.follows &= link.trace.order() == self.trace.order();
        // Breakpoints belong to one listing, and go when another takes its place.
        if link.source() != self.source() {
            link.settings.breakpoints = Breakpoints::default();
        }
        link
    }

    /// The start of another order: by this method and its options if they fit, or else by the
    /// usual method.
    pub(crate) fn with_order(&self, order: u32) -> Option<Self> {
        self.with_order_as(&self.trace, order)
    }

    /// The same, with the method and options of another trace.
    pub(crate) fn with_order_as(&self, model: &Trace, order: u32) -> Option<Self> {
        let kept = own_rule::rebuilt(model, order, &[]);
        Some(self.with_trace(kept.or_else(|| Method::usual_for(order).ok()?.trace(order).ok())?))
    }

    /// The start of another method, at the nearest order that it builds.
    pub(crate) fn with_method(&self, method: &'static Method) -> Option<Self> {
        Some(self.with_trace(method.trace(order::nearest_fit(method, self.trace.order())).ok()?))
    }

    /// Another value for one option. The step stays if the phases do, so that variants can be compared.
    pub(crate) fn with_option(&self, id: &'static str, value: &str) -> Option<Self> {
        self.with_options(&[(id, value.into())])
    }

    /// The same for several, and for parameters.
    pub(crate) fn with_options(&self, changes: &[(&'static str, String)]) -> Option<Self> {
        let trace = own_rule::rebuilt(&self.trace, self.trace.order(), changes)?;
        let trace = trace.turned(self.trace.turn());
        let outline = |trace: &Trace| trace.phases().iter().map(|phase| (phase.id(), phase.end())).collect::<Vec<_>>();
        let step = if outline(&trace) == outline(&self.trace) { self.step } else { 0 };
        Some(Self { step, ..self.with_trace(trace) })
    }

    /// Whether Back should lead from this link to the other.
    pub fn is_other_subject_than(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.exercise, &other.exercise);
        self.trace != other.trace
            || (ours.order, ours.seed, &ours.givens) != (theirs.order, theirs.seed, &theirs.givens)
    }

    /// Under which the work on what this link shows is saved.
    pub fn storage_key(&self) -> String {
        format!("work{}", Self { language: None, ..self.clone() }.fragment())
    }

    /// Whether the view is about a method and its order.
    pub fn shows_construction(&self) -> bool {
        match self.view {
            View::Watch => true,
            View::Practise => self.exercise.activity == Activity::Build,
            View::Worksheets => !self.exercise.kind.is_puzzle(),
            View::Check | View::Gallery => false,
        }
    }

    /// Names what the link shows.
    pub fn title(&self) -> Message {
        match self.view {
            View::Watch => describe::title(&self.trace),
            View::Check => Message::new("check-title"),
            View::Gallery => self.showing.exhibit.about("name"),
            view => view.label(),
        }
    }

    /// The listing that the panel shows, if it shows one.
    pub fn listing(&self) -> Option<Listing> {
        self.source().map(Source::read)
    }

    fn source(&self) -> Option<Source> {
        Source::of(&self.trace, self.settings.panel.syntax()?, self.settings.array)
    }

    pub(crate) fn program(&self) -> Option<Program> {
        Program::new(self.listing()?, &self.trace)
    }

    /// The fragment, with its `#`. Values that are the default are left out.
    pub fn fragment(&self) -> String {
        let mut query = Pairs::new(String::new());
        match self.view {
            View::Watch => {
                self.write_construction(&mut query);
                self.write_settings(&mut query);
            }
            View::Practise | View::Worksheets => self.write_exercise(&mut query),
            View::Gallery => {
                let Showing { exhibit, pattern, has_path } = self.showing;
                query
                    .append_pair("square", exhibit.id)
                    .extend_pairs((pattern > 0).then(|| ("step", pattern.to_string())));
                query.extend_pairs(has_path.then_some(("path", "1")));
            }
            View::Check => {
                query.extend_pairs(self.meant.map(|method| ("method", method.id())));
                query.extend_pairs(self.text.as_ref().map(|text| ("text", text)));
            }
        }
        query.extend_pairs(self.language.map(|language| (Language::KEY, language.id())));
        // Commas and slashes are legal in a fragment, and easier to read.
        let query = query.finish().replace("%2C", ",").replace("%2F", "/");
        format!("#/{}{}{query}", self.view.id(), if query.is_empty() { "" } else { "?" })
    }

    fn write_construction(&self, query: &mut Pairs) {
        let method = self.trace.method();
        query.append_pair("method", method.id()).append_pair("n", &self.trace.order().to_string());
        for (option, &(id, value)) in method.options().iter().zip(self.trace.options()) {
            query.extend_pairs((option.values().first() != Some(&value)).then_some((id, value)));
        }
        query.extend_pairs(own_rule::changed(&self.trace));
        query.extend_pairs(self.trace.numbers.pairs()).extend_pairs(unless_default(self.trace.turn()));
    }

    fn write_settings(&self, query: &mut Pairs) {
        query.extend_pairs((self.step > 0).then(|| ("step", self.step.to_string())));
        query.extend_pairs(unless_default(self.settings.pace));
        query.extend_pairs(unless_default(self.settings.speed));
        query.extend_pairs(unless_default(self.settings.panel));
        query.extend_pairs(unless_default(self.settings.array));
        query.extend_pairs(unless_default(self.settings.shading));
        query.extend_pairs(self.selected.map(|cell| ("at", format!("{},{}", cell.row, cell.col))));
        let stops: Vec<_> = self.settings.breakpoints.lines().map(|line| (line + 1).to_string()).collect();
        query.extend_pairs((!stops.is_empty()).then(|| (Breakpoints::KEY, stops.join(","))));
        let hidden: Vec<_> =
            Layer::ALL.iter().filter(|&&layer| !self.settings.layers.shows(layer)).map(|layer| layer.id()).collect();
        query.extend_pairs((!hidden.is_empty()).then(|| (Layer::KEY, hidden.join(","))));
        let mut link = self.clone();
        query.extend_pairs(SWITCHES.into_iter().filter(|(_, field)| *field(&mut link)).map(|(key, _)| (key, "1")));
    }
}

fn unless_default<C: Choice + Default>(choice: C) -> Option<(&'static str, &'static str)> {
    (choice != C::default()).then(|| (C::KEY, choice.id()))
}
