//! A class's files, and how their table is shown.

use std::rc::Rc;

use check::marking::{Column, File, Mark, Outcome, Sorting, Unopened};
use model::choice::Choice;
use words::{Message, Words};

use crate::assignment::Terms;

/// In bytes. All that is stored is read whenever the page loads.
const MOST_SAVED: usize = 5 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Require(Vec<u32>),
    RequireUpright(bool),
    /// By this column, or the other way round if it is so already.
    Sort(Column),
    ShowOnly(Option<Outcome>),
    /// Only the files with this cause, or all again.
    ShowCause(Option<Message>),
    Search(String),
    Remove(String),
    Clear,
    Undo,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    /// No two have the same name.
    pub files: Rc<[File]>,
    /// Those that can be brought back.
    pub removed: Vec<File>,
    pub orders: Vec<u32>,
    pub is_upright: bool,
    pub terms: Terms,
    pub sorting: Sorting,
    pub only: Option<Outcome>,
    pub cause: Option<Message>,
    pub search: String,
}

impl Class {
    pub(super) fn apply(&mut self, command: Command) {
        match command {
            Command::Require(orders) => self.orders = orders,
            Command::RequireUpright(is_upright) => self.is_upright = is_upright,
            Command::Sort(column) => {
                let is_reversed = self.sorting.column == column && !self.sorting.is_reversed;
                self.sorting = Sorting { column, is_reversed };
            }
            Command::ShowOnly(outcome) => (self.only, self.cause) = (outcome, None),
            Command::ShowCause(cause) => (self.only, self.cause) = (None, cause),
            Command::Search(text) => self.search = text,
            Command::Remove(name) => self.remove(|file| file.name == name),
            Command::Clear => self.remove(|_| true),
            Command::Undo => {
                let removed = std::mem::take(&mut self.removed);
                self.add(removed);
            }
        }
    }

    /// Many pupils call their file output.txt, so a name that is taken gets a number. A whole class is not added twice.
    pub(super) fn add(&mut self, new: Vec<File>) {
        let mut files = self.files.to_vec();
        if new.len() > 1 && new.iter().all(|file| files.contains(file)) {
            return;
        }
        for file in new {
            let numbered = (2..).map(|number| format!("{} ({number})", file.name));
            let name = [file.name.clone()]
                .into_iter()
                .chain(numbered)
                .find(|name| files.iter().all(|other| other.name != *name));
            files.extend(name.map(|name| File { name, ..file }));
        }
        // A new file must not arrive unseen.
        (self.files, self.only, self.cause, self.search) = (files.into(), None, None, String::new());
    }

    fn remove(&mut self, is_unwanted: impl Fn(&File) -> bool) {
        let (removed, kept): (Vec<_>, Vec<_>) = self.files.iter().cloned().partition(is_unwanted);
        if !removed.is_empty() {
            (self.files, self.removed) = (kept.into(), removed);
        }
    }

    pub fn sorted<'a>(&self, words: &Words, marks: &'a [Mark]) -> Vec<&'a Mark> {
        let mut sorted: Vec<_> = marks.iter().collect();
        sorted.sort_by(|a, b| self.sorting.compare(words, a, b));
        sorted
    }

    /// Whether a row passes the filter.
    pub fn shows(&self, words: &Words, mark: &Mark) -> bool {
        let wanted = self.search.trim().to_lowercase();
        let has_wanted = |column| mark.text(words, column).to_lowercase().contains(&wanted);
        self.only.is_none_or(|outcome| outcome == mark.outcome)
            && (self.cause.is_none() || self.cause == mark.cause)
            && (wanted.is_empty() || [Column::File, Column::Found].into_iter().any(has_wanted))
    }

    /// Takes up what `saved` gave.
    pub(super) fn restore(&mut self, saved: &str) {
        let file = |(key, value): (std::borrow::Cow<str>, std::borrow::Cow<str>)| {
            let (cause, name) = key.split_once(':')?;
            Some(File { name: name.into(), text: Unopened::from_id(cause).map_or(Ok(value.into()), Err) })
        };
        self.files = form_urlencoded::parse(saved.as_bytes()).filter_map(file).collect();
        self.removed.clear();
    }
}

/// Each file as `CAUSE:NAME=TEXT`, where only a file without a text has a cause. `None` if they are too large.
pub(super) fn saved(files: &[File]) -> Option<String> {
    if files.iter().map(|file| file.text.as_deref().map_or(0, str::len)).sum::<usize>() > MOST_SAVED {
        return None;
    }
    let mut saved = form_urlencoded::Serializer::new(String::new());
    for File { name, text } in files {
        let cause = text.as_ref().err().map_or("", |cause| cause.id());
        saved.append_pair(&format!("{cause}:{name}"), text.as_deref().unwrap_or_default());
    }
    Some(saved.finish())
}
