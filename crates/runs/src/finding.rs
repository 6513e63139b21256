//! The first thing that went wrong in a run, in sentences.

use magic_squares_core::{Cell, Trace, Turn};
use model::{choice::Choice, names::method_name, square::is_inside};
use words::Message;

use super::{
    departure::{Departure, Instead},
    plain_words,
    recording::{Act, End, Event, Recording, Variable, signed},
    steps::Steps,
};

model::choice! {
    /// docs/reference/links.md gives these ids to tests.
    Kind, "run-kind": None = "none", CompileError = "compile-error", OutOfBounds = "out-of-bounds", Unset = "unset",
    WrongWrite = "wrong-write", Exception = "exception", Limit = "limit"
}

model::choice! {
    /// Where the kind alone would mislead. `Unsupported` is a lack of the page's, and no fault of the program's.
    Heading, "run-heading": Misprinted = "misprinted", NotMagic = "not-magic", NoSquare = "no-square", Unsupported = "unsupported",
    Starved = "starved", Fixed = "fixed", OtherOrder = "other-order", ShortLoop = "short-loop", Unclear = "unclear"
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finding {
    pub kind: Kind,
    pub heading: Option<Heading>,
    pub line: Option<u32>,
    /// The number that was being written.
    pub number: Option<i64>,
    /// What happened, and then why.
    pub sentences: Vec<Message>,
    /// The compiler's or Python's own words.
    pub quoted: String,
    /// The variable that had the bad value.
    pub cause: Option<Variable>,
    /// A construction, and the step of it that shows the rule.
    pub rule: Option<(Trace, u64)>,
    pub(super) event: Option<usize>,
    pub(super) suspect: Option<Cell>,
    pub(super) wanted: Option<Cell>,
}

impl Finding {
    pub(super) fn plain(kind: Kind, sentence: impl Into<Message>) -> Self {
        Self { kind, sentences: vec![sentence.into()], ..Self::default() }
    }

    pub fn is_right(&self) -> bool {
        self.kind == Kind::None && self.heading.is_none()
    }

    /// Whether the run tells nothing of whether the program is right.
    pub fn is_undecided(&self) -> bool {
        matches!(self.heading, Some(Heading::Unsupported | Heading::Starved | Heading::Fixed | Heading::Unclear))
    }

    /// A few words that other programs may share.
    pub fn cause_name(&self) -> Message {
        self.heading.map_or(self.kind.label(), Heading::label)
    }

    /// The same with the line.
    pub fn name(&self) -> Message {
        let name = self.cause_name();
        let with_line = |line| Message::new("run-at-line").message("kind", name.clone()).number("line", line);
        self.line.map_or(name.clone(), with_line)
    }

    /// `None` for a program that has run to its end.
    pub(super) fn of_ending(recording: &Recording) -> Option<Self> {
        let ending = &recording.ending;
        let limit = |id: &'static str| (Kind::Limit, Message::new(id));
        let (kind, sentence) = match ending.kind {
            End::Finished => return None,
            End::CompileError => (Kind::CompileError, plain_words::error(ending)),
            End::Exception => (Kind::Exception, plain_words::exception(ending)),
            End::Time => limit("run-limit-time"),
            End::CompilerTime => limit("run-limit-compiler"),
            End::Memory => limit("run-limit-memory"),
            End::Output => limit("run-limit-output"),
        };
        let quoted = match (ending.name.as_str(), ending.text.as_str()) {
            ("", text) | (_, text @ "") => text.to_owned(),
            (name, text) => format!("{name}: {text}"),
        };
        let heading = plain_words::is_unsupported(&sentence).then_some(Heading::Unsupported);
        Some(Self { line: ending.line, quoted, heading, ..Self::plain(kind, sentence) })
    }

    /// For an event that is a fault in itself.
    pub(super) fn of_event(recording: &Recording, index: usize, steps: Option<&Steps>) -> Self {
        let event = &recording.events[index];
        let (kind, id) = match event.kind {
            Act::Starved => (Kind::Limit, "run-starved"),
            Act::Shared => (Kind::WrongWrite, "run-shared"),
            Act::Unset if event.array.is_none() => (Kind::Unset, "run-unset-variable"),
            Act::Unset => (Kind::Unset, "run-unset"),
            Act::Read => (Kind::OutOfBounds, "run-read-outside"),
            _ if event.entries.iter().all(|entry| entry.value.is_none()) => (Kind::OutOfBounds, "run-set-outside"),
            _ => (Kind::OutOfBounds, "run-write-outside"),
        };
        let entry = event.entries.first();
        let number = entry.and_then(|entry| entry.value);
        let sentence = Message::new(id)
            .number("line", event.line)
            .text("cell", recording.subject(event))
            .text("number", number.map(signed).unwrap_or_default())
            .number("count", event.entries.len() as u64);
        let mut finding = Self { line: Some(event.line), number, event: Some(index), ..Self::plain(kind, sentence) };
        finding.heading = (event.kind == Act::Starved).then_some(Heading::Starved);
        let steps = steps.filter(|steps| Some(steps.array) == event.array);
        finding.suspect = steps.zip(entry).map(|(steps, entry)| steps.layout.cell(entry));
        if event.is_outside {
            finding.explain_outside(recording, event, steps);
        }
        // Python stops at such a subscript.
        if event.is_outside && recording.ending.name == "IndexError" {
            (finding.kind, finding.quoted) = (Kind::Exception, format!("IndexError: {}", recording.ending.text));
        }
        finding
    }

    fn explain_outside(&mut self, recording: &Recording, event: &Event, steps: Option<&Steps>) {
        let Some((steps, cell)) = steps.zip(self.suspect) else { return };
        let order = steps.layout.order;
        if is_inside(cell, order) {
            let room = recording.arrays[steps.array].room.filter(|&room| room < u64::from(order * order));
            let id = match room {
                Some(_) => "run-too-few",
                None if steps.layout.first == 1 => "run-too-small-from-one",
                None => "run-too-small",
            };
            let facts = [
                ("room", room.unwrap_or(0)),
                ("n", order.into()),
                ("cells", (order * order).into()),
                ("more", (order + 1).into()),
            ];
            self.sentences.push(Message::new(id).numbers(facts));
        } else {
            let is_bad = |index| !(0..order as i32).contains(&index);
            self.blame_subscripts(event, steps, cell, [is_bad(cell.row), is_bad(cell.col)]);
        }
    }

    pub(super) fn of_departure(recording: &Recording, steps: &Steps, departure: &Departure) -> Self {
        let step = departure.step.map(|index| &steps.steps[index]);
        let event = step.map(|step| &recording.events[step.event]);
        let id = match (step, departure.number) {
            (Some(step), _) if step.is_swap => "run-wrong-swap",
            (Some(_), _) if event.is_some_and(|event| event.kind == Act::Found) => "run-wrong-found",
            (Some(_), None) => "run-wrong-clear",
            (Some(_), _) => "run-wrong-write",
            (None, Some(_)) => "run-left-wrong",
            (None, None) => "run-left-empty",
        };
        let sentence = Message::new(id)
            .number("line", event.map_or(0, |event| event.line))
            .text("cell", name_of(recording, steps, departure.cell))
            .text("number", departure.number.map(signed).unwrap_or_default());
        let mut finding = Self {
            line: event.map(|event| event.line),
            number: if step.is_some() { departure.number } else { None },
            event: step.map(|step| step.event),
            suspect: Some(departure.cell),
            ..Self::plain(Kind::WrongWrite, sentence)
        };
        finding.add_rule(recording, steps, departure);
        match (event, &departure.instead, departure.cell) {
            (Some(event), Instead::Next(_), _) => finding.blame(holder(event, &event.sources.value, departure.number)),
            (Some(event), Instead::Cell(wanted), cell) => {
                finding.blame_subscripts(event, steps, cell, [wanted.row != cell.row, wanted.col != cell.col])
            }
            _ => {}
        }
        finding
    }

    /// Says what the construction does instead.
    pub(super) fn add_rule(&mut self, recording: &Recording, steps: &Steps, departure: &Departure) {
        let mut method = method_name(departure.trace.method());
        if departure.turn != Turn::None {
            let turn = Message::new(format!("turned-{}", departure.turn.id()));
            method = Message::new("mark-turned").message("method", method).message("turn", turn);
        }
        let sentence = match departure.instead {
            Instead::Cell(wanted) => {
                self.wanted = Some(wanted);
                Message::new("run-instead-cell").text("cell", name_of(recording, steps, wanted))
            }
            Instead::Next(number) => Message::new("run-instead-next").text("number", signed(number)),
            Instead::Number(number) => Message::new("run-instead-number").text("number", signed(number)),
            Instead::Nothing => "run-instead-nothing".into(),
        };
        self.sentences.insert(1, sentence.message("method", method));
        self.rule = Some((departure.trace.clone(), departure.rule));
    }

    /// `is_bad` is for the row and the column. A flat array's one subscript is worked out from both.
    fn blame_subscripts(&mut self, event: &Event, steps: &Steps, cell: Cell, is_bad: [bool; 2]) {
        let (sources, layout) = (&event.sources, steps.layout);
        let (rows, first) = if layout.is_flat { (&sources.col, 0) } else { (&sources.row, layout.first) };
        let parts = [(rows, cell.row), (&sources.col, cell.col)].into_iter().zip(is_bad).filter(|(_, is_bad)| *is_bad);
        let mut holders: Vec<_> =
            parts.filter_map(|((names, index), _)| holder(event, names, Some(i64::from(index) + first))).collect();
        // Of two that are both wrong, one may only have been left as it was.
        holders.sort_by_key(|variable| std::cmp::Reverse(variable.age));
        holders.dedup();
        self.blame(holders);
    }

    fn blame<'a>(&mut self, variables: impl IntoIterator<Item = &'a Variable>) {
        for variable in variables {
            let sentence = Message::new("run-cause").text("name", &variable.name).text("value", signed(variable.value));
            self.sentences.push(sentence.number("line", variable.line.unwrap_or(0)));
            self.cause.get_or_insert_with(|| variable.clone());
        }
    }
}

/// The variable that holds the bad value itself. In `a[i - 1]` the fault may as well be the sum's, so `i` is not blamed.
fn holder<'a>(event: &'a Event, names: &[String], value: Option<i64>) -> Option<&'a Variable> {
    event
        .variables
        .iter()
        .find(|variable| names.contains(&variable.name) && Some(variable.value) == value && variable.line.is_some())
}

fn name_of(recording: &Recording, steps: &Steps, cell: Cell) -> String {
    let (row, col) = steps.layout.subscripts(cell);
    recording.name_of(steps.array, row, col)
}
