use std::cmp::Ordering;

use magic_squares_core::{Line, Trace, verify};

use crate::{
    settings::{Layer, Layers},
    words::{Message, Words},
};

/// How far a sum is from the goal, such as `+25` or `−125`.
pub fn signed(sum: u64, goal: u64) -> String {
    format!("{}{}", if sum < goal { '−' } else { '+' }, sum.abs_diff(goal))
}

/// Spells out a line's sum, and says how it stands to the magic sum.
pub fn addition(words: &Words, trace: &Trace, line: Line, step: u64) -> Message {
    let name = match line {
        Line::Row(row) => Message::new("line-row").number("index", words.index(row.into())),
        Line::Column(col) => Message::new("line-column").number("index", words.index(col.into())),
        Line::MainDiagonal => Message::new("line-main-diagonal"),
        _ => Message::new("line-other-diagonal"),
    };
    let numbers = line.cells(trace.order()).filter_map(|cell| trace.number(cell, step));
    let terms: Vec<_> = numbers.map(|number| number.to_string()).collect();
    let (found, goal) = (trace.line_sum(line, step), trace.magic_sum());
    let id = match found.sum.cmp(&goal) {
        _ if terms.is_empty() => "addition-empty",
        _ if !found.is_full => "addition-partial",
        Ordering::Less => "addition-short",
        Ordering::Equal => "addition-right",
        Ordering::Greater => "addition-over",
    };
    let addition = match &terms[..] {
        [only] => only.clone(),
        _ => format!("{} = {}", terms.join(" + "), found.sum),
    };
    Message::new(id)
        .message("line", name)
        .text("addition", addition)
        .numbers([("sum", goal), ("difference", found.sum.abs_diff(goal))])
}

/// After the last step: the result of really adding the square up. With the sums hidden, the
/// adding is left to the class.
pub fn confirmation(trace: &Trace, step: u64, layers: Layers) -> Option<Message> {
    (step == trace.step_count() && layers.shows(Layer::Sums)).then(|| match verify(trace.rows()) {
        Ok(sum) => Message::new("confirmation").number("sum", sum),
        Err(_) => Message::new("confirmation-failed"),
    })
}
