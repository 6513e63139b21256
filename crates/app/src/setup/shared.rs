//! What passes from the activity that is showing to the others.

use std::rc::Rc;

use model::{construction::Construction, own_numbers::OwnNumbers};
use words::Message;

use crate::route::Problem;

/// A command either works, perhaps with a notice of what changed by itself, or is refused.
pub type Outcome = Result<Option<Message>, Problem>;

pub struct SharedSetup {
    /// For an activity that has not been visited yet.
    pub construction: Option<Rc<Construction>>,
    pub numbers: Option<Renumbering>,
}

/// The numbers that the part had, and those that it has been given.
pub struct Renumbering {
    pub old: OwnNumbers,
    pub new: OwnNumbers,
    pub order: u32,
}

impl SharedSetup {
    /// An activity of this order takes the new numbers, unless it has others of its own.
    pub fn numbers_for(&self, current: &OwnNumbers, order: u32) -> Option<OwnNumbers> {
        let change = self.numbers.as_ref()?;
        let [old, new] = [&change.old, &change.new].map(|numbers| numbers.for_another_order(change.order, order));
        (*current != new && (*current == old || current.is_counting())).then_some(new)
    }

    /// The same for a square that follows no method, where they fit its order.
    pub fn hand_numbers_to(&self, own_numbers: &mut OwnNumbers, order: u32) {
        if let Some(new) = self.numbers_for(own_numbers, order).filter(|new| new.scale(order).is_ok()) {
            *own_numbers = new;
        }
    }
}

/// A list of numbers belongs to one order. At another it goes, with a notice.
pub fn fit_numbers(own_numbers: &mut OwnNumbers, order: u32) -> Option<Message> {
    own_numbers.scale(order).err()?;
    *own_numbers = OwnNumbers::default();
    Some("notice-numbers".into())
}
