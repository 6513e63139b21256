//! The dialog for saving and printing, with a section for each kind of export.

mod animation;
mod numbers;
mod picture;

use std::rc::Rc;

use animation::Animation;
use magic_squares_lesson::{construction::Construction, export::Export, lesson::Lesson, words::Words};
use numbers::Numbers;
use picture::Picture;
use yew::prelude::*;

use super::{
    dialog::Dialog,
    map::{Task, Tasks},
    use_page,
};
use crate::browser::{files, print};

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub lesson: Rc<Lesson>,
}

#[derive(Properties, PartialEq)]
pub struct ExportsProps {
    pub lesson: Rc<Lesson>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Exports(ExportsProps { lesson, on_close }: &ExportsProps) -> Html {
    let words = use_page().words;
    let section = |title, kind, actions| section(&words, &lesson.trace, title, kind, actions);
    html! {
        <Dialog title={words.say("export-title")} class="wide" on_close={on_close.clone()}>
            { section(words.say("export-picture"), Export::Picture, html!(<Picture {lesson} />)) }
            if Export::Numbers.check(&lesson.trace).is_ok() {
                { section(words.say("export-numbers"), Export::Numbers, html!(<Numbers {lesson} />)) }
            } else {
                <section>
                    <h3>{ words.say("export-finished") }</h3>
                    <Tasks trace={&lesson.trace} offered={&[Task::Csv][..]} />
                </section>
            }
            { section(words.say("export-animation"), Export::Animation, html!(<Animation {lesson} />)) }
            { section(words.say("export-handout"), Export::Handout, html! {
                <button type="button" class="button" onclick={|_| print::open_dialog()}>{ words.say("export-print") }</button>
            }) }
            if let Some(href) = files::single_file() {
                <section>
                    <h3>{ words.say("export-page") }</h3>
                    <div class="actions">
                        <a class="button" {href} download="magic-squares.html">{ words.say("export-download") }</a>
                    </div>
                </section>
            }
        </Dialog>
    }
}

/// States the export's limit. Above it, the refusal takes the place of the buttons.
fn section(words: &Words, trace: &Construction, title: String, kind: Export, actions: Html) -> Html {
    html! {
        <section>
            <h3>{ title }{ " " }<small>{ words.say(kind.limit()) }</small></h3>
            { match kind.check(trace) {
                Ok(()) => html!(<div class="actions">{ actions }</div>),
                Err(refusal) => html!(<p class="refusal">{ words.say(refusal) }</p>),
            } }
        </section>
    }
}

fn failure(words: &Words, has_failed: bool) -> Html {
    html! {
        if has_failed {
            <p class="refusal" role="alert">{ words.say("export-failed") }</p>
        }
    }
}
