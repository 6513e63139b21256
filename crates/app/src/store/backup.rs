//! Backup format 1: all that is stored, as one file of JSON.

use serde::{Deserialize, Serialize};
use words::Message;

use super::{
    copy::Store,
    pupils::{Pupil, first_pupil_key},
    record::{Key, Kind, Record},
};

const MARK: &str = "magic-squares-backup";
const VERSION: u32 = 1;
/// In characters. The mark is the first key, though an editor may have put space before it.
const OPENING: usize = 100;
/// In bytes.
pub const LARGEST: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Backup<R> {
    #[serde(rename = "magic-squares-backup")]
    version: u32,
    records: R,
}

/// What came of restoring a backup. It counts only what people made.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Restored {
    pub added: u64,
    /// Those that this device has newer work for. They are kept as other versions.
    pub older: u64,
    /// The pupil who has the work of someone who was alone on her device, where this one has others.
    pub under: Option<Pupil>,
}

/// Whether a file's text is meant as one.
pub fn is_backup(text: &str) -> bool {
    let opening: String = text.chars().take(OPENING).filter(|c| !c.is_whitespace()).collect();
    opening.starts_with(&format!("{{\"{MARK}\""))
}

impl Store {
    /// With what the browser has refused to save.
    pub fn backup(&self) -> String {
        let records = self.keys().flat_map(|key| self.versions_of(key)).chain(self.unread());
        serde_json::to_string(&Backup { version: VERSION, records: records.collect::<Vec<_>>() }).unwrap_or_default()
    }

    /// All of it, or nothing. It only adds, so no work on this device is lost.
    pub(crate) fn restore_backup(&mut self, text: &str) -> Result<Restored, Message> {
        let mut restored = Restored::default();
        let (mut records, has_work) = (read(text)?, self.has_work());
        let guest = self.find_owners(&mut records);
        let present = self.pupil().id;
        for record in records {
            let key = record.key();
            // This device's own settings stay.
            if key.as_ref().is_some_and(|key| key.kind == Kind::Setting && !self.get(key).is_empty()) {
                continue;
            }
            let is_older = |key: &Key| self.versions_of(key).first().is_some_and(|here| here.time >= record.time);
            let count = if key.as_ref().is_some_and(is_older) { &mut restored.older } else { &mut restored.added };
            let is_made = key.is_none_or(|key| key.kind.is_made()) && !record.text.is_empty();
            if self.add_version(record) && is_made {
                *count += 1;
            }
        }
        if has_work {
            self.switch_to(&present);
        }
        restored.under = self.pupils().into_iter().find(|pupil| Some(&pupil.id) == guest.as_ref());
        Ok(restored)
    }

    fn has_work(&self) -> bool {
        self.is_shared() || self.keys().any(|key| key.kind.is_made() && key.owner.is_some())
    }

    /// Someone who was alone stays so only on an empty device, or her own. Returns her id if she does not.
    fn find_owners(&mut self, records: &mut Vec<Record>) -> Option<String> {
        let is_lone = |record: &Record| record.owner.as_deref() == Some("");
        let named = records.extract_if(.., |record| record.key() == Some(first_pupil_key())).last();
        let lone = records.iter().find(|record| is_lone(record));
        let lone = lone.map(|work| named.map_or(work.id.clone(), |named| named.text.to_string()));
        let has_pupils = records.iter().any(|record| record.key().is_some_and(|key| key.kind == Kind::Pupil));
        let is_at_home =
            |id: &&String| !self.has_work() || (!self.is_shared() && *self.get(&first_pupil_key()) == ***id);
        if let (Some(id), false) = (lone.as_ref().filter(is_at_home), has_pupils) {
            self.put(first_pupil_key(), id.as_str());
            return None;
        }
        if (lone.is_some() || has_pupils) && self.has_work() {
            self.enrol_present_pupil();
        }
        self.admit(lone.as_ref()?);
        records.iter_mut().filter(|record| is_lone(record)).for_each(|record| record.owner = lone.clone());
        lone
    }
}

fn read(text: &str) -> Result<Vec<Record>, Message> {
    if !is_backup(text) {
        return Err("backup-not-one".into());
    }
    let damaged = |_| Message::new("backup-damaged");
    let Backup { version, records } = serde_json::from_str::<Backup<serde_json::Value>>(text).map_err(damaged)?;
    if version != VERSION {
        return Err("backup-later".into());
    }
    serde_json::from_value(records).map_err(damaged)
}
