//! A file as it was handed in.

use std::rc::Rc;

use model::choice::Choice;
use words::Message;

use read::{is_binary, too_many_bytes};

model::choice! {
    /// Why a file has no text.
    Unopened, "unread": Failed = "file", TooLarge = "bytes", Binary = "binary", Empty = "empty"
}

impl Unopened {
    pub fn message(self) -> Message {
        if self == Self::TooLarge { too_many_bytes() } else { self.label() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub text: Result<Rc<str>, Unopened>,
    /// For a program, the runs that it has had. It is marked by those.
    pub trials: Option<Vec<Trial>>,
}

/// A program's run at one order.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub order: u32,
    /// The finished squares that it printed.
    pub output: Rc<str>,
    pub fault: Option<Remark>,
}

/// A few words for the table, and a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub name: Message,
    pub detail: Message,
}

impl Remark {
    /// The id of the name of one that is no fault of the program's.
    pub const NOT_RUN: &str = "mark-not-run";
}

impl File {
    pub fn new(name: String, text: Result<String, Unopened>) -> Self {
        let text = text.and_then(|text| match text {
            _ if is_binary(&text) => Err(Unopened::Binary),
            _ if text.trim().is_empty() => Err(Unopened::Empty),
            _ => Ok(text.into()),
        });
        Self { name, text, trials: None }
    }
}
