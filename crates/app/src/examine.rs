//! A run of a visitor's program, with its output checked. Both the program's own view and a class's table use it.

use std::rc::Rc;

use check::{
    Checked, Work,
    marking::{Remark, Trial},
};
use model::number::narrow;
use read::Pick;
use runs::{Dialect, Heading, Printed, Recording, Study};
use words::Message;

pub const LONGEST_SOURCE: usize = 50_000;
const LONGEST_INPUT: usize = 10_000;
/// Each is another reading of the whole output.
const MOST_RESULTS: usize = 40;

/// What is to be run.
#[derive(Clone, Debug, PartialEq)]
pub struct RunRequest {
    pub source: Rc<str>,
    /// Never `Guessed`.
    pub dialect: Dialect,
    pub input: String,
}

impl RunRequest {
    /// A Chinese keyboard gives wide digits, which no program expects.
    pub fn new(source: &Rc<str>, dialect: Dialect, input: &str) -> Self {
        Self { source: source.clone(), dialect: dialect.of(source), input: input.chars().map(narrow).collect() }
    }

    /// Why it cannot be run.
    pub fn refusal(&self) -> Option<Message> {
        let too_long = |id: &'static str, bytes: usize| Some(Message::new(id).number("bytes", bytes as u64));
        match self.dialect {
            _ if self.source.len() > LONGEST_SOURCE => too_long("run-source-long", LONGEST_SOURCE),
            _ if self.input.len() > LONGEST_INPUT => too_long("run-input-long", LONGEST_INPUT),
            Dialect::Java => Some("run-java".into()),
            _ => None,
        }
    }
}

model::choice! {
    /// Why programs cannot be run, or why one was not.
    Failure, "run-cannot": Download = "download", SingleFile = "single-file", Browser = "browser", Compiler = "compiler"
}

model::choice! {
    /// What a run is waiting for.
    Stage, "run-stage": Compiling = "compiling", Fetching = "fetching", Running = "running"
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub stage: Stage,
    /// Of the download, from 0 to 1.
    pub share: f64,
}

/// What the browser gives back for a request.
pub struct Recorded {
    pub request: RunRequest,
    /// For `Recording::read`.
    pub json: Result<Rc<str>, Failure>,
}

#[derive(Clone, Debug)]
pub struct Examined {
    pub request: RunRequest,
    pub recording: Rc<Recording>,
    pub study: Rc<Study>,
    /// What Check says of the output, if there is any: of its first result that is not magic, or else of its last.
    pub printed: Option<Result<Rc<Checked>, Message>>,
    results: Vec<Rc<Checked>>,
}

impl PartialEq for Examined {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.study, &other.study)
    }
}

/// `array` is the one that the student says is the square.
pub fn examine(request: RunRequest, recording: Rc<Recording>, array: Option<usize>) -> Work<Examined> {
    Box::pin(async move {
        let output: Rc<str> = recording.output.as_str().into();
        let (printed, results) = match results(&output).await {
            _ if output.trim().is_empty() => (None, Vec::new()),
            Ok(results) => {
                let telling = results.iter().find(|checked| !checked.analysis.verdict.is_magic()).or(results.last());
                (telling.cloned().map(Ok), results)
            }
            Err(cause) => (Some(Err(cause)), Vec::new()),
        };
        let checked = printed.iter().flatten().next();
        let square = checked.map(|checked| Printed {
            square: checked.reading.square.clone(),
            is_magic: checked.analysis.verdict.is_magic(),
        });
        let study =
            Study::new(&recording, (&request.source, request.dialect), &request.input, square.as_ref(), array).into();
        Examined { request, recording, study, printed, results }
    })
}

/// A program may print its working, so of several squares of one order in a row, only the last is a result.
async fn results(output: &Rc<str>) -> Result<Vec<Rc<Checked>>, Message> {
    let first = check::check(output.clone(), Pick::default(), None).await?;
    if first.squares.len() <= 1 {
        return Ok(vec![first.into()]);
    }
    let mut results = Vec::new();
    for same_order in first.squares.chunk_by(|a, b| a.order == b.order).take(MOST_RESULTS) {
        let pick = Pick::Index(same_order[same_order.len() - 1].index);
        results.push(check::check(output.clone(), pick, None).await?.into());
    }
    Ok(results)
}

/// What a class's table needs of a run at one order. `None` if the recording cannot be read.
pub fn trial(request: RunRequest, order: u32, json: &str) -> Option<Work<Trial>> {
    let recording = Rc::new(Recording::read(json)?);
    Some(Box::pin(async move {
        let Examined { study, results, .. } = examine(request, recording, None).await;
        let finding = &study.finding;
        let join = |first, second| Message::new("run-two-sentences").message("first", first).message("second", second);
        let detail = finding.sentences.iter().chain(&study.warnings).cloned().reduce(join);
        let name = if finding.heading == Some(Heading::Unsupported) { Remark::NOT_RUN.into() } else { finding.name() };
        // Of an output that is not magic, Check has more to say.
        let is_fault = !finding.is_right() && finding.heading != Some(Heading::NotMagic);
        let fault = if is_fault { detail.map(|detail| Remark { name, detail }) } else { None };
        let squares: Vec<_> = results.iter().map(|checked| checked.reading.square.table()).collect();
        Trial { order, output: squares.join("\n\n").into(), fault }
    }))
}
