//! Cuts one line into numbers, blanks and words.

use std::ops::Range;

use model::{
    jobs::{Effort, pause},
    number::{Written, has_thousands},
};

use super::markers::{TABLE_END, WRAP};

/// More fields than this cannot be a square within the limit, even with empty columns between.
pub(super) const MOST_FIELDS: usize = 2_200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    /// A number with a decimal comma, or with commas between its thousands.
    WithComma,
    /// Nothing between two separators.
    Empty,
    /// A sign that stands for an empty cell.
    Blank,
    Ellipsis,
    Word,
}

impl Kind {
    pub fn of(token: &str) -> Self {
        let blanks = [".", "-", "*", "?", "x", "X", "·", "□", "○", "None", "null", "nan", "NaN", "NA"];
        match token {
            _ if Written::split(token).is_some() => Self::Number,
            _ if blanks.contains(&token) || token.bytes().all(|byte| byte == b'_') => Self::Blank,
            _ if token.bytes().all(|byte| byte == b'.') => Self::Ellipsis,
            _ => Self::Word,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number | Self::WithComma)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Field {
    start: u32,
    end: u32,
    pub kind: Kind,
}

impl Field {
    pub fn new(span: Range<usize>, kind: Kind) -> Self {
        Self { start: span.start as u32, end: span.end as u32, kind }
    }

    pub fn text(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn without_minus(self, text: &str) -> Self {
        Self { start: self.start + u32::from(self.text(text).starts_with('-')), ..self }
    }

    /// Whether the next field starts where this one ends.
    pub fn touches(self, next: Self) -> bool {
        self.end == next.start && self.kind.is_number() && next.kind.is_number()
    }
}

#[derive(Default)]
pub(super) struct Split {
    pub fields: Vec<Field>,
    /// Where each row ends among the fields. Semicolons may put several on a line.
    pub row_ends: Vec<usize>,
    /// Whether borders show each cell, so that an empty one is meant.
    pub is_framed: bool,
}

impl Split {
    /// Starts afresh with this part of the text. It stops early at `MOST_FIELDS`.
    pub async fn read(&mut self, text: &str, span: Range<usize>) {
        let line = &text[span.clone()];
        let trimmed = line.trim();
        let is_starred = trimmed.len() > 6 && trimmed.starts_with("* ") && trimmed.ends_with(" *");
        let separator = [b'|', b'&', b'\t', b';', b','].into_iter().find(|byte| line.as_bytes().contains(byte));
        let separator = separator.or(is_starred.then_some(b'*'));
        let has_border = matches!(separator, Some(b'|' | b'*'));
        self.is_framed = has_border || separator == Some(b'&');
        self.fields.clear();
        self.row_ends.clear();

        let (mut start, mut is_quoted, mut are_rows) = (span.start, false, separator == Some(b';'));
        let mut effort = Effort::default();
        for at in if separator.is_some() { span.start } else { span.end }..span.end + 1 {
            let byte = text.as_bytes()[..span.end].get(at).copied();
            is_quoted ^= byte == Some(b'"');
            if byte.is_some() && (byte != separator || is_quoted) {
                continue;
            }
            let before = self.fields.len();
            self.piece(text, start..at, separator.is_some()).await;
            let is_outside = has_border && (start == span.start || at == span.end);
            match self.fields.len() - before {
                0 if separator.is_some() && !is_outside => self.fields.push(Field::new(at..at, Kind::Empty)),
                0 => {}
                1 => are_rows = false,
                _ => self.row_ends.push(self.fields.len()),
            }
            start = at + 1;
            if self.fields.len() > MOST_FIELDS {
                break;
            }
            if effort.tires(8) {
                pause().await;
            }
        }
        if !are_rows || self.row_ends.len() < 2 {
            self.row_ends = vec![self.fields.len()];
        }
    }

    /// What stands between two separators.
    async fn piece(&mut self, text: &str, span: Range<usize>, is_cell: bool) {
        let padding = |c| matches!(c, ' ' | '"' | '\'');
        let start = span.end - text[span.clone()].trim_start_matches(padding).len();
        let cell = text[start..span.end].trim_end_matches(padding);
        if is_cell && let Some(kind) = whole_cell(cell) {
            return self.fields.push(Field::new(start..start + cell.len(), kind));
        }
        let (mut at, mut effort) = (start, Effort::default());
        while at < span.end && self.fields.len() <= MOST_FIELDS {
            let rest = &text.as_bytes()[at..span.end];
            let mut length = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            // Nearly every field of a large text is digits and a space.
            if rest.get(length) == Some(&b' ') {
                if length > 0 {
                    self.fields.push(Field::new(at..at + length, Kind::Number));
                }
                length += 1;
            } else {
                length = token_length(&text[at..span.end]);
                if length > 0 {
                    self.fields.push(Field::new(at..at + length, Kind::of(&text[at..at + length])));
                }
            }
            at += length.max(1);
            if effort.tires(length + 1) {
                pause().await;
            }
        }
    }
}

/// A cell that is one number, though it has a comma or a space in it.
fn whole_cell(cell: &str) -> Option<Kind> {
    if is_digits(cell) || Written::split(cell).is_some() {
        return Some(Kind::Number);
    }
    let (whole, part) = cell.split_once(',')?;

    let is_decimal = is_digits(whole.trim_start_matches(['-', '+'])) && is_digits(part);
    (is_decimal || has_thousands(cell)).then_some(Kind::WithComma)
}

/// 0 if the text starts with a separator. A name keeps its brackets, and a minus starts a new
/// number, since a long negative one runs into its neighbour.
fn token_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_name = bytes[0].is_ascii_alphabetic();
    let digits = bytes.iter().take(8).take_while(|byte| byte.is_ascii_digit()).count();
    let starts_word = |rest: &str| rest.chars().take(4).filter(|c| c.is_alphabetic()).count() == 4;
    let ends = |at: usize| match bytes[at] {
        b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'' | WRAP | TABLE_END => true,
        b'[' | b']' | b'(' | b')' | b'{' | b'}' => !is_name,
        _ if at == 0 => false,
        b':' | b'=' => true,
        b'-' => !is_name && bytes[at - 1].is_ascii_digit() && bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        // Without a last line end, a program's output runs into the next prompt.
        _ if at == digits && at > 0 && starts_word(&text[at..]) => true,
        _ => matches!(bytes[at - 1], b':' | b'='),
    };
    (0..bytes.len()).find(|&at| ends(at)).unwrap_or(bytes.len())
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
