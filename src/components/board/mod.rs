//! Draws a scene in SVG. The cells always hold the step's true numbers; travel is a layer on top.

mod cells;
mod cursor;
mod keypad;
mod paint;
mod pointer;
mod sums;
mod table;
mod travel;

use std::rc::Rc;

use cursor::cell_under;
use magic_squares_core::{Cell, Line};
use magic_squares_lesson::{
    construction::Construction,
    describe,
    player::Motion,
    scene::{self, Aid, Flights, Layout, Scene, Sign},
    settings::Layers,
    stretch::Stretch,
};
use paint::Group;
use pointer::Pointer;
use sums::Sums;
pub use table::{Input, TableBoard};
use yew::prelude::*;

use super::{Icon, use_page};
use crate::browser::{clock, size::use_size};

/// In pixels.
const SMALLEST_READABLE: f64 = 8.0;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub trace: Rc<Construction>,
    pub shown: Stretch,
    pub motion: Option<Motion>,
    pub question: Option<Stretch>,
    pub layers: Layers,
    pub aid: Option<Aid>,
    pub pointed: Option<Line>,
    #[prop_or_default]
    pub signs: Vec<(Cell, Sign)>,
    /// Makes the cells something to pick.
    #[prop_or_default]
    pub on_pick: Option<Callback<Cell>>,
    /// Offered where the digits are too small to read.
    #[prop_or_default]
    pub on_zoom: Option<Callback<MouseEvent>>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let BoardProps { trace, shown, motion, question, layers, aid, pointed, signs, on_pick, on_zoom, children } = props;
    let words = use_page().words;
    let node = use_node_ref();
    let size = use_size(&node).unwrap_or_default();
    let layout = use_memo((trace.clone(), size, *aid, *layers), |(trace, size, aid, layers)| {
        Layout::with_aid(trace, *size, *aid).showing(*layers)
    });
    let scene = use_memo((words.clone(), trace.clone(), *shown, layout.clone()), |(words, trace, shown, layout)| {
        Scene::without_sums(words, trace, *shown, layout)
    });

    let landed = use_state_eq(|| None);
    let on_landing = use_callback(landed.setter(), |motion, landed| landed.set(Some(motion)));
    let motion = motion.filter(|&motion| *landed != Some(motion) && !clock::prefers_reduced_motion());
    let travel = motion.map(|motion| (motion, Flights::new(trace, motion.stretch, &layout)));
    let travel = travel.filter(|(_, flights)| !flights.is_empty());
    let awaited = travel.as_ref().map(|(motion, flights)| flights.destinations(motion.is_backward)).unwrap_or_default();

    // The sums change when the numbers land.
    let in_flight = travel.as_ref().map(|(motion, _)| motion).filter(|motion| !motion.is_backward);
    let (since, step) =
        in_flight.map_or((shown.start, shown.end), |motion| (motion.stretch.start, motion.stretch.start));
    let sums = scene::sums(trace, *shown, &layout, since, step);
    let additions = use_memo((words.clone(), trace.clone(), step), |(words, trace, step)| {
        Line::all(trace.order()).map(|line| Rc::new(describe::addition(words, trace, line, *step))).collect::<Vec<_>>()
    });
    let sums: Vec<_> = additions.iter().cloned().zip(sums).collect();
    let subject = question.and_then(|question| scene::subject(trace, &layout, question));
    let is_finished = shown.end == trace.step_count() && travel.is_none();
    let lit = pointed.map(|line| scene::light(&layout, line, trace.order()));
    let signs: Vec<_> = signs.iter().flat_map(|&(cell, sign)| scene::outline(&layout, cell, sign)).collect();
    let onclick = on_pick.clone().map(|on_pick| {
        let (node, layout) = (node.clone(), layout.clone());
        move |event: MouseEvent| cell_under(&event, &node, &layout).into_iter().for_each(|cell| on_pick.emit(cell))
    });
    let text_of = {
        let (trace, step) = (trace.clone(), shown.end);
        move |cell: Cell| trace.number(cell, step).map(|rank| trace.scale.typeset(rank)).unwrap_or_default()
    };
    html! {
        <div ref={node} class={classes!("board", is_finished.then_some("finished"), on_pick.is_some().then_some("takes-input"))}
            data-testid="board" onclick={onclick.map(Callback::from)}>
            { cells::table(&words, trace.order(), &scene, &|place| awaited.contains(&place)) }
            <svg class="decor" aria-hidden="true">
                <g class="tray">{ for scene.tray.iter().map(|tile| cells::tile(tile, awaited.contains(&tile.place))) }</g>
                <Group class="lines" shapes={scene.lines.clone()} />
                <Group class="outlines" shapes={scene.outlines.iter().cloned().chain(subject).collect::<Vec<_>>()} />
                <Group class="accents" shapes={scene.accents.clone()} />
                <g class="lit">{ paint::shapes(lit.iter().flatten().chain(&signs)) }</g>
            </svg>
            if !sums.is_empty() {
                <Sums labels={sums} pointed={*pointed} />
            }
            { children.clone() }
            if let Some(on_zoom) = on_zoom.clone().filter(|_| size.x > 0.0 && layout.digit_size() < SMALLEST_READABLE) {
                <span class="zoom-in">{ Icon::Zoom.button(words.say("map-in"), on_zoom) }</span>
            }
            if let Some(on_pick) = on_pick {
                <Pointer {layout} {text_of} {on_pick} />
            }
            if let Some((motion, flights)) = travel {
                { travel::travel(motion, flights, on_landing) }
            }
        </div>
    }
}
