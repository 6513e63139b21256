//! One step of a solution.

use magic_squares_core::{Cell, Line};
use model::{emphasis::Emphasis, number::Number, operation::Operation, square::Square};
use words::{Message, Sentence, Words, plain};

model::choice! {
    /// Up to `Cases`, from the simplest to the hardest. docs/reference/solve.md explains each.
    Reason, "reason":
    Start = "start",
    FullLine = "full-line",
    OneBlank = "one-blank",
    Total = "total",
    Crossing = "crossing",
    Centre = "centre",
    Opposite = "opposite",
    Corner = "corner",
    Letter = "letter",
    Equation = "equation",
    Substitute = "substitute",
    Cases = "cases",
    Clash = "clash",
    Choice = "choice",
    Answer = "answer",
    Example = "example",
    Powers = "powers"
}

/// What was found is stressed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    pub sides: [Sentence; 2],
    pub holds: bool,
}

impl Equation {
    pub fn sign(&self) -> &'static str {
        if self.holds { "=" } else { "≠" }
    }

    pub fn text(&self) -> String {
        format!("{} {} {}", plain(&self.sides[0]), self.sign(), plain(&self.sides[1]))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub reason: Reason,
    /// It gives nothing away, and so serves as a hint too.
    pub why: Vec<Message>,
    pub result: Option<Message>,
    pub equation: Option<Equation>,
    /// The cell that it fills.
    pub found: Option<Cell>,
    /// The board after it.
    pub square: Square,
    pub total: Option<Number>,
    pub operation: Operation,
    pub emphasis: Emphasis,
}

impl Step {
    pub fn sentence(&self, words: &Words) -> Sentence {
        let text = words.say_all(self.why.iter().chain(&self.result).cloned());
        words.sentence(Message::new("as-typed").text("text", text))
    }
}

/// For the middle of a sentence, such as "the top row".
pub(super) fn line_name(line: Line, order: u32) -> Message {
    let place = |index: u32| match index {
        0 => "first",
        _ if index + 1 == order => "last",
        _ if 2 * index + 1 == order => "middle",
        _ => "other",
    };
    match line {
        Line::Row(row) => Message::new("named-row").text("place", place(row)).number("index", row + 1),
        Line::Column(col) => Message::new("named-column").text("place", place(col)).number("index", col + 1),
        Line::MainDiagonal => "named-main-diagonal".into(),
        _ => "named-other-diagonal".into(),
    }
}
