//! The changes that a teacher makes to a lesson of her own. Each keeps it within the limits of its format.

use words::Message;

use super::lesson::{Kind, LONGEST_NOTE, LONGEST_TITLE, Lesson, MOST_MINUTES, MOST_MOVES, Slide, Wording, slide_link};

const USUAL_MINUTES: u32 = 5;

/// A number names a slide, from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Title(String),
    Aims(String),
    /// The address of the new last slide.
    Add(String),
    Remove(usize),
    /// With the slide after it.
    Exchange(usize),
    SlideTitle(usize, String),
    Note(usize, String),
    Minutes(usize, u32),
    Moves(usize, Option<u32>),
    SetKind(usize, Kind),
}

impl Edit {
    /// Does nothing to a slide that another tab has removed meanwhile.
    pub(super) fn apply(self, lesson: &mut Lesson) -> Result<(), Message> {
        let typed = |text: String, longest| Wording::Typed(text.chars().take(longest).collect::<String>().into());
        let (count, slides) = (lesson.slides.len(), &mut lesson.slides);
        let mut change = |index: usize, change: &dyn Fn(&mut Slide)| slides.get_mut(index).map_or((), change);
        match self {
            Self::Title(text) => lesson.title = typed(text, LONGEST_TITLE),
            Self::Aims(text) => lesson.aims = typed(text, LONGEST_NOTE),
            Self::Add(address) => {
                let link = slide_link(&address)?;
                let kind = if link.value("hide").is_some() { Kind::Reveal } else { Kind::Page };
                lesson.insert(count, Slide { link, kind, minutes: USUAL_MINUTES, ..Slide::default() })?;
            }
            Self::Remove(index) if index < count => _ = slides.remove(index),
            Self::Exchange(index) if index + 1 < count => slides.swap(index, index + 1),
            Self::Remove(_) | Self::Exchange(_) => {}
            Self::SlideTitle(index, text) => change(index, &|slide| slide.title = typed(text.clone(), LONGEST_TITLE)),
            Self::Note(index, text) => change(index, &|slide| slide.note = typed(text.clone(), LONGEST_NOTE)),
            Self::Minutes(index, minutes) => change(index, &|slide| slide.minutes = minutes.min(MOST_MINUTES)),
            Self::Moves(index, moves) => change(index, &|slide| slide.moves = moves.map(|moves| moves.min(MOST_MOVES))),
            Self::SetKind(index, kind) => change(index, &|slide| slide.kind = kind),
        }
        Ok(())
    }
}
