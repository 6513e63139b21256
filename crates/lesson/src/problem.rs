//! What is said about bad input.

use crate::{link::Link, words::Message};

/// A value quoted in a message is cut off after this many characters.
const LONGEST_QUOTE: usize = 40;

/// A message that names the cause, and things that work instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub message: Message,
    pub offers: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: Message,
    pub link: Link,
}

/// A user's text, short enough for a message, with control characters made visible.
pub fn quote(text: &str) -> String {
    let is_hidden = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut characters = text.trim().chars().map(|c| if is_hidden(c) { char::REPLACEMENT_CHARACTER } else { c });
    let mut quoted: String = characters.by_ref().take(LONGEST_QUOTE).collect();
    quoted.extend(characters.next().map(|_| '…'));
    quoted
}
