//! What came of a program's tests.

use std::cmp::Reverse;

use check::marking::{Mark, Outcome, Remark};
use runs::Finding;
use serde::{Deserialize, Serialize};
use words::Message;

use crate::examine::Examined;

/// From the least telling to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    /// An earlier test has settled the mark, or left nothing to test.
    Untried,
    Passed,
    /// It passes, and there is something to know.
    Remarked,
    /// The page cannot tell.
    NotRun,
    Failed,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Untried => "untried",
            Self::Passed => "pass",
            Self::Remarked => "remark",
            Self::NotRun => "not-run",
            Self::Failed => "fail",
        }
    }

    fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Untried => None,
            Self::Passed | Self::Remarked => Some(Outcome::Right),
            Self::NotRun => Some(Outcome::NotRun),
            Self::Failed => Some(Outcome::Wrong),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub label: Message,
    pub input: String,
    pub verdict: Verdict,
    /// A few words that other programs may share; the same with the line; and the whole of it.
    pub cause: Message,
    pub name: Message,
    pub detail: Message,
    /// Of each square that the program printed: its order, and the id of Check's verdict.
    pub printed: Vec<(u32, String)>,
    /// The rows of the square that a checker was given.
    pub given: Option<String>,
}

impl Test {
    pub(super) fn new(label: Message, input: &str, verdict: Verdict, Remark { name, detail }: Remark) -> Self {
        Self {
            label,
            input: input.into(),
            verdict,
            cause: name.clone(),
            name,
            detail,
            printed: Vec::new(),
            given: None,
        }
    }

    pub(super) fn untried(label: Message, input: &str) -> Self {
        Self::new(label, input, Verdict::Untried, Remark::new("test-untried", |message| message))
    }

    pub(super) fn not_run(label: Message, input: &str, detail: Message) -> Self {
        let name = match detail.id() {
            "run-java" | "run-other-language" => "not-run-language",
            "test-some-orders" => "not-run-orders",
            "test-other-input" => "not-run-input",
            "trial-unclear" => "trial-unread",
            "test-no-output" => "not-run-output",
            _ => "not-run-limits",
        };
        Self::new(label, input, Verdict::NotRun, Remark { name: name.into(), detail })
    }

    pub(super) fn of_finding(label: Message, run: &Examined, finding: &Finding) -> Self {
        let quoted = (finding.line.is_none() && !finding.quoted.is_empty())
            .then(|| Message::new("as-typed").text("text", &finding.quoted));
        let sentences = finding.sentences.iter().chain(&run.study.warnings).cloned().chain(quoted);
        let join = |first, second| Message::new("run-two-sentences").message("first", first).message("second", second);
        let remark = Remark { name: finding.name(), detail: sentences.reduce(join).unwrap_or(finding.name()) };
        let verdict = if finding.is_undecided() { Verdict::NotRun } else { Verdict::Failed };
        Self { cause: finding.cause_name(), ..Self::new(label, &run.request.input, verdict, remark) }
    }
}

/// What a checker printed for a magic square, where the page cannot tell whether that is its yes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The same for all programs that answer in these words.
    pub key: String,
    pub said: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub tests: Vec<Test>,
    pub is_of_checker: bool,
    pub question: Option<Question>,
}

impl Report {
    pub(super) fn of(tests: Vec<Test>) -> Self {
        Self { tests, ..Self::default() }
    }

    /// The place of the first of the worst. All methods give the same square up to order 3, so a larger right one goes first.
    pub fn telling(&self) -> usize {
        let rank = |(_, test): &(usize, &Test)| {
            let largest_alike = if test.verdict == Verdict::Passed { 3 } else { 1 };
            let is_plain = test.label.get("n").is_none_or(|order| order <= largest_alike);
            (Reverse(test.verdict), is_plain)
        };
        self.tests.iter().enumerate().min_by_key(rank).map_or(0, |(index, _)| index)
    }

    pub fn outcome(&self) -> Outcome {
        self.tests.get(self.telling()).and_then(|test| test.verdict.outcome()).unwrap_or(Outcome::NotRun)
    }

    /// `has_columns` gives each test one of its own.
    pub fn mark(&self, name: &str, has_columns: bool) -> Mark {
        let mut mark = Mark::new(name, self.outcome());
        let printed = || self.tests.iter().flat_map(|test| &test.printed);
        mark.orders = printed().map(|(order, _)| *order).collect();
        mark.magic = printed().filter(|(_, verdict)| ["normal", "magic"].contains(&verdict.as_str())).count();
        if has_columns {
            mark.tests = self
                .tests
                .iter()
                .map(|test| (test.label.clone(), test.verdict.outcome().filter(|_| test.verdict != Verdict::Remarked)))
                .collect();
        }
        let Some(telling) = self.tests.get(self.telling()) else { return mark };
        if let Some((_, verdict)) = telling.printed.last() {
            mark.verdict = verdict.clone();
        }
        let is_wrong = mark.outcome == Outcome::Wrong;
        mark.cause = is_wrong.then(|| telling.cause.clone());
        let remark = Remark { name: telling.name.clone(), detail: telling.detail.clone() };
        mark.remarks = match telling.label.get("n") {
            Some(order) if is_wrong && !has_columns && self.tests.len() > 1 => vec![remark.of_order(order as u32)],
            _ => vec![remark],
        };
        mark
    }
}
