use magic_squares_lesson::{language::Language, lesson::Command};
use yew::prelude::*;

use super::{icon::Icon, menu::ChoiceMenu, use_page};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub on_keys: Callback<()>,
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let page = use_page();
    let words = &page.words;
    html! {
        <header class="header">
            <h1>{ words.say("title") }</h1>
            <span class="for-keyboards">{ Icon::Keyboard.button(words.say("keys"), props.on_keys.reform(|_| ())) }</span>
            <ChoiceMenu<Language> value={words.language()} on_choose={page.send.reform(Command::SetLanguage)} />
        </header>
    }
}
