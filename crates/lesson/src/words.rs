//! Messages as data, and the translations that turn them into text.

use std::{borrow::Cow, rc::Rc};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::{language::Language, settings::Choice};

/// A sentence that is not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Arg {
    Number(u64),
    Text(String),
    Message(Message),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn number(self, name: &'static str, value: impl Into<u64>) -> Self {
        self.with(name, Arg::Number(value.into()))
    }

    /// The value of a numeric argument.
    pub fn get(&self, name: &str) -> Option<u64> {
        self.args.iter().find_map(
            |(known, arg)| if let Arg::Number(value) = arg { (*known == name).then_some(*value) } else { None },
        )
    }

    pub fn numbers(self, values: impl IntoIterator<Item = (&'static str, u64)>) -> Self {
        values.into_iter().fold(self, |message, (name, value)| message.number(name, value))
    }

    pub fn text(self, name: &'static str, value: impl Into<String>) -> Self {
        self.with(name, Arg::Text(value.into()))
    }

    /// An argument that is translated too, such as a method's name.
    pub fn message(self, name: &'static str, value: Self) -> Self {
        self.with(name, Arg::Message(value))
    }

    fn with(mut self, name: &'static str, arg: Arg) -> Self {
        self.args.push((name, arg));
        self
    }
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

/// A run of text, which the translation may have stressed with `<b>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub is_stressed: bool,
}

pub type Sentence = Vec<Span>;

/// One language's translations. Clones share them.
#[derive(Clone)]
pub struct Words {
    language: Language,
    first_index: u64,
    bundle: Rc<FluentBundle<FluentResource>>,
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.bundle, &other.bundle) && self.first_index == other.first_index
    }
}

macro_rules! files_of {
    ($folder:literal) => {
        [
            include_str!(concat!("../locales/", $folder, "/page.ftl")),
            include_str!(concat!("../locales/", $folder, "/problems.ftl")),
            include_str!(concat!("../locales/", $folder, "/methods.ftl")),
            include_str!(concat!("../locales/", $folder, "/classroom.ftl")),
            include_str!(concat!("../locales/", $folder, "/code.ftl")),
            include_str!(concat!("../locales/", $folder, "/check.ftl")),
            include_str!(concat!("../locales/", $folder, "/map.ftl")),
            include_str!(concat!("../locales/", $folder, "/further.ftl")),
            include_str!(concat!("../locales/", $folder, "/gallery.ftl")),
            include_str!(concat!("../locales/", $folder, "/numbers.ftl")),
            include_str!(concat!("../locales/", $folder, "/practice.ftl")),
        ]
    };
}

impl Words {
    pub fn new(language: Language) -> Self {
        let files = match language {
            Language::English => files_of!("en"),
            Language::Simplified => files_of!("zh-Hans"),
            Language::Traditional => files_of!("zh-Hant"),
        };
        Self::read(language, &files)
    }

    /// Translations that came from elsewhere. A program that calls only this need not carry any.
    pub fn read(language: Language, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new(language.id().parse().into_iter().collect());
        // All three languages run left to right, and the marks would end up in copied text.
        bundle.set_use_isolating(false);
        for &file in files {
            let resource = FluentResource::try_new(file.to_owned()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        Self { language, first_index: 1, bundle: Rc::new(bundle) }
    }

    /// The same words, with the top row and the left column numbered `first_index` in place of 1.
    pub fn counting_from(self, first_index: u64) -> Self {
        Self { first_index, ..self }
    }

    /// What a row or a column is called, given its index from 0.
    pub fn index(&self, index: u64) -> u64 {
        index + self.first_index
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// The message as plain text. Use this for any message that quotes a user's input.
    ///
    /// A missing message or argument fails a debug build, and so the tests. A release shows its id.
    pub fn say(&self, message: impl Into<Message>) -> String {
        let Message { id, args } = message.into();
        let pattern = self.bundle.get_message(&id).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "{:?} has no message {id}", self.language);
        let Some(pattern) = pattern else { return id.into_owned() };

        let mut values = FluentArgs::with_capacity(args.len());
        for (name, arg) in args {
            match arg {
                Arg::Number(number) => values.set(name, number),
                Arg::Text(text) => values.set(name, text),
                Arg::Message(inner) => values.set(name, self.say(inner)),
            }
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{:?} {id}: {errors:?}", self.language);
        text.into_owned()
    }

    /// The message with its stressed parts set apart.
    pub fn sentence(&self, message: Message) -> Sentence {
        spans(&self.say(message))
    }

    /// Each line of the message as a sentence of its own. Its equations do not break across lines.
    pub fn paragraphs(&self, message: Message) -> Vec<Sentence> {
        let bind = |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
        let text = ['+', '−', '×', '='].into_iter().fold(self.say(message), bind);
        text.lines().filter(|line| !line.trim().is_empty()).map(spans).collect()
    }
}

fn spans(text: &str) -> Sentence {
    let pieces = text.split("<b>").flat_map(|piece| piece.split("</b>"));
    let spans = pieces.enumerate().map(|(index, text)| Span { text: text.to_owned(), is_stressed: index % 2 == 1 });
    spans.filter(|span| !span.text.is_empty()).collect()
}

/// A sentence without its stress.
pub fn plain(sentence: &[Span]) -> String {
    sentence.iter().map(|span| span.text.as_str()).collect()
}
