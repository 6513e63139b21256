//! The few texts that the browser's local and session storage hold. They are quick to read, and no loss if they go.

use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// Local storage: the language and the theme.
    Device,
    /// Session storage: which drafts this tab has open.
    Tab,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub place: Place,
    pub name: String,
    /// An empty text takes the note away.
    pub text: Rc<str>,
}
