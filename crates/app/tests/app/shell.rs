//! Stands in for the browser: it carries out the effects, with a history and a storage of its own.

use std::{collections::BTreeMap, rc::Rc};

use app::{
    AppState, Command, Effect, Entry, Event,
    jobs::Job,
    route::Link,
    store::{Key, Record},
};

#[derive(Clone, Default)]
pub struct Shell {
    pub app: AppState,
    pub saved: BTreeMap<Key, Rc<str>>,
    pub is_storage_full: bool,
    /// The last is the address that is showing.
    pub history: Vec<String>,
    /// The one that is running. A computation is finished at once, unless `is_slow`.
    pub job: Option<Job>,
    pub is_slow: bool,
}

impl Shell {
    pub fn at(fragment: &str) -> Self {
        Self::default().load(fragment)
    }

    /// A new page, with the same storage.
    pub fn load(&self, fragment: &str) -> Self {
        let app = AppState::new(self.records(), Vec::new());
        let mut shell = Self { app, history: vec![fragment.into()], job: None, ..self.clone() };
        shell.happen(Event::Started(Link::parse(fragment)));
        shell
    }

    pub fn reload(&self) -> Self {
        self.load(self.address())
    }

    pub fn records(&self) -> Vec<Record> {
        self.saved.iter().map(|(key, text)| Record { key: key.clone(), text: text.clone() }).collect()
    }

    pub fn address(&self) -> &str {
        self.history.last().unwrap()
    }

    pub fn press(&mut self, command: impl Into<Command>) {
        self.happen(Event::Pressed(command.into()));
    }

    pub fn follow(&mut self, fragment: &str) {
        self.history.push(fragment.into());
        self.happen(Event::Opened(Link::parse(fragment)));
    }

    pub fn go_back(&mut self) {
        self.history.pop();
        assert!(!self.history.is_empty(), "Back has left the page");
        self.happen(Event::Returned(Link::parse(self.address())));
    }

    pub fn finish_jobs(&mut self) {
        while let Some(Job::Compute(computation)) = self.job.take_if(|job| matches!(job, Job::Compute(_))) {
            self.happen(Event::JobDone(computation.begin().finish()));
        }
    }

    pub fn happen(&mut self, event: Event) {
        if matches!(event, Event::JobDone(_)) {
            self.job = None;
        }
        for effect in self.app.update(event, 0.0) {
            match effect {
                Effect::SetAddress(fragment, Entry::New) => self.history.push(fragment),
                Effect::SetAddress(fragment, _) => *self.history.last_mut().unwrap() = fragment,
                Effect::Save(Record { key, text }) if text.is_empty() => _ = self.saved.remove(&key),
                Effect::Save(Record { key, .. }) if self.is_storage_full => {
                    _ = self.app.update(Event::NotSaved(key), 0.0)
                }
                Effect::Save(Record { key, text }) => _ = self.saved.insert(key, text),
                Effect::StartJob(job) => self.job = Some(job),
                Effect::StopJob => self.job = None,
                Effect::KeepAddress | Effect::Download(_) | Effect::WakeAt(_) | Effect::FillScreen(_) => {}
            }
        }
        if !self.is_slow {
            self.finish_jobs();
        }
    }
}
