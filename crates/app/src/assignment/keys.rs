//! Assignment format 1: its keys, which are the same in the teacher's link, the student's and the class's.

use std::rc::Rc;

use magic_squares_core::Method;
use model::{names::method_name, number::narrow};
use read::LARGEST_ORDER;
use words::{Message, quote};

use super::terms::{Assignment, LONGEST_TITLE, LONGEST_WORDS, Layout, Task, Terms, WIDTHS};
use crate::route::{Keys, Link, Offer, nearest_first};

const VERSION: &str = "1";

impl Assignment {
    /// Opens it in this view.
    pub fn link(&self, view: &str) -> Link {
        let mut keys = Keys::new(Link::default(), view);
        keys.assignment(&mut self.clone());
        keys.written
    }

    pub fn class_link(&self) -> Link {
        Link::to("check").with("part", "class").amended(&self.link(""))
    }
}

impl Keys {
    pub fn assignment(&mut self, Assignment { demands, terms }: &mut Assignment) {
        self.terms(terms);
        if terms.task != Task::Unset {
            self.meant(&mut demands.method);
            self.orders(&mut demands.orders);
            self.switch("upright", &mut demands.is_upright);
        }
    }

    pub fn terms(&mut self, terms: &mut Terms) {
        self.choice(&mut terms.task);
        if terms.task == Task::Unset {
            return;
        }
        if let Some(version) = self.value("v").filter(|version| version != VERSION) {
            self.report(Message::new("assignment-version").text("value", quote(&version)), []);
        }
        self.write("v", VERSION);
        self.text("title", &mut terms.title, LONGEST_TITLE);
        self.text("words", &mut terms.words, LONGEST_WORDS);
        if terms.task == Task::Build {
            self.choice(&mut terms.cases);
            self.choice(&mut terms.layout);
            if terms.layout == Layout::Width {
                self.whole("width", &mut terms.width, WIDTHS);
            }
        }
        self.switch("normal", &mut terms.is_normal);
    }

    /// The method that a square should follow.
    pub fn meant(&mut self, meant: &mut Option<&'static Method>) {
        if let Some(id) = self.value("method") {
            *meant = Method::all().find(|method| method.id() == id);
            if meant.is_none() {
                let nearest = nearest_first(Method::all(), Method::id, &id)[0];
                let offers = [Offer::new(method_name(nearest), Link::change("method", nearest.id())), Offer::without()];
                self.report(Message::new("link-method").text("value", quote(&id)), offers);
            }
        }
        self.write("method", meant.map_or("", Method::id));
    }

    pub fn orders(&mut self, orders: &mut Vec<u32>) {
        match self.value("orders").map(|text| read_orders(&text)) {
            Some(Ok(read)) => *orders = read,
            Some(Err(cause)) => self.report(cause, [Offer::without()]),
            None => {}
        }
        self.write("orders", orders.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
    }

    fn text(&mut self, key: &str, field: &mut Rc<str>, longest: usize) {
        match self.given.text(key).map(Rc::<str>::from) {
            Some(text) if text.chars().count() > longest => self.refuse(key, &text, [Offer::without()]),
            Some(text) => *field = text,
            None => {}
        }
        self.write(key, field);
    }
}

/// Such as `3, 5, 7`.
pub fn read_orders(text: &str) -> Result<Vec<u32>, Message> {
    let text: String = text.chars().map(narrow).collect();
    let mut orders = Vec::new();
    for item in text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|item| !item.is_empty()) {
        match item.parse().ok().filter(|order| (1..=LARGEST_ORDER).contains(order)) {
            Some(order) if orders.contains(&order) => {}
            Some(order) => orders.push(order),
            None => {
                return Err(Message::new("class-orders-refused")
                    .text("value", quote(item))
                    .number("largest", LARGEST_ORDER));
            }
        }
    }
    Ok(orders)
}
