//! Programs in C, C++ and Python, run by the page's own compilers under Node, and what the page then finds in them.

mod findings;
mod mutants;

use std::{
    env,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    rc::Rc,
    sync::{LazyLock, Mutex},
};

use app::examine::{Examined, RunRequest, examine};
use model::{choice::Choice, jobs};
use runs::{Dialect, Recording};
use serde::de::DeserializeOwned;
use serde_json::json;
use words::{Language, Words};

/// All tests share it, since Clang takes seconds to start.
static RECORDER: LazyLock<Mutex<Child>> = LazyLock::new(|| {
    let mut node = Command::new("node");
    node.args(["--no-warnings", "tests/runs/record.js"]);
    node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap().into()
});

fn record(RunRequest { source, dialect, input }: &RunRequest) -> String {
    let mut recorder = RECORDER.lock().unwrap();
    let job = json!({ "source": **source, "language": dialect.id(), "input": input });
    writeln!(recorder.stdin.as_mut().unwrap(), "{job}").unwrap();
    BufReader::new(recorder.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

fn run(file_name: &str, source: &str, input: &str) -> Examined {
    let job = RunRequest::new(&source.into(), Dialect::of_file(file_name).unwrap_or_default(), input);
    let recording = Rc::new(Recording::read(&record(&job)).unwrap());
    jobs::finish(examine(job, recording, None))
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
