//! The programs of a class: which are still to be run, and the marks of those that have been.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use check::marking::{File, Mark, Outcome, Remark};
use runs::Dialect;
use serde::{Deserialize, Serialize};
use words::Message;

use crate::{
    assignment::{Assignment, transcript},
    examine::{Failure, RunRequest},
    jobs::JobResult,
    route::{Link, run_link},
    testing::{Meaning, Question, Report, Testing},
};

/// `None` for a file of output, or one that has no text.
pub fn program_in(file: &File) -> Option<RunRequest> {
    let text = file.text.as_ref().ok()?;
    let dialect = if transcript::is_one(text) { Dialect::Java } else { Dialect::of_handed_in(&file.name, text)? };
    Some(RunRequest::new(text, dialect, ""))
}

/// What outlasts a reload. It can all be made again, so one that cannot be read is no loss.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Known {
    /// By `fingerprint`.
    reports: BTreeMap<u64, Rc<Report>>,
    meanings: Vec<Meaning>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Programs {
    known: Rc<Known>,
    /// Whether `known` has changed since it was saved.
    is_changed: bool,
    /// The program that is being run, with its fingerprint.
    testing: Option<(u64, Testing)>,
    /// Whether the next one follows.
    is_running: bool,
    /// Why the last run broke off.
    pub failure: Option<Failure>,
}

/// The title and the words of an assignment do not change a mark.
fn fingerprint(program: &RunRequest, assignment: &Assignment) -> u64 {
    let (mut hasher, demands) = (DefaultHasher::new(), &assignment.demands);
    let terms = assignment.link("").without("title").without("words").fragment();
    (
        &program.source,
        program.dialect as u8,
        terms,
        &demands.orders,
        demands.method.map(|method| method.id()),
        demands.is_upright,
    )
        .hash(&mut hasher);
    hasher.finish()
}

impl Programs {
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn testing(&self) -> Option<&Testing> {
        self.testing.as_ref().map(|(_, testing)| testing)
    }

    pub(super) fn testing_mut(&mut self) -> Option<&mut Testing> {
        self.testing.as_mut().map(|(_, testing)| testing)
    }

    fn report(&self, program: &RunRequest, assignment: &Assignment) -> Option<&Report> {
        self.known.reports.get(&fingerprint(program, assignment)).map(|report| &**report)
    }

    /// Those that need a compiler, and have no mark yet.
    pub fn waiting(&self, files: &[File], assignment: &Assignment) -> Vec<RunRequest> {
        files
            .iter()
            .filter_map(program_in)
            .filter(|program| program.refusal().is_none() && self.report(program, assignment).is_none())
            .collect()
    }

    /// The first that some checker has left open.
    pub fn question(&self, files: &[File], assignment: &Assignment) -> Option<Question> {
        files.iter().filter_map(program_in).find_map(|program| self.report(&program, assignment)?.question.clone())
    }

    pub(super) fn mark(&self, file: &File, assignment: &Assignment) -> Option<Mark> {
        let program = program_in(file)?;
        if let Some(report) = self.report(&program, assignment) {
            return Some(report.mark(&file.name, assignment.is_set()));
        }
        let remark = Remark { name: "result-not-run".into(), detail: Message::new("mark-not-run-text") };
        Some(Mark { remarks: vec![remark], ..Mark::new(&file.name, Outcome::NotRun) })
    }

    /// Opens a program with the test that tells most. `None` for a file that the editor cannot take.
    pub fn link(&self, file: &File, assignment: &Assignment) -> Option<Link> {
        let program = program_in(file).filter(|program| !transcript::is_one(&program.source))?;
        let link = run_link(&program.source, program.dialect).amended(&assignment.link(""));
        let telling = self.report(&program, assignment).and_then(|report| report.tests.get(report.telling()));
        let first_order = assignment.demands.orders.first().map(u32::to_string).unwrap_or_default();
        Some(link.with("input", telling.map_or(first_order, |test| test.input.trim_end().into())))
    }

    pub(super) fn start(&mut self) {
        (self.is_running, self.failure) = (true, None);
    }

    /// The marks so far are kept.
    pub(super) fn stop(&mut self) {
        (self.is_running, self.testing) = (false, None);
    }

    /// Every program that has these words is run again.
    pub(super) fn learn(&mut self, meaning: Meaning) {
        let known = Rc::make_mut(&mut self.known);
        known.reports.retain(|_, report| report.question.as_ref().is_none_or(|question| question.key != meaning.0));
        known.meanings.push(meaning);
        self.start();
    }

    pub(super) fn receive(&mut self, result: &JobResult) {
        if let Some(Err(failure)) = self.testing_mut().map(|testing| testing.receive(result)) {
            self.stop();
            self.failure = Some(failure);
        }
    }

    /// Keeps the report that is done, and begins the next program. One that needs no compiler needs no press either.
    pub(super) fn go_on(&mut self, files: &[File], assignment: &Assignment) {
        loop {
            if let Some((fingerprint, testing)) = &self.testing {
                let Some(report) = testing.report() else { return };
                Rc::make_mut(&mut self.known).reports.insert(*fingerprint, report.clone());
                (self.testing, self.is_changed) = (None, true);
            }
            let may_run = |program: &RunRequest| self.is_running || program.refusal().is_some();
            let next = files
                .iter()
                .filter_map(program_in)
                .find(|program| may_run(program) && self.report(program, assignment).is_none());
            let Some(program) = next.filter(|_| assignment.refusal().is_none()) else { return self.stop() };
            self.testing =
                Some((fingerprint(&program, assignment), Testing::new(program, assignment, &self.known.meanings)));
        }
    }

    /// The text to store, if there is something new. Only the reports of this class are worth their room.
    pub(super) fn take_changes(&mut self, files: &[File], assignment: &Assignment) -> Option<String> {
        if !std::mem::take(&mut self.is_changed) {
            return None;
        }
        let wanted: Vec<_> =
            files.iter().filter_map(program_in).map(|program| fingerprint(&program, assignment)).collect();
        let mut known = Known::clone(&self.known);
        known.reports.retain(|fingerprint, _| wanted.contains(fingerprint));
        serde_json::to_string(&known).ok()
    }

    pub(super) fn restored(text: &str) -> Self {
        Self { known: serde_json::from_str(text).unwrap_or_default(), ..Self::default() }
    }
}
