//! The findings in sentences.

use std::collections::HashSet;

use magic_squares_core::{Trace, Turn};
use model::{construction::Construction, names::line_name, number::Number, replay::Replay, stretch::Pace};
use words::{Message, Sentence, Words};

use crate::{checked::Checked, diagnose::Diagnosis, judge::Verdict};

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
    pub fn verdict_name(&self) -> Message {
        Message::new(format!("verdict-{}", self.wording()))
    }

    /// The verdict's id, unless letters or products call for other words.
    fn wording(&self) -> &'static str {
        let analysis = &self.analysis;
        match analysis.verdict {
            _ if analysis.has_equal_products() => "products",
            _ if analysis.is_multiplied() => "not-products",
            Verdict::Magic if analysis.has_letters => "always",
            Verdict::NotMagic | Verdict::SemiMagic if analysis.has_letters => "never",
            verdict => verdict.id(),
        }
    }

    /// Such as "1 of 3 is magic", where the text has several squares.
    pub fn verdict_on_all(&self) -> Option<Message> {
        let (count, magic) = (self.squares.len(), self.squares.iter().filter(|square| square.is_magic()).count());
        let id = if magic == count { "squares-all" } else { "squares-some" };
        (count > 1).then(|| Message::new(id).number("magic", magic as u64).number("count", count as u64))
    }

    /// The verdict in a sentence.
    pub fn summary(&self) -> Message {
        let (square, totals) = (&self.reading.square, &self.analysis.totals);
        let goal = totals.goal.as_ref().map(|goal| goal.typeset(totals.notation));
        let conditions = &self.analysis.conditions;
        let condition =
            |(letter, value): &(char, Number)| format!("{letter}\u{a0}=\u{a0}{}", value.typeset(totals.notation));
        let then = conditions.iter().fold(totals.lines[0].sum.clone(), |sum, (letter, value)| sum.with(*letter, value));
        Message::new(format!("verdict-{}-text", self.wording()))
            .text("conditions", conditions.iter().map(condition).collect::<Vec<_>>().join(", "))
            .text("then", then.typeset(totals.notation))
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
            let id = match surplus.is_negative() {
                _ if analysis.is_multiplied() => "flaw-product",
                true => "flaw-short",
                false => "flaw-over",
            };
            Message::new(id).message("line", line_name(words, line)).text("difference", surplus.abs().typeset(notation))
        });
        let more = analysis.totals.wrong().count().saturating_sub(MOST_LISTED) as u64;
        let lines = words.say_all(wrong.take(MOST_LISTED));
        let zeros = if !analysis.missing.is_empty() { analysis.repeated.get(&Number::ZERO) } else { None };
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

    /// The diagnosis in full. What was right comes before what went wrong.
    pub fn account(&self, words: &Words) -> String {
        let Diagnosis { right_so_far, message, also, .. } = self.diagnosis.clone();
        words.say_all([right_so_far, Some(message), also, self.turn()].into_iter().flatten())
    }

    /// How the square lies to the construction, if it is turned.
    pub(crate) fn turn_name(&self) -> Option<Message> {
        let turn = self.diagnosis.model.as_ref().map(|model| model.turn).filter(|&turn| turn != Turn::None)?;
        Some(Message::new(format!("turned-{}", turn.id())))
    }

    fn turn(&self) -> Option<Message> {
        let id = if self.diagnosis.step.is_some() { "found-turned-fault" } else { "found-turned" };
        Some(Message::new(id).message("turn", self.turn_name()?))
    }

    /// The one cell to look at, as a program names it.
    pub fn index(&self) -> Option<Message> {
        let [cell] = self.diagnosis.wanted[..] else { return None };
        let indices = [("i", cell.row), ("j", cell.col), ("row", cell.row + 1), ("column", cell.col + 1)];
        Some(Message::new("found-index").numbers(indices.map(|(name, index)| (name, index as u64))))
    }

    pub fn explanation(&self, words: &Words) -> Option<Explanation> {
        let (model, step) = (self.diagnosis.model.as_ref()?, self.diagnosis.step?);
        let construction = Construction::from(Trace::clone(&model.trace));
        let stretch = construction.stretch_ending_at(step, Pace::Step);
        Some(Explanation {
            heading: Message::new("found-step").message("title", construction.title()).number("step", step),
            caption: construction.caption(words, stretch).sentence,
            rule: construction.rules(words, stretch).into_iter().find(|rule| rule.is_current).map(|rule| rule.sentence),
        })
    }
}

fn list(words: &Words, id: &'static str, items: impl Iterator<Item = String>, count: usize) -> Option<Message> {
    let shown = if count > MOST_LISTED + 1 { MOST_LISTED } else { count };
    let joined = items.take(shown).collect::<Vec<_>>().join(&words.say("list-separator"));
    let list = Message::new("list").text("items", joined).number("more", (count - shown) as u64);
    (count > 0).then(|| Message::new(id).message("list", list))
}
