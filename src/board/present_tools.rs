use app::{Command, Overlay, RunningLesson};
use words::Message;
use yew::prelude::*;

use crate::widgets::{AppProps, Icon, Page, use_page};

/// What stands in for the header while any view is presented.
#[component]
pub fn PresentTools(AppProps { app }: &AppProps) -> Html {
    let page = use_page();
    let words = &page.words;
    html! {
        <div class="present-buttons" role="group" aria-label={words.say("present")}>
            if let Some(run) = &app.running {
                { slides(&page, run) }
            }
            { Icon::Display.button(words.say("display"), page.opens(Overlay::Display)) }
            { Icon::Save.button(words.say("export"), page.opens(Overlay::Exports)) }
            { Icon::Share.button(words.say("share"), page.opens(Overlay::Share)) }
            { Icon::Close.button(words.say("present-stop"), page.on(Command::Present(false))) }
        </div>
    }
}

/// The note is shut on each new slide, since the class can see it too.
fn slides(page: &Page, run: &RunningLesson) -> Html {
    let (words, note) = (&page.words, run.slide().note.text(&page.words));
    let count =
        Message::new("progress").number("step", run.index as u64 + 1).number("last", run.lesson.slides.len() as u64);
    html! {
        <div class="pager">
            { Icon::Back.button(words.say("slide-previous"), page.on(Command::Slide(run.index.saturating_sub(usize::from(!run.is_over))))) }
            <span>{ words.say(count) }</span>
            { Icon::Next.button(words.say("slide-next"), page.on(Command::Slide(run.index + 1))) }
            <div hidden={note.trim().is_empty() || run.is_over}>
                <details key={run.index} class="slide-note">
                    <summary class="button">{ words.say("slide-note-short") }</summary>
                    <p>{ note }</p>
                </details>
            </div>
        </div>
    }
}
