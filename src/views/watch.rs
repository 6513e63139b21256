use std::rc::Rc;

use magic_squares_lesson::lesson::Lesson;
use yew::prelude::*;

use crate::components::{Board, Caption, Controls, MethodPanel, Picker, Problems};

#[derive(Properties, PartialEq)]
pub struct WatchProps {
    pub lesson: Rc<Lesson>,
}

/// A construction, one step at a time.
#[component]
pub fn Watch(WatchProps { lesson }: &WatchProps) -> Html {
    let (trace, player) = (&lesson.trace, &lesson.player);
    html! {
        <main class="watch">
            <div class="lesson">
                <div class="stage">
                    <Picker trace={trace.clone()} refused_order={lesson.refused_order.clone()} />
                    <Board trace={trace.clone()} shown={player.shown()} motion={player.motion()} pointed={lesson.pointed} />
                    <Caption lesson={lesson.clone()} />
                    <Problems problems={lesson.problems.clone()} />
                </div>
                <MethodPanel trace={trace.clone()} shown={player.shown()} panel={lesson.settings.panel} />
            </div>
            <Controls trace={trace.clone()} step={player.step()} is_playing={player.is_playing()} settings={lesson.settings} />
        </main>
    }
}
