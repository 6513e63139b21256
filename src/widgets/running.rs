//! What both views that run programs show: whether they can, what that will fetch, and how far it has come.

use app::{
    examine::{Failure, Progress, RunRequest, Stage},
    route::Link,
    testing::{Meaning, Question},
};
use model::choice::Choice;
use words::Message;
use yew::{platform::spawn_local, prelude::*};

use super::page::Page;
use crate::browser::runner::Runner;

/// `None` while it is on its way. The callback tries again.
#[hook]
pub fn use_runner() -> (Option<Result<Runner, Failure>>, Callback<MouseEvent>) {
    let (runner, tries) = (use_state(|| None), use_state(|| 0));
    let set = runner.setter();
    use_effect_with(*tries, |_| spawn_local(async move { set.set(Some(Runner::fetch().await)) }));
    ((*runner).clone(), Callback::from(move |_| tries.set(*tries + 1)))
}

/// It is asked again when the languages change, and after each run.
#[hook]
pub fn use_download_note(runner: Option<Runner>, requests: Vec<RunRequest>, is_running: bool) -> Option<Message> {
    let note = use_state_eq(|| None);
    let (set, kits) = (note.setter(), requests.iter().map(RunRequest::kit).collect::<Vec<_>>());
    use_effect_with((runner, kits, is_running), |(runner, ..)| {
        if let Some(runner) = runner.clone() {
            spawn_local(async move { set.set(runner.download_note(&requests).await) });
        }
    });
    (*note).clone()
}

pub fn cannot_run(page: &Page, cause: Message, on_retry: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <div class="cannot-run" data-testid="problem" role="alert">
            <p class="refusal">{ page.words.say(cause) }</p>
            <div class="actions">
                if let Some(onclick) = on_retry {
                    <button type="button" class="button" {onclick}>{ page.words.say("part-retry") }</button>
                }
                <a class="button" href={page.href(Link::to("check"))}>{ page.words.say("run-check-output") }</a>
            </div>
        </div>
    }
}

/// `files` is how many of a class's are done, and how many there are.
pub fn progress_bar(
    page: &Page,
    progress: Progress,
    files: Option<(usize, usize)>,
    on_cancel: Callback<MouseEvent>,
) -> Html {
    let (label, share) = match files {
        _ if progress.stage == Stage::Fetching => (progress.stage.label(), Some(progress.share)),
        Some((done, count)) => {
            let label = Message::new("run-class-progress").number("done", done as u64).number("count", count as u64);
            (label, Some(done as f64 / count as f64))
        }
        None => (progress.stage.label(), None),
    };
    let label = page.words.say(label);
    html! {
        <div class="actions running">
            // A bar with no value is another element, since Yew does not take the attribute away again.
            <progress key={share.is_some().to_string()} value={share.map(|share| format!("{share:.2}"))} aria-label={label.clone()} />
            <span key="label" role="status">{ label }</span>
            <button key="cancel" type="button" class="button" onclick={on_cancel}>{ page.words.say("run-cancel") }</button>
        </div>
    }
}

/// Asks what a checker means by its answer to a magic square.
pub fn question(page: &Page, Question { key, said }: &Question, on_answer: &Callback<Meaning>) -> Html {
    let answer = |label: &'static str, is_yes: bool| {
        let key = key.clone();
        html!(<button type="button" class="button" onclick={on_answer.reform(move |_| (key.clone(), is_yes))}>{ page.words.say(label) }</button>)
    };
    html! {
        <div class="actions" data-testid="question" role="group">
            <p>{ page.words.say(Message::new("trial-question").text("said", said)) }</p>
            { answer("puzzle-yes", true) }
            { answer("puzzle-no", false) }
        </div>
    }
}
