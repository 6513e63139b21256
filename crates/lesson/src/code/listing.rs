//! The source files in listings/. docs/code.md explains their names and their three kinds of comment.

use magic_squares_core::Trace;

use crate::{
    own_rule,
    settings::{Array, Choice},
    words::{Message, Words},
};

const NAMES: &[&str] = include!(concat!(env!("OUT_DIR"), "/names.rs"));
/// Apart from the names, so that a first visit can offer a listing without carrying any.
const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    C,
    Python,
}

impl Syntax {
    fn extension(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Python => "py",
        }
    }

    /// What stands before and after a comment. C has no `//`, because a compiler that takes UTF-8
    /// for GBK or Big5 can swallow the line break after a Chinese one.
    fn comment_marks(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("/* ", " */"),
            Self::Python => ("# ", ""),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub indent: usize,
    pub code: &'static str,
    /// The id of its comment's translation.
    comment: Option<&'static str>,
    /// Whether the board has made one step once this line has run.
    pub ends_step: bool,
}

/// Which listing is meant: a file, and the choices that vary its lines.
#[derive(PartialEq, Eq)]
pub(crate) struct Source {
    /// In `NAMES` and `SOURCES`.
    index: usize,
    syntax: Syntax,
    choices: Vec<&'static str>,
}

impl Source {
    /// The program for this method and its options. `array` counts only where there is a choice.
    /// There is none for parameters of the user's own.
    pub fn of(trace: &Trace, syntax: Syntax, array: Array) -> Option<Self> {
        own_rule::changed(trace).is_empty().then_some(())?;
        Self::with_array(trace, syntax, array).or_else(|| Self::with_array(trace, syntax, Array::default()))
    }

    fn with_array(trace: &Trace, syntax: Syntax, array: Array) -> Option<Self> {
        let choices = trace.options().iter().map(|&(_, value)| value).chain([array.id()]).collect();
        Self::find(trace.method().id(), choices, syntax)
    }

    fn find(name: &str, choices: Vec<&'static str>, syntax: Syntax) -> Option<Self> {
        let index = NAMES.iter().position(|file| {
            let (stem, extension) = file.rsplit_once('.').unwrap_or_default();
            let mut parts = stem.split('_');
            extension == syntax.extension() && parts.next() == Some(name) && parts.all(|part| choices.contains(&part))
        })?;
        Some(Self { index, syntax, choices })
    }

    pub fn read(self) -> Listing {
        let Self { index, syntax, choices } = self;
        let (stem, _) = NAMES[index].rsplit_once('.').unwrap_or_default();
        Listing { syntax, lines: read(SOURCES[index], syntax, &choices), stem }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub syntax: Syntax,
    pub lines: Vec<Line>,
    /// The file's name in listings/, without its extension.
    stem: &'static str,
}

impl Listing {
    pub fn of(trace: &Trace, syntax: Syntax, array: Array) -> Option<Self> {
        Source::of(trace, syntax, array).map(Source::read)
    }

    pub fn exists_for(trace: &Trace) -> bool {
        Source::of(trace, Syntax::C, Array::default()).is_some()
    }

    /// The ways of storing the square that this method has a program for.
    pub fn arrays(trace: &Trace, syntax: Syntax) -> Vec<Array> {
        let has = |&array: &Array| {
            Source::with_array(trace, syntax, array).is_some_and(|source| source.read().array() == array)
        };
        Array::ALL.iter().copied().filter(has).collect()
    }

    /// The classic exercise, which chooses the method by the order.
    pub fn any_order(syntax: Syntax) -> Option<Self> {
        Source::find("any-order", Vec::new(), syntax).map(Source::read)
    }

    pub fn array(&self) -> Array {
        self.stem.split('_').find_map(Array::from_id).unwrap_or_default()
    }

    /// For each line, whether it can have a breakpoint: a statement of `build` or of a function above it.
    pub fn stoppable(&self) -> Vec<bool> {
        let end = self.lines.iter().position(|line| line.code.contains("read_order")).unwrap_or(0);
        let is_statement =
            |line: &Line| line.indent > 0 && !["", "else"].contains(&line.code.trim_matches(['{', '}', ':', ' ']));
        self.lines.iter().enumerate().map(|(index, line)| index < end && is_statement(line)).collect()
    }

    /// A name that Python can import.
    pub fn file_name(&self) -> String {
        format!("magic_{}.{}", self.stem.replace('-', "_"), self.syntax.extension())
    }

    /// A line's comment in the page's language, with the space before it.
    pub fn comment(&self, words: &Words, line: &Line) -> Option<String> {
        let (open, close) = self.syntax.comment_marks();
        let gap = if line.code.is_empty() { "" } else { "  " };
        line.comment.map(|id| format!("{gap}{open}{}{close}", words.say(Message::new(format!("comment-{id}")))))
    }

    /// The program as it is shown, copied and downloaded.
    pub fn text(&self, words: &Words) -> String {
        let line = |line: &Line| {
            [&" ".repeat(line.indent), line.code, &self.comment(words, line).unwrap_or_default(), "\n"].concat()
        };
        self.lines.iter().map(line).collect()
    }
}

fn read(source: &'static str, syntax: Syntax, choices: &[&str]) -> Vec<Line> {
    let (open, close) = syntax.comment_marks();
    let mut lines: Vec<Line> = Vec::new();
    for text in source.lines() {
        let (code, note) = text.split_once(open).unwrap_or((text, ""));
        let note = note.strip_suffix(close).unwrap_or(note);
        if let Some((choice, other)) = note.strip_prefix('@').and_then(|note| note.split_once(": ")) {
            if let Some(line) = lines.last_mut().filter(|_| choices.contains(&choice)) {
                line.code = other;
            }
            continue;
        }
        lines.push(Line {
            indent: text.len() - text.trim_start().len(),
            code: code.trim(),
            comment: note.strip_prefix('[').and_then(|note| note.strip_suffix(']')),
            ends_step: note == "@step",
        });
    }
    lines
}
