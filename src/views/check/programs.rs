//! Offers to run a class's programs, and shows how far that has come.

use app::{examine::Failure, views::check::Command};
use model::choice::Choice;
use words::Message;
use yew::prelude::*;

use crate::widgets::{AppProps, cannot_run, nothing, progress_bar, use_download_note, use_page, use_runner};

#[component]
pub fn Programs(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.check);
    let (fetched, on_retry) = use_runner();
    let waiting: Vec<_> = state.class.waiting_runs().into_iter().map(|(request, _)| request).collect();
    let download = use_download_note(fetched.clone().and_then(Result::ok), waiting.clone(), state.run.is_some());

    if let Some(run) = &state.run {
        return progress_bar(&page, run.progress, Some(run.counts()), page.on(Command::CancelRun));
    }
    if let Some(Err(failure)) = fetched {
        return cannot_run(&page, failure.label(), (failure == Failure::Download).then_some(on_retry));
    }
    if fetched.is_none() || waiting.is_empty() {
        return nothing();
    }
    let orders: Vec<_> = state.class.orders_to_try().iter().map(u32::to_string).collect();
    let orders = Message::new("run-class-orders").text("orders", orders.join(&page.words.say("list-separator")));
    html! {
        <div class="actions class-programs">
            <button type="button" class="button primary" data-testid="run" onclick={page.on(Command::RunPrograms)}>{ page.words.say("run-class") }</button>
            <p class="small-print">{ page.words.say_all([orders].into_iter().chain(download)) }</p>
            if let Some(failure) = state.run_failure {
                <p class="refusal" data-testid="problem" role="alert">{ page.words.say(failure.label()) }</p>
            }
        </div>
    }
}
