//! Carries out what the app asks of the browser, and reports what comes of it.

use std::rc::Rc;

use app::{
    Effect, Entry, Event,
    download::{Content, Download},
    examine::{Recorded, RunRequest},
    jobs::{Job, JobResult},
};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use yew::{Callback, platform::spawn_local};

use crate::browser::{
    address::{self, Address},
    canvas::Canvas,
    clock,
    database::Database,
    files,
    runner::{Cancel, Runner},
    screen, slices, storage,
};

/// Sharp in print at every order, and well under the 16,777,216 pixels that iOS allows a canvas.
const PNG_SCALE: f64 = 2.5;

pub struct Effects {
    report: Callback<Event>,
    address: Address,
    database: Option<Database>,
    /// Wakes the player for its next move. Nothing runs while it is paused.
    alarm: Option<Timeout>,
    computing: Option<slices::Running>,
    run: Cancel,
}

impl Effects {
    pub fn new(report: Callback<Event>, database: Option<Database>) -> Self {
        Self { report, database, address: Address::default(), alarm: None, computing: None, run: Cancel::default() }
    }

    /// Returns what comes of it at once, so that quick work is never seen to be busy. Anything later is reported.
    pub fn carry_out(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::SetAddress(fragment, Entry::New) => self.address.write(fragment, address::Entry::New),
            Effect::SetAddress(fragment, Entry::Current) => self.address.write(fragment, address::Entry::Current),
            Effect::SetAddress(fragment, Entry::Dragging) => self.address.write_soon(fragment),
            Effect::SetAddress(fragment, Entry::Playing) => self.address.write_during_playback(fragment),
            Effect::KeepAddress => self.address.cancel(),
            Effect::Save(write) => {
                let number = write.number;
                let Some(database) = &self.database else { return Some(Event::NotSaved(number)) };
                let event = move |is_saved| if is_saved { Event::Saved(number) } else { Event::NotSaved(number) };
                database.write(&write, self.report.reform(event));
            }
            Effect::ReadStore => self.database.as_ref()?.read_then(self.report.reform(Event::Stored)),
            Effect::Note(note) => storage::save(&note),
            Effect::StartJob(job) => return self.start(job),
            Effect::StopJob => self.stop(),
            Effect::Download(download) => return self.download(download).err().map(|_| Event::NotDownloaded),
            Effect::WakeAt(due) => {
                let report = self.report.clone();
                self.alarm = due.map(|due| clock::alarm(due - clock::now(), move || report.emit(Event::Tick)));
            }
            Effect::FillScreen(true) => screen::fill(),
            Effect::FillScreen(false) => screen::release(),
        }
        None
    }

    fn stop(&mut self) {
        self.computing = None;
        std::mem::take(&mut self.run).cancel();
    }

    fn start(&mut self, job: Job) -> Option<Event> {
        self.stop();
        let report = self.report.clone();
        match job {
            Job::Compute(computation) => {
                let mut work = computation.begin();
                if let Some(result) = slices::run_one(&mut work) {
                    return Some(Event::JobDone(result));
                }
                self.computing = Some(slices::start(0, work, move |result| report.emit(Event::JobDone(result))));
            }
            Job::Run(request) => spawn_local(run(request, self.run.clone(), report)),
        }
        None
    }

    fn download(&self, Download { name, content }: Download) -> Result<(), JsValue> {
        let sheet = match content {
            Content::Text { media_type, text } => return files::save(&name, media_type, text.as_bytes()),
            Content::Zip(bytes) => return files::save(&name, "application/zip", &bytes),
            Content::Png(sheet) => sheet,
        };
        let (canvas, report) = (Canvas::new(sheet.size, PNG_SCALE)?, self.report.clone());
        canvas.draw(&sheet.shapes, 1.0)?;
        canvas.png(move |blob| {
            if blob.is_none_or(|blob| files::save_blob(&name, &blob).is_err()) {
                report.emit(Event::NotDownloaded);
            }
        })
    }
}

async fn run(request: RunRequest, cancel: Cancel, report: Callback<Event>) {
    let json = match Runner::fetch().await {
        Ok(runner) => runner.run(&request, &cancel, report.reform(Event::JobProgress)).await.map(Rc::from),
        Err(failure) => Err(failure),
    };
    if !cancel.is_cancelled() {
        report.emit(Event::JobDone(JobResult::new(Recorded { request, json })));
    }
}
