//! The runs that a program has had. A judge asks for each that it needs, and is asked again when that has been made.

use std::rc::Rc;

use words::Message;

use crate::examine::Examined;

/// The input of the run that must be made before the judge can go on.
pub(super) struct Wanted(pub String);

/// Each input with its run, or with why there is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Runs(Rc<Vec<(String, Result<Examined, Message>)>>);

impl Runs {
    pub fn with(&self, input: &str) -> Result<&Result<Examined, Message>, Wanted> {
        self.0.iter().find(|(known, _)| known == input).map(|(_, run)| run).ok_or_else(|| Wanted(input.into()))
    }

    pub fn add(&mut self, input: String, run: Result<Examined, Message>) {
        Rc::make_mut(&mut self.0).push((input, run));
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
