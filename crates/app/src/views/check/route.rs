//! What Check keeps in its link.

use std::rc::Rc;

use magic_squares_core::Method;

use crate::{
    assignment::Terms,
    route::{self, Keys},
};

model::choice! {
    Section, "part": Square = "square", Class = "class"
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub section: Section,
    /// The method that the text was meant to follow.
    pub meant: Option<&'static Method>,
    pub text: Option<Rc<str>>,
    /// Which of the text's several readings, from 0.
    pub choice: u32,
    /// What else is asked of a class's files.
    pub orders: Vec<u32>,
    pub is_upright: bool,
    pub terms: Terms,
}

impl route::Route for Route {
    const VIEW: &str = "check";

    fn keys(&mut self, keys: &mut Keys) {
        keys.choice(&mut self.section);
        keys.meant(&mut self.meant);
        self.text = keys.given.text("text").map(Into::into).or(self.text.take());
        keys.write("text", self.text.as_deref().unwrap_or_default());
        if self.choice > 0 || keys.value("reading").is_some() {
            let mut reading = self.choice + 1;
            keys.whole("reading", &mut reading, 1..=u32::MAX);
            self.choice = reading - 1;
        }
        keys.orders(&mut self.orders);
        keys.switch("upright", &mut self.is_upright);
        keys.terms(&mut self.terms);
    }
}
