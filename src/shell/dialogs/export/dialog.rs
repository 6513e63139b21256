use lesson::{Lesson, views::View};
use scene::{export::Export, show::Show};
use words::Words;
use yew::prelude::*;

use super::{animation::Animation, numbers::Numbers, picture::Picture, section::section};
use crate::{
    board::{Task, Tasks},
    browser::{print, release},
    widgets::{Dialog, LessonProps, SingleFile, use_page},
};

#[component]
pub fn Exports(LessonProps { lesson }: &LessonProps) -> Html {
    let page = use_page();
    let words = &page.words;
    html! {
        <Dialog title={words.say("export-title")} class="wide">
            if let Some(show) = page.picture.show(lesson) {
                { of_board(words, lesson, show) }
            } else {
                <section>
                    <h3>{ words.say("export-view") }</h3>
                    { print_button(words) }
                </section>
            }
            if let Some(href) = release::single_file() {
                <section>
                    <h3>{ words.say("export-page") }</h3>
                    <SingleFile {href} />
                </section>
            }
            if lesson.view != View::About {
                <a class="text-button" href={page.href(lesson.tab(View::About))}>{ words.say("door-about") }</a>
            }
        </Dialog>
    }
}

fn of_board(words: &Words, lesson: &Lesson, show: Show) -> Html {
    let replay = &*show.player.replay;
    let section = |title, kind, actions| section(words, replay, words.say(title), kind, actions);
    // A construction that is too large for that still has its finished square.
    let large = lesson.part().setup().filter(|_| Export::Numbers.check(replay).is_err());
    let has_steps = replay.step_count() > 0;
    html! {
        <>
            { section("export-picture", Export::Picture, html!(<Picture show={show.clone()} />)) }
            if let Some(setup) = large {
                <section>
                    <h3>{ words.say("export-finished") }</h3>
                    <Tasks construction={&setup.construction} offered={&[Task::Csv][..]} />
                </section>
            } else {
                { section("export-numbers", Export::Numbers, html!(<Numbers show={show.clone()} />)) }
            }
            if has_steps {
                { section("export-animation", Export::Animation, html!(<Animation show={show.clone()} />)) }
            }
            { section(if has_steps { "export-handout" } else { "export-view" }, Export::Handout, print_button(words)) }
        </>
    }
}

fn print_button(words: &Words) -> Html {
    html!(<button type="button" class="button" onclick={|_| print::open_dialog()}>{ words.say("export-print") }</button>)
}
