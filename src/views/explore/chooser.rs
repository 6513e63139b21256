//! Where another square comes from: the gallery, or a birthday.

use app::views::{
    explore::{Command, change},
    gallery::EXHIBITS,
};
use explore::birthday;
use words::Message;
use yew::prelude::*;

use crate::widgets::{Menu, TextField, use_page};

#[derive(Properties, PartialEq)]
pub struct ChooserProps {
    /// That of the square that the changes start from.
    pub text: String,
}

#[component]
pub fn Chooser(ChooserProps { text }: &ChooserProps) -> Html {
    let page = use_page();
    let words = &page.words;
    let set_text = page.with(|text| Command::Change(change::Command::SetText(text)));
    let exhibit = EXHIBITS.iter().find(|exhibit| exhibit.square().compact() == *text);
    let on_choose = {
        let set_text = set_text.clone();
        move |id: String| {
            let chosen = EXHIBITS.iter().filter(|exhibit| exhibit.id == id);
            chosen.for_each(|exhibit| set_text.emit(exhibit.square().compact()));
        }
    };

    // A remark is kept with the text of its square, and shows only while that does.
    let (date, made) = (use_state_eq(String::new), use_state_eq(|| None::<Result<(String, Message), Message>>));
    let onsubmit = {
        let (date, made) = (date.clone(), made.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let result = birthday(&date).map(|birthday| (birthday.square.compact(), birthday.remark));
            result.iter().for_each(|(text, _)| set_text.emit(text.clone()));
            made.set(Some(result));
        }
    };
    let set_date = date.setter();
    html! {
        <form class="chooser off-paper" {onsubmit}>
            <h2>{ words.say("change-other") }</h2>
            <Menu name="square" label={words.say("part-gallery")} value={exhibit.map_or("", |exhibit| exhibit.id)} {on_choose}>
                <option value="" hidden=true>{ words.say("change-from-gallery") }</option>
                for exhibit in &EXHIBITS {
                    <option value={exhibit.id}>{ words.say(exhibit.about("name")) }</option>
                }
            </Menu>
            <span class="small-print" aria-hidden="true">{ words.say("birthday-field") }</span>
            <TextField name="birthday" label={words.say("birthday-field")} placeholder={words.say("birthday-example")} longest=40
                value={(*date).clone()} is_refused={matches!(*made, Some(Err(_)))} on_type={move |text| set_date.set(text)} />
            <button type="submit" class="button">{ words.say("birthday-make") }</button>
            { match (*made).clone() {
                Some(Ok((own, remark))) if own == *text => html!(<p role="status">{ words.say(remark) }</p>),
                Some(Err(cause)) => html!(<p class="refusal" role="alert">{ words.say(cause) }</p>),
                _ => Html::default(),
            } }
        </form>
    }
}
