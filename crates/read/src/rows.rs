//! Sorts the lines of a text into rows of numbers and everything else.

use std::ops::Range;

use model::jobs::{Effort, pause};

use super::{
    fields::{Field, Kind, MOST_FIELDS, Split},
    markers::{CLOSE, OPEN, OPEN_ALONE, ROW_END, TABLE_END, WRAP},
};

/// Lines with a word among their numbers are remembered up to this many.
const MOST_TYPOS: usize = 1000;
/// More blank lines than this part squares no more clearly.
const WIDEST_GAP: u8 = 4;

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// Counted from 1.
    pub line: u32,
    pub last_line: u32,
    pub span: Range<usize>,
    /// Its longest run of cells, among the sheet's fields.
    pub all: Range<usize>,
    /// The same without the empty ones.
    pub filled: Range<usize>,
    /// A digest of the words beside that run, or 0 if there are none. Rows with the same one belong together.
    pub label: u32,
    /// The blank lines before it.
    pub gap: u8,
    pub follows_prose: bool,
    pub is_framed: bool,
    /// Whether a Markdown rule stands under it.
    pub is_header: bool,
    /// Whether it is a list inside another, whose brackets say where the table ends.
    pub is_nested: bool,
}

/// A line that would be a row of `width` cells, if this word were a number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Typo {
    pub line: u32,
    pub width: usize,
    pub word: Field,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub text: String,
    pub fields: Vec<Field>,
    pub rows: Vec<Row>,
    pub typos: Vec<Typo>,
    /// The first line on which numbers were left out.
    pub elided: Option<u32>,
    /// The first line with numbers that stand loose among a table's lists.
    pub stray: Option<u32>,
    pub has_prose: bool,
    pub has_brackets: bool,
    pub is_too_large: bool,
}

/// What has passed since the last row.
#[derive(Default)]
struct Between {
    gap: u8,
    prose: bool,
    label: u32,
    ellipsis: Option<u32>,
    is_nested: bool,
}

impl Sheet {
    pub async fn read(mut text: String) -> Self {
        let (mut sheet, mut split, mut between) = (Self::default(), Split::default(), Between::default());
        let (mut start, mut first_line, mut line, mut opened_by) = (0, 1, 1, b'\n');
        let (mut effort, mut is_nested) = (Effort::default(), false);
        text.push('\n');
        for (at, &byte) in text.as_bytes().iter().enumerate() {
            if byte >= b' ' {
                continue;
            }
            line += u32::from(byte == WRAP);

            if [b'\n', ROW_END, OPEN, OPEN_ALONE, CLOSE].contains(&byte) {
                let part = &text[start..at];
                is_nested = opened_by == OPEN || (is_nested && opened_by != OPEN_ALONE);
                between.is_nested = opened_by == OPEN;
                if opened_by == CLOSE || [OPEN, OPEN_ALONE].contains(&byte) {
                    if has_strays(part, opened_by == CLOSE && is_nested, byte == OPEN) {
                        sheet.stray = sheet.stray.or(Some(line));
                    }
                    // Beside a list there is only its name, or the rest of a statement.
                    between.label = if byte == OPEN_ALONE { digest(0, part) } else { 0 };
                    between.prose |= part.contains('=') && byte == OPEN;
                } else if is_rule(part) {
                    sheet.rule(part);
                } else if part.trim_matches(' ').is_empty() {
                    between.gap = between.gap.saturating_add((opened_by == b'\n' && byte == b'\n').into());
                } else {
                    split.read(&text, start..at).await;
                    sheet.add(&text, &split, start..at, first_line..line, &mut between);
                }
                between.gap = between.gap.saturating_add(part.contains(char::from(TABLE_END)).into());
                sheet.is_too_large = sheet.fields.len().max(split.fields.len()) > MOST_FIELDS;
                if sheet.is_too_large {
                    break;
                }
                if effort.tires(part.len() + 1) {
                    pause().await;
                }
                line += u32::from(byte == b'\n');
                (start, first_line, opened_by) = (at + 1, line, byte);
            }
        }
        Self { has_brackets: text.contains('('), text, ..sheet }
    }

    pub fn cells(&self, row: &Row, keeps_empty: bool) -> &[Field] {
        &self.fields[if keeps_empty { row.all.clone() } else { row.filled.clone() }]
    }

    pub fn line_of(&self, field: Field) -> u32 {
        let before = &self.text.as_bytes()[..field.start()];
        1 + before.iter().filter(|byte| [b'\n', WRAP].contains(byte)).count() as u32
    }

    /// A Markdown table must have a header, which is often left empty.
    fn rule(&mut self, rule: &str) {
        let is_first = self.rows.len() == 1 || self.rows.last().is_some_and(|row| row.follows_prose);
        if rule.contains('|')
            && is_first
            && let Some(mut header) = self.rows.pop()
        {
            header.is_header = true;
            self.rows.extend((!header.filled.is_empty()).then_some(header));
        }
    }

    fn add(&mut self, text: &str, split: &Split, span: Range<usize>, lines: Range<u32>, between: &mut Between) {
        let starts = [0].into_iter().chain(split.row_ends.iter().copied());
        for (start, &end) in starts.zip(&split.row_ends) {
            let fields = &split.fields[start..end];
            let count = |kind: fn(Kind) -> bool| fields.iter().filter(|field| kind(field.kind)).count();
            let (numbers, words) = (count(Kind::is_number), count(|kind| kind == Kind::Word));
            if words == 0 && count(|kind| kind == Kind::Ellipsis) > 0 {
                match numbers {
                    0 => between.ellipsis = (!self.rows.is_empty() && !between.prose).then_some(lines.start),
                    _ => self.elided = self.elided.or(Some(lines.start)),
                }
                continue;
            }
            if let Some(&word) = fields.iter().find(|field| field.kind == Kind::Word)
                && numbers > words
                && self.typos.len() < MOST_TYPOS
            {
                self.typos.push(Typo { line: lines.start, width: fields.len(), word });
            }

            let runs = fields.split(|field| matches!(field.kind, Kind::Word | Kind::Ellipsis));
            let run = runs.rev().max_by_key(|run| run.len()).unwrap_or_default();
            let has_number = run.iter().any(|field| field.kind.is_number());
            if words > 0 && (run.len() < 2 || !has_number) {
                (between.prose, between.ellipsis, self.has_prose) = (true, None, true);
                continue;
            }
            if run.is_empty() {
                continue;
            }
            // "3 x 3", a date and a line of dashes could each pass for a row.
            let is_doubtful = run.iter().any(|field| ["x", "X"].contains(&field.text(text)))
                || run.windows(2).any(|pair| pair[0].touches(pair[1]))
                || (!has_number && ["-", "*"].contains(&run[0].text(text)));
            let is_nested = between.is_nested;
            let Between { gap, prose, label, ellipsis, .. } = std::mem::take(between);
            let label = fields
                .iter()
                .filter(|field| field.kind == Kind::Word)
                .fold(label, |label, word| digest(label | 1, word.text(text)));
            self.elided = self.elided.or(ellipsis);

            let all = self.fields.len()..self.fields.len() + run.len();
            self.fields.extend(run);
            let has_empty = run.iter().any(|field| field.kind == Kind::Empty);
            self.fields.extend(run.iter().filter(|field| has_empty && field.kind != Kind::Empty));
            self.rows.push(Row {
                line: lines.start,
                last_line: lines.end,
                span: span.clone(),
                filled: if has_empty { all.end..self.fields.len() } else { all.clone() },
                all,
                label: label | u32::from(is_doubtful),
                gap: gap.min(WIDEST_GAP),
                follows_prose: prose,
                is_nested,
                is_framed: split.is_framed,
                is_header: false,
            });
        }
    }
}

/// Such as the 5 in `[[1, 2], 5, [3, 4]]`. `part` follows a table's list, or precedes one, or both.
fn has_strays(part: &str, follows_list: bool, precedes_list: bool) -> bool {
    let mut stretches = part.split(['[', ']', '{', '}', '(', ')', TABLE_END.into()]);
    let is_stray = |stretch: &str| {
        stretch.contains(',')
            && stretch.contains(|c: char| c.is_ascii_digit())
            && stretch.chars().all(|c| c.is_ascii_digit() || " ,.-\"'".contains(c))
    };
    (follows_list && stretches.clone().next().is_some_and(is_stray))
        || (precedes_list && stretches.next_back().is_some_and(is_stray))
}

/// Mixes a text's letters into a digest.
fn digest(start: u32, text: &str) -> u32 {
    text.chars()
        .filter(|c| c.is_alphabetic())
        .fold(start, |digest, c| digest.wrapping_mul(31).wrapping_add(c.into()) | 1)
}

/// A table's border or a line under a title, as against a row of blanks such as `_ _ _`.
fn is_rule(line: &str) -> bool {
    line.bytes().all(|byte| b"-+=|:_~ \t".contains(&byte))
        && (["--", "+", "=", "~", ":", "|-|"].iter().any(|sign| line.contains(sign))
            || (line.contains("___") && !line.trim().contains([' ', '\t'])))
}
