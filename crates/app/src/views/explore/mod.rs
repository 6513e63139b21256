//! Change a square, and all the squares of an order.

mod browse;
pub mod change;
mod changes;
pub mod collection;
mod filter;
mod state;

pub use browse::{Browse, Entry};
pub use changes::{Changes, Fate};
pub use filter::Filter;
pub use state::{Command, State};
