//! Offers to run a class's programs, and shows how far that has come.

use app::{
    examine::Failure,
    views::check::{Command, program_in},
};
use model::choice::Choice;
use words::Message;
use yew::prelude::*;

use crate::widgets::{AppProps, cannot_run, nothing, progress_bar, question, use_download_note, use_page, use_runner};

#[component]
pub fn Programs(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.check);
    let (files, programs, assignment) = (&state.class.files, &state.programs, state.assignment());
    let (fetched, on_retry) = use_runner();
    let waiting = programs.waiting(files, &assignment);
    let download = use_download_note(fetched.clone().and_then(Result::ok), waiting.clone(), programs.is_running());

    if let (true, Some(testing)) = (programs.is_running(), programs.testing()) {
        let count = files.iter().filter_map(program_in).filter(|program| program.refusal().is_none()).count();
        return progress_bar(
            &page,
            testing.progress,
            Some((count - waiting.len(), count.max(1))),
            page.on(Command::CancelRun),
        );
    }
    if waiting.is_empty() || assignment.refusal().is_some() {
        return programs
            .question(files, &assignment)
            .map_or(nothing(), |asked| question(&page, &asked, &page.with(Command::Explain)));
    }
    match fetched {
        Some(Err(failure)) => {
            return cannot_run(&page, failure.label(), (failure == Failure::Download).then_some(on_retry));
        }
        Some(Ok(_)) => {}
        None => return nothing(),
    }
    let orders: Vec<_> = state.class.orders.iter().map(u32::to_string).collect();
    let how = match &orders[..] {
        _ if assignment.is_set() => None,
        [] => Some("run-class-any".into()),
        _ => Some(Message::new("run-class-orders").text("orders", orders.join(&page.words.say("list-separator")))),
    };
    html! {
        <div class="actions class-programs">
            <button type="button" class="button primary" data-testid="run" onclick={page.on(Command::RunPrograms)}>{ page.words.say("run-class") }</button>
            <p class="small-print">{ page.words.say_all(how.into_iter().chain(download)) }</p>
            if let Some(failure) = programs.failure {
                <p class="refusal" data-testid="problem" role="alert">{ page.words.say(failure.label()) }</p>
            }
        </div>
    }
}
