use std::rc::Rc;

use magic_squares_lesson::{
    exercise::BOARD_ORDERS,
    practice::{self, Play, Spot},
    words::Message,
};
use yew::prelude::*;

use super::{PartProps, addition, button, drag::use_drag};
use crate::{
    browser::kept::use_kept,
    components::{
        Input, TableBoard,
        exercise_fields::{change, order_and_numbers},
        sentence, use_page,
    },
};

/// Tiles to put on an empty board.
#[component]
pub fn FreeBoard(PartProps { lesson }: &PartProps) -> Html {
    let page = use_page();
    let (words, exercise) = (&page.words, &lesson.exercise);
    let load = |text: &str| practice::FreeBoard::load(exercise, text);
    let (board, act) =
        use_kept(lesson.link().storage_key(), load, practice::FreeBoard::apply, practice::FreeBoard::save);
    let drag = use_drag(act.reform(|(from, to)| Play::Drag(from, to)));
    let tap = {
        let (act, has_just_ended) = (act.clone(), drag.has_just_ended.clone());
        Callback::from(move |spot| {
            if !has_just_ended.take() {
                act.emit(Play::Tap(spot));
            }
        })
    };

    let figure = Rc::new(board.figure());
    let (state, status) = board.status();
    let tile = |rank: u32| {
        let (spot, text) = (Spot::Tile(rank), board.scale.typeset(rank.into()));
        let is_gone = board.loose_at(spot).is_none();
        html! {
            <button type="button" class={classes!("button", "tile", is_gone.then_some("gone"))} data-tile={rank.to_string()}
                aria-pressed={(board.held == Some(spot)).to_string()} onclick={tap.reform(move |_| spot)}
                aria-label={is_gone.then(|| words.say(Message::new("free-tile-gone").text("number", &text)))}>
                { for (!is_gone).then_some(text) }
            </button>
        }
    };
    let lock = |givens: Rc<[u32]>| change(&page, exercise, move |exercise, ()| exercise.givens = givens.clone());
    let carried = drag.current.and_then(|drag| Some((drag.at, board.loose_at(drag.from)?)));
    html! {
        <div class="free" onpointerdown={drag.onpointerdown}>
            <div class="setup actions">{ order_and_numbers(&page, exercise, BOARD_ORDERS) }</div>
            <p class="prompt caption" data-testid="caption" data-reason={state} aria-live="polite">
                { sentence(&addition(words, lesson, &figure).unwrap_or_else(|| words.sentence(status))) }
            </p>
            <TableBoard {figure} test_id="board" pointed={lesson.pointed} input={Input::Pick(tap.reform(Spot::Cell))} />
            <div class="rest">
                <div class={classes!("tiles", (exercise.order == 3).then_some("few"))} role="group" aria-label={words.say("free-tiles")}>
                    { for (1..=exercise.order.pow(2)).map(tile) }
                </div>
                <div class="actions">
                    { button(words.say("free-undo"), &act, Play::Undo, board.can_undo()) }
                    { button(words.say("free-clear"), &act, Play::Clear, board.is_begun()) }
                    { button(words.say("free-lock"), &lock(board.ranks.clone().into()), (), board.is_begun() && state == "open") }
                    { button(words.say("free-unlock"), &lock(Rc::default()), (), !exercise.givens.is_empty()) }
                </div>
                <p class="small-print" hidden={exercise.givens.is_empty()}>{ words.say("free-locked") }</p>
            </div>
            <div class="carried-layer">
                if let Some(((x, y), rank)) = carried {
                    <span class="button tile carried" style={format!("left:{x}px;top:{y}px")}>{ board.scale.typeset(rank.into()) }</span>
                }
            </div>
        </div>
    }
}
