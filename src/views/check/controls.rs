//! What the sections of Check have in common.

use app::views::check::{Command, State};
use magic_squares_core::Method;
use model::names::method_name;
use yew::prelude::*;

use crate::widgets::{FileButton, Menu, Page};

pub fn file_button(page: &Page, label: &'static str, is_primary: bool) -> Html {
    let on_files = page.with(Command::Load);
    html!(<FileButton label={page.words.say(label)} test_id="check-file" multiple=true {is_primary} {on_files} />)
}

/// `label` and `any` are the ids of its name and of its first choice.
pub fn method_menu(page: &Page, state: &State, label: &'static str, any: &'static str) -> Html {
    let words = &page.words;
    html! {
        <Menu name="method" label={words.say(label)} value={state.meant.map_or("", Method::id)}
            on_choose={page.with(|id: String| Command::Mean(Method::by_id(&id).ok()))}>
            <option value="">{ words.say(any) }</option>
            { for Method::all().map(|method| html!(<option value={method.id()}>{ words.say(method_name(method)) }</option>)) }
        </Menu>
    }
}
