//! Lesson format 1. A shared link, a file and what is saved on the device are the same text; docs/reference/links.md has its keys.

use model::choice::Choice;
use words::{Message, quote};

use super::lesson::{
    Kind, LONGEST_NOTE, LONGEST_TITLE, Lesson, MOST_MINUTES, MOST_MOVES, MOST_SLIDES, Slide, Wording, slide_link,
};
use crate::route::Link;

/// In bytes. A longer lesson is shared as a file.
pub const LONGEST_LINK: usize = 32_000;
/// In bytes. No lesson within the other limits comes near it.
const LONGEST_TEXT: usize = 4 << 20;
const VERSION: &str = "1";

/// Whether a file's text is meant as a lesson.
pub fn is_lesson(text: &str) -> bool {
    text.split_once("#/lessons?").is_some_and(|(address, _)| !address.trim().contains(char::is_whitespace))
}

impl Lesson {
    /// Only typed words are written, so a ready-made lesson must be copied first.
    pub fn link(&self) -> Link {
        let mut link = Link::to("lessons").with("v", VERSION);
        let mut write = |key: String, value: &str| {
            if !value.is_empty() {
                link.push(&key, value);
            }
        };
        write("title".into(), self.title.typed());
        write("aims".into(), self.aims.typed());
        for (number, slide) in (1..).zip(&self.slides) {
            write(format!("link{number}"), &slide.link.fragment());
            write(format!("kind{number}"), if slide.kind == Kind::default() { "" } else { slide.kind.id() });
            write(format!("moves{number}"), &slide.moves.map(|moves| moves.to_string()).unwrap_or_default());
            write(format!("minutes{number}"), &slide.minutes.to_string());
            write(format!("title{number}"), slide.title.typed());
            write(format!("note{number}"), slide.note.typed());
        }
        // These come last, so that a link that a mail program has cut short is not taken for a shorter lesson.
        link.with("slides", self.slides.len()).with("end", 1)
    }

    /// From a file, or from what was saved. Line breaks that were put into it do not count.
    pub fn from_text(text: &str) -> Result<Self, Message> {
        if !is_lesson(text) || text.len() > LONGEST_TEXT {
            return Err("lesson-not-one".into());
        }
        let text: String = text.split_whitespace().collect();
        Self::from_link(&Link::parse(text.split_once('#').map_or("", |(_, fragment)| fragment)))
    }

    /// All of it, or nothing.
    pub(super) fn from_link(link: &Link) -> Result<Self, Message> {
        match (link.value("v"), link.value("end")) {
            (Some(VERSION), Some("1")) => {}
            (Some(VERSION), _) => return Err("lesson-cut-short".into()),
            (Some(version), _) => return Err(Message::new("lesson-version").text("value", quote(version))),
            (None, _) => return Err("lesson-not-one".into()),
        }
        let count = whole(link, "slides", MOST_SLIDES as u32)?.unwrap_or(0);
        Ok(Self {
            title: wording(link, "title", LONGEST_TITLE)?,
            aims: wording(link, "aims", LONGEST_NOTE)?,
            slides: (1..=count).map(|number| slide(link, number)).collect::<Result<_, _>>()?,
        })
    }
}

fn slide(link: &Link, number: u32) -> Result<Slide, Message> {
    let key = |name: &str| format!("{name}{number}");
    let of_slide = |cause| Message::new("lesson-of-slide").number("index", number).message("cause", cause);
    let kind = link.value(&key("kind")).unwrap_or(Kind::default().id());
    let unknown_kind = || Message::new("link-value").text("key", key("kind")).text("value", quote(kind));
    Ok(Slide {
        link: slide_link(link.value(&key("link")).unwrap_or_default()).map_err(of_slide)?,
        kind: Kind::from_id(kind).ok_or_else(unknown_kind)?,
        moves: whole(link, &key("moves"), MOST_MOVES)?,
        minutes: whole(link, &key("minutes"), MOST_MINUTES)?.unwrap_or(0),
        title: wording(link, &key("title"), LONGEST_TITLE)?,
        note: wording(link, &key("note"), LONGEST_NOTE)?,
    })
}

fn whole(link: &Link, key: &str, most: u32) -> Result<Option<u32>, Message> {
    let read = |text: &str| {
        let refusal = Message::new("link-whole").text("key", key).text("value", quote(text));
        text.parse().ok().filter(|&number| number <= most).ok_or(refusal.number("least", 0_u32).number("most", most))
    };
    link.value(key).map(read).transpose()
}

fn wording(link: &Link, key: &str, longest: usize) -> Result<Wording, Message> {
    let text = link.text(key).unwrap_or_default();
    if text.chars().count() > longest {
        return Err(Message::new("lesson-text-long").text("key", key).number("most", longest as u64));
    }
    Ok(Wording::Typed(text.into()))
}
