//! What the view of a visitor's program holds.

use std::rc::Rc;

use check::marking::File;
use model::player::{Pacing, Playback, Player};
use runs::{Dialect, Recording};
use words::Message;

use super::route::{Route, USUAL_INPUT};
use crate::{
    activity::{Activity, Context},
    assignment::Assignment,
    examine::{Examined, Failure, Progress, RunRequest, Stage},
    setup::Outcome,
    store::Draft,
    testing::{Meaning, Report, Testing},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Type(Rc<str>),
    /// Something else takes the text's place, such as an example.
    Replace(Rc<str>, Dialect),
    /// One program, with any files of its own.
    Load(Vec<File>),
    Undo,
    SetDialect(Dialect),
    SetInput(String),
    Run,
    Cancel,
    /// Says which of the program's arrays is the square.
    ChooseArray(usize),
    /// By its place in the report.
    ShowTest(usize),
    /// What a checker means by its words.
    Explain(Meaning),
    /// Whether the editor shows, in place of the steps.
    Edit(bool),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Idle,
    Running(Progress),
    Examining(Examination),
    Failed(Failure),
}

/// A recording whose steps and fault are being worked out.
#[derive(Clone, Debug)]
pub struct Examination {
    pub(super) recording: Rc<Recording>,
    pub(super) array: Option<usize>,
}

impl PartialEq for Examination {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.recording, &other.recording) && self.array == other.array
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub assignment: Assignment,
    /// Those of the assignment, or those that a checker is given. They may be of an earlier text.
    pub testing: Option<Testing>,
    /// The one that is showing.
    pub test: usize,
    pub(super) meanings: Vec<Meaning>,
    pub source: Rc<str>,
    pub dialect: Dialect,
    pub input: String,
    /// The text that was replaced, which can be brought back.
    pub replaced: Option<Rc<str>>,
    /// The last run. It may be of an earlier text.
    pub examined: Option<Examined>,
    pub status: Status,
    pub(super) is_editing: bool,
    /// Whether the text came in a link, and is unchanged.
    pub(super) is_linked: bool,
    /// Whether it can be had again from where it came, such as an example or a file.
    pub(super) is_loaded: bool,
    pub(super) draft: Draft,
    /// The step that a link has asked for, until the program is run.
    pub(super) wanted: u64,
    pub(super) player: Option<Player>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            assignment: Assignment::default(),
            testing: None,
            test: 0,
            meanings: Vec::new(),
            source: Rc::default(),
            dialect: Dialect::Guessed,
            input: USUAL_INPUT.into(),
            replaced: None,
            examined: None,
            status: Status::Idle,
            is_editing: true,
            is_linked: false,
            is_loaded: false,
            draft: Draft::default(),
            wanted: 0,
            player: None,
        }
    }
}

impl State {
    pub(crate) fn apply(&mut self, command: Command, context: &mut Context) -> Outcome {
        let before = self.request();
        match command {
            Command::Type(text) => {
                // A choice of language does not outlast the program that it was for.
                if Dialect::Guessed.of(&text) != Dialect::Guessed.of(&self.source) && !self.source.is_empty() {
                    self.dialect = Dialect::Guessed;
                }
                (self.source, self.is_linked, self.wanted, self.player) = (text, false, 0, None);
                self.is_loaded = false;
            }
            Command::Replace(text, dialect) => self.replace(text, dialect),
            Command::Load(files) => return self.take_files(files, context.store),
            Command::Undo => {
                if let Some(text) = self.replaced.take() {
                    self.replace(text, Dialect::Guessed);
                }
            }
            Command::SetDialect(dialect) => (self.dialect, self.player) = (dialect, None),
            Command::SetInput(input) => (self.input, self.wanted, self.player) = (input, 0, None),
            Command::Run if self.can_run() && self.assignment.is_set() => {
                (self.status, self.examined, self.player) = (Status::Idle, None, None);
                self.testing = Some(Testing::new(self.request(), &self.assignment, &self.meanings));
            }
            Command::Run if self.can_run() => {
                (self.status, self.testing) = (Status::Running(Progress::default()), None)
            }
            Command::ShowTest(test) => self.show_test(test),
            Command::Explain(meaning) => {
                self.meanings.push(meaning.clone());
                self.testing.iter_mut().for_each(|testing| testing.learn(meaning.clone()));
                self.show_report();
            }
            Command::Run => {}
            Command::Cancel => self.stop(),
            Command::ChooseArray(array) => {
                if let Some(Examined { recording, .. }) = self.examined.clone() {
                    self.status = Status::Examining(Examination { recording, array: Some(array) });
                }
            }
            Command::Edit(is_editing) => {
                self.is_editing = is_editing;
                self.play(Playback::Pause, 0.0);
            }
        }
        // A run is of one program.
        if self.request() != before {
            self.stop();
        }
        Ok(None)
    }

    pub fn request(&self) -> RunRequest {
        RunRequest::new(&self.source, self.dialect, &self.input)
    }

    pub fn can_run(&self) -> bool {
        !self.source.trim().is_empty() && self.progress().is_none() && self.refusal().is_none()
    }

    pub fn refusal(&self) -> Option<Message> {
        self.assignment.refusal().or(self.request().refusal())
    }

    pub fn report(&self) -> Option<&Report> {
        Some(self.testing.as_ref()?.report()?)
    }

    /// Whether the editor stays beside the board.
    pub fn has_tests(&self) -> bool {
        self.assignment.is_set() || self.testing.is_some()
    }

    /// `None` unless a run is under way.
    pub fn progress(&self) -> Option<Progress> {
        match self.status {
            Status::Idle if self.report().is_none() => self.testing.as_ref().map(|testing| testing.progress),
            Status::Running(progress) => Some(progress),
            Status::Examining(_) => Some(Progress { stage: Stage::Running, share: 1.0 }),
            Status::Idle | Status::Failed(_) => None,
        }
    }

    /// Whether there are steps of the program as it stands.
    pub fn has_steps(&self) -> bool {
        self.player.is_some()
    }

    pub(super) fn replace(&mut self, text: Rc<str>, dialect: Dialect) {
        let replaced = Some(self.source.clone()).filter(|old| !old.trim().is_empty() && *old != text);
        let (replaced, input) = (replaced.or(self.replaced.take()), self.input.clone());
        *self = Self {
            assignment: self.assignment.clone(),
            source: text,
            dialect,
            input,
            replaced,
            is_loaded: true,
            draft: self.draft.clone(),
            ..Self::default()
        };
    }

    pub(super) fn stop(&mut self) {
        self.status = Status::Idle;
        self.testing.take_if(|testing| testing.report().is_none());
    }

    pub(super) fn show_report(&mut self) {
        if let Some(report) = self.report() {
            self.show_test(report.telling());
        }
    }

    /// A checker builds nothing, so it has no steps.
    fn show_test(&mut self, index: usize) {
        let Some((testing, report)) = self.testing.as_ref().zip(self.report()) else { return };
        let run = report.tests.get(index).and_then(|test| testing.run_with(&test.input)).cloned();
        let has_steps = !report.is_of_checker;
        (self.test, self.examined, self.player, self.wanted) = (index, run.clone(), None, 0);
        if let (Some(run), true) = (run, has_steps) {
            self.show_run(run);
        }
    }

    /// It opens at the fault, or else on the finished square.
    pub(super) fn show_run(&mut self, examined: Examined) {
        let pacing = self.player.as_ref().map_or(Pacing::default(), |player| player.pacing);
        self.player = examined.study.writes.clone().map(|writes| {
            let step = if self.wanted > 0 { self.wanted } else { writes.fault.unwrap_or(u64::MAX) };
            Player::new(writes, step, pacing)
        });
        (self.examined, self.is_editing, self.wanted) = (Some(examined), false, 0);
    }

    pub(super) fn route(&self, has_text: bool) -> Route {
        Route {
            assignment: self.assignment.clone(),
            text: has_text.then(|| self.source.clone()),
            dialect: self.dialect,
            input: Some(self.input.clone()).filter(|input| input != USUAL_INPUT),
            step: if self.has_tests() { 0 } else { self.player.as_ref().map_or(self.wanted, Player::step) },
            has_run: self.show().is_some() && !self.has_tests(),
        }
    }
}
