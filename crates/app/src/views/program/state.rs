//! What the view of a visitor's program holds.

use std::rc::Rc;

use check::marking::File;
use model::player::{Pacing, Playback, Player};
use runs::{Dialect, Recording};
use scene::show::Show;
use words::Message;

use super::route::{Route, USUAL_INPUT};
use crate::{
    activity::{Activity, Context},
    examine::{Examined, Failure, Progress, Recorded, RunRequest, Stage, examine},
    jobs::{Job, JobResult},
    route::{Keys, Link, Problem, Route as _},
    setup::Outcome,
    spec::{Claim, Tab, ViewSpec},
    store::{Draft, Kind, Store},
};

/// Within what mail and chat programs pass on.
const LONGEST_SHARED: usize = 8000;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Type(Rc<str>),
    /// Something else takes the text's place, such as an example.
    Replace(Rc<str>, Dialect),
    Load(File),
    Undo,
    SetDialect(Dialect),
    SetInput(String),
    Run,
    Cancel,
    /// Says which of the program's arrays is the square.
    ChooseArray(usize),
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
    recording: Rc<Recording>,
    array: Option<usize>,
}

impl PartialEq for Examination {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.recording, &other.recording) && self.array == other.array
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub source: Rc<str>,
    pub dialect: Dialect,
    pub input: String,
    /// The text that was replaced, which can be brought back.
    pub replaced: Option<Rc<str>>,
    /// The last run. It may be of an earlier text.
    pub examined: Option<Examined>,
    pub status: Status,
    is_editing: bool,
    /// Whether the text came in a link, and is unchanged.
    is_linked: bool,
    /// Whether it can be had again from where it came, such as an example or a file.
    is_loaded: bool,
    draft: Draft,
    /// The step that a link has asked for, until the program is run.
    wanted: u64,
    player: Option<Player>,
}

impl Default for State {
    fn default() -> Self {
        Self {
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
            Command::Load(file) => return self.take_files(vec![file], context.store),
            Command::Undo => {
                if let Some(text) = self.replaced.take() {
                    self.replace(text, Dialect::Guessed);
                }
            }
            Command::SetDialect(dialect) => (self.dialect, self.player) = (dialect, None),
            Command::SetInput(input) => (self.input, self.wanted, self.player) = (input, 0, None),
            Command::Run if self.can_run() => self.status = Status::Running(Progress::default()),
            Command::Run => {}
            Command::Cancel => self.status = Status::Idle,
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
            self.status = Status::Idle;
        }
        Ok(None)
    }

    pub fn request(&self) -> RunRequest {
        RunRequest::new(&self.source, self.dialect, &self.input)
    }

    pub fn can_run(&self) -> bool {
        !self.source.trim().is_empty() && self.progress().is_none() && self.request().refusal().is_none()
    }

    /// `None` unless a run is under way.
    pub fn progress(&self) -> Option<Progress> {
        match self.status {
            Status::Running(progress) => Some(progress),
            Status::Examining(_) => Some(Progress { stage: Stage::Running, share: 1.0 }),
            Status::Idle | Status::Failed(_) => None,
        }
    }

    /// Whether there are steps of the program as it stands.
    pub fn has_steps(&self) -> bool {
        self.player.is_some()
    }

    fn replace(&mut self, text: Rc<str>, dialect: Dialect) {
        let replaced = Some(self.source.clone()).filter(|old| !old.trim().is_empty() && *old != text);
        let (replaced, input) = (replaced.or(self.replaced.take()), self.input.clone());
        *self = Self {
            source: text,
            dialect,
            input,
            replaced,
            is_loaded: true,
            draft: self.draft.clone(),
            ..Self::default()
        };
    }

    fn show_run(&mut self, examined: Examined) {
        let pacing = self.player.as_ref().map_or(Pacing::default(), |player| player.pacing);
        self.player = examined.study.writes.clone().map(|writes| {
            let step = if self.wanted > 0 { self.wanted } else { writes.fault.unwrap_or(0) };
            Player::new(writes, step, pacing)
        });
        (self.examined, self.is_editing, self.wanted) = (Some(examined), false, 0);
    }

    fn route(&self, has_text: bool) -> Route {
        Route {
            text: has_text.then(|| self.source.clone()),
            dialect: self.dialect,
            input: Some(self.input.clone()).filter(|input| input != USUAL_INPUT),
            step: self.player.as_ref().map_or(self.wanted, Player::step),
            has_run: self.show().is_some(),
        }
    }
}

impl Activity for State {
    fn spec(&self) -> ViewSpec {
        let writes = self.examined.as_ref().and_then(|examined| examined.study.writes.as_ref());
        ViewSpec {
            subtab: Some((2, "part-program".into())),
            first_index: writes.map_or(0, |writes| writes.first_index),
            ..ViewSpec::new(Tab::Check, "run-title")
        }
    }

    /// A link without a text leaves the one that is there.
    fn open(&mut self, keys: &mut Keys) {
        let route = Route::read(keys);
        if route.link() == self.link() {
            return;
        }
        let (before, is_linked) = (self.request(), route.text.is_some() && !keys.is_private);
        if let Some(text) = route.text.filter(|text| *text != self.source) {
            self.replace(text, route.dialect);
        }
        (self.dialect, self.is_linked, self.wanted) = (route.dialect, is_linked, route.step);
        self.input = route.input.unwrap_or(USUAL_INPUT.into());
        if self.request() != before {
            self.player = None;
        }
        self.is_editing = !route.has_run;
        self.play(Playback::Seek(route.step), 0.0);
    }

    fn link(&self) -> Link {
        self.route(self.is_linked).link()
    }

    fn shared_link(&self) -> Link {
        Route { has_run: false, ..self.route(self.source.len() <= LONGEST_SHARED) }.link()
    }

    /// Back returns from the steps to the editor.
    fn subject(&self) -> Link {
        Link::change("ran", self.show().is_some())
    }

    fn left_out(&self) -> Option<Message> {
        if self.source.len() > LONGEST_SHARED {
            return Some(Message::new("share-no-text").number("bytes", LONGEST_SHARED as u64));
        }
        self.show().map(|_| "share-no-run".into())
    }

    fn show(&self) -> Option<Show> {
        if self.is_editing { None } else { self.player.clone().map(Show::from) }
    }

    /// A program runs only on a click, so a run that is left is not taken up again.
    fn leave(&mut self) {
        self.play(Playback::Pause, 0.0);
        self.status = Status::Idle;
    }

    fn job(&self) -> Option<Job> {
        match &self.status {
            Status::Running(_) => Some(Job::Run(self.request())),
            Status::Examining(examination) => {
                let request = self.request();
                let work = move |Examination { recording, array }| examine(request.clone(), recording, array);
                Some(Job::compute(examination.clone(), work))
            }
            Status::Idle | Status::Failed(_) => None,
        }
    }

    fn note_progress(&mut self, progress: Progress) {
        if let Status::Running(_) = self.status {
            self.status = Status::Running(progress);
        }
    }

    fn receive(&mut self, result: &JobResult) {
        match (&self.status, result.get::<Recorded>(), result.get::<(Examination, Examined)>()) {
            (Status::Running(_), Some(Recorded { request, json }), _) if *request == self.request() => {
                self.status = match json.clone().and_then(|json| Recording::read(&json).ok_or(Failure::Compiler)) {
                    Ok(recording) => Status::Examining(Examination { recording: recording.into(), array: None }),
                    Err(failure) => Status::Failed(failure),
                };
            }
            (Status::Examining(wanted), _, Some((made, examined))) if made == wanted => {
                self.status = Status::Idle;
                self.show_run(examined.clone());
            }
            _ => {}
        }
    }

    fn settle(&mut self, store: &mut Store) {
        if self.is_linked {
            self.draft.put_aside();
        } else {
            self.draft.keep(Kind::Program, &self.source, self.is_loaded, store);
        }
    }

    /// A text that came in the link goes first.
    fn restore(&mut self, store: &Store) {
        let text = self.draft.take_up(Kind::Program, store);
        self.replaced = None;
        if self.is_linked {
            self.replaced = Some(text).filter(|text| !text.is_empty() && *text != self.source);
        } else if text != self.source {
            let Self { dialect, input, wanted, draft, .. } = self.clone();
            *self = Self { source: text, dialect, input, wanted, draft, ..Self::default() };
        }
    }

    fn claim(&self, files: &[File], is_showing: bool) -> Option<Claim> {
        match files {
            [_] if is_showing => Some(Claim::Waiting),
            [file] => Dialect::of_file(&file.name).map(|_| Claim::ByName),
            _ => None,
        }
    }

    fn take_files(&mut self, files: Vec<File>, _store: &mut Store) -> Outcome {
        if let Some(File { name, text, .. }) = files.into_iter().next() {
            let text = text.map_err(|cause| Problem::new(cause.message(), []))?;
            self.replace(text, Dialect::of_file(&name).unwrap_or_default());
        }
        Ok(None)
    }

    fn play(&mut self, command: Playback, now: f64) {
        if let Some(player) = &mut self.player {
            player.apply(command, now);
        }
    }
}
