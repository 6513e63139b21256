//! The findings in sentences.

use std::collections::HashSet;

use magic_squares_core::{Method, Trace, Turn};

use super::{Checked, Model, Verdict};
use crate::{
    construction::Construction,
    describe::{self, line_name},
    link::Link,
    map::current_cell,
    number::Number,
    order::LARGEST_DRAWN,
    problem::Offer,
    settings::{Pace, Panel},
    stretch::Stretch,
    words::{Message, Sentence, Words},
};

/// A list names this many, and counts the rest.
const MOST_LISTED: usize = 8;

/// What the construction does at the step that was missed.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub heading: Message,
    pub caption: Sentence,
    pub rule: Option<Sentence>,
}

impl Checked {
    /// The verdict in a sentence.
    pub fn summary(&self) -> Message {
        let (square, totals) = (&self.reading.square, &self.analysis.totals);
        let goal = totals.goal.as_ref().map(|goal| goal.typeset(totals.notation));
        Message::new(format!("verdict-{}-text", self.analysis.verdict.id()))
            .text("sum", goal.unwrap_or_default())
            .number("cells", square.cells.len() as u64)
            .number("lines", totals.lines.len() as u64)
            .number("wrong", totals.wrong().count() as u64)
            .number("empty", square.cells.iter().filter(|cell| cell.is_none()).count() as u64)
    }

    /// The wrong lines, and the repeated and missing numbers.
    pub fn flaws(&self, words: &Words) -> Vec<Message> {
        let analysis = &self.analysis;
        let notation = analysis.totals.notation;
        let wrong = analysis.totals.wrong().map(|(line, surplus)| {
            let id = if surplus.is_negative() { "flaw-short" } else { "flaw-over" };
            words.say(
                Message::new(id)
                    .message("line", line_name(words, line))
                    .text("difference", surplus.abs().typeset(notation)),
            )
        });
        let more = analysis.totals.wrong().count().saturating_sub(MOST_LISTED) as u64;
        let lines = wrong.take(MOST_LISTED).collect::<Vec<_>>().join(words.language().sentence_gap());
        let zeros = analysis.repeated.get(&Number::ZERO).filter(|_| !analysis.missing.is_empty());
        let mut named = HashSet::new();
        let numbers = self.reading.square.cells.iter().flatten();
        let repeated = numbers.filter(|&number| {
            analysis.repeated.contains_key(number)
                && !(zeros.is_some() && *number == Number::ZERO)
                && named.insert(number)
        });
        let lists = [
            zeros.map(|&count| Message::new("flaw-zeros").number("count", count as u64)),
            (!lines.is_empty()).then(|| Message::new("flaw-lines").text("lines", lines).number("more", more)),
            list(
                words,
                "flaw-repeated",
                repeated.map(|number| number.typeset(notation)),
                analysis.repeated.len() - usize::from(zeros.is_some()),
            ),
            list(words, "flaw-missing", analysis.missing.iter().map(u32::to_string), analysis.missing.len()),
        ];
        lists.into_iter().flatten().collect()
    }

    /// Says how the square lies to the construction, if it is turned.
    pub fn turn(&self) -> Option<Message> {
        let turn = self.diagnosis.model.as_ref().map(|model| model.turn).filter(|&turn| turn != Turn::None)?;
        let id = if self.diagnosis.step.is_some() { "found-turned-fault" } else { "found-turned" };
        Some(Message::new(id).message("turn", Message::new(format!("turned-{}", turn.id()))))
    }

    /// The one cell to look at, as a program names it.
    pub fn index(&self) -> Option<Message> {
        let [cell] = self.diagnosis.wanted[..] else { return None };
        let indices = [("i", cell.row), ("j", cell.col), ("row", cell.row + 1), ("column", cell.col + 1)];
        Some(Message::new("found-index").numbers(indices.map(|(name, index)| (name, index as u64))))
    }

    pub fn explanation(&self, words: &Words) -> Option<Explanation> {
        let (trace, step) =
            (&Construction::from(Trace::clone(&self.diagnosis.model.as_ref()?.trace)), self.diagnosis.step?);
        let stretch = Stretch::ending_at(trace, step, Pace::Step);
        Some(Explanation {
            heading: Message::new("found-step").message("title", describe::title(trace)).number("step", step),
            caption: describe::caption(words, trace, stretch).sentence,
            rule: describe::rules(words, trace, stretch)
                .into_iter()
                .find(|rule| rule.is_current)
                .map(|rule| rule.sentence),
        })
    }

    /// Links to the construction, or to one that suits the order.
    pub fn offers(&self) -> Vec<Offer> {
        let (order, found) = (self.reading.square.order, &self.diagnosis);
        let built = |model: &Model| model.trace.turned(if found.step.is_none() { model.turn } else { Turn::None });
        let usual = || Method::usual_for(order).ok()?.trace(order).ok();
        let Some(trace) = found.model.as_ref().map(built).or_else(usual) else {
            return Vec::new();
        };
        let label = Message::new("offer-construction").message("title", describe::title(&trace));
        let selected = found.step.filter(|_| order > LARGEST_DRAWN).and_then(|step| current_cell(&trace, step));
        let mut link = Link {
            selected,
            step: found.step.unwrap_or(0),
            trace: Construction::from(trace).into(),
            ..Link::default()
        };
        match found.step {
            None if found.model.is_none() && self.analysis.verdict != Verdict::NotMagic && found.id != "even-order" => {
                Vec::new()
            }
            None => vec![Offer { label, link }],
            Some(step) => {
                let to_step =
                    Offer { label: Message::new("offer-watch-step").number("step", step), link: link.clone() };
                link.settings.panel = Panel::C;
                let to_code = (link.trace.order() <= LARGEST_DRAWN).then(|| Offer { label: "offer-code".into(), link });
                [to_step].into_iter().chain(to_code).collect()
            }
        }
    }
}

fn list(words: &Words, id: &'static str, items: impl Iterator<Item = String>, count: usize) -> Option<Message> {
    let shown = if count > MOST_LISTED + 1 { MOST_LISTED } else { count };
    let joined = items.take(shown).collect::<Vec<_>>().join(&words.say("list-separator"));
    let list = Message::new("list").text("items", joined).number("more", (count - shown) as u64);
    (count > 0).then(|| Message::new(id).message("list", list))
}
