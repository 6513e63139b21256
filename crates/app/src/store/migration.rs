//! Moves in what earlier releases kept in local and session storage. An old key goes only when its copy has been read back.

use super::{
    copy::Store,
    draft::{begin, last_key, tab_note},
    notes::{Note, Place},
    record::{Key, Kind, Record},
};

impl Store {
    /// It can be cut off and run again: what was copied before is not copied twice.
    pub(crate) fn copy_old_keys(&mut self) {
        for (note, key) in self.old_keys() {
            if note.place == Place::Tab {
                let name = begin(key.kind, &note.text, false, self);
                self.set_note(Place::Tab, &tab_note(key.kind), name.as_str());
                self.put(last_key(key.kind, self), name);
            } else {
                // So early a time never takes the place of work that has been done since. A slide's goes behind the pupil's.
                let time = u64::from(!note.name.starts_with("slide."));
                let record = Record { time, ..self.new_record(&key, note.text) };
                self.add_version(record);
            }
        }
    }

    pub(crate) fn has_old_keys(&self) -> bool {
        !self.old_keys().is_empty()
    }

    /// `records` have just been read from the database.
    pub(crate) fn remove_old_keys(&mut self, records: &[Record]) {
        for (note, key) in self.old_keys() {
            let is_copy = |record: &Record| {
                let is_its_key =
                    |found: Key| found.kind == key.kind && (note.place == Place::Tab || found.name == key.name);
                record.text == note.text && record.key().is_some_and(is_its_key)
            };
            if records.iter().any(is_copy) {
                self.set_note(note.place, &note.name, "");
            }
        }
    }

    fn old_keys(&self) -> Vec<(Note, Key)> {
        let notes = self.notes().into_iter().filter(|note| !note.text.trim().is_empty());
        notes.filter_map(|note| new_key(&note).map(|key| (note, key))).collect()
    }
}

/// Old work is that of whoever was alone on the device.
fn new_key(Note { place, name, .. }: &Note) -> Option<Key> {
    let own = |kind| Some(Key { kind, owner: Some(String::new()), name: name.clone() });
    match (place, name.as_str(), name.split_once('.')) {
        (Place::Tab, "check-text", _) => own(Kind::Square),
        (Place::Tab, "check-files", _) => own(Kind::Class),
        (Place::Tab, "program", _) => own(Kind::Program),
        (Place::Tab, ..) => None,
        (_, "host", _) => Some(Key::of_device(Kind::Setting, name)),
        (_, _, Some(("lesson", id))) => Some(Key::of_device(Kind::Lesson, id)),
        // Old work on slides did not say which lesson it was for, so it is listed with the rest.
        (_, _, Some(("slide", work))) => Some(Key { name: work.into(), ..own(Kind::Work)? }),
        (_, _, Some(("puzzle", _))) => own(Kind::Work),
        _ if name.starts_with("work#") => own(Kind::Work),
        _ => None,
    }
}
