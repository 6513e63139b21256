//! A pupil's work: it outlasts a reload, agrees between tabs, and can be brought back after a wipe.

use std::rc::Rc;

use words::Message;

use crate::{
    activity::Context,
    store::{Key, Store},
};

/// Every key of a pupil's work starts with one of these.
const WORK_PREFIXES: [&str; 2] = ["work#", "puzzle."];

/// One kind of work.
pub trait Work: Clone {
    type Move;

    fn apply(&mut self, made: Self::Move, now: f64);
    fn save(&self) -> String;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action<M> {
    Make(M),
    Restart,
    /// Wipes all the work on the device.
    NewPupil,
    BringBack,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kept<W> {
    pub work: W,
    key: Key,
    fresh: W,
    /// What the store held when this was last read or written.
    stored: Rc<str>,
    /// Whether it was found in the store, and no move has been made since.
    is_resumed: bool,
    /// What the last wipe took, until the next move.
    wiped: Option<Wiped<W>>,
}

#[derive(Clone, Debug, PartialEq)]
struct Wiped<W> {
    work: W,
    records: Vec<(Key, Rc<str>)>,
}

impl<W: Work> Kept<W> {
    /// Loads the work of this name, unless `slot` has it as it is stored. `load` gives fresh work for an empty text.
    pub(super) fn take_up(slot: &mut Option<Self>, name: &str, store: &Store, load: impl Fn(&str) -> W) {
        let key = store.work_key(name);
        let stored = store.get(&key);
        if slot.as_ref().is_some_and(|kept| kept.key == key && kept.stored == stored) {
            return;
        }
        let mut kept = Self { work: load(&stored), fresh: load(""), key, stored, is_resumed: false, wiped: None };
        kept.is_resumed = kept.is_begun();
        *slot = Some(kept);
    }

    pub fn is_begun(&self) -> bool {
        self.work.save() != self.fresh.save()
    }

    pub fn is_wiped(&self) -> bool {
        self.wiped.is_some()
    }

    /// Says that the work has just been wiped, or is from before.
    pub fn note(&self) -> Option<Message> {
        if self.is_wiped() { Some("work-wiped".into()) } else { self.is_resumed.then(|| "work-resumed".into()) }
    }

    pub(super) fn act(&mut self, action: Action<W::Move>, Context { now, store }: &mut Context) {
        match action {
            Action::Make(made) => {
                self.work.apply(made, *now);
                store.put(self.key.clone(), self.work.save());
                self.wiped = None;
            }
            Action::Restart => self.wipe(vec![self.key.clone()], store),
            Action::NewPupil => {
                let mut keys = Vec::new();
                for prefix in WORK_PREFIXES {
                    keys.extend(store.names_after(prefix).iter().map(|rest| Key::Device(format!("{prefix}{rest}"))));
                }
                self.wipe(keys, store);
            }
            Action::BringBack => {
                if let Some(Wiped { work, records }) = self.wiped.take() {
                    records.into_iter().for_each(|(key, text)| store.put(key, text));
                    self.work = work;
                }
            }
        }
        (self.stored, self.is_resumed) = (store.get(&self.key), false);
    }

    /// A second wipe adds to what can be brought back.
    fn wipe(&mut self, keys: Vec<Key>, store: &mut Store) {
        let work = std::mem::replace(&mut self.work, self.fresh.clone());
        let wiped = self.wiped.get_or_insert(Wiped { work, records: Vec::new() });
        for key in keys {
            let text = store.get(&key);
            if !text.is_empty() {
                wiped.records.push((key.clone(), text));
                store.remove(key);
            }
        }
    }
}
