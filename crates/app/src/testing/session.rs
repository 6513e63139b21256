//! Makes the runs that a judge asks for, one job at a time.

use std::rc::Rc;

use ::runs::Recording;
use model::choice::Choice;

use super::{
    builders,
    cases::{Form, checker_cases},
    checkers::{self, Meaning},
    report::Report,
    runs::{Runs, Wanted},
};
use crate::{
    assignment::{Assignment, Task, transcript},
    examine::{Examined, Failure, Progress, Recorded, RunRequest, examine},
    jobs::{Job, JobResult},
};

/// For a checker that reads an order, if none is named. It may have no room for more.
const USUAL_ORDERS: [u32; 1] = [3];

#[derive(Clone, Debug, PartialEq)]
pub struct Testing {
    /// Of the run that is being made.
    pub progress: Progress,
    /// Its input is that of no test.
    program: RunRequest,
    assignment: Assignment,
    /// For a checker whose way of reading is known.
    form: Option<Form>,
    meanings: Vec<Meaning>,
    runs: Runs,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Running(RunRequest),
    /// With its recording.
    Examining(RunRequest, Rc<str>),
    Done(Rc<Report>),
}

impl Testing {
    /// The program's source may also be the outputs that the script for Java has written.
    pub fn new(program: RunRequest, assignment: &Assignment, meanings: &[Meaning]) -> Self {
        let form = (assignment.terms.task == Task::Test).then_some(Form::STATED);
        Self::begin(program, assignment.clone(), form, meanings)
    }

    /// `None` unless this was the run of a checker.
    pub fn of_checker(run: &Examined, meanings: &[Meaning]) -> Option<Self> {
        let (form, order) = Form::of_input(&run.request.input).filter(|_| checkers::has_checked(run))?;
        let mut assignment = Assignment::default();
        assignment.demands.orders = vec![order];
        Some(Self::begin(run.request.clone(), assignment, Some(form), meanings))
    }

    fn begin(program: RunRequest, assignment: Assignment, form: Option<Form>, meanings: &[Meaning]) -> Self {
        let program = RunRequest { has_arguments: !assignment.is_set(), method: assignment.demands.method, ..program };
        let (stage, runs) = (Stage::Done(Rc::default()), Runs::default());
        let mut testing =
            Self { progress: Progress::default(), program, assignment, form, meanings: meanings.into(), runs, stage };
        testing.advance();
        testing
    }

    pub fn source(&self) -> &Rc<str> {
        &self.program.source
    }

    /// `None` until all its runs are made.
    pub fn report(&self) -> Option<&Rc<Report>> {
        if let Stage::Done(report) = &self.stage { Some(report) } else { None }
    }

    pub fn runs_made(&self) -> usize {
        self.runs.count()
    }

    pub fn run_with(&self, input: &str) -> Option<&Examined> {
        self.runs.with(input).ok()?.as_ref().ok()
    }

    pub(crate) fn learn(&mut self, meaning: Meaning) {
        self.meanings.push(meaning);
        self.advance();
    }

    pub fn job(&self) -> Option<Job> {
        match &self.stage {
            Stage::Running(request) => Some(Job::Run(request.clone())),
            Stage::Examining(request, json) => {
                let json = json.clone();
                Some(Job::compute(request.clone(), move |request| {
                    let recording = Recording::read(&json);
                    async move { Some(examine(request, recording?.into(), None).await) }
                }))
            }
            Stage::Done(_) => None,
        }
    }

    /// Fails only for what would fail any other program too.
    pub fn receive(&mut self, result: &JobResult) -> Result<(), Failure> {
        let (request, run) =
            match (self.stage.clone(), result.get::<Recorded>(), result.get::<(RunRequest, Option<Examined>)>()) {
                (Stage::Running(wanted), Some(Recorded { request, json }), _) if *request == wanted => match json {
                    Ok(json) => {
                        self.stage = Stage::Examining(wanted, json.clone());
                        return Ok(());
                    }
                    Err(Failure::Compiler) => (wanted, None),
                    Err(failure) => return Err(*failure),
                },
                (Stage::Examining(wanted, _), _, Some((request, run))) if *request == wanted => (wanted, run.clone()),
                _ => return Ok(()),
            };
        self.runs.add(request.input, run.ok_or(Failure::Compiler.label()));
        self.advance();
        Ok(())
    }

    fn advance(&mut self) {
        self.progress = Progress::default();
        self.stage = loop {
            let input = match self.judge() {
                Ok(report) => break Stage::Done(report.into()),
                Err(Wanted(input)) => input,
            };
            let request = RunRequest { input: input.clone(), ..self.program.clone() };
            let refusal = if transcript::is_one(&request.source) {
                match transcript::recording(&request.source, &input) {
                    Some(json) => break Stage::Examining(RunRequest { source: Rc::default(), ..request }, json.into()),
                    None => "test-no-output".into(),
                }
            } else {
                let Some(refusal) = request.refusal() else { break Stage::Running(request) };
                refusal
            };
            self.runs.add(input, Err(refusal));
        };
    }

    fn judge(&self) -> Result<Report, Wanted> {
        let Self { assignment, runs, .. } = self;
        let named: Vec<_> = assignment.demands.orders.iter().copied().filter(|&order| order >= 3).collect();
        let orders = if named.is_empty() { &USUAL_ORDERS[..] } else { &named };
        let mut form = self.form;
        if form.is_none()
            && !assignment.is_set()
            && runs.with(&builders::first_input(assignment))?.as_ref().is_ok_and(checkers::may_want_square)
        {
            form = checkers::find_form(self.program.dialect, orders, runs)?;
        }
        let Some(form) = form else { return builders::judge(assignment, runs) };
        let mut cases = checker_cases(form, orders);
        // Such an assignment has no test of these, and so neither have the outputs from Java.
        cases.retain(|case| {
            !(assignment.is_set()
                && !assignment.terms.is_normal
                && transcript::is_one(&self.program.source)
                && case.kind.is_of_numbers())
        });
        checkers::judge(&cases, assignment.terms.is_normal, &self.meanings, runs)
    }
}
