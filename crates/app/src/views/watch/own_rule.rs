//! Making a rule of one's own, by typing its numbers or by picking cells on the board.

use magic_squares_core::{Cell, Parameter, ParameterKind, Trace};
use model::{
    construction::Construction,
    number::Number,
    parameters::{Parameters, pair_value},
    square::cells,
};
use words::{Message, quote};

use crate::route::Problem;

/// The step to show while a cell is picked for a parameter: the one just before it is first used.
pub(super) fn step_before(trace: &Trace, id: &str) -> u64 {
    let first_use = trace.steps().take(trace.order() as usize + 1).position(|step| step.rule == id);
    first_use.unwrap_or(1) as u64
}

/// The value that takes the next number to `cell`. Unless another parameter is awaited, that is the start.
pub(super) fn picked(trace: &Trace, awaited: Option<&str>, cell: Cell) -> Parameters {
    let Some(parameter) = parameter(trace, awaited.unwrap_or("start")) else { return Vec::new() };
    let (n, last) = (trace.order() as i32, step_before(trace, parameter.id()));
    let shortest = |by: i32| (by + n / 2).rem_euclid(n) - n / 2;
    let pair = match trace.locate(last, last).and_then(|place| place.cell()) {
        Some(from) if parameter.kind() == ParameterKind::Shift => {
            [shortest(cell.row - from.row), shortest(cell.col - from.col)]
        }
        _ => [cell.row, cell.col],
    };
    vec![(parameter.id(), pair_value(parameter, pair))]
}

/// The value with one of its two numbers typed in. A cell is typed from 1.
pub(super) fn typed(trace: &Trace, id: &str, axis: usize, text: &str) -> Result<Parameters, Problem> {
    let (Some(parameter), &[row, col]) = (parameter(trace, id), trace.parameter(id)) else { return Ok(Vec::new()) };
    let (n, is_cell) = (i64::from(trace.order()), parameter.kind() == ParameterKind::Cell);
    let least = if is_cell { 1 } else { -n };
    let Some(typed) =
        Number::read(text).ok().and_then(|(number, _)| number.whole()).filter(|typed| (least..=n).contains(typed))
    else {
        let message = Message::new("rule-range").text("value", quote(text)).text("least", least.to_string());
        return Err(Problem::new(message.number("most", trace.order()), []));
    };
    let number = typed as i32 - i32::from(is_cell);
    Ok(vec![(parameter.id(), pair_value(parameter, if axis == 0 { [number, col] } else { [row, number] }))])
}

fn parameter(trace: &Trace, id: &str) -> Option<&'static Parameter> {
    trace.method().parameters().iter().find(|parameter| parameter.id() == id)
}

/// Another start only slides the square round, so its rows and columns are added up once.
pub fn working_starts(Construction { trace, scale, .. }: &Construction) -> Vec<Cell> {
    let (trace, n) = (trace.turned(Default::default()), trace.order() as i32);
    let (rows, &[row, col]) = (trace.rows().collect::<Vec<_>>(), trace.parameter("start")) else { return Vec::new() };
    let is_right = |row: i32, col: i32, down: i32, right: i32| {
        let term = |i: i32| rows[(row + i * down).rem_euclid(n) as usize][(col + i * right).rem_euclid(n) as usize];
        let ranks: Vec<_> = (0..n).map(term).collect();
        !ranks.contains(&0) && scale.sum_of(&ranks) == scale.sum()
    };
    let is_semi_magic = (0..n).all(|index| is_right(index, 0, 0, 1) && is_right(0, index, 1, 0));
    let works = |start: &Cell| {
        is_right(row - start.row, col - start.col, 1, 1) && is_right(row - start.row, col - start.col - 1, 1, -1)
    };
    cells(trace.order()).filter(|start| is_semi_magic && works(start)).collect()
}
