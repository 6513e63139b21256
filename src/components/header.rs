use magic_squares_lesson::{language::Language, lesson::Command};
use yew::prelude::*;

use super::{Overlay, icon::Icon, menu::ChoiceMenu, use_page};

#[component]
pub fn Header() -> Html {
    let page = use_page();
    let words = &page.words;
    html! {
        <header class="header">
            <h1>{ words.say("title") }</h1>
            <span class="for-keyboards">{ Icon::Keyboard.button(words.say("keys"), page.opens(Overlay::Keys)) }</span>
            { Icon::Save.labelled_button(words.say("export"), page.opens(Overlay::Exports)) }
            { Icon::Share.labelled_button(words.say("share"), page.opens(Overlay::Share)) }
            { Icon::Present.labelled_button(words.say("present"), page.on(Command::Present(true))) }
            <ChoiceMenu<Language> value={words.language()} on_choose={page.send.reform(Command::SetLanguage)} />
        </header>
    }
}
