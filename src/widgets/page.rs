//! What every component is given.

use std::{cell::RefCell, rc::Rc};

use lesson::{Awaited, Command, Lesson, room::Room, route::Link};
use model::{
    choice::Choice,
    player::{Pacing, Player},
    replay::SharedReplay,
    slides::{Slide, Slides},
};
use scene::{layers::Layers, show::Show};
use words::{Language, Message, Words};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub lesson: Rc<Lesson>,
}

/// The dialogs. One is open at a time.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Options,
    Share,
    Exports,
    Keys,
    Display,
    Methods,
}

/// The words to speak in, and the way to change the lesson.
#[derive(Clone, PartialEq)]
pub struct Page {
    pub words: Words,
    /// The one that is chosen, whose words may still be on their way.
    pub language: Language,
    pub send: Callback<Command>,
    /// Opens a dialog, or closes it.
    pub show: Callback<Option<Overlay>>,
    pub room: Room,
    /// Those of the view that is showing.
    pub layers: Layers,
    pub is_presenting: bool,
    pub is_in_lesson: bool,
    pub picture: Picture,
}

/// What Save takes where the board has no steps. The view puts it here, since a student's work is not in the lesson.
#[derive(Clone, Default)]
pub struct Picture(Rc<RefCell<Option<Rc<Slides>>>>);

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Picture {
    /// What has steps, or else this picture.
    pub fn show(&self, lesson: &Lesson) -> Option<Show> {
        let still = |slides| Show::from(Player::new(slides, 0, Pacing::default())).showing(lesson.layers());
        lesson.show().or_else(|| self.0.borrow().clone().map(still))
    }
}

/// Offers Save this picture for as long as the component shows.
#[hook]
pub fn use_picture(slug: &'static str, title: Message, slide: Option<Slide>) {
    let Picture(offered) = use_page().picture;
    use_effect(move || {
        offered.replace(slide.map(|slide| Slides::single(slug, title, slide).into()));
        move || drop(offered.take())
    });
}

impl Page {
    /// A listener that sends this command.
    pub fn on<E: 'static>(&self, command: impl Into<Command>) -> Callback<E> {
        let command = command.into();
        self.send.reform(move |_| command.clone())
    }

    /// A listener that makes a command of what it is given.
    pub fn with<T: 'static, C: Into<Command>>(&self, command: impl Fn(T) -> C + 'static) -> Callback<T> {
        self.send.reform(move |value| command(value).into())
    }

    /// A listener that opens this dialog.
    pub fn opens<E: 'static>(&self, overlay: Overlay) -> Callback<E> {
        self.show.reform(move |_| Some(overlay))
    }

    /// Whether a view's parts and settings show. A pupil and a projector get the task alone.
    pub fn has_settings(&self) -> bool {
        !self.is_presenting && !self.room.is_pupil
    }

    /// It names the language, for a link that is opened in another tab.
    pub fn href(&self, link: Link) -> String {
        self.room.onward(link).with(Language::KEY, self.language.tag).fragment()
    }
}

#[hook]
pub fn use_page() -> Page {
    use_context().expect("the app provides the page")
}

/// Hands steps in to the lesson, and gives their player without waiting for that.
#[hook]
pub fn use_player(awaited: &Awaited, replay: Option<SharedReplay>) -> Option<Player> {
    let send = use_page().send;
    use_effect_with(replay.clone().filter(|replay| !awaited.has(replay)), move |new| {
        new.iter().for_each(|replay| send.emit(Command::Ready(replay.clone())));
    });
    replay.map(|replay| awaited.player_of(replay))
}
