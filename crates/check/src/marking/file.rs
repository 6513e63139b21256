//! A file as it was handed in.

use std::rc::Rc;

use model::choice::Choice;
use words::Message;

use read::{
    archive::{MOST_FILES, MOST_UNPACKED},
    is_binary, too_many_bytes,
};

model::choice! {
    /// Why a file has no text.
    Unopened, "unread": Failed = "file", TooLarge = "bytes", Binary = "binary", Empty = "empty",
    Document = "document", Picture = "picture", Archive = "archive", ZipLarge = "zip-large", ZipDamaged = "zip-damaged",
    Header = "header", Several = "several"
}

impl Unopened {
    pub fn message(self) -> Message {
        match self {
            Self::TooLarge => too_many_bytes(),
            Self::ZipLarge => self.label().number("megabytes", MOST_UNPACKED >> 20).number("files", MOST_FILES as u64),
            _ => self.label(),
        }
    }

    /// For a file that is known by its name to hold no text.
    pub fn of_name(name: &str) -> Option<Self> {
        let ending = name.rsplit_once('.')?.1.to_ascii_lowercase();
        let is_among = |list: &str| list.split(' ').any(|known| known == ending);
        let kinds = [
            (Self::Document, "pdf doc docx odt rtf pages wps ppt pptx"),
            (Self::Picture, "png jpg jpeg gif bmp webp heic tif tiff"),
            (Self::Archive, "rar 7z tar gz tgz"),
        ];
        kinds.into_iter().find(|(_, endings)| is_among(endings)).map(|(kind, _)| kind)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub text: Result<Rc<str>, Unopened>,
}

/// A few words for the table, and a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub name: Message,
    pub detail: Message,
}

impl File {
    pub fn new(name: String, text: Result<String, Unopened>) -> Self {
        let text = Unopened::of_name(&name).map_or(text, Err).and_then(|text| match text {
            _ if is_binary(&text) => Err(Unopened::Binary),
            _ if text.trim().is_empty() => Err(Unopened::Empty),
            _ => Ok(text.into()),
        });
        Self { name, text }
    }
}
