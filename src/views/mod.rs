//! The ways in which a lesson fills the window.

mod awake;
mod check;
mod gallery;
mod practise;
mod present;
mod watch;
mod worksheets;

use std::rc::Rc;

use check::Check;
use gallery::Gallery;
use magic_squares_core::Cell;
use magic_squares_lesson::{
    lesson::{Command, Lesson},
    own_rule,
    scene::Sign,
    settings::View,
};
use practise::Practise;
use present::Present;
use watch::Watch;
use worksheets::Worksheets;
use yew::prelude::*;

use crate::components::{Board, Controls, MapBoard, Page, lesson_readout};

#[derive(Properties, PartialEq)]
pub struct ViewProps {
    pub lesson: Rc<Lesson>,
}

pub fn any(lesson: &Rc<Lesson>) -> Html {
    match lesson.view {
        View::Watch if lesson.settings.is_presenting => html!(<Present {lesson} />),
        View::Watch => watch(lesson),
        View::Practise => html!(<Practise {lesson} />),
        View::Worksheets => html!(<Worksheets {lesson} />),
        View::Gallery => html!(<Gallery {lesson} />),
        View::Check => html!(<Check {lesson} />),
    }
}

pub fn watch(lesson: &Rc<Lesson>) -> Html {
    html!(<Watch {lesson} />)
}

pub fn any_board(page: &Page, lesson: &Rc<Lesson>) -> Html {
    if lesson.shows_map() {
        return html!(<MapBoard {lesson} />);
    }
    let shows_starts = lesson.settings.shows_starts && own_rule::is_walk(lesson.trace.method());
    let starts = if shows_starts { own_rule::working_starts(&lesson.trace) } else { Vec::new() };
    let on_pick = (lesson.pointing.is_some() || shows_starts).then(|| page.send.reform(Command::Pick));
    drawn_board(page, lesson, &starts, on_pick)
}

fn board(page: &Page, lesson: &Rc<Lesson>) -> Html {
    page.extras.map_or_else(|| drawn_board(page, lesson, &[], None), |extras| (extras.board)(page, lesson))
}

fn drawn_board(page: &Page, lesson: &Rc<Lesson>, starts: &[Cell], on_pick: Option<Callback<Cell>>) -> Html {
    let Lesson { trace, player, settings, pointed, .. } = &**lesson;
    let signs: Vec<_> = starts
        .iter()
        .map(|&cell| (cell, Sign::Wanted))
        .chain(lesson.selected.map(|cell| (cell, Sign::Lit(0))))
        .collect();
    html! {
        <Board {trace} shown={player.shown()} motion={player.motion()} question={player.question()}
            layers={settings.layers} aid={lesson.aid()} pointed={*pointed} {signs} {on_pick} on_zoom={page.on(Command::Zoom(true))}>
            { lesson_readout(&page.words, lesson) }
        </Board>
    }
}

fn controls(Lesson { trace, player, settings, .. }: &Lesson) -> Html {
    let can_go_back = player.step() > 0 || player.question().is_some();
    html!(<Controls {trace} step={player.step()} {can_go_back} is_playing={player.is_playing()} settings={*settings} />)
}
