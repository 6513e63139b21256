use std::rc::Rc;

use app::AppState;
use scene::show::Show;
use web_sys::HtmlElement;
use words::Words;
use yew::prelude::*;

use super::{awake::use_awake, caption::Caption, controls::Controls, present_tools::PresentTools, stepped::Board};
use crate::widgets::{Problems, slide_title, use_page};

/// Up to this order the digits can be read from the back row, and nothing may take their room.
const LARGEST_FOR_BACK_ROW: u32 = 10;

#[derive(Properties, PartialEq)]
pub struct PresentProps {
    pub app: Rc<AppState>,
    pub show: Show,
    /// These take the place of the plain board and caption.
    #[prop_or_default]
    pub board: Option<Html>,
    #[prop_or_default]
    pub caption: Option<Html>,
    /// Under the caption.
    #[prop_or_default]
    pub panel: Html,
    #[prop_or_default]
    pub is_panel_long: bool,
    /// The view's own controls, beside Share and Stop.
    #[prop_or_default]
    pub choices: Html,
}

/// Any replay, for a projector.
#[component]
pub fn Present(props: &PresentProps) -> Html {
    let PresentProps { app, show, .. } = props;
    let page = use_page();
    let (words, replay, lit_line) = (&page.words, &show.player.replay, app.lit_line);
    let node = use_node_ref();
    // The button that had the focus has gone with the other view.
    use_effect_with(node.clone(), |node| _ = node.cast::<HtmlElement>().map(|main| main.focus()));
    let is_awake = use_awake(".present-tools");
    let title = opening_title(words, app);
    let heading = match (&app.running, &title) {
        (Some(run), Some(_)) => words.say(run.lesson.name()),
        _ => slide_title(words, app).unwrap_or_else(|| words.say(replay.title())),
    };
    let class = classes!(
        "present",
        props.is_panel_long.then_some("long-panel"),
        is_awake.then_some("awake"),
        title.is_some().then_some("opening"),
        replay.working(0).map(|_| "proving"),
        (replay.order() > LARGEST_FOR_BACK_ROW).then_some("large-order")
    );
    html! {
        <main ref={node} tabindex="-1" {class} ~style={format!("--order:{}", replay.order())}>
            <h1 class="present-title">{ heading }</h1>
            { props.board.clone().unwrap_or_else(|| html!(<Board show={show.clone()} {lit_line} />)) }
            { props.caption.clone().unwrap_or_else(|| html!(<Caption show={show.clone()} {lit_line} {title} />)) }
            <Problems problems={app.problems.clone()} />
            { props.panel.clone() }
            <div class="present-tools">
                <div class="present-choices">
                    { props.choices.clone() }
                    <PresentTools {app} />
                </div>
                <Controls player={show.player.clone()} />
            </div>
        </main>
    }
}

/// A slide's title, while it stands in the caption's place.
pub fn opening_title(words: &Words, app: &AppState) -> Option<String> {
    if app.is_slide_opening() { slide_title(words, app) } else { None }
}
