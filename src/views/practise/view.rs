use std::rc::Rc;

use app::{AppState, views::practise::Section};
use yew::prelude::*;

use super::{argument::Argument, build::Build, free_board::FreeBoard, puzzles::Puzzles};
use crate::{
    board::{Controls, Present},
    widgets::{AppProps, Problems, subtabs, use_page},
};

pub fn draw(app: &Rc<AppState>) -> Html {
    match app.show() {
        Some(show) if app.is_presenting() => html!(<Present {app} {show} />),
        _ => html!(<Practise {app} />),
    }
}

#[component]
fn Practise(AppProps { app }: &AppProps) -> Html {
    let (page, practise) = (use_page(), &app.views.practise);
    let words = &page.words;
    let is_typed_in = practise.section == Section::Puzzles && practise.puzzles.route.set.kind.has_blanks();
    html! {
        <main class="with-controls">
            <div class={classes!("practise", "desk", is_typed_in.then_some("typed-in"), app.activity().show().map(|_| "stepped"))}>
                { subtabs(&page, app) }
                <div class="desk-notes">
                    <Problems problems={app.problems.clone()} />
                    if let Some(notice) = app.notice.clone() {
                        <p class="small-print" role="status">{ words.say(notice) }</p>
                    }
                </div>
                { match practise.section {
                    Section::Build => html!(<Build {app} />),
                    Section::Board => html!(<FreeBoard {app} />),
                    Section::Puzzles => html!(<Puzzles {app} />),
                    Section::Argument => html!(<Argument {app} />),
                } }
            </div>
            <div>{ app.show().map(|show| html!(<Controls player={show.player} />)) }</div>
        </main>
    }
}
