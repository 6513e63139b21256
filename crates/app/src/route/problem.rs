//! What is said about bad input.

use words::Message;

use super::link::Link;

/// A message that names the cause, and things that work instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub message: Message,
    pub offers: Vec<Offer>,
    /// What was typed as the order. It stays in its field, to be mended.
    pub refused_order: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: Message,
    pub link: Link,
}

impl Problem {
    pub fn new(message: Message, offers: impl IntoIterator<Item = Offer>) -> Self {
        Self { message, offers: offers.into_iter().collect(), refused_order: None }
    }

    /// An offer names only the keys that it changes, and the rest come from `base`.
    pub fn based_on(mut self, base: &Link) -> Self {
        for offer in self.offers.iter_mut().filter(|offer| offer.link.view.is_empty()) {
            offer.link = base.amended(&offer.link);
        }
        self
    }
}

impl Offer {
    pub fn new(label: impl Into<Message>, link: Link) -> Self {
        Self { label: label.into(), link }
    }

    /// To go on with the rest of a link.
    pub fn without() -> Self {
        Self::new("offer-without", Link::default())
    }
}
