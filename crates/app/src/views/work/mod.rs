//! My work: all that is stored, the pupils of the device, and the backup.

mod items;
mod state;

pub use items::{Item, items};
pub use state::{Command, State};
