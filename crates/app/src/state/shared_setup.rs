//! What one view's choice does to the others: the construction, the numbers, and the work that follows them.

use std::rc::Rc;

use model::{construction::Construction, own_numbers::OwnNumbers};
use words::Message;

use super::page::{AppState, Carried};
use crate::{
    activity::Activity,
    command::Command,
    event::Event,
    setup::{Renumbering, Setup, SharedSetup},
    store::Key,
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
            Event::Pressed(Command::Open(_) | Command::OpenPrivately(_)) | Event::Opened(_) | Event::Returned(_) => {
                true
            }
            Event::Pressed(Command::View(_) | Command::SetUp(_) | Command::SetNumbers(_)) => false,
            _ => return,
        };
        // Each slide of a lesson is another task.
        if before.running.is_some() || self.running.is_some() {
            return;
        }
        let showing = self.activity().work_place();
        let places = |app: &Self| app.views.activities().into_iter().map(Activity::work_place).collect::<Vec<_>>();
        for (old, new) in places(before).into_iter().zip(places(self)) {
            let (Some(old), Some(new)) = (old, new) else { continue };
            // A link opens another task, with its own work.
            let is_opened = is_link && showing.as_ref() == Some(&new);
            if old.board == new.board && old.name != new.name && !is_opened {
                self.carry(self.store.work_key(&old.name), self.store.work_key(&new.name));
            }
        }
    }

    /// Another task's work is never written over, unless this work came from it.
    fn carry(&mut self, from: Key, to: Key) {
        let (work, there) = (self.store.get(&from), self.store.get(&to));
        let is_source = self.carried.contains(&Carried { key: to.clone(), work: there.clone(), is_copy: false });
        if work.is_empty() || !(there.is_empty() || is_source) {
            return;
        }
        self.store.put(to.clone(), work.clone());
        // Typing 100 passes through 10, and should leave nothing there.
        if self.carried.contains(&Carried { key: from.clone(), work: work.clone(), is_copy: true }) {
            self.store.remove(from.clone());
        }
        let carried = Rc::make_mut(&mut self.carried);
        carried.push(Carried { key: from, work: work.clone(), is_copy: false });
        if there.is_empty() {
            carried.push(Carried { key: to, work, is_copy: true });
        }
    }
}
