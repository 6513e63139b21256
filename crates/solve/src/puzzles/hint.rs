//! A hint is the reason for the solver's next step, without its result.

use magic_squares_core::Cell;
use model::{emphasis::Sign, jobs::finish, square::Square};
use words::Message;

use super::puzzle::Puzzle;
use crate::solution::{Progress, Reason, solve};

/// A hint is wanted at once.
const MOST_TRIES: u32 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub messages: Vec<Message>,
    pub signs: Vec<(Cell, Sign)>,
}

impl Puzzle {
    /// For a pupil who has come this far.
    pub fn hint(&self, square: &Square) -> Hint {
        let mut problem = self.problem.with_letters_from(square, None).unwrap_or_else(|| self.problem.clone());
        for (given, typed) in problem.given.cells.iter_mut().zip(&square.cells) {
            *given = given.take().or(typed.clone());
        }
        let solution = finish(solve(problem, Progress::up_to(MOST_TRIES)));
        let mut messages = Vec::new();
        for step in &solution.steps[1..] {
            let ask = match step.reason {
                Reason::Choice | Reason::Answer => break,
                // The board takes no letter that the puzzle does not have.
                Reason::Letter if !self.given().has_letters() && !self.answer.has_letters() => {
                    messages.push("ask-suppose".into());
                    return Hint { messages, signs: step.emphasis.signs.clone() };
                }
                Reason::Clash => "ask-clash",
                Reason::Cases => "ask-cases",
                Reason::Letter | Reason::Equation => "ask-equation",
                _ if step.found.is_some() => "ask-cell",
                // Finding the total is half a step, since it has no cell to go in.
                _ => {
                    messages.extend(step.why.clone());
                    continue;
                }
            };
            messages.extend(step.why.iter().cloned().chain([ask.into()]));
            return Hint { messages, signs: step.emphasis.signs.clone() };
        }
        let rest = if solution.is_settled() { "ask-values" } else { "ask-choice" };
        messages.push(rest.into());
        Hint { messages, signs: Vec::new() }
    }
}
