use app::{
    NewSlide,
    route::Link,
    store::Progress,
    views::lessons::{Command, Edit, Lesson, MOST_SLIDES, saved_key},
};
use words::Message;
use yew::prelude::*;

use crate::widgets::{AppProps, Menu, new_lesson, nothing, use_page};

/// Makes what is showing the last slide of one of the teacher's lessons.
#[component]
pub fn AddSlide(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.lessons);
    let words = &page.words;
    // The lesson that is being worked on, or else the newest. An empty id is a new one.
    let usual = state.open.as_ref().filter(|open| state.is_own(&open.id)).or(state.own.last());
    let chosen = use_state_eq(|| usual.map(|own| own.id.clone()).unwrap_or_default());
    let is_added = use_state_eq(|| false);
    let Some(NewSlide { link, left_out, .. }) = app.slide_of(app.view) else { return nothing() };
    let own = state.own.iter().find(|own| own.id == *chosen);
    let count = own.map_or(0, |own| own.lesson.slides.len());
    let onclick = {
        let (send, chosen, is_added, is_new) = (page.send.clone(), chosen.clone(), is_added.setter(), own.is_none());
        let address = link.as_ref().map(Link::fragment).unwrap_or_default();
        move |_| {
            let new = new_lesson(Lesson::default());
            let id = if is_new { new.id.clone() } else { (*chosen).clone() };
            if is_new {
                send.emit(Command::Keep(new).into());
            }
            send.emit(Command::Edit(id.clone(), Edit::Add(address.clone())).into());
            chosen.set(id);
            is_added.set(true);
        }
    };
    let on_choose = {
        let (chosen, is_added) = (chosen.setter(), is_added.setter());
        move |id| {
            chosen.set(id);
            is_added.set(false);
        }
    };
    let refusal =
        link.err().or((count >= MOST_SLIDES).then(|| Message::new("lesson-full").number("most", count as u64)));
    let status = if *is_added {
        let added = match app.store.progress(&saved_key(&chosen)) {
            Progress::Saved => Message::new("slide-added").number("index", count as u64),
            Progress::Saving => "lesson-saving".into(),
            Progress::Failed => "slide-not-saved".into(),
        };
        words.say_all([added].into_iter().chain(left_out))
    } else {
        words.say_all(refusal.clone())
    };
    html! {
        <section>
            <h3>{ words.say("slide-add-here") }</h3>
            <div class="actions">
                <Menu name="lesson" label={words.say("view-lessons")} value={(*chosen).clone()} {on_choose}>
                    { for state.own.iter().map(|own| html!(<option value={own.id.clone()}>{ words.say(own.lesson.name()) }</option>)) }
                    <option value="">{ words.say("lesson-new") }</option>
                </Menu>
                <button type="button" class="button" disabled={*is_added || refusal.is_some()} {onclick}>{ words.say("slide-add-link") }</button>
                <span class="copy-done" role="status">{ status }</span>
            </div>
        </section>
    }
}
