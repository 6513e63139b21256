//! A file for the visitor to keep.

use std::rc::Rc;

use scene::export::{Picture, Sheet};
use words::{Message, Words};

#[derive(Clone, Debug, PartialEq)]
pub struct Download {
    pub name: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Text {
        media_type: &'static str,
        text: Rc<str>,
    },
    Zip(Rc<[u8]>),
    /// The browser has the fonts, so it makes the pixels.
    Png(Rc<Sheet>),
}

impl Download {
    pub fn text(name: impl Into<String>, media_type: &'static str, text: impl Into<Rc<str>>) -> Self {
        Self { name: name.into(), content: Content::Text { media_type, text: text.into() } }
    }

    pub fn svg(words: &Words, picture: &Picture) -> Result<Self, Message> {
        Ok(Self::text(picture.file_name("svg"), "image/svg+xml", picture.sheet(words)?.svg()))
    }

    pub fn png(words: &Words, picture: &Picture) -> Result<Self, Message> {
        Ok(Self { name: picture.file_name("png"), content: Content::Png(picture.sheet(words)?.into()) })
    }
}
