use yew::prelude::*;

use super::{dialog::Dialog, use_page};

/// The messages for each key and for what it does.
const KEYS: [(&str, &str); 10] = [
    ("key-next", "next"),
    ("key-back", "back"),
    ("key-phase", "key-phase-does"),
    ("key-play", "key-play-does"),
    ("key-ends", "key-ends-does"),
    ("key-sums", "key-sums-does"),
    ("key-map", "key-map-does"),
    ("key-present", "key-present-does"),
    ("key-blank", "key-blank-does"),
    ("key-help", "key-help-does"),
];

#[derive(Properties, PartialEq)]
pub struct KeyListProps {
    pub on_close: Callback<()>,
}

#[component]
pub fn KeyList(props: &KeyListProps) -> Html {
    let words = use_page().words;
    html! {
        <Dialog title={words.say("keys")} on_close={props.on_close.clone()}>
            <dl class="key-list">
                for (key, effect) in KEYS {
                    <dt>{ words.say(key) }</dt>
                    <dd>{ words.say(effect) }</dd>
                }
            </dl>
        </Dialog>
    }
}
