//! Runs a class's programs, one after another, each at each of the required orders.

use std::rc::Rc;

use check::marking::{Remark, Trial};
use model::choice::Choice;
use words::Message;

use crate::{
    examine::{Failure, Progress, Recorded, RunRequest, trial},
    jobs::{Job, JobResult},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ClassRun {
    /// Of the program that is running.
    pub progress: Progress,
    /// Each with its order.
    requests: Rc<[(RunRequest, u32)]>,
    /// One for each request that is done, with its source.
    pub(super) trials: Vec<(Rc<str>, Trial)>,
    /// That of the next request, once it has run.
    recording: Option<Rc<str>>,
}

impl ClassRun {
    pub(super) fn new(requests: Vec<(RunRequest, u32)>) -> Self {
        let mut run =
            Self { progress: Progress::default(), requests: requests.into(), trials: Vec::new(), recording: None };
        run.skip_refused();
        run
    }

    /// How many runs are done, and how many there are.
    pub fn counts(&self) -> (usize, usize) {
        (self.trials.len(), self.requests.len())
    }

    pub(super) fn is_done(&self) -> bool {
        self.next().is_none()
    }

    pub(super) fn job(&self) -> Option<Job> {
        let (request, order) = self.next()?;
        let Some(json) = self.recording.clone() else { return Some(Job::Run(request)) };
        Some(Job::compute(self.trials.len(), move |_| {
            let work = trial(request.clone(), order, &json);
            async move {
                match work {
                    Some(work) => work.await,
                    None => not_run(order, Failure::Compiler.label()),
                }
            }
        }))
    }

    /// Fails only for what would fail the next program too.
    pub(super) fn receive(&mut self, result: &JobResult) -> Result<(), Failure> {
        let Some((wanted, order)) = self.next() else { return Ok(()) };
        if let Some(Recorded { json, .. }) = result.get::<Recorded>().filter(|recorded| recorded.request == wanted) {
            match json {
                Ok(json) => self.recording = Some(json.clone()),
                Err(Failure::Compiler) => self.finish_one(wanted, not_run(order, Failure::Compiler.label())),
                Err(failure) => return Err(*failure),
            }
        } else if let Some((index, trial)) = result.get::<(usize, Trial)>()
            && *index == self.trials.len()
        {
            self.finish_one(wanted, trial.clone());
        }
        self.skip_refused();
        Ok(())
    }

    fn next(&self) -> Option<(RunRequest, u32)> {
        self.requests.get(self.trials.len()).cloned()
    }

    fn finish_one(&mut self, request: RunRequest, trial: Trial) {
        self.trials.push((request.source, trial));
        (self.recording, self.progress) = (None, Progress::default());
    }

    fn skip_refused(&mut self) {
        while let Some((request, order)) = self.next()
            && let Some(refusal) = request.refusal()
        {
            self.finish_one(request, not_run(order, refusal));
        }
    }
}

fn not_run(order: u32, detail: Message) -> Trial {
    Trial { order, output: Rc::default(), fault: Some(Remark { name: Remark::NOT_RUN.into(), detail }) }
}
