//! A text that a view is working on: a square, a program, a class's files or a list of puzzles.
//! A pupil has any number of each, so that opening one never writes over another.

use std::rc::Rc;

use model::choice::Choice;

use super::{
    copy::Store,
    notes::Place,
    record::{Key, Kind},
};

/// Begins the name of a draft that is as it came from an example, a file or a link. The next text takes its place.
const LOADED: &str = "loaded-";
/// Stands for a draft's name while the view has none.
const NONE: &str = "none";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Draft {
    name: Option<String>,
    text: Rc<str>,
}

impl Draft {
    /// The one that this tab had open, or else the one that the pupil last worked on.
    pub fn take_up(&mut self, kind: Kind, store: &Store) -> Rc<str> {
        let text_of = |name: &str| store.get(&store.pupils_key(kind, name));
        let names = [store.note(Place::Tab, &tab_note(kind)), store.get(&last_key(kind, store))];
        let name = names.into_iter().find(|name| !text_of(name).is_empty());
        *self = name.map(|name| Self { text: text_of(&name), name: Some(name.to_string()) }).unwrap_or_default();
        self.text.clone()
    }

    /// Something else is showing, so the next text is another draft.
    pub fn put_aside(&mut self) {
        *self = Self::default();
    }

    /// Saves the view's text, if that has changed. A slide's is not saved.
    pub fn keep(&mut self, kind: Kind, text: &Rc<str>, is_loaded: bool, store: &mut Store) {
        if *text == self.text || store.is_on_slide() {
            return;
        }
        // Another tab may have changed it since, and it is then that tab's.
        let own = self.name.take().map(|name| store.pupils_key(kind, &name)).filter(|key| store.get(key) == self.text);
        self.text = text.clone();
        self.name = match own {
            Some(key) if text.trim().is_empty() => {
                store.remove(key);
                None
            }
            None if text.trim().is_empty() => None,
            Some(key) if !is_loaded && !key.name.starts_with(LOADED) => {
                store.put(key.clone(), text.clone());
                Some(key.name)
            }
            Some(key) if key.name.starts_with(LOADED) => {
                store.remove(key);
                Some(begin(kind, text, is_loaded, store))
            }
            _ => Some(begin(kind, text, is_loaded, store)),
        };
        let name = self.name.as_deref().unwrap_or(NONE);
        store.set_note(Place::Tab, &tab_note(kind), name);
        store.put(last_key(kind, store), name);
    }
}

/// Returns the name of a draft with this text, which may have been there before.
pub(super) fn begin(kind: Kind, text: &Rc<str>, is_loaded: bool, store: &mut Store) -> String {
    let owner = store.pupils_key(kind, "").owner;
    if let Some(same) = store.keys().find(|key| key.kind == kind && key.owner == owner && store.get(key) == *text) {
        return same.name.clone();
    }
    let name = format!("{}{}", if is_loaded { LOADED } else { "" }, store.new_id());
    store.put(Key { kind, owner, name: name.clone() }, text.clone());
    name
}

pub(super) fn tab_note(kind: Kind) -> String {
    format!("open-{}", kind.id())
}

pub(super) fn last_key(kind: Kind, store: &Store) -> Key {
    store.pupils_key(Kind::Setting, &format!("last-{}", kind.id()))
}
