//! Holds the lesson, and connects it to the clock, the address and the keyboard.

use std::rc::Rc;

use gloo::{events::EventListener, timers::callback::Timeout, utils::document};
use magic_squares_lesson::{
    describe::method_name,
    lesson::{Command, Lesson},
    settings::Choice,
    words::{Message, Words},
};
use yew::prelude::*;

use crate::{
    browser::{
        address::{self, Address, Entry},
        clock,
        keys::{self, Key},
        language,
    },
    components::{Header, KeyList, Page},
    views::Watch,
};

pub enum Event {
    Command(Command),
    ShowKeys(bool),
}

pub struct App {
    lesson: Rc<Lesson>,
    page: Page,
    address: Address,
    is_showing_keys: bool,
    /// Wakes the player for its next move. Nothing runs while it is paused.
    alarm: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl Component for App {
    type Message = Event;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let lesson = Lesson::open(&address::fragment(), language::preferred());
        let send = context.link().callback(Event::Command);
        let on_key = context.link().callback(|key| match key {
            Key::Command(command) => Event::Command(command),
            Key::Help => Event::ShowKeys(true),
        });
        let app = Self {
            page: Page { words: Words::new(lesson.language), send: send.clone() },
            lesson: Rc::new(lesson),
            address: Address::default(),
            is_showing_keys: false,
            alarm: None,
            _listeners: [address::listen(send.reform(Command::Visit)), keys::listen(on_key)],
        };
        app.label_document();
        app
    }

    fn update(&mut self, _: &Context<Self>, event: Event) -> bool {
        match event {
            Event::Command(command) => self.apply(command),
            Event::ShowKeys(is_shown) => self.is_showing_keys = is_shown,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let show_keys = |is_shown| context.link().callback(move |()| Event::ShowKeys(is_shown));
        html! {
            <ContextProvider<Page> context={self.page.clone()}>
                <Header on_keys={show_keys(true)} />
                <Watch lesson={self.lesson.clone()} />
                if self.is_showing_keys {
                    <KeyList on_close={show_keys(false)} />
                }
            </ContextProvider<Page>>
        }
    }
}

impl App {
    fn apply(&mut self, command: Command) {
        let before = self.lesson.link();
        let is_visit = matches!(command, Command::Visit(_));
        let is_offer = matches!(command, Command::Open(_));
        let is_continuous = matches!(command, Command::Tick | Command::Seek(_));
        let had_problems = !self.lesson.problems.is_empty();
        if let Command::SetLanguage(chosen) = command {
            language::remember(chosen);
        }

        let now = clock::now();
        Rc::make_mut(&mut self.lesson).apply(command, now);
        let send = self.page.send.clone();
        self.alarm = self.lesson.player.due().map(|due| clock::alarm(due - now, move || send.emit(Command::Tick)));

        let link = self.lesson.link();
        let is_other_construction = link.trace != before.trace;
        if is_visit {
            self.address.cancel();
        } else if is_other_construction && !is_offer {
            self.address.write(before.fragment(), Entry::Current);
            self.address.write(link.fragment(), Entry::New);
        } else if is_continuous && self.lesson.player.step() < link.trace.step_count() {
            self.address.write_soon(link.fragment());
        } else if link != before || (had_problems && self.lesson.problems.is_empty()) || self.address.is_behind() {
            self.address.write(link.fragment(), Entry::Current);
        }

        if link.language != before.language {
            self.page.words = Words::new(self.lesson.language);
        }
        if link.language != before.language || is_other_construction {
            self.label_document();
        }
    }

    fn label_document(&self) {
        let trace = &self.lesson.trace;
        let title = Message::new("document-title").message("method", method_name(trace.method()));
        document().set_title(&self.page.words.say(title.number("n", trace.order())));
        let _ = gloo::utils::document_element().set_attribute("lang", self.lesson.language.id());
    }
}
