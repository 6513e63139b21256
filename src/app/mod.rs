//! Holds the lesson, and connects it to the clock, the address, the keyboard and the screen.

mod backlog;

use std::{cell::RefCell, rc::Rc};

use backlog::Backlog;
use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, document_element},
};
use magic_squares_lesson::{
    lesson::{Command, Lesson},
    link::Link,
    settings::{Choice, View},
    words::{Message, Words},
};
use yew::prelude::*;

use crate::{
    browser::{
        address::{self, Address, Entry},
        boot, clock,
        keys::{self, Key, Mode},
        language, print, screen, storage,
    },
    components::{Extras, Overlay, Page},
    views,
};

pub enum Event {
    Command(Command),
    Show(Option<Overlay>),
    LeftFullScreen,
    /// The extras have come, or failed to.
    Fetched(Option<&'static Extras>),
}

#[derive(Properties, PartialEq)]
pub struct Start {
    pub lesson: Rc<Lesson>,
    pub words: Words,
    pub extras: Option<&'static Extras>,
}

pub struct App {
    /// Shared with the listeners that must answer the browser at once.
    lesson: Rc<RefCell<Rc<Lesson>>>,
    page: Page,
    address: Address,
    overlay: Option<Overlay>,
    backlog: Backlog,
    /// Wakes the player for its next move. Nothing runs while it is paused.
    alarm: Option<Timeout>,
    printing: EventListener,
    _listeners: [EventListener; 3],
}

impl Component for App {
    type Message = Event;
    type Properties = Start;

    fn create(context: &Context<Self>) -> Self {
        let Start { lesson, words, extras } = context.props();
        let mut lesson = Lesson::clone(lesson);
        lesson.query.restore(storage::kept_for_tab(storage::CHECKED_TEXT).unwrap_or_default().into());
        let send = context.link().callback(Event::Command);
        let show = context.link().callback(Event::Show);
        let page = Page { words: words.clone(), send: send.clone(), show, extras: *extras };
        label_document(&page.words, &lesson);

        let lesson = Rc::new(RefCell::new(Rc::new(lesson)));
        let for_keys = lesson.clone();
        let on_key = context.link().callback(|key| match key {
            Key::Command(command) => Event::Command(command),
            Key::Help => Event::Show(Some(Overlay::Keys)),
        });
        let _listeners = [
            address::listen(send.reform(Command::Visit)),
            keys::listen(move || key_mode(&for_keys.borrow()), on_key),
            screen::on_release(context.link().callback(|()| Event::LeftFullScreen)),
        ];
        Self {
            lesson,
            page,
            address: Address::default(),
            overlay: None,
            backlog: Backlog::default(),
            alarm: None,
            printing: print::prepare_with(String::new),
            _listeners,
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            self.backlog.fetch(context.link());
        }
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        match event {
            // Playback must not write over an address that is still to be read.
            Event::Command(Command::Visit(_)) => {
                self.alarm = None;
                self.address.cancel();
            }
            Event::Command(Command::SetLanguage(chosen)) => language::remember(chosen),
            _ => {}
        }
        let event = if self.page.extras.is_some() { Some(event) } else { self.backlog.admit(event, context.link()) };
        let Some(event) = event else { return true };
        match event {
            Event::Fetched(Some(extras)) => {
                if self.page.extras.replace(extras).is_none() {
                    self.page.words = (extras.words)(&self.lesson());
                }
                let lesson = self.lesson.clone();
                self.printing = print::prepare_with(move || (extras.handout)(&lesson.borrow()));
                boot::report_whole();
                self.backlog.release().into_iter().for_each(|event| _ = Component::update(self, context, event));
            }
            Event::Fetched(None) => {
                self.backlog.give_up();
                // A tab that is pressed again must change the address again.
                self.address.write(self.lesson().link().fragment(), Entry::Current);
                self.apply(Command::Tick);
            }
            Event::Command(command) => {
                // A clicker cannot reach a close button, and nothing should happen unseen behind a QR code.
                let moves_on = matches!(command, Command::Next | Command::Back) && self.overlay == Some(Overlay::Share);
                if moves_on || command == Command::ToggleBlank {
                    self.overlay = None;
                }
                let view = self.lesson().view;
                self.apply(command);
                self.overlay = self.overlay.filter(|_| self.lesson().view == view);
            }
            // With a dialog open, that Escape was meant for the dialog.
            Event::LeftFullScreen if self.overlay.is_some() => self.overlay = None,
            Event::LeftFullScreen => self.apply(Command::Present(false)),
            Event::Show(overlay) => {
                self.overlay = overlay;
                // What is shared or saved is the step that was showing.
                if matches!(overlay, Some(Overlay::Share | Overlay::Exports)) {
                    self.apply(Command::Pause);
                }
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let lesson = &self.lesson();
        html! {
            <ContextProvider<Page> context={self.page.clone()}>
                { self.page.extras.map_or_else(|| views::watch(lesson), |extras| (extras.view)(lesson)) }
                // Without an element that is always there, Yew would rebuild the view and lose the focus.
                <div>{ self.page.extras.zip(self.overlay).map(|(extras, overlay)| (extras.overlay)(overlay, &self.page, lesson)) }</div>
                <div>{ self.backlog.view(&self.page.words) }</div>
            </ContextProvider<Page>>
        }
    }
}

impl App {
    fn lesson(&self) -> Rc<Lesson> {
        self.lesson.borrow().clone()
    }

    fn apply(&mut self, command: Command) {
        let (before, now) = (self.lesson(), clock::now());
        let apply = self.page.extras.map_or(Lesson::play as _, |extras| extras.apply);
        apply(Rc::make_mut(&mut self.lesson.borrow_mut()), command.clone(), now);
        let lesson = self.lesson();

        let send = self.page.send.clone();
        self.alarm = lesson.player.due().map(|due| clock::alarm(due - now, move || send.emit(Command::Tick)));
        self.update_address(&command, &before, &lesson.link());
        match command {
            Command::Present(true) => screen::fill(),
            _ if before.settings.is_presenting && !lesson.settings.is_presenting => screen::release(),
            _ => {}
        }
        if let Some(extras) = self.page.extras
            && (lesson.language, lesson.first_index()) != (before.language, before.first_index())
        {
            self.page.words = (extras.words)(&lesson);
        }
        if (lesson.language, lesson.link().title()) != (before.language, before.link().title()) {
            label_document(&self.page.words, &lesson);
        }
    }

    /// A bad link stays in the address for as long as its message shows.
    fn update_address(&self, command: &Command, before: &Lesson, link: &Link) {
        let is_problem_gone = !before.problems.is_empty() && self.lesson().problems.is_empty();
        match command {
            Command::Visit(_) => self.address.cancel(),
            Command::Open(_) => self.address.write(link.fragment(), Entry::Current),
            // A field reports every key, and each would be an entry.
            Command::SetNumbers(_) => self.address.write(link.fragment(), Entry::Current),
            _ if link.is_other_subject_than(&before.link()) => {
                self.address.write(before.link().fragment(), Entry::Current);
                self.address.write(link.fragment(), Entry::New);
            }
            Command::Drag(_) => self.address.write_soon(link.fragment()),
            Command::Tick if self.lesson().player.is_playing() => self.address.write_during_playback(link.fragment()),
            _ if *link != before.link() || is_problem_gone || self.address.is_behind() => {
                self.address.write(link.fragment(), Entry::Current);
            }
            _ => {}
        }
    }
}

fn key_mode(lesson: &Lesson) -> Mode {
    match lesson.view {
        View::Watch if lesson.settings.is_presenting => Mode::Presenting,
        View::Watch => Mode::Stepping,
        _ if lesson.has_slides() => Mode::Stepping,
        _ => Mode::Reading,
    }
}

fn label_document(words: &Words, lesson: &Lesson) {
    let language = lesson.language.id();
    document().set_title(&words.say(Message::new("document-title").message("title", lesson.link().title())));
    let _ = document_element().set_attribute("lang", language);
    // The installed page takes its name from the manifest.
    if let Ok(Some(manifest)) = document().query_selector("link[rel=manifest]") {
        let _ = manifest.set_attribute("href", &format!("manifest.{language}.json"));
    }
}
