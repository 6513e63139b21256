//! What can be done in My work. The list itself is the store's.

use check::marking::File;
use words::Message;

use crate::{
    activity::{Activity, Context},
    route::{Keys, Link, Problem},
    setup::Outcome,
    spec::{Claim, Role, Tab, ViewSpec},
    store::{
        Badge, Record, Store,
        backup::{Restored, is_backup},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Delete(Record),
    /// Puts this version in front of the one that is.
    Prefer(Record),
    /// These three are about the pupil who is at the device.
    SetName(String),
    SetBadge(Badge),
    DeletePupil,
    Undo,
    Restore(Vec<File>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// What each deletion took, the latest last.
    pub deleted: Vec<Vec<Record>>,
    restored: Option<Restored>,
}

impl State {
    pub(crate) fn apply(&mut self, command: Command, Context { store, .. }: &mut Context) -> Outcome {
        self.restored = None;
        match command {
            Command::Delete(record) => self.delete(vec![record], store),
            Command::Prefer(record) => store.prefer(&record),
            Command::SetName(name) => store.change_pupil(|pupil| pupil.name = name),
            Command::SetBadge(badge) => store.change_pupil(|pupil| pupil.badge = Some(badge)),
            Command::DeletePupil => self.delete(store.records_of(&store.pupil().id), store),
            Command::Undo => self.deleted.pop().into_iter().flatten().for_each(|record| store.undelete(record)),
            Command::Restore(files) => return self.take_files(files, store),
        }
        Ok(None)
    }

    /// What came of the backup that has just been restored.
    pub fn report(&self) -> Vec<Message> {
        let Some(Restored { added, older, under }) = self.restored.clone() else { return Vec::new() };
        let mut report = vec![Message::new("backup-added").number("count", added)];
        if older > 0 {
            report.push(Message::new("backup-older").number("count", older));
        }
        report.extend(under.map(|pupil| Message::new("backup-under").message("name", pupil.label())));
        report
    }

    fn delete(&mut self, records: Vec<Record>, store: &mut Store) {
        records.iter().for_each(|record| store.remove_version(record));
        self.deleted.push(records);
    }
}

impl Activity for State {
    fn spec(&self) -> ViewSpec {
        ViewSpec { role: Role::Notice, layers: Vec::new(), ..ViewSpec::new(Tab::Work, "view-work") }
    }

    fn open(&mut self, _keys: &mut Keys) {}

    fn link(&self) -> Link {
        Link::to("work")
    }

    fn left_out(&self) -> Option<Message> {
        Some("share-no-store".into())
    }

    fn leave(&mut self) {
        self.restored = None;
    }

    fn claim(&self, files: &[File], _is_showing: bool) -> Option<Claim> {
        matches!(files, [File { text: Ok(text), .. }] if is_backup(text)).then_some(Claim::ByContent)
    }

    fn take_files(&mut self, files: Vec<File>, store: &mut Store) -> Outcome {
        let Some(file) = files.into_iter().next() else { return Ok(None) };
        let restored = file.text.map_err(|cause| cause.message()).and_then(|text| store.restore_backup(&text));
        self.restored = Some(restored.map_err(|cause| Problem::new(cause, []))?);
        Ok(None)
    }
}
