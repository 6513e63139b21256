//! What one view's choice does to the others: the construction, the numbers, and the work that follows them.

use std::rc::Rc;

use model::{construction::Construction, own_numbers::OwnNumbers};
use words::Message;

use super::page::AppState;
use crate::{
    command::Command,
    event::Event,
    setup::{Renumbering, Setup, SharedSetup},
};

impl AppState {
    /// Why the activity that is showing cannot take these numbers.
    pub fn refusal_of(&self, own_numbers: OwnNumbers) -> Option<Message> {
        self.clone().set_numbers(own_numbers).err()
    }

    pub(super) fn construction(&self) -> Option<Rc<Construction>> {
        Some(self.activity().setup()?.construction.clone())
    }

    pub(super) fn set_numbers(&mut self, new: OwnNumbers) -> Result<(), Message> {
        let Some((old, order)) = self.activity().own_numbers() else { return Ok(()) };
        let old = old.clone();

        self.activity_mut().set_numbers(new.clone())?;
        self.notice = None;
        self.share_setup(Some(Renumbering { old, new, order }));
        Ok(())
    }

    /// Tells every activity what the one that is showing has chosen.
    pub(super) fn share_setup(&mut self, numbers: Option<Renumbering>) {
        if let Some(notice) = self.activity_mut().setup_mut().and_then(Setup::keep) {
            self.notice = Some(notice);
        }
        let shared = SharedSetup { construction: self.construction(), numbers };
        self.views.activities_mut().into_iter().for_each(|activity| activity.share_setup(&shared));
    }

    /// Work is saved under its link, so it is copied when only the numbers or the givens change.
    pub(super) fn move_work(&mut self, event: &Event, before: &Self) {
        let is_link = match event {
            Event::Pressed(Command::Open(_)) | Event::Opened(_) | Event::Returned(_) => true,
            Event::Pressed(Command::View(_) | Command::SetUp(_) | Command::SetNumbers(_)) => false,
            _ => return,
        };
        // Each slide of a lesson is another task.
        if before.running.is_some() || self.running.is_some() {
            return;
        }
        let showing = self.activity().work_place();
        for (old, new) in before.views.activities().into_iter().zip(self.views.activities()) {
            let (Some(old), Some(new)) = (old.work_place(), new.work_place()) else { continue };
            let (work, key) = (self.store.get(&self.store.work_key(&old.name)), self.store.work_key(&new.name));
            // A link opens another task, with its own work. Out of sight, no work is written over.
            let follows = if showing.as_ref() == Some(&new) { !is_link } else { self.store.get(&key).is_empty() };
            if follows && old.board == new.board && !work.is_empty() {
                self.store.put(key, work);
            }
        }
    }
}
