//! How a rule that may fail has turned out.

use check::analyse;
use magic_squares_core::{Line, Method};
use model::{
    construction::Construction,
    jobs::finish,
    names::{experiment_name, line_name},
    number::Number,
    parameters::changed_parameters,
    replay::Replay,
    square::{LARGEST_DRAWN, Total},
};
use words::{Message, Words};

use crate::route::{Link, watch_link};

/// At most this many wrong lines are named.
const MOST_NAMED: usize = 12;

/// The lines that fail and the properties that hold, for a finished square whose rule is the user's own.
pub fn outcome(words: &Words, construction: &Construction) -> Option<Message> {
    let Construction { trace, scale, .. } = construction;
    let is_own = Method::experiments().any(|method| method == trace.method()) || !changed_parameters(trace).is_empty();
    if !is_own || trace.order() > LARGEST_DRAWN {
        return None;
    }
    let square = construction.square(u64::MAX);
    if !square.is_full() {
        return Some(Message::new("outcome-collision").number("placed", square.cells.iter().flatten().count() as u64));
    }
    let wrong = Line::all(trace.order())
        .map(|line| construction.total(line, u64::MAX))
        .filter(|total| total.sum != scale.sum());
    let name = |total: Total| {
        words.say(
            Message::new("outcome-line")
                .message("line", line_name(words, total.line))
                .text("sum", total.sum.typeset(scale.notation)),
        )
    };
    let wrong: Vec<_> = wrong.map(name).collect();
    let denominator =
        square.cells.iter().flatten().fold(Number::ONE, |common, number| common.common_multiple(&number.denominator()));
    let properties = finish(async move { analyse(&square, &denominator).await.properties });
    let (id, items) = match (wrong.is_empty(), properties.is_empty()) {
        (false, _) => ("outcome-lines", wrong),
        (true, true) => return Some("outcome-plain".into()),
        (true, false) => ("outcome-properties", properties.iter().map(|property| words.say(property.name())).collect()),
    };
    let named = items[..items.len().min(MOST_NAMED)].join(&words.say("list-separator"));
    let list = Message::new("list").text("items", named).number("more", items.len().saturating_sub(MOST_NAMED) as u64);
    Some(Message::new(id).message("list", list))
}

/// A question about one of the method's rules, and the link that answers it.
pub fn experiment(construction: &Construction) -> Option<(Message, Link)> {
    let trace = &construction.trace;
    if !changed_parameters(trace).is_empty() {
        return None;
    }
    let answer = trace.method().counterexample(trace.order())?;
    Some((experiment_name(trace.method()), watch_link(&construction.with_trace(&answer)).with("step", "end")))
}
