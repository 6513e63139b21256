//! Runs a class's programs, each at each of the required orders.

use std::rc::Rc;

use check::marking::{Remark, Trial};
use lesson::{
    examine::{Job, trial},
    views::check::{Command, class},
};
use model::choice::Choice;
use words::Message;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{
        runner::{Cancel, Failure, Progress, Runner},
        slices,
    },
    widgets::{LessonProps, cannot_run, nothing, progress_bar, use_download_note, use_page, use_runner},
};

#[derive(Clone, PartialEq)]
enum Status {
    Idle,
    Busy { done: usize, count: usize, progress: Progress },
    Failed(Failure),
}

#[component]
pub fn Programs(LessonProps { lesson }: &LessonProps) -> Html {
    let (page, class) = (use_page(), &lesson.views.check.class);
    let (fetched, on_retry) = use_runner();
    let runner = fetched.clone().and_then(Result::ok);
    let (status, cancel) = (use_state_eq(|| Status::Idle), use_mut_ref(Cancel::default));
    let waiting = class.waiting_runs();
    let jobs = waiting.iter().map(|(job, _)| job.clone()).collect();
    let download = use_download_note(runner.clone(), jobs, *status != Status::Idle);
    let current = cancel.clone();
    use_effect_with((), |()| move || current.take().cancel());

    if let Status::Busy { done, count, progress } = *status {
        return progress_bar(&page, progress, Some((done, count)), Callback::from(move |_| cancel.take().cancel()));
    }
    if let Some(Err(failure)) = fetched {
        return cannot_run(&page, failure.label(), (failure == Failure::Download).then_some(on_retry));
    }
    let Some(runner) = runner.filter(|_| !waiting.is_empty()) else { return nothing() };
    let orders =
        class.orders_to_try().iter().map(u32::to_string).collect::<Vec<_>>().join(&page.words.say("list-separator"));
    let (set_status, on_done) = (status.setter(), page.with(|trials| Command::Class(class::Command::Ran(trials))));
    let onclick = move |_| {
        spawn_local(run_all(
            runner.clone(),
            waiting.clone(),
            cancel.borrow().clone(),
            set_status.clone(),
            on_done.clone(),
        ))
    };
    html! {
        <div class="actions class-programs">
            <button type="button" class="button primary" data-testid="run" {onclick}>{ page.words.say("run-class") }</button>
            <p class="small-print">
                { page.words.say_all([Some(Message::new("run-class-orders").text("orders", orders)), download].into_iter().flatten()) }
            </p>
            if let Status::Failed(failure) = *status {
                <p class="refusal" data-testid="problem" role="alert">{ page.words.say(failure.label()) }</p>
            }
        </div>
    }
}

/// What has been run is kept, also after a cancel or a failed download.
async fn run_all(
    runner: Runner,
    runs: Vec<(Job, u32)>,
    cancel: Cancel,
    status: UseStateSetter<Status>,
    on_done: Callback<Vec<(Rc<str>, Trial)>>,
) {
    let (count, mut trials, mut ending) = (runs.len(), Vec::new(), Status::Idle);
    for (done, (job, order)) in runs.into_iter().enumerate() {
        let status = status.clone();
        let on_progress = Callback::from(move |progress| status.set(Status::Busy { done, count, progress }));
        on_progress.emit(Progress::default());
        let source = job.source.clone();
        match run_one(&runner, job, order, &cancel, on_progress).await {
            _ if cancel.is_cancelled() => break,
            Ok(trial) => trials.push((source, trial)),
            Err(failure) => {
                ending = Status::Failed(failure);
                break;
            }
        }
    }
    on_done.emit(trials);
    status.set(ending);
}

/// Fails only for what would fail the next program too.
async fn run_one(
    runner: &Runner,
    job: Job,
    order: u32,
    cancel: &Cancel,
    on_progress: Callback<Progress>,
) -> Result<Trial, Failure> {
    let not_run = |detail| {
        Ok(Trial { order, output: Rc::default(), fault: Some(Remark { name: Remark::NOT_RUN.into(), detail }) })
    };
    if let Some(refusal) = job.refusal() {
        return not_run(refusal);
    }
    match runner.run(&job, cancel, on_progress).await.and_then(|json| trial(job, order, &json).ok_or(Failure::Compiler))
    {
        Ok(work) => Ok(slices::in_slices(work).await),
        Err(Failure::Compiler) => not_run(Failure::Compiler.label()),
        Err(failure) => Err(failure),
    }
}
