use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A value quoted in a message is cut off after this many characters.
const LONGEST_QUOTE: usize = 40;

/// A sentence that is not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub(crate) id: Cow<'static, str>,
    pub(crate) args: Vec<(Cow<'static, str>, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Arg {
    Number(u64),
    Text(String),
    Message(Message),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn number(self, name: &'static str, value: impl Into<u64>) -> Self {
        self.with(name, Arg::Number(value.into()))
    }

    /// The value of a numeric argument.
    pub fn get(&self, name: &str) -> Option<u64> {
        self.args.iter().find_map(
            |(known, arg)| if let Arg::Number(value) = arg { (*known == name).then_some(*value) } else { None },
        )
    }

    pub fn numbers(self, values: impl IntoIterator<Item = (&'static str, u64)>) -> Self {
        values.into_iter().fold(self, |message, (name, value)| message.number(name, value))
    }

    pub fn text(self, name: &'static str, value: impl Into<String>) -> Self {
        self.with(name, Arg::Text(value.into()))
    }

    /// An argument that is translated too, such as a method's name.
    pub fn message(self, name: &'static str, value: Self) -> Self {
        self.with(name, Arg::Message(value))
    }

    /// Adds another message's arguments, which count for more.
    pub fn with_arguments_of(mut self, other: &Self) -> Self {
        self.args.extend_from_slice(&other.args);
        self
    }

    fn with(mut self, name: &'static str, arg: Arg) -> Self {
        self.args.push((name.into(), arg));
        self
    }
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

/// A user's text, short enough for a message, with control characters made visible.
pub fn quote(text: &str) -> String {
    let is_hidden = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut characters = text.trim().chars().map(|c| if is_hidden(c) { char::REPLACEMENT_CHARACTER } else { c });
    let mut quoted: String = characters.by_ref().take(LONGEST_QUOTE).collect();
    quoted.extend(characters.next().map(|_| '…'));
    quoted
}
