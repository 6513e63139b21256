//! Keeps each language's words as they arrive. Until the chosen one is here, the page speaks the last one.

use words::{Language, Words};
use yew::prelude::*;

pub struct Languages {
    arrived: Vec<Words>,
    on_the_way: Vec<Language>,
    failed: Vec<Language>,
    chosen: Language,
}

impl Languages {
    pub fn new(first: Words) -> Self {
        Self { chosen: first.language(), arrived: vec![first], on_the_way: Vec::new(), failed: Vec::new() }
    }

    pub fn words(&self, language: Language) -> Option<&Words> {
        self.arrived.iter().find(|words| words.language() == language)
    }

    pub fn is_fetching(&self) -> bool {
        !self.on_the_way.is_empty()
    }

    pub fn receive(&mut self, language: Language, words: Option<Words>) {
        self.on_the_way.retain(|&other| other != language);
        match words {
            Some(words) => self.arrived.push(words),
            None => self.failed.push(language),
        }
    }

    pub fn retry(&mut self) {
        self.failed.clear();
    }

    /// Returns those to fetch now. All are fetched, so that the page is whole before the network can go.
    pub fn choose(&mut self, chosen: Language) -> Vec<Language> {
        if chosen != self.chosen {
            self.chosen = chosen;
            self.retry();
        }
        let is_wanted = |language: &Language| {
            self.words(*language).is_none() && !self.on_the_way.contains(language) && !self.failed.contains(language)
        };
        let wanted: Vec<_> = Language::ALL.iter().copied().filter(is_wanted).collect();
        self.on_the_way.extend(&wanted);
        wanted
    }

    /// Says so if the chosen language has not come.
    pub fn toast(&self, words: &Words, on_retry: Callback<MouseEvent>) -> Html {
        html! {
            if self.failed.contains(&self.chosen) {
                <div class="toast" role="alert">
                    <p>{ words.say("part-failed") }</p>
                    <button type="button" class="button" onclick={on_retry}>{ words.say("part-retry") }</button>
                </div>
            } else if self.words(self.chosen).is_none() {
                <p class="toast waiting" role="status">{ words.say("part-waiting") }</p>
            }
        }
    }
}
