use app::{
    Command, Overlay,
    download::Download,
    views::lessons::{Kind, Mode, Slide, link_to},
};
use words::Message;
use yew::prelude::*;

use super::parts::{OpenProps, Preview, PreviewProps, back_link, begin_link, keep_button, length, start_link};
use crate::{
    browser::print,
    widgets::{Icon, use_page},
};

/// A lesson to read before class, and to print.
#[component]
pub fn PlanPage(OpenProps { app, open }: &OpenProps) -> Html {
    let (page, state, lesson) = (use_page(), &app.views.lessons, &open.lesson);
    let words = &page.words;
    let text = format!("{}\n", lesson.copy(words).link().fragment());
    let name = format!("{}.lesson.txt", words.say(lesson.name()));
    let save = page.on(Command::Download(Download::text(name, "text/plain", text)));
    let row = |(index, slide): (usize, &Slide)| {
        let start: u32 = lesson.slides[..index].iter().map(|slide| slide.minutes).sum();
        let time = Message::new("slide-time").number("from", start).number("to", start + slide.minutes);
        let title = Some(slide.title.text(words)).filter(|title| !title.trim().is_empty());
        let title = title.unwrap_or_else(|| words.say(Message::new("slide-number").number("index", index as u64 + 1)));
        html! {
            <li aria-current={(index > 0 && index == state.slide).then_some("step")}>
                <span class="time">{ words.say(time) }</span>
                <Preview ..PreviewProps::from(slide) />
                <div>
                    <h3>{ start_link(&page, open, index, "", html!({ title })) }</h3>
                    <p class="typed">{ slide.note.text(words) }</p>
                    if slide.kind == Kind::Code {
                        <p class="small-print">{ words.say("slide-is-code") }</p>
                    }
                </div>
            </li>
        }
    };
    let is_begun = state.slide > 0 || open.has_slide_work(&app.store);
    let start = words.say(if is_begun {
        Message::new("lesson-resume").number("index", state.slide as u64 + 1)
    } else {
        "lesson-start".into()
    });
    html! {
        <article class="plan">
            <div class="actions">{ back_link(&page) }</div>
            <h2>{ words.say(lesson.name()) }</h2>
            <p class="small-print">{ words.say(length(lesson)) }</p>
            <p class="typed">{ lesson.aims.text(words) }</p>
            <div class="actions">
                if !lesson.slides.is_empty() {
                    { start_link(&page, open, state.slide, "button primary start", html!(<>{ Icon::Play.view() }{ start }</>)) }
                    { for is_begun.then(|| begin_link(&page, open, "button", html!({ words.say("lesson-begin-again") }))) }
                }
                <button type="button" class="button" onclick={|_| print::open_dialog()}>{ words.say("lesson-print") }</button>
                if state.is_own(&open.id) {
                    <a class="button" href={page.href(link_to(open, Mode::Edit, 0))}>{ words.say("mode-edit") }</a>
                }
                { keep_button(&page, if open.id.is_empty() { "lesson-keep" } else { "lesson-copy" }, lesson.clone()) }
                <button type="button" class="button" onclick={page.opens(Overlay::Share)}>{ words.say("lesson-share-link") }</button>
                <button type="button" class="button" onclick={save}>{ words.say("lesson-save-file") }</button>
            </div>
            <ol class="slides">{ for lesson.slides.iter().enumerate().map(row) }</ol>
        </article>
    }
}
