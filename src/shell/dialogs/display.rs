use lesson::{Command, Lesson, room::Theme, views::View};
use model::choice::Choice;
use scene::layers::Layer;
use words::Message;
use yew::prelude::*;

use crate::widgets::{Dialog, LessonProps, Page, use_page};

/// The theme, and what shows on the board.
#[component]
pub fn Display(LessonProps { lesson }: &LessonProps) -> Html {
    let page = use_page();
    let words = &page.words;
    html! {
        <Dialog title={words.say("display")} class="beside-board">
            <fieldset>
                <legend>{ words.say(Theme::KEY) }</legend>
                for &theme in Theme::ALL {
                    <label class="choice">
                        <input type="radio" name={Theme::KEY} value={theme.id()} checked={theme == page.room.theme} onchange={page.on(Command::SetTheme(theme))} />
                        { words.say(theme.label()) }
                    </label>
                }
            </fieldset>
            { layers(&page, lesson) }
        </Dialog>
    }
}

/// A switch for each layer that the view has.
pub fn layers(page: &Page, lesson: &Lesson) -> Html {
    let has_remainders = lesson.views.watch.program.as_ref().is_some_and(|program| program.tests_remainders());
    let is_offered = |&&layer: &&Layer| match (lesson.view, layer) {
        _ if lesson.is_at_door => false,
        (View::Lessons | View::About, _) => false,
        (View::Worksheets, _) => layer == Layer::Goal,
        (View::Solve | View::Checker | View::Program, _) => matches!(layer, Layer::Sums | Layer::Indices),
        (View::Watch, Layer::Remainders) => has_remainders,
        // Their captions and verdicts name the sum.
        (_, Layer::Goal) => lesson.view == View::Practise && lesson.part().setup().is_none() && lesson.show().is_none(),
        (view, Layer::Diagnosis) => view == View::Check,
        (_, Layer::Trail) => lesson.part().setup().is_some(),
        (_, Layer::Tints) => matches!(lesson.view, View::Watch | View::Practise | View::Explore),
        _ => layer != Layer::Remainders,
    };
    let switch = |&layer: &Layer| {
        let is_shown = page.layers.shows(layer);
        html! {
            <label class="choice">
                <input type="checkbox" checked={is_shown} disabled={layer == Layer::Goal && !page.layers.shows(Layer::Sums)}
                    onchange={page.on(Command::ShowLayer(layer, !is_shown))} />
                { page.words.say(Message::new(format!("show-{}", layer.id()))) }
            </label>
        }
    };
    let switches: Vec<_> = Layer::ALL.iter().filter(is_offered).map(switch).collect();
    html! {
        <fieldset class="in-pairs" hidden={switches.is_empty()}>
            <legend>{ page.words.say("show") }</legend>
            { switches }
        </fieldset>
    }
}
