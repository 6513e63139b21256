//! Rewrites pasted text into a plainer one with the same line numbers.

use model::{
    jobs::{Effort, pause},
    number::narrow,
};

/// Copying this many bytes is as much work as rewriting one.
pub(super) const BYTES_COPIED_FOR_ONE: usize = 2;
/// So that a pause is never far off.
const LONGEST_COPY: usize = 2048;

/// Cuts off a start of plain numbers and separators. That is nearly all of a large text, and no stage changes it.
pub(super) fn leading_numbers(text: &str) -> (&str, &str) {
    let bytes = &text.as_bytes()[..text.len().min(LONGEST_COPY)];
    let end = bytes.iter().position(|byte| !matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b','));
    text.split_at(end.unwrap_or(bytes.len()))
}

/// One kind of line end, space, digit, minus and table border.
pub(super) async fn characters(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let (mut rest, mut effort) = (text.chars(), Effort::default());
    let mut is_in_escape = false;
    while let Some(c) = rest.next() {
        match c {
            // A terminal's colours.
            '\u{1b}' => is_in_escape = rest.as_str().starts_with('[') && rest.next().is_some(),
            '0'..='9' | ';' if is_in_escape => {}
            _ if std::mem::take(&mut is_in_escape) && c.is_ascii_alphabetic() => {}
            ' '..='~' | '\t' | '\n' => plain.push(c),
            '\r' if rest.as_str().starts_with(['\n', '\r']) => {}
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\0'
            | '\u{1a}'
            | '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'
            | '\u{feff}' => {}
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' | '∣' | '︱' => plain.push('|'),
            '─'..='╿' => plain.push_str("--"),
            '…' | '⋯' | '⋮' | '⋱' => plain.push_str("..."),
            '“' | '”' | '‘' | '’' => plain.push('"'),
            '①'..='⑳' => plain.push_str(&format!(" {} ", u32::from(c) - u32::from('①') + 1)),
            '【' | '〔' => plain.push('['),
            '】' | '〕' => plain.push(']'),
            // The tall brackets that SymPy draws.
            '⎛'..='⎭' => plain.push(' '),
            _ if c.is_whitespace() => plain.push(' '),
            _ if c.is_control() => plain.push(char::REPLACEMENT_CHARACTER),
            _ => plain.push(narrow(c)),
        }
        let (numbers, after) = if is_in_escape { ("", rest.as_str()) } else { leading_numbers(rest.as_str()) };
        plain.push_str(numbers);
        rest = after.chars();
        if effort.tires(1 + numbers.len() / BYTES_COPIED_FOR_ONE) {
            pause().await;
        }
    }
    plain
}
