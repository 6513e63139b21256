//! Runs one program on its tests, and says what it deserves. A student's page and a class's table both use it.

mod builders;
mod cases;
mod checkers;
mod report;
mod runs;
mod session;

pub use cases::{Case, Form, Kind, checker_cases};
pub use checkers::Meaning;
pub use report::{Question, Report, Test, Verdict};
pub use session::Testing;
