use std::rc::Rc;

use app::{
    route::Link,
    views::explore::{Changes, Fate},
};
use magic_squares_core::{Cell, Line};
use model::{
    player::{Playback, Player},
    replay::{Conclusion, Replay},
};
use scene::{layers::Layer, show::Show};
use words::Message;
use yew::prelude::*;

use super::{
    chooser::Chooser,
    tools::{ToolMenu, Tools},
};
use crate::{
    board::{Board, Controls, Floor, Present, slide_caption},
    browser::scroll,
    widgets::{AppProps, Icon, Page, Problems, reveal_button, subtabs, use_page},
};

#[component]
pub fn Change(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.explore.change);
    let player = app.show().map(|show| show.player);
    // On a phone the button that was pressed may lie a screen below the answer.
    let (account, moment) = (use_node_ref(), player.as_ref().map(|player| (player.motion(), player.question())));
    use_effect_with((account.clone(), moment), |(account, moment)| {
        if moment.is_some_and(|(motion, question)| motion.is_some() || question.is_some()) {
            scroll::reveal(account);
        }
    });

    let problems = html!(<div class="desk-notes"><Problems problems={app.problems.clone()} /></div>);
    let chooser = html!(<Chooser text={state.text.clone()} />);
    let (Some(Ok(changes)), Some(player)) = (&state.changes, player) else {
        return html! {
            <main class="change desk">
                { subtabs(&page, app) }
                { problems }
                <div class="rest">
                    { for state.changes.clone().and_then(Result::err).map(|cause| refusal(&page, cause, &state.text)) }
                    { chooser }
                </div>
            </main>
        };
    };
    let show = Show::from(player.clone()).showing(page.layers);
    let board = board(changes, &show, app.lit_line);
    let square = Rc::new(changes.square(player.step()));
    if app.is_presenting() {
        let panel = html!(<div class="change-panel">{ survival(&page, changes, &player) }</div>);
        let choices = html!(if !page.is_in_lesson { <ToolMenu {square} {player} /> });
        return html!(<Present {app} {show} {board} {panel} {choices} />);
    }
    html! {
        <main class="with-controls">
            <div class="change desk stepped">
                { subtabs(&page, app) }
                { problems }
                { board }
                <div class="rest">
                    <div ref={account} class="account" aria-live="polite">
                        <p class="caption" data-testid="caption" data-reason={player.caption(&page.words).reason}>
                            { slide_caption(&page.words, &player, app.lit_line) }
                        </p>
                        { survival(&page, changes, &player) }
                    </div>
                    <Tools square={square.clone()} player={player.clone()} />
                    { chooser }
                    if page.has_settings() {
                        <a class="text-button off-paper" href={page.href(Link::to("check").with("text", square.table()))}>{ page.words.say("gallery-check") }</a>
                    }
                </div>
            </div>
            <Controls {player} />
        </main>
    }
}

fn refusal(page: &Page, cause: Message, text: &str) -> Html {
    html! {
        <div data-testid="problem" role="alert">
            <p class="refusal">{ page.words.say(cause) }</p>
            <a class="text-button off-paper" href={page.href(Link::to("check").with("text", text))}>{ page.words.say("gallery-check") }</a>
        </div>
    }
}

/// With the floor beside it, while a slide is shown or asked about.
fn board(changes: &Changes, show: &Show, lit_line: Option<Line>) -> Html {
    let player = &show.player;
    let has_floor = changes.is_slide(player.question().map_or(player.step(), |question| question.end));
    let (step, frame) = changes.frame(player.step());
    let former = if step < player.step() { changes.frame(player.step() - 1).1 } else { frame };
    let last = changes.order() as i32 - 1;
    let bands = vec![[Cell::new(0, 0), Cell::new(last, last)], [Cell::new(0, last), Cell::new(last, 0)]];
    html! {
        <div class={if has_floor { "floored" } else { "unfloored" }}>
            <Board show={show.clone()} {lit_line}>
                if has_floor {
                    <Floor replay={player.replay.clone()} {step} {frame} {former} {bands} />
                }
            </Board>
        </div>
    }
}

/// What the sums show, and which properties the square has kept. Neither shows while the class is to predict or add.
fn survival(page: &Page, changes: &Changes, player: &Player) -> Html {
    let (words, step) = (&page.words, player.step());
    if player.question().is_some() {
        let onclick = page.on(Playback::Next);
        return html!(<div class="survival"><button type="button" class="button primary" {onclick}>{ words.say("change-reveal") }</button></div>);
    }
    if !page.layers.shows(Layer::Goal) {
        return html!(<div class="survival">{ reveal_button(page) }</div>);
    }
    let Conclusion { is_magic, message } = changes.outcome(step);
    let fate = |(property, fate): (check::Property, Fate)| {
        let id = match fate {
            Fate::Had => "had",
            Fate::Kept => "kept",
            Fate::Lost => "lost",
            Fate::Gained => "gained",
        };
        let said = Message::new(format!("fate-{id}")).message("name", property.name());
        html!(<li data-property={property.id()} data-fate={id}>{ words.say(said) }</li>)
    };
    // Like the sums, it waits for the numbers to land. The key starts that wait again at each step.
    let wait = player.motion().filter(|motion| !motion.is_backward).map_or(0.0, |motion| motion.duration);
    html! {
        <div key={step} class="survival" ~style={format!("--wait:{wait}ms")} data-testid="survival" data-magic={is_magic.to_string()}>
            <p class={classes!("confirmation", (!is_magic).then_some("failed"))}>
                { if is_magic { Icon::Tick } else { Icon::Close }.view() }{ words.say(message) }
            </p>
            <ul>{ for changes.fates(step).into_iter().map(fate) }</ul>
        </div>
    }
}
