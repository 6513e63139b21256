//! Reads the lines of a source file. docs/reference/code.md explains its three kinds of comment.

use super::forms::Syntax;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub indent: usize,
    pub code: String,
    /// The id of its comment's translation.
    pub(super) comment: Option<&'static str>,
    /// Whether the board has made one step once this line has run.
    pub ends_step: bool,
    /// Whether it is a statement that the page runs, and so can have a breakpoint.
    pub is_statement: bool,
}

impl Line {
    /// A line of a frame, which the page does not run.
    pub(super) fn read(text: &'static str, syntax: Syntax) -> Self {
        let (code, note) = split_comment(text, syntax);
        Self {
            indent: text.len() - text.trim_start().len(),
            code: code.trim().into(),
            comment: comment_id(note),
            ends_step: note == "@step",
            is_statement: false,
        }
    }

    fn replace(&mut self, code_or_comment: &'static str) {
        match comment_id(code_or_comment) {
            Some(id) => self.comment = Some(id),
            None => self.code = code_or_comment.into(),
        }
    }
}

fn comment_id(note: &str) -> Option<&str> {
    note.strip_prefix('[')?.strip_suffix(']')
}

/// The lines of a file in listings/, as they are with these choices.
pub(super) fn read_functions(source: &'static str, syntax: Syntax, choices: &[&str]) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for text in source.lines() {
        match split_comment(text, syntax).1.strip_prefix('@').and_then(|note| note.split_once(':')) {
            Some((choice, _)) if !choices.contains(&choice) => {}
            Some((_, "")) => _ = lines.pop(),
            Some((_, replacement)) => lines.last_mut().into_iter().for_each(|line| line.replace(replacement.trim())),
            None => lines.push(Line::read(text, syntax)),
        }
    }
    for line in &mut lines {
        line.is_statement = line.indent > 0 && !["", "else"].contains(&line.code.trim_matches(['{', '}', ':', ' ']));
    }
    lines
}

fn split_comment(text: &str, syntax: Syntax) -> (&str, &str) {
    let (open, close) = syntax.comment_marks();
    let (code, note) = text.split_once(open).unwrap_or((text, ""));
    (code, note.strip_suffix(close).unwrap_or(note))
}
