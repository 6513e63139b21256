use std::rc::Rc;

use app::AppState;
use model::choice::Choice;
use solve::{Count, Posed, Solution};
use yew::prelude::*;

use super::{
    fields::Fields,
    steps::{beside_caption, outline},
    waiting::Waiting,
};
use crate::{
    board::{Board, Controls, Present, slide_caption},
    widgets::{AppProps, Icon, Page, Problems, subtabs, use_page},
};

pub fn draw(app: &Rc<AppState>) -> Html {
    html!(<Solve {app} />)
}

#[component]
fn Solve(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.solve);
    let status = match state.solution() {
        Some(solution) => verdict(&page, solution),
        None if state.is_solving() => html!(<Waiting progress={state.progress.clone()} />),
        None => Html::default(),
    };
    let (Some(solution), Some(steps), Some(show)) = (state.solution(), &state.walkthrough, app.show()) else {
        return html!(<Fields {app}>{ status }</Fields>);
    };
    let player = show.player.clone();
    let beside = beside_caption(&page, steps, player.step());
    if app.is_presenting() {
        return html!(<Present {app} {show} panel={html!(<div class="solve-panel">{ beside }</div>)} />);
    }
    html! {
        <main class="with-controls">
            <div class="solve desk stepped">
                { subtabs(&page, app) }
                <div class="desk-notes"><Problems problems={app.problems.clone()} /></div>
                <Board {show} lit_line={app.lit_line} />
                <div class="reason">
                    <p class="caption" data-testid="caption" data-reason={steps.step(player.step()).reason.id()} aria-live="polite">
                        { slide_caption(&page.words, &player, app.lit_line) }
                    </p>
                    { beside }
                </div>
                <div class="rest">
                    { status }
                    { told(&page, &state.posed) }
                    { outline(&page, app, solution, steps, player.step()) }
                </div>
            </div>
            <Controls {player} />
        </main>
    }
}

fn verdict(page: &Page, solution: &Solution) -> Html {
    let icon = match solution.count {
        Count::One => Icon::Tick,
        Count::None => Icon::Close,
        Count::Many | Count::Unknown => Icon::Dots,
    };
    html! {
        <p class="answers" data-testid="solution" data-count={solution.count.id()}>
            { icon.view() }<span>{ page.words.say(solution.verdict.clone()) }</span>
        </p>
    }
}

/// For paper, where nobody can step back to see what was asked.
fn told(page: &Page, posed: &Posed) -> Html {
    let facts = [(posed.operation.message("posed-total"), &posed.total), ("posed-numbers".into(), &posed.numbers)];
    html! {
        <dl class="on-paper told">
            <dt>{ page.words.say("part-puzzle") }</dt>
            <dd><pre>{ read::square(&posed.text).map_or(posed.text.clone(), |square| square.table()) }</pre></dd>
            for (label, text) in facts.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
                <dt>{ page.words.say(label) }</dt>
                <dd>{ text }</dd>
            }
        </dl>
    }
}
