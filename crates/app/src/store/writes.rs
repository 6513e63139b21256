//! The changes that the database has not yet confirmed.

use super::record::{Key, Record};

/// One transaction. It needs no read, so a tab that is closing can finish it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Write {
    pub number: u64,
    pub records: Vec<Record>,
    /// The ids of the versions that these came from, and of any that are deleted.
    pub replaced: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Saved,
    Saving,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Waiting,
    /// With the number of its write.
    Sent(u64),
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
struct Change {
    key: Option<Key>,
    record: Option<Record>,
    replaced: Vec<String>,
    stage: Stage,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Writes {
    changes: Vec<Change>,
    sent: u64,
}

impl Writes {
    pub fn add(&mut self, key: Option<Key>, record: Option<Record>, mut replaced: Vec<String>) {
        // The version that this replaces may never reach the database, so this must do all that it would have done.
        let is_overtaken = |change: &mut Change| change.record.as_ref().is_some_and(|old| replaced.contains(&old.id));
        let overtaken: Vec<_> = self.changes.extract_if(.., is_overtaken).collect();
        replaced.extend(overtaken.into_iter().flat_map(|change| change.replaced));
        self.changes.push(Change { key, record, replaced, stage: Stage::Waiting });
    }

    pub fn take(&mut self) -> Option<Write> {
        let mut write = Write { number: self.sent + 1, ..Write::default() };
        for change in self.changes.iter_mut().filter(|change| change.stage == Stage::Waiting) {
            write.records.extend(change.record.clone());
            write.replaced.extend(change.replaced.clone());
            change.stage = Stage::Sent(write.number);
            self.sent = write.number;
        }
        (self.sent == write.number).then_some(write)
    }

    /// There may be room now for what failed before, so that is tried again.
    pub fn confirm(&mut self, number: u64) {
        self.changes.retain(|change| change.stage != Stage::Sent(number));
        self.restage(Stage::Failed, Stage::Waiting);
    }

    pub fn fail(&mut self, number: u64) {
        self.restage(Stage::Sent(number), Stage::Failed);
    }

    pub fn has_failed(&self) -> bool {
        self.changes.iter().any(|change| change.stage == Stage::Failed)
    }

    pub fn progress(&self, key: &Key) -> Progress {
        match self.changes.iter().rfind(|change| change.key.as_ref() == Some(key)).map(|change| change.stage) {
            None => Progress::Saved,
            Some(Stage::Failed) => Progress::Failed,
            Some(Stage::Waiting | Stage::Sent(_)) => Progress::Saving,
        }
    }

    /// What the database will hold once these are done.
    pub fn applied_to(&self, mut records: Vec<Record>) -> Vec<Record> {
        for Change { record, replaced, .. } in &self.changes {
            records.retain(|old| !replaced.contains(&old.id) && record.as_ref().is_none_or(|new| new.id != old.id));
            records.extend(record.clone());
        }
        records
    }

    fn restage(&mut self, from: Stage, to: Stage) {
        for change in self.changes.iter_mut().filter(|change| change.stage == from) {
            change.stage = to;
        }
    }
}
