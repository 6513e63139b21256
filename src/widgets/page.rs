//! What every component is given.

use std::rc::Rc;

use app::{
    AppState, Command, Overlay,
    display::{DisplaySettings, EMBED},
    jobs::JobResult,
    route::Link,
};
use model::choice::Choice;
use scene::layers::Layers;
use words::{Language, Words};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct AppProps {
    pub app: Rc<AppState>,
}

/// The words to speak in, and the way to change the state.
#[derive(Clone, PartialEq)]
pub struct Page {
    pub words: Words,
    /// The one that is chosen, whose words may still be on their way.
    pub language: Language,
    pub send: Callback<Command>,
    /// For work that a component runs itself. Its result is no press.
    pub on_job_done: Callback<JobResult>,
    pub display: DisplaySettings,
    /// Those of the view that is showing.
    pub layers: Layers,
    pub is_presenting: bool,
    pub is_embedded: bool,
    pub is_in_lesson: bool,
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
        self.on(Command::ShowOverlay(Some(overlay)))
    }

    /// Whether the subtabs and a view's settings show. A pupil, a projector and a frame get the task alone.
    pub fn has_settings(&self) -> bool {
        !self.is_presenting && !self.is_embedded && !self.display.is_pupil
    }

    /// It names the language, for a link that is opened in another tab.
    pub fn href(&self, link: Link) -> String {
        let link = self.display.onward(link);
        let link = if self.is_embedded { link.with(EMBED, 1) } else { link };
        link.with(Language::KEY, self.language.tag).fragment()
    }
}

#[hook]
pub fn use_page() -> Page {
    use_context().expect("the app provides the page")
}
