//! What Watch keeps in its link.

use read::TypedWhole;
use std::rc::Rc;

use code::{Array, Breakpoints, Listing, Syntax};
use magic_squares_core::{Cell, MAX_ORDER, Trace};
use model::{choice::Choice, construction::Construction, player::Pacing, proof::Proof, replay::Replay};
use scene::map::Shading;
use words::{Message, quote};

use crate::{
    route::{self, Keys, Link, Offer},
    setup::opening_construction,
};

model::choice! {
    /// The tab beside the board.
    Panel, "panel": Rules = "rules", Why = "why", C = "c", Python = "python", Java = "java"
}

impl Panel {
    /// The programming language, if the panel shows code.
    pub fn syntax(self) -> Option<Syntax> {
        Syntax::from_id(self.id())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub panel: Panel,
    pub array: Array,
    pub shading: Shading,
    pub selected: Option<Cell>,
    pub breakpoints: Breakpoints,
    /// Mark each start cell from which the moves give a magic square.
    pub shows_starts: bool,
}

impl Settings {
    /// The listing that the panel shows, if it shows one.
    pub(super) fn listing(self, trace: &Trace) -> Option<Listing> {
        Listing::of(trace, self.panel.syntax()?, self.array)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub construction: Rc<Construction>,
    pub step: u64,
    /// Of the next step, when the program moves a line at a time.
    pub lines_done: usize,
    pub pacing: Pacing,
    /// With questions on: the step shows with its own caption, not with the question about the next.
    pub is_answered: bool,
    pub settings: Settings,
    /// The step of "Why it works", while that is on the board.
    pub proof: Option<u64>,
}

impl Default for Route {
    fn default() -> Self {
        Self {
            construction: opening_construction(),
            step: 0,
            lines_done: 0,
            pacing: Pacing::default(),
            is_answered: false,
            settings: Settings::default(),
            proof: None,
        }
    }
}

impl route::Route for Route {
    const VIEW: &str = "watch";

    fn keys(&mut self, keys: &mut Keys) {
        let Self { construction, step, lines_done, pacing, is_answered, settings, proof } = self;
        keys.construction(construction, MAX_ORDER);
        keys.step(step, &construction.trace);
        keys.choice(&mut pacing.pace);
        keys.choice(&mut pacing.speed);
        proof_step(keys, proof, construction, &mut settings.panel);
        keys.choice(&mut settings.array);
        keys.choice(&mut settings.shading);
        selection(keys, &mut settings.selected, construction.trace.order());
        let shown = *settings;
        keys.breakpoints(&mut settings.breakpoints, || shown.listing(&construction.trace));
        keys.lines_done(lines_done);
        keys.switch("starts", &mut settings.shows_starts);
        keys.switch("follow", &mut pacing.follows);
        keys.switch("ask", &mut pacing.asks_first);
        keys.switch("answered", is_answered);
    }
}

/// A proof on the board has its text in the panel, whatever the link says.
fn proof_step(keys: &mut Keys, step: &mut Option<u64>, construction: &Rc<Construction>, panel: &mut Panel) {
    if keys.value("proof").is_some() && !keys.is_order_refused {
        match Proof::of(construction) {
            Some(proof) => *step = keys.read_whole("proof", 0, proof.step_count() as i64).map(|step| step as u64),
            None => keys.report("proof-none".into(), [Offer::new(Panel::Why.label(), Link::change(Panel::KEY, "why"))]),
        }
    }
    match step {
        Some(step) => {
            *panel = Panel::Why;
            keys.write("proof", step);
        }
        None => keys.choice(panel),
    }
}

fn selection(keys: &mut Keys, selected: &mut Option<Cell>, order: u32) {
    if let Some(text) = keys.value("at")
        && !keys.is_order_refused
    {
        let index = |text| match TypedWhole::read(text) {
            Some(TypedWhole::Whole(index)) if index < order.into() => Some(index as i32),
            _ => None,
        };
        *selected = text.split_once([',', '，']).and_then(|(row, col)| Some(Cell::new(index(row)?, index(col)?)));
        if selected.is_none() {
            keys.report(
                Message::new("link-at").text("value", quote(&text)).number("last", order - 1),
                [Offer::without()],
            );
        }
    }
    if let Some(Cell { row, col }) = selected {
        keys.write("at", format!("{row},{col}"));
    }
}
