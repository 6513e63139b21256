//! One view for each tab of the page.

mod watch;

pub use watch::Watch;
