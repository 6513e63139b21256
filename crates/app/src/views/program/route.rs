//! What a visitor's program keeps in its link. Opening one never runs it.

use std::rc::Rc;

use runs::Dialect;

use crate::{
    assignment::Assignment,
    route::{self, Keys},
};

pub const USUAL_INPUT: &str = "5";
/// More than a recording holds.
const MOST_STEPS: u64 = 99_999;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub assignment: Assignment,
    pub text: Option<Rc<str>>,
    pub dialect: Dialect,
    pub input: Option<String>,
    pub step: u64,
    /// The steps show in place of the editor, if the program has been run in this tab.
    pub has_run: bool,
}

impl route::Route for Route {
    const VIEW: &str = "run";

    fn keys(&mut self, keys: &mut Keys) {
        keys.assignment(&mut self.assignment);
        self.text = keys.given.text("text").map(Rc::from).or(self.text.take());
        keys.write("text", self.text.as_deref().unwrap_or_default());
        keys.choice(&mut self.dialect);
        self.input = keys.given.text("input").map(String::from).or(self.input.take());
        keys.write("input", self.input.as_deref().unwrap_or_default());
        keys.awaited_step(&mut self.step, MOST_STEPS);
        keys.switch("ran", &mut self.has_run);
    }
}
