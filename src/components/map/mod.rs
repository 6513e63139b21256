//! The board as a map. Every order above 32 is shown this way.

mod gestures;
mod paint;
mod task;
mod tools;
mod view;

use std::rc::Rc;

use magic_squares_core::Cell;
use magic_squares_lesson::{
    lesson::{Command, Lesson},
    map::{self, Subject},
    order::LARGEST_DRAWN,
    words::{Message, Words},
};
pub use task::{Task, Tasks};
pub use tools::MapTools;
pub use view::{MapView, use_camera};
use yew::prelude::*;

use super::{nothing, use_page};

#[derive(Properties, PartialEq)]
pub struct MapBoardProps {
    pub lesson: Rc<Lesson>,
}

/// The lesson's construction.
#[component]
pub fn MapBoard(MapBoardProps { lesson }: &MapBoardProps) -> Html {
    let (page, camera, is_picking) = (use_page(), use_camera(), lesson.pointing.is_some());
    let on_tap = page
        .send
        .reform(move |cell: Option<Cell>| cell.filter(|_| is_picking).map_or(Command::Select(cell), Command::Pick));
    html! {
        <MapView subject={Subject::Built(lesson.trace.clone(), lesson.player.step())} {camera} test_id="board"
            selected={lesson.selected} {on_tap} layers={lesson.settings.layers}
            shading={lesson.settings.shading} on_shading={page.send.reform(Command::SetShading)}
            follows={lesson.settings.follows} on_follow={page.send.reform(Command::Follow)}
            on_leave={(lesson.trace.order() <= LARGEST_DRAWN).then(|| page.on(Command::Zoom(false)))} />
    }
}

/// Names the cell that is selected in a lesson.
pub fn lesson_readout(words: &Words, lesson: &Lesson) -> Html {
    readout(words, lesson.selected.map(|cell| map::readout(words, &lesson.trace, lesson.player.step(), cell)), true)
}

fn readout(words: &Words, found: Option<(Message, Option<String>)>, is_main: bool) -> Html {
    let Some((message, value)) = found else { return nothing() };
    html! {
        <output class="readout" data-testid={is_main.then_some("readout")} data-value={value.unwrap_or_default()}>
            { words.say(message) }
        </output>
    }
}
