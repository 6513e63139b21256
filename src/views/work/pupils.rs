//! Who is at the device, with her name and her picture.

use app::{
    store::{Badge, LONGEST_NAME, Store},
    views::work::Command,
};
use model::choice::Choice;
use words::Message;
use yew::prelude::*;

use crate::widgets::{Page, TextField, badge, pupil_buttons};

pub fn pupils(page: &Page, store: &Store) -> Html {
    let (words, pupil) = (&page.words, store.pupil());
    let choice = |&choice: &Badge| {
        html! {
            <button type="button" class="button" aria-pressed={(pupil.badge == Some(choice)).to_string()} aria-label={words.say(choice.label())}
                onclick={page.on(Command::SetBadge(choice))}>{ badge(Some(choice)) }</button>
        }
    };
    html! {
        <section class="who-is-here off-paper">
            <div class="actions">
                { pupil_buttons(page, store) }
                <button type="button" class="button" onclick={page.on(app::Command::NewPupil)}>{ words.say("work-new-pupil") }</button>
            </div>
            <details hidden={!store.is_shared()}>
                <summary>{ words.say("pupil-change") }</summary>
                <div class="actions">
                    <TextField name="pupil-name" value={pupil.name.clone()} label={words.say("pupil-name")} placeholder={words.say("pupil-name")}
                        longest={LONGEST_NAME} on_type={page.with(Command::SetName)} />
                    <div class="pupils badges">{ for Badge::ALL.iter().map(choice) }</div>
                    <button type="button" class="text-button" onclick={page.on(Command::DeletePupil)}>
                        { words.say(Message::new("pupil-delete").message("name", pupil.label())) }
                    </button>
                </div>
            </details>
        </section>
    }
}
