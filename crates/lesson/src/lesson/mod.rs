//! The whole state of the page.

mod apply;
mod command;
mod navigate;
mod reshape;

use std::rc::Rc;

pub use command::Command;
use magic_squares_core::{Cell, Line};

use crate::{
    check::Query,
    code::{Listing, Program},
    construction::Construction,
    exercise::Exercise,
    gallery::Showing,
    language::Language,
    link::{self, Link},
    order, own_rule,
    player::Player,
    problem::Problem,
    scene::Aid,
    settings::{Array, Breakpoints, Layer, Panel, Settings, View},
    words::{Message, Words},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub view: View,
    pub query: Query,
    pub exercise: Exercise,
    pub showing: Showing,
    pub selected: Option<Cell>,
    is_zoomed: bool,
    pub pointing: Option<&'static str>,
    pub trace: Rc<Construction>,
    pub player: Player,
    /// The code that the panel shows, if it shows any.
    pub program: Option<Rc<Program>>,
    pub settings: Settings,
    pub language: Language,
    pub problems: Vec<Problem>,
    /// What was typed as the order, while there is a problem with it.
    pub refused_order: Option<String>,
    /// Says what changed by itself: the method to suit the order, or the order to suit the method.
    pub notice: Option<Message>,
    /// The line that is lit, with its addition spelled out.
    pub pointed: Option<Line>,
    pub is_blank: bool,
    /// The last construction that was left in each family, to come back to with its options.
    left: Vec<Rc<Construction>>,
    /// A construction that is too large for the other views, while one of them shows a stand-in.
    parked: Option<Box<Link>>,
    /// The breakpoints of listings in other tabs.
    shelved: Vec<(Listing, Breakpoints)>,
}

impl Lesson {
    /// Opens as much of a link as is right. `language` serves if the link names none.
    pub fn open(fragment: &str, language: Language) -> Self {
        let link::Reading { link, problems } = link::read(fragment);
        Self { problems, ..Self::at(link, language) }
    }

    /// The same, if the link is right and shows a board in Watch with no map, code or rule to edit.
    /// This and `play` reach so little code that a first visit can start before the rest has come.
    pub fn open_plain(fragment: &str, language: Language) -> Option<Self> {
        let link = link::read_watch(fragment)?;
        let is_plain = link.trace.order() <= order::LARGEST_DRAWN
            && link.settings.panel == Panel::Rules
            && !link.settings.is_presenting
            && !link.settings.follows
            && !own_rule::is_walk(link.trace.method())
            && own_rule::changed(&link.trace).is_empty();
        is_plain.then(|| Self::watching(link, language))
    }

    fn at(link: Link, language: Language) -> Self {
        let (program, text, meant) = (link.program().map(Rc::new), link.text.clone(), link.meant);
        let mut lesson = Self { program, ..Self::watching(link, language) };
        lesson.take_text(text, meant);
        lesson
    }

    fn watching(link: Link, language: Language) -> Self {
        let mut player = Player::at(&link.trace, link.step, link.settings.pace);
        if link.settings.asks_first && !link.is_answered {
            player.ask(&link.trace, link.settings.pace);
        }
        Self {
            view: link.view,
            query: Query::default(),
            exercise: link.exercise.clone(),
            showing: link.showing,
            pointing: None,
            selected: link.selected,
            is_zoomed: link.settings.follows,
            player,
            program: None,
            trace: link.trace,
            settings: link.settings,
            language: link.language.unwrap_or(language),
            problems: Vec::new(),
            refused_order: None,
            notice: None,
            pointed: None,
            is_blank: false,
            left: Vec::new(),
            parked: None,
            shelved: Vec::new(),
        }
    }

    /// The link to what is showing.
    pub fn link(&self) -> Link {
        Link { language: Some(self.language), ..self.link_in_any_language() }
    }

    /// The lesson's language. Beside a listing, it counts rows and columns as the code does.
    pub fn words(&self) -> Words {
        Words::new(self.language).counting_from(self.first_index())
    }

    pub fn shows_map(&self) -> bool {
        self.is_zoomed || self.trace.order() > order::LARGEST_DRAWN
    }

    pub fn first_index(&self) -> u64 {
        let program = self.program.as_ref().filter(|_| self.view == View::Watch);
        program.is_none_or(|program| program.listing.array() == Array::FromOne).into()
    }

    /// What the board adds for the listing beside it.
    pub fn aid(&self) -> Option<Aid> {
        let aid = self.program.as_ref()?.aid();
        aid.filter(|&aid| aid != Aid::Remainders || self.settings.layers.shows(Layer::Remainders))
    }

    fn link_in_any_language(&self) -> Link {
        let is_answered = self.settings.asks_first && self.player.question().is_none();
        Link {
            view: self.view,
            text: self.query.is_linked.then(|| self.query.text.clone()),
            meant: self.query.meant,
            exercise: self.exercise.clone(),
            showing: self.showing,
            trace: self.trace.clone(),
            step: self.player.step(),
            selected: self.selected,
            is_answered,
            language: None,
            settings: self.settings,
        }
    }
}
