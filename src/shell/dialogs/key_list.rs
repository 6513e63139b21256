use yew::prelude::*;

use crate::widgets::{Dialog, use_page};

/// The messages for each key and for what it does.
const KEYS: [(&str, &str); 11] = [
    ("key-next", "next"),
    ("key-back", "back"),
    ("key-phase", "key-phase-does"),
    ("key-play", "key-play-does"),
    ("key-ends", "key-ends-does"),
    ("key-sums", "key-sums-does"),
    ("key-map", "key-map-does"),
    ("key-present", "key-present-does"),
    ("key-again", "key-again-does"),
    ("key-blank", "key-blank-does"),
    ("key-help", "key-help-does"),
];

#[component]
pub fn KeyList() -> Html {
    let words = use_page().words;
    html! {
        <Dialog title={words.say("keys")} >
            <dl class="key-list">
                for (key, effect) in KEYS {
                    <dt>{ words.say(key) }</dt>
                    <dd>{ words.say(effect) }</dd>
                }
            </dl>
        </Dialog>
    }
}
