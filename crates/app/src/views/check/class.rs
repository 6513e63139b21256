//! A class's files, and how their table is shown.

use std::rc::Rc;

use check::marking::{Column, File, Mark, Outcome, Sorting, Trial, Unopened, orders_to_try};
use model::{choice::Choice, number::narrow};
use read::LARGEST_ORDER;
use runs::Dialect;
use words::{Message, Words, quote};

use crate::{
    examine::RunRequest,
    route::{Link, run_link},
};

/// In bytes. All that is stored is read whenever the page loads.
const MOST_SAVED: usize = 5 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Require(Vec<u32>),
    RequireUpright(bool),
    /// By this column, or the other way round if it is so already.
    Sort(Column),
    ShowOnly(Option<Outcome>),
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
    pub sorting: Sorting,
    pub only: Option<Outcome>,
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
            Command::ShowOnly(outcome) => self.only = outcome,
            Command::Search(text) => self.search = text,
            Command::Remove(name) => self.remove(|file| file.name == name),
            Command::Clear => self.remove(|_| true),
            Command::Undo => {
                let removed = std::mem::take(&mut self.removed);
                self.add(removed);
            }
        }
    }

    /// The programs with these texts have been run.
    pub(super) fn take_trials(&mut self, trials: Vec<(Rc<str>, Trial)>) {
        let mut files = self.files.to_vec();
        for file in &mut files {
            let (Ok(text), Some(own)) = (&file.text, &mut file.trials) else { continue };
            own.extend(trials.iter().filter(|(source, _)| source == text).map(|(_, trial)| trial.clone()));
        }
        self.files = files.into();
    }

    /// Many pupils call their file output.txt, so a name that is taken gets a number. The very same file is not added again.
    pub(super) fn add(&mut self, new: Vec<File>) {
        let (mut files, known) = (self.files.to_vec(), self.files.clone());
        for file in new {
            let numbered = (2..).map(|number| format!("{} ({number})", file.name));
            let is_free = |name: &String| !files.iter().any(|other| other.name == *name);
            let is_same = |name: &String| known.iter().any(|other| other.name == *name && other.text == file.text);
            let name = [file.name.clone()].into_iter().chain(numbered).find(|name| is_free(name) || is_same(name));
            files.extend(name.filter(is_free).map(|name| of_class(name, file.text.clone())));
        }
        // A new file must not arrive unseen.
        (self.files, self.only, self.search) = (files.into(), None, String::new());
    }

    fn remove(&mut self, is_unwanted: impl Fn(&File) -> bool) {
        let (removed, kept): (Vec<_>, Vec<_>) = self.files.iter().cloned().partition(is_unwanted);
        if !removed.is_empty() {
            (self.files, self.removed) = (kept.into(), removed);
        }
    }

    pub fn has_programs(&self) -> bool {
        self.files.iter().any(|file| file.trials.is_some())
    }

    pub fn orders_to_try(&self) -> &[u32] {
        orders_to_try(&self.orders)
    }

    /// The runs that the programs have not had yet, each with its order. A program with a fault needs no more.
    pub fn waiting_runs(&self) -> Vec<(RunRequest, u32)> {
        let mut runs = Vec::new();
        for File { name, text, trials } in self.files.iter() {
            let (Ok(source), Some(trials), Some(dialect)) = (text, trials, Dialect::of_file(name)) else { continue };
            for &order in self.orders_to_try() {
                match trials.iter().find(|trial| trial.order == order) {
                    Some(trial) if trial.fault.is_some() => break,
                    Some(_) => {}
                    None => runs.push((RunRequest::new(source, dialect, &order.to_string()), order)),
                }
            }
        }
        runs
    }

    /// Opens a program with the order at which it failed. `None` for a file of output.
    pub fn program_link(&self, name: &str) -> Option<Link> {
        let file = self.files.iter().find(|file| file.name == name)?;
        let (trials, orders) = (file.trials.as_ref()?, self.orders_to_try());
        let fails = |&&order: &&u32| trials.iter().any(|trial| trial.order == order && trial.fault.is_some());
        let link = run_link(file.text.as_ref().ok()?, Dialect::of_file(name)?);
        Some(link.with("input", orders.iter().find(fails).or(orders.first())?))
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
            && (wanted.is_empty() || [Column::File, Column::Found].into_iter().any(has_wanted))
    }

    /// Takes up what `saved` gave.
    pub(super) fn restore(&mut self, saved: &str) {
        let file = |(key, value): (std::borrow::Cow<str>, std::borrow::Cow<str>)| {
            let (cause, name) = key.split_once(':')?;
            Some(of_class(name.into(), Unopened::from_id(cause).map_or(Ok(value.into()), Err)))
        };
        self.files = form_urlencoded::parse(saved.as_bytes()).filter_map(file).collect();
        self.removed.clear();
    }
}

/// A program is known by its name.
fn of_class(name: String, text: Result<Rc<str>, Unopened>) -> File {
    File { trials: Dialect::of_file(&name).map(|_| Vec::new()), name, text }
}

/// Each file as `CAUSE:NAME=TEXT`, where only a file without a text has a cause. `None` if they are too large.
pub(super) fn saved(files: &[File]) -> Option<String> {
    if files.iter().map(|file| file.text.as_deref().map_or(0, str::len)).sum::<usize>() > MOST_SAVED {
        return None;
    }
    let mut saved = form_urlencoded::Serializer::new(String::new());
    for File { name, text, .. } in files {
        let cause = text.as_ref().err().map_or("", |cause| cause.id());
        saved.append_pair(&format!("{cause}:{name}"), text.as_deref().unwrap_or_default());
    }
    Some(saved.finish())
}

/// Such as `3, 5, 7`.
pub fn read_orders(text: &str) -> Result<Vec<u32>, Message> {
    let text: String = text.chars().map(narrow).collect();
    let mut orders = Vec::new();
    for item in text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|item| !item.is_empty()) {
        match item.parse().ok().filter(|order| (1..=LARGEST_ORDER).contains(order)) {
            Some(order) if orders.contains(&order) => {}
            Some(order) => orders.push(order),
            None => {
                return Err(Message::new("class-orders-refused")
                    .text("value", quote(item))
                    .number("largest", LARGEST_ORDER));
            }
        }
    }
    Ok(orders)
}
