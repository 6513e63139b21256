//! What a worker tells of one run, in any language. static/run/recording.js writes it.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub(super) arrays: Vec<Array>,
    pub(super) events: Vec<Event>,
    pub output: String,
    pub(super) warnings: Vec<Warning>,
    pub(super) ending: Ending,
    /// What it wrote to its error stream, which is not judged.
    #[serde(default)]
    pub errors: String,
    /// Whether it went on without being followed, so that the events are only its first.
    #[serde(default)]
    pub(super) is_cut: bool,
    /// The most calls that were under way at once.
    #[serde(default)]
    pub(super) deepest: u32,
    #[serde(default)]
    pub has_read: bool,
    /// Whether some line of the input was never read.
    #[serde(default)]
    pub is_input_left: bool,
}

impl Recording {
    pub fn read(json: &str) -> Option<Self> {
        let recording: Self = serde_json::from_str(json).ok()?;
        let is_sound = |event: &Event| event.array.is_none_or(|array| array < recording.arrays.len());
        recording.events.iter().all(is_sound).then_some(recording)
    }

    /// Whether it asked for input when none was left.
    pub fn is_starved(&self) -> bool {
        self.events.iter().any(|event| event.kind == Act::Starved)
    }

    /// The subscripts as a program writes them, such as `a[−1][3]`.
    pub(super) fn name_of(&self, array: usize, row: Option<i64>, col: i64) -> String {
        let subscripts = row.into_iter().chain([col]).map(|index| format!("[{}]", signed(index)));
        self.arrays[array].name.clone() + &subscripts.collect::<String>()
    }

    /// The first cell of an event, or its variable.
    pub(super) fn subject(&self, event: &Event) -> String {
        match event.array.zip(event.entries.first()) {
            Some((array, entry)) => self.name_of(array, entry.row, entry.col),
            None => event.name.clone(),
        }
    }
}

pub(super) fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Array {
    pub name: String,
    /// Whether it has numbers in cells that no board could show. Those are left out.
    pub is_large: bool,
    /// How many cells it has, if it is one block.
    pub room: Option<u64>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Act {
    Write,
    /// A write to a row that several rows are.
    Shared,
    /// A read of a number whose write was not seen.
    Found,
    /// A run of writes of 0, −1 or None.
    Clear,
    /// Only those outside an array are recorded.
    Read,
    Unset,
    /// A read of input, where none is left.
    Starved,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Event {
    pub kind: Act,
    pub array: Option<usize>,
    pub entries: Vec<Entry>,
    #[serde(default)]
    pub is_outside: bool,
    /// Of the cells that were cleared.
    #[serde(default)]
    pub count: u64,
    /// Of a variable that was not set.
    #[serde(default)]
    pub name: String,
    pub line: u32,
    pub variables: Vec<Variable>,
    pub sources: Sources,
}

impl Event {
    pub fn is_fault(&self) -> bool {
        self.is_outside || matches!(self.kind, Act::Unset | Act::Shared)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Entry {
    /// A flat array has none.
    pub row: Option<i64>,
    pub col: i64,
    pub value: Option<i64>,
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Variable {
    pub name: String,
    pub value: i64,
    /// What it held before it was last set, and the line that set it.
    pub before: Option<i64>,
    pub line: Option<u32>,
    /// Larger for one that was set later.
    #[serde(default)]
    pub(super) age: u64,
}

impl Variable {
    pub fn text(&self) -> String {
        format!("{} = {}", self.name, signed(self.value))
    }

    /// Such as `i: 0 → −1`.
    pub fn change(&self) -> String {
        self.before.map_or(self.text(), |before| format!("{}: {} → {}", self.name, signed(before), signed(self.value)))
    }
}

/// The variables that the subscripts and the number are worked out from.
#[derive(Debug, Deserialize)]
pub(super) struct Sources {
    pub row: Vec<String>,
    pub col: Vec<String>,
    pub value: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Warning {
    pub line: u32,
    pub text: String,
    /// Clang's name for it.
    pub flag: String,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(super) enum End {
    Finished,
    CompileError,
    Exception,
    Time,
    CompilerTime,
    Memory,
    Output,
}

#[derive(Debug, Deserialize)]
pub(super) struct Ending {
    pub kind: End,
    pub line: Option<u32>,
    /// Python's name for the exception. C's crashes borrow those that fit.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub text: String,
}
