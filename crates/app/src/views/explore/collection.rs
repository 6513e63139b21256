//! The wall of all the squares of an order. `Browse` makes the steps.

use std::rc::Rc;

use check::Property;
use explore::Group;
use magic_squares_core::Cell;
use model::player::{Pacing, Playback};
use scene::{
    export::{Drawing, Picture, Still},
    layers::{Layer, Layers},
    shape::Colour,
    show::Show,
};
use words::{Message, Words, plain};

use super::{
    browse::{Browse, Entry},
    filter::Filter,
};
use crate::{
    activity::Activity,
    awaited::Awaited,
    jobs::{Job, JobResult, Made},
    route::{self, Keys, Link, Offer, Route as _, items},
    spec::{Paper, Steps, Tab, ViewSpec},
};

/// No order has more squares here.
const MOST_SQUARES: u64 = 880;
/// A slide goes through this many squares, one by one.
const MOST_ON_A_SLIDE: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    SetOrder(u32),
    SetProperty(Option<Property>),
    SetGroup(Option<Group>),
    /// 0 frees the cell.
    SetCell(Cell, u32),
    Clear,
}

#[derive(Clone, Debug, PartialEq)]
struct Route {
    filter: Filter,
    step: u64,
}

impl Default for Route {
    fn default() -> Self {
        Self { filter: Filter::all_of(4), step: 0 }
    }
}

impl route::Route for Route {
    const VIEW: &str = "explore";

    fn keys(&mut self, keys: &mut Keys) {
        let filter = &mut self.filter;
        keys.whole("collection", &mut filter.order, 3..=4);
        let count = filter.order.pow(2);
        filter.cells.resize(count as usize, 0);

        if let Some(id) = keys.value("property") {
            filter.property = Property::ALL.into_iter().find(|property| property.id() == id);
            if filter.property.is_none() {
                let offer = |property: Property| Offer::new(property.name(), Link::change("property", property.id()));
                keys.refuse("property", &id, Property::ALL.map(offer));
            }
        }
        keys.write("property", filter.property.map_or("", Property::id));

        if filter.order == 3 && keys.value("group").is_some() {
            keys.report("collection-no-groups".into(), [Offer::without()]);
        } else if let Some(number) = keys.read_whole("group", 1, Group::all().count() as i64) {
            filter.group = Group::all().nth(number as usize - 1);
        }
        filter.group.into_iter().for_each(|group| keys.write("group", group.number()));

        if let Some(list) = keys.value("cells") {
            let numbers: Option<Vec<u32>> = items(&list).map(|item| item.parse().ok()).collect();
            match numbers.filter(|numbers| numbers.len() == count as usize && numbers.iter().all(|&at| at <= count)) {
                Some(numbers) => filter.cells = numbers,
                None => keys.report(Message::new("collection-cells").number("count", count), [Offer::without()]),
            }
        }
        if filter.has_cells() {
            keys.write("cells", filter.cells.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
        }
        keys.awaited_step(&mut self.step, MOST_SQUARES);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub filter: Filter,
    /// The squares that pass the filter, once all have been found.
    pub browse: Option<Rc<Browse>>,
    all: Made<u32, Rc<[Entry]>>,
    steps: Awaited,
}

impl From<Route> for State {
    fn from(Route { filter, step }: Route) -> Self {
        Self { filter, browse: None, all: Made::default(), steps: Awaited::at(step, Pacing::default()) }
    }
}

impl Default for State {
    fn default() -> Self {
        Route::default().into()
    }
}

impl State {
    pub(super) fn apply(&mut self, command: Command) {
        let filter = &mut self.filter;
        match command {
            Command::SetOrder(order) => *filter = Filter::all_of(order),
            Command::SetProperty(property) => filter.property = property,
            Command::SetGroup(group) => filter.group = group,
            Command::SetCell(Cell { row, col }, number) => {
                let index = (row * filter.order as i32 + col) as usize;
                filter.cells.get_mut(index).into_iter().for_each(|cell| *cell = number);
            }
            Command::Clear => *filter = Filter::all_of(filter.order),
        }
        self.steps = Awaited::at(0, self.steps.pacing());
        self.make_steps();
    }

    fn make_steps(&mut self) {
        self.browse = self.all.of(&self.filter.order).map(|all| Rc::new(Browse::new(all, &self.filter)));
        if let Some(browse) = &self.browse {
            self.steps.receive(browse.clone().into());
        }
    }
}

impl Activity for State {
    fn spec(&self) -> ViewSpec {
        let is_long = self.browse.as_ref().is_none_or(|browse| browse.entries.len() > MOST_ON_A_SLIDE);
        ViewSpec {
            subtab: Some((2, "part-collection".into())),
            steps: if is_long { Steps::Catalogue } else { Steps::Replay },
            paper: if is_long { Paper::PageOnly } else { Paper::Page },
            layers: vec![Layer::Sums, Layer::Tints, Layer::Indices],
            ..ViewSpec::new(Tab::Explore, Message::new("collection-title").number("n", self.filter.order))
        }
    }

    fn open(&mut self, keys: &mut Keys) {
        let route = Route::read(keys);
        if route.link() != self.link() {
            *self = Self { all: self.all.clone(), ..route.into() };
            self.make_steps();
        }
    }

    fn link(&self) -> Link {
        Route { filter: self.filter.clone(), step: self.steps.step() }.link()
    }

    fn subject(&self) -> Link {
        Link::change("collection", self.filter.order)
    }

    fn show(&self) -> Option<Show> {
        self.steps.show()
    }

    fn play(&mut self, command: Playback, now: f64) {
        self.steps.play(command, now);
    }

    /// Until a square is chosen, that is the wall.
    fn picture(&self, words: &Words, layers: Layers) -> Option<Picture> {
        let browse = self.browse.as_ref()?;
        if self.steps.step() > 0 {
            return Some(Picture::Steps(self.show()?.showing(layers)));
        }
        let squares = browse.entries.iter().map(|entry| (entry.square.clone(), ground(entry.group))).collect();
        let (title, caption) = (self.spec().title, plain(&words.sentence(browse.summary())));
        Some(Picture::Still(Still { slug: "collection", title, caption, layers, drawing: Drawing::Wall(squares) }))
    }

    fn job(&self) -> Option<Job> {
        self.all.job(self.filter.order, Entry::all_of)
    }

    fn receive(&mut self, result: &JobResult) {
        if self.all.receive(result) {
            self.make_steps();
        }
    }
}

/// Groups I to VI have a tint each, and the other six are paler.
fn ground(group: Option<Group>) -> Colour {
    match group.map(|group| group.number() - 1) {
        Some(index @ ..6) => Colour::Tint(index),
        Some(index) => Colour::Faint(index - 6),
        None => Colour::Card,
    }
}
