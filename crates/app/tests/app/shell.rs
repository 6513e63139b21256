//! Stands in for the browser: it carries out the effects, with a history and a storage of its own.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    rc::Rc,
    sync::atomic::{AtomicU64, Ordering},
};

use app::{
    AppState, Command, Effect, Entry, Event,
    jobs::Job,
    route::Link,
    store::{Device, Note, Place, Record, Snapshot, Write},
};

static PAGES: AtomicU64 = AtomicU64::new(0);

/// What the tabs of one browser share.
#[derive(Default)]
pub struct Disk {
    /// The database: each record's JSON under its id.
    pub records: BTreeMap<String, String>,
    pub local: BTreeMap<String, Rc<str>>,
    pub is_full: bool,
    pub has_no_database: bool,
    pub date: f64,
}

#[derive(Clone, Default)]
pub struct Shell {
    pub app: AppState,
    pub disk: Rc<RefCell<Disk>>,
    pub session: BTreeMap<String, Rc<str>>,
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

    /// A new page in this tab.
    pub fn load(&self, fragment: &str) -> Self {
        let notes_of = |place, texts: &BTreeMap<String, Rc<str>>| {
            texts.iter().map(|(name, text)| Note { place, name: name.clone(), text: text.clone() }).collect::<Vec<_>>()
        };
        self.disk.borrow_mut().date += 60_000.0;
        let app = AppState::new(Device {
            snapshot: self.snapshot(),
            has_database: !self.disk.borrow().has_no_database,
            notes: [notes_of(Place::Device, &self.disk.borrow().local), notes_of(Place::Tab, &self.session)].concat(),
            page_id: PAGES.fetch_add(1, Ordering::Relaxed).to_string(),
            language_tags: Vec::new(),
        });
        let mut shell = Self { app, history: vec![fragment.into()], job: None, ..self.clone() };
        shell.happen(Event::Started(Link::parse(fragment)));
        shell
    }

    pub fn reload(&self) -> Self {
        self.load(self.address())
    }

    pub fn new_tab(&self, fragment: &str) -> Self {
        Self { disk: self.disk.clone(), ..Self::default() }.load(fragment)
    }

    /// Hears of what other tabs have saved.
    pub fn catch_up(&mut self) {
        self.happen(Event::Stored(self.snapshot()));
    }

    pub fn snapshot(&self) -> Snapshot {
        let disk = self.disk.borrow();
        Snapshot {
            records: disk.records.values().filter_map(|json| Record::from_json(json)).collect(),
            epoch: disk.date,
        }
    }

    fn write(&self, Write { number, records, replaced }: Write) -> Event {
        let mut disk = self.disk.borrow_mut();
        if disk.has_no_database || (disk.is_full && !records.is_empty()) {
            return Event::NotSaved(number);
        }
        disk.records.extend(records.iter().map(|record| (record.id.clone(), record.json())));
        disk.records.retain(|id, _| !replaced.contains(id));
        Event::Saved(number)
    }

    fn note(&mut self, Note { place, name, text }: Note) {
        let texts = if place == Place::Tab { &mut self.session } else { &mut self.disk.borrow_mut().local };
        if text.is_empty() {
            texts.remove(&name)
        } else {
            texts.insert(name, text)
        };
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
        let mut later = Vec::new();
        for effect in self.app.update(event, 0.0) {
            match effect {
                Effect::SetAddress(fragment, Entry::New) => self.history.push(fragment),
                Effect::SetAddress(fragment, _) => *self.history.last_mut().unwrap() = fragment,
                Effect::Save(write) => later.push(self.write(write)),
                Effect::ReadStore => later.push(Event::Stored(self.snapshot())),
                Effect::Note(note) => self.note(note),
                Effect::StartJob(job) => self.job = Some(job),
                Effect::StopJob => self.job = None,
                Effect::KeepAddress | Effect::Download(_) | Effect::WakeAt(_) | Effect::FillScreen(_) => {}
            }
        }
        later.into_iter().for_each(|event| self.happen(event));
        if !self.is_slow {
            self.finish_jobs();
        }
    }
}
