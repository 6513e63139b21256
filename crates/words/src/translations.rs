//! Turns messages into text.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::{
    digits::in_groups,
    language::Language,
    message::{Arg, Message},
    sentence::{Sentence, spans},
};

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

/// Each language's tag and translations.
const TEXTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/texts.rs"));

impl Words {
    /// From the translations that are built in. The page fetches one language and calls `read`, so it carries none.
    pub fn new(language: Language) -> Self {
        // Reading takes milliseconds, and the tests ask thousands of times.
        thread_local!(static READ: RefCell<BTreeMap<&'static str, Words>> = RefCell::default());
        let text = || TEXTS.iter().filter(|(tag, _)| *tag == language.tag).map(|(_, text)| *text).collect();
        READ.with_borrow_mut(|read| read.entry(language.tag).or_insert_with(|| Self::read(language, text())).clone())
    }

    /// `text` is all of a language's files, one after another.
    pub fn read(language: Language, text: String) -> Self {
        let mut bundle = FluentBundle::new(language.tag.parse().into_iter().collect());
        // The languages all run left to right, and the marks would end up in copied text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(in_groups(&number.as_string())),
            _ => None,
        }));
        bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(readable, _)| readable));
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

    /// What must be true for a message to be shown, as its attribute `needs` lists it.
    pub fn needs(&self, id: &str) -> Vec<String> {
        let Some(needs) = self.bundle.get_message(id).and_then(|message| message.get_attribute("needs")) else {
            return Vec::new();
        };
        self.bundle.format_pattern(needs.value(), None, &mut Vec::new()).split_whitespace().map(Into::into).collect()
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

    /// The messages as one text, each a sentence.
    pub fn say_all(&self, messages: impl IntoIterator<Item = Message>) -> String {
        messages.into_iter().map(|message| self.say(message)).collect::<Vec<_>>().join(&self.say("sentence-gap"))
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
