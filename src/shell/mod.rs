//! What stands round the views: the app, the header, the dialogs, and the fetching of each language.

mod app;
mod dialogs;
mod document;
mod frame;
mod header;
mod history;
mod keys;
mod languages;
mod lessons;
mod work;

pub use app::start;
