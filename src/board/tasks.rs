use std::{cell::RefCell, rc::Rc};

use model::{construction::Construction, jobs::Resumable, replay::Replay};
use scene::export::{LARGEST_CSV, csv, file_name};
use web_sys::{Blob, js_sys::Array};
use words::Message;
use yew::prelude::*;

use crate::{
    browser::{
        files, scroll,
        slices::{self, Running},
    },
    widgets::{Page, use_page},
};

/// Work on every cell of the finished square.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Verify,
    Csv,
}

#[derive(Properties, PartialEq)]
pub struct TasksProps {
    pub construction: Rc<Construction>,
    pub offered: &'static [Task],
    #[prop_or_default]
    pub on_verified: Callback<()>,
}

/// A button for each task. It turns into Cancel while the task runs, and so keeps the focus.
#[component]
pub fn Tasks(TasksProps { construction, offered, on_verified }: &TasksProps) -> Html {
    let (Page { words, is_in_lesson, .. }, n) = (use_page(), construction.order());
    let running: Rc<RefCell<Option<Running>>> = use_mut_ref(|| None);
    // The task that is running, and the percentage of its rows that is done.
    let (progress, said) = (use_state_eq(|| None), use_state_eq(|| None::<Result<Message, Message>>));
    let stop = {
        let (running, progress) = (running.clone(), progress.setter());
        Callback::from(move |()| {
            running.take();
            progress.set(None);
        })
    };
    let (reset, unsay) = (stop.clone(), said.setter());
    use_effect_with(construction.clone(), move |_| {
        unsay.set(None);
        move || reset.emit(())
    });
    // On a phone the answer would lie below the edge of the panel.
    let status = use_node_ref();
    use_effect_with((status.clone(), said.is_some()), |(status, is_said)| {
        if *is_said {
            scroll::reveal(status);
        }
    });

    let begin = |task: Task| {
        let (construction, words, running, progress, said) =
            (construction.clone(), words.clone(), running.clone(), progress.setter(), said.setter());
        let on_verified = on_verified.clone();
        move || {
            let (construction, words, report, said) =
                (construction.clone(), words.clone(), progress.clone(), said.clone());
            let report = move |rows: u32| report.set(Some((task, rows * 100 / n)));
            report(0);
            said.set(None);
            let job = Resumable::new(async move {
                match task {
                    Task::Verify => construction.verify(&words, report).await,
                    Task::Csv => save_csv(&construction, report).await,
                }
            });
            let (progress, on_verified) = (progress.clone(), on_verified.clone());
            running.replace(Some(slices::start(0, job, move |result| {
                progress.set(None);
                said.set(Some(result));
                if task == Task::Verify {
                    on_verified.emit(());
                }
            })));
        }
    };
    // A clicker cannot press the button.
    let verify = (is_in_lesson && offered.contains(&Task::Verify)).then(|| begin(Task::Verify));
    use_effect_with(construction.clone(), move |_| verify.into_iter().for_each(|verify| verify()));
    let button = |&task: &Task| {
        let (label, onclick) = match task {
            _ if progress.is_some() => (Message::new("verify-cancel"), stop.reform(|_| ())),
            Task::Verify => (Message::new("verify"), Callback::from(on_click(begin(task)))),
            Task::Csv => {
                (Message::new("csv-large").number("largest", LARGEST_CSV), Callback::from(on_click(begin(task))))
            }
        };
        html! {
            <button type="button" class="button" hidden={progress.is_some_and(|(other, _)| other != task)}
                disabled={task == Task::Csv && n > LARGEST_CSV} {onclick}>{ words.say(label) }</button>
        }
    };
    html! {
        <div class="tasks">
            <div class="actions">
                { for offered.iter().map(button) }
                <progress hidden={progress.is_none()} max="100" value={progress.map_or(0, |(_, done)| done).to_string()}
                    aria-label={words.say("verify-progress")} />
            </div>
            <div ref={status} role="status">
                { match (*said).clone() {
                    Some(Ok(message)) => html!(<p class="confirmation" data-testid="verified">{ words.say(message) }</p>),
                    Some(Err(message)) => html!(<p class="refusal" data-testid="problem" role="alert">{ words.say(message) }</p>),
                    None => Html::default(),
                } }
            </div>
        </div>
    }
}

fn on_click(act: impl Fn()) -> impl Fn(MouseEvent) {
    move |_| act()
}

async fn save_csv(construction: &Construction, report: impl Fn(u32)) -> Result<Message, Message> {
    let lines = Array::new();
    csv(construction, |rows, line| {
        lines.push(&line.into());
        report(rows);
    })
    .await;
    Blob::new_with_str_sequence(&lines)
        .and_then(|blob| files::save_blob(&file_name(construction, u64::MAX, "csv"), &blob))
        .map(|()| "csv-saved".into())
        .map_err(|_| "export-failed".into())
}
