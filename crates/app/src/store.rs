//! A copy of what is saved. Views read and change it at once, and each change goes out as an effect.

use std::{collections::BTreeMap, rc::Rc};

/// Work that is done on a lesson's slides is saved apart, and only until the lesson ends.
const SLIDE_WORK: &str = "slide.";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Device(String),
    /// Kept until the tab closes, so that the next pupil at this computer does not find it.
    Tab(String),
}

impl Key {
    pub fn device(name: impl Into<String>) -> Self {
        Self::Device(name.into())
    }

    pub fn tab(name: impl Into<String>) -> Self {
        Self::Tab(name.into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub key: Key,
    /// An empty text takes the record away.
    pub text: Rc<str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Store {
    texts: Rc<BTreeMap<Key, Rc<str>>>,
    /// Those that the browser has refused. They last as long as the page is open.
    unsaved: Vec<Key>,
    changes: Vec<Record>,
    is_on_slide: bool,
}

impl Store {
    pub(crate) fn new(records: Vec<Record>) -> Self {
        let texts = records.into_iter().map(|record| (record.key, record.text)).collect();
        Self { texts: Rc::new(texts), ..Self::default() }
    }

    /// Empty if there is no such record.
    pub fn get(&self, key: &Key) -> Rc<str> {
        self.texts.get(key).cloned().unwrap_or_default()
    }

    pub fn is_saved(&self, key: &Key) -> bool {
        !self.unsaved.contains(key)
    }

    /// The rest of the name of each of the device's records that begins so, in order.
    pub(crate) fn names_after(&self, prefix: &str) -> Vec<String> {
        let rest = |key: &Key| match key {
            Key::Device(name) => name.strip_prefix(prefix).map(String::from),
            Key::Tab(_) => None,
        };
        self.texts.keys().filter_map(rest).collect()
    }

    pub(crate) fn put(&mut self, key: Key, text: impl Into<Rc<str>>) {
        let text = text.into();
        // A slide's text must not take the place of the teacher's own.
        let is_refused = self.is_on_slide && matches!(key, Key::Tab(_));
        if is_refused || self.get(&key) == text {
            return;
        }
        if text.is_empty() {
            Rc::make_mut(&mut self.texts).remove(&key);
        } else {
            Rc::make_mut(&mut self.texts).insert(key.clone(), text.clone());
        }
        self.unsaved.retain(|other| *other != key);
        self.changes.push(Record { key, text });
    }

    pub(crate) fn remove(&mut self, key: Key) {
        self.put(key, "");
    }

    /// The key of a pupil's work of this name.
    pub(crate) fn work_key(&self, name: &str) -> Key {
        Key::Device(if self.is_on_slide { format!("{SLIDE_WORK}{name}") } else { name.into() })
    }

    /// A lesson begins and ends with no work on its slides, so that the next class finds no answer on the board.
    pub(crate) fn set_on_slide(&mut self, is_on_slide: bool) {
        if is_on_slide != self.is_on_slide {
            for name in self.names_after(SLIDE_WORK) {
                self.remove(Key::Device(format!("{SLIDE_WORK}{name}")));
            }
        }
        self.is_on_slide = is_on_slide;
    }

    pub(crate) fn note_unsaved(&mut self, key: Key) {
        self.unsaved.push(key);
    }

    /// Takes the device's records as another tab has left them.
    pub(crate) fn catch_up(&mut self, records: Vec<Record>) {
        let is_own = |key: &Key| matches!(key, Key::Tab(_)) || self.unsaved.contains(key);
        let texts = Rc::make_mut(&mut self.texts);
        texts.retain(|key, _| is_own(key));
        texts.extend(records.into_iter().filter(|record| !is_own(&record.key)).map(|record| (record.key, record.text)));
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.changes)
    }
}
