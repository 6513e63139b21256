use app::views::solve::Command;
use gloo::timers::callback::Interval;
use solve::{MOST_TRIES, Progress};
use words::Message;
use yew::prelude::*;

use crate::widgets::use_page;

const REFRESH_MS: u32 = 200;

#[derive(Properties, PartialEq)]
pub struct WaitingProps {
    pub progress: Progress,
}

/// How far a search is, and the way to stop it.
#[component]
pub fn Waiting(WaitingProps { progress }: &WaitingProps) -> Html {
    let (page, redraw) = (use_page(), use_force_update());
    use_effect_with((), move |()| {
        let timer = Interval::new(REFRESH_MS, move || redraw.force_update());
        move || drop(timer)
    });
    let (words, tries) = (&page.words, progress.tries());
    let label = words.say(Message::new("search-running").number("most", MOST_TRIES));
    html! {
        <div class="searching">
            <p>{ &label }</p>
            <div class="actions">
                <progress value={tries.to_string()} max={MOST_TRIES.to_string()} aria-label={label} />
                <button type="button" class="button" onclick={page.on(Command::StopSearch)}>{ words.say("search-stop") }</button>
            </div>
        </div>
    }
}
