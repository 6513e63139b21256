//! From what is given (`problem`), by the equations that hold in any magic square (`facts`), one step at a time
//! (`working`), in the order of `reasoning`. docs/reference/solve.md lists the reasons.

mod answer;
mod cases;
mod facts;
mod pattern;
mod problem;
mod reasoning;
mod step;
mod walkthrough;
mod working;

pub use answer::{Count, Solution};
pub use cases::{MOST_TRIES, Progress};
pub(crate) use facts::facts;
pub(crate) use pattern::hardest_reason;
pub use problem::{PUZZLE_ORDERS, Posed, Problem};
pub use reasoning::{solve, solve_for_sheet};
pub use step::{Equation, Reason, Step};
pub use walkthrough::{Extras, Walkthrough, are_exponents};
