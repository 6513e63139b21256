//! Holds the lesson, and connects it to the clock, the address, the keyboard and the screen.

use std::{cell::RefCell, rc::Rc};

use check::marking::File;
use code::run::Dialect;
use gloo::{events::EventListener, timers::callback::Timeout};
use lesson::{
    Command, Lesson,
    route::Link,
    views::{
        View,
        check::{Command::Load, Section},
        lessons::{Command::Receive, is_lesson},
        program,
    },
};
use model::{choice::Choice, player::Playback};
use words::{Language, Words};
use yew::prelude::*;

use super::{
    dialogs, document,
    frame::Frame,
    header::Header,
    history,
    keys::{self, Key},
    languages::Languages,
    lessons, work,
};
use crate::{
    browser::{
        address::{self, Address, Entry},
        boot, clock, language, print, release, screen, storage, theme, uploads,
    },
    views,
    widgets::{Overlay, Page, Picture},
};

/// Waits for the words, which static/files.js has begun to fetch, and shows the page.
pub async fn start() {
    let fragment = address::fragment();
    let mut lesson = Lesson { language: language::preferred(), ..Lesson::default() };
    (lesson.room.theme, lesson.views.lessons.own) = (theme::preferred(), lessons::load());
    let mut lesson = lesson.opened(&Link::parse(&fragment));
    work::restore(&mut lesson);
    let words = release::fetch_words(lesson.language).await;
    let (Some(words), Some(root)) = (words, gloo::utils::document().get_element_by_id("app")) else {
        return boot::report_failure();
    };
    if address::fragment() != fragment {
        lesson.apply(Command::Visit(Link::parse(&address::fragment())), 0.0);
    }
    boot::report_start();
    yew::Renderer::<App>::with_root_and_props(root, Start { lesson, words }).render();
}

enum Event {
    Command(Command),
    /// The address has changed, and whether by Back or Forward.
    Address(String, bool),
    Show(Option<Overlay>),
    LeftFullScreen,
    /// Whether files are being dragged over the page.
    Hover(bool),
    Dropped(Vec<File>),
    Fetched(Language, Option<Words>),
    Retry,
    /// Another tab has saved something.
    Stored,
}

#[derive(Properties)]
struct Start {
    lesson: Lesson,
    words: Words,
}

/// The app starts once.
impl PartialEq for Start {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Shared with the listeners that must answer the browser at once.
#[derive(Clone)]
struct Current {
    lesson: Rc<Lesson>,
    /// The last language's, until those of a new one have come.
    words: Words,
}

struct App {
    current: Rc<RefCell<Current>>,
    send: Callback<Command>,
    show: Callback<Option<Overlay>>,
    address: Address,
    overlay: Option<Overlay>,
    languages: Languages,
    /// Wakes the player for its next move. Nothing runs while it is paused.
    alarm: Option<Timeout>,
    is_hovered: bool,
    picture: Picture,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Event;
    type Properties = Start;

    fn create(context: &Context<Self>) -> Self {
        let (Start { lesson, words }, app) = (context.props(), context.link());
        let current = Rc::new(RefCell::new(Current { lesson: Rc::new(lesson.clone()), words: words.clone() }));
        let (for_keys, for_print, picture) = (current.clone(), current.clone(), Picture::default());
        let (printed, on_stored) = (picture.clone(), app.callback(|()| Event::Stored));
        let on_key = app.callback(|key| match key {
            Key::Command(command) => Event::Command(command),
            Key::Help => Event::Show(Some(Overlay::Keys)),
        });
        let mut _listeners = vec![
            address::listen(app.callback(|(fragment, is_seen)| Event::Address(fragment, is_seen))),
            keys::listen(move || for_keys.borrow().lesson.clone(), on_key),
            screen::on_release(app.callback(|()| Event::LeftFullScreen)),
            print::prepare_with(move || {
                document::printed_handout(&for_print.borrow().words, &for_print.borrow().lesson, &printed)
            }),
            storage::listen(move || on_stored.emit(())),
        ];
        _listeners.extend(uploads::listen_for_drops(app.callback(Event::Hover), app.callback(Event::Dropped)));
        let (send, show) = (app.callback(Event::Command), app.callback(Event::Show));
        let mut created = Self {
            current,
            send,
            show,
            address: Address::default(),
            overlay: None,
            languages: Languages::new(words.clone()),
            alarm: None,
            is_hovered: false,
            picture,
            _listeners,
        };
        created.play_if_asked(&address::fragment());
        created.catch_up(context);
        created
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        let mut needs_drawing = true;
        match event {
            Event::Command(command) => self.apply(command),
            Event::Address(fragment, false) => {
                self.apply(Command::Visit(Link::parse(&fragment)));
                self.play_if_asked(&fragment);
            }
            // The language is the reader's, and no part of where Back leads.
            Event::Address(fragment, true) => {
                let (link, tag) = (Link::parse(&fragment), self.lesson().language.tag);
                let is_other_language = link.value(Language::KEY).is_some_and(|named| named != tag);
                let link = link.without(Language::KEY);
                if is_other_language {
                    self.address.write(link.clone().with(Language::KEY, tag).fragment(), Entry::Current);
                }
                self.apply(Command::Visit(link));
            }
            // With a dialog open, that Escape was meant for the dialog.
            Event::LeftFullScreen if self.overlay.is_some() => self.overlay = None,
            Event::LeftFullScreen => self.apply(Command::Present(false)),
            Event::Hover(is_hovered) => {
                needs_drawing = std::mem::replace(&mut self.is_hovered, is_hovered) != is_hovered
            }
            Event::Dropped(files) => {
                self.overlay = None;
                // The first command after a blank screen only brings the picture back.
                self.apply(Command::Dismiss);
                self.take_files(files);
            }
            Event::Stored => {
                let own = lessons::load();
                needs_drawing = own != self.lesson().views.lessons.own;
                if needs_drawing {
                    Rc::make_mut(&mut self.current.borrow_mut().lesson).views.lessons.catch_up(own);
                }
            }
            Event::Show(overlay) => {
                // What is shared or saved is the step that was showing.
                if matches!(overlay, Some(Overlay::Share | Overlay::Exports)) {
                    self.apply(Playback::Pause.into());
                }
                self.overlay = overlay;
            }
            Event::Fetched(language, words) => {
                needs_drawing = language == self.lesson().language;
                self.languages.receive(language, words);
                if !self.languages.is_fetching() {
                    boot::report_whole();
                }
            }
            Event::Retry => self.languages.retry(),
        }
        self.catch_up(context);
        needs_drawing
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Current { lesson, words } = &self.current.borrow().clone();
        let page = Page {
            words: words.clone(),
            language: lesson.language,
            send: self.send.clone(),
            show: self.show.clone(),
            room: lesson.room,
            layers: lesson.layers(),
            is_presenting: lesson.is_presenting,
            is_in_lesson: lesson.run.is_some(),
            picture: self.picture.clone(),
        };
        html! {
            <ContextProvider<Page> context={page}>
                <Header {lesson} />
                <Frame {lesson}>{ views::draw(lesson) }</Frame>
                // Without an element that is always there, Yew would rebuild the view and lose the focus.
                <div>{ self.overlay.map(|overlay| dialogs::draw(overlay, lesson)) }</div>
                <div>{ self.languages.toast(words, context.link().callback(|_| Event::Retry)) }</div>
                <div class="drop-sign" hidden={!self.is_hovered}>{ words.say("class-drop") }</div>
            </ContextProvider<Page>>
        }
    }
}

impl App {
    fn lesson(&self) -> Rc<Lesson> {
        self.current.borrow().lesson.clone()
    }

    /// A link opens paused, unless it says otherwise, as the front door's does.
    fn play_if_asked(&mut self, fragment: &str) {
        if Link::parse(fragment).value("play") == Some("1") && self.lesson().problems.is_empty() {
            self.apply(Playback::TogglePlay.into());
        }
    }

    /// A lesson's file opens in Lessons, one program in the editor, and any other in Check.
    fn take_files(&mut self, files: Vec<File>) {
        if self.lesson().run.is_some() {
            self.apply(Command::Present(false));
        }
        let view = match &files[..] {
            [File { text: Ok(text), .. }] if is_lesson(text) => {
                self.apply(Receive(text.clone()).into());
                View::Lessons
            }
            [file] if self.is_for_editor(file) => {
                self.apply(program::Command::Load(file.clone()).into());
                View::Program
            }
            _ => {
                self.apply(Load(files).into());
                View::Check
            }
        };
        let lesson = self.lesson();
        if lesson.view != view && lesson.problems.is_empty() {
            address::follow(&lesson.room.onward(lesson.tab(view)).with(Language::KEY, lesson.language.tag).fragment());
        }
    }

    /// A program that comes late joins its class.
    fn is_for_editor(&self, file: &File) -> bool {
        let lesson = self.lesson();
        let is_marking = lesson.view == View::Check && lesson.views.check.section == Section::Class;
        lesson.view == View::Program || (Dialect::of_file(&file.name).is_some() && !is_marking)
    }

    fn apply(&mut self, command: Command) {
        let (before, now) = (self.lesson(), clock::now());
        Rc::make_mut(&mut self.current.borrow_mut().lesson).apply(command.clone(), now);
        let (lesson, send) = (self.lesson(), self.send.clone());
        let due = lesson.part().show().and_then(|show| show.player.due());
        self.alarm = due.map(|due| clock::alarm(due - now, move || send.emit(Playback::Tick.into())));
        history::record(&self.address, &command, &before, &lesson);
        work::follow(&command, &before, &lesson);
        lessons::save_changes(&before, &lesson);

        // A clicker cannot reach a close button, and nothing should happen unseen behind a QR code.
        let moves_on = matches!(command, Command::Play(Playback::Next | Playback::Back))
            && (self.overlay == Some(Overlay::Share) || lesson.run.is_some());
        if moves_on || matches!(command, Command::ToggleBlank | Command::Dismiss) || lesson.view != before.view {
            self.overlay = None;
        }
        match command {
            Command::SetLanguage(chosen) => language::remember(chosen),
            Command::SetTheme(chosen) => theme::remember(chosen),
            _ => {}
        }
        if command == Command::Present(true) && lesson.is_presenting {
            screen::fill();
        } else if before.is_presenting && !lesson.is_presenting {
            screen::release();
        }
    }

    /// Fetches the languages that are missing, and takes up the lesson's.
    fn catch_up(&mut self, context: &Context<Self>) {
        let lesson = self.lesson();
        for language in self.languages.choose(lesson.language) {
            context.link().send_future(async move { Event::Fetched(language, release::fetch_words(language).await) });
        }
        let words = &mut self.current.borrow_mut().words;
        let chosen = self.languages.words(lesson.language).unwrap_or(words);
        *words = chosen.clone().counting_from(lesson.part().first_index());
        document::update(words, &lesson);
    }
}
