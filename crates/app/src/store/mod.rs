//! All that a person makes. docs/reference/store.md has the rules and the formats.

pub mod backup;
mod copy;
mod draft;
mod migration;
mod notes;
mod pupils;
mod record;
mod slide_work;
mod writes;

pub use copy::{Device, Snapshot, Store};
pub(crate) use draft::Draft;
pub use notes::{Note, Place};
pub use pupils::{Badge, LONGEST_NAME, Pupil};
pub use record::{Key, Kind, Record};
pub use writes::{Progress, Write};
