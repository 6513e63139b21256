//! What Check keeps in its link.

use std::rc::Rc;

use magic_squares_core::Method;
use model::names::method_name;
use words::{Message, quote};

use super::class::read_orders;
use crate::route::{self, Keys, Link, Offer, nearest_first};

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
}

impl route::Route for Route {
    const VIEW: &str = "check";

    fn keys(&mut self, keys: &mut Keys) {
        keys.choice(&mut self.section);
        if let Some(id) = keys.value("method") {
            self.meant = Method::all().find(|method| method.id() == id);
            if self.meant.is_none() {
                let nearest = nearest_first(Method::all(), Method::id, &id)[0];
                let offers = [Offer::new(method_name(nearest), Link::change("method", nearest.id())), Offer::without()];
                keys.report(Message::new("link-method").text("value", quote(&id)), offers);
            }
        }
        keys.write("method", self.meant.map_or("", Method::id));
        self.text = keys.given.text("text").map(Into::into).or(self.text.take());
        keys.write("text", self.text.as_deref().unwrap_or_default());
        if self.choice > 0 || keys.value("reading").is_some() {
            let mut reading = self.choice + 1;
            keys.whole("reading", &mut reading, 1..=u32::MAX);
            self.choice = reading - 1;
        }
        match keys.value("orders").map(|text| read_orders(&text)) {
            Some(Ok(orders)) => self.orders = orders,
            Some(Err(cause)) => keys.report(cause, [Offer::without()]),
            None => {}
        }
        keys.write("orders", self.orders.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
        keys.switch("upright", &mut self.is_upright);
    }
}
