//! Programs in C, C++ and Python, run by the page's own compilers under Node, and what the page then finds in them.

mod findings;
mod marks;
mod mutants;
mod packs;

use std::{
    env,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    rc::Rc,
    sync::{LazyLock, Mutex},
};

use app::{
    AppState, Effect, Event,
    examine::{Examined, Recorded, RunRequest, examine},
    jobs::{Job, JobResult},
    route::Link,
    views,
};
use check::marking::{File, Mark};
use model::jobs;
use runs::{Dialect, Recording};
use serde::de::DeserializeOwned;
use words::{Language, Words};

/// All tests share it, since Clang takes seconds to start.
static RECORDER: LazyLock<Mutex<Child>> = LazyLock::new(|| {
    let mut node = Command::new("node");
    node.args(["--no-warnings", "tests/runs/record.js"]);
    node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap().into()
});

fn record(request: &RunRequest) -> String {
    let mut recorder = RECORDER.lock().unwrap();
    writeln!(recorder.stdin.as_mut().unwrap(), "{}", request.json()).unwrap();
    BufReader::new(recorder.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

fn run(file_name: &str, source: &str, input: &str) -> Examined {
    let job = RunRequest::new(&source.into(), Dialect::of_file(file_name).unwrap_or_default(), input);
    let recording = Rc::new(Recording::read(&record(&job)).unwrap());
    jobs::finish(examine(job, recording, None))
}

/// Makes every run that follows.
fn happen(app: &mut AppState, event: Event) {
    let mut events = vec![event];
    while let Some(event) = events.pop() {
        events.extend(app.update(event, 0.0).into_iter().filter_map(|effect| match effect {
            Effect::StartJob(Job::Compute(computation)) => Some(Event::JobDone(computation.begin().finish())),
            Effect::StartJob(Job::Run(request)) => {
                Some(Event::JobDone(JobResult::new(Recorded { json: Ok(record(&request).into()), request })))
            }
            _ => None,
        }));
    }
}

/// The class table, with these keys in its link.
fn marked<'a>(keys: &str, files: impl IntoIterator<Item = (&'a str, &'a str)>) -> (AppState, Rc<[Mark]>) {
    let mut app = AppState::preview(&Link::parse(&format!("#/check?part=class&{keys}")), Language::default());
    let files = files.into_iter().map(|(name, text)| File::new(name.into(), Ok(text.into())));
    for command in [views::check::Command::Load(files.collect()), views::check::Command::RunPrograms] {
        happen(&mut app, Event::Pressed(command.into()));
    }
    let marks = app.views.check.marks().unwrap();
    (app, marks)
}

fn english() -> Words {
    Words::new(Language::default())
}

/// The finding's heading and sentences, with plain spaces.
fn said(Examined { study, .. }: &Examined) -> String {
    let messages = [study.finding.name()].into_iter().chain(study.finding.sentences.iter().cloned());
    english().say_all(messages).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The JSON that a script prints.
fn printed_by<T: DeserializeOwned>(command: &mut Command) -> T {
    let output = command.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{command:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Whether `./dev test --all` is running.
fn is_sweeping() -> bool {
    env::var_os("TEST_ALL").is_some()
}
