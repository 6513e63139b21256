use std::rc::Rc;

use app::{AppState, views::lessons::Mode};
use yew::prelude::*;

use super::{code_slide::CodeSlide, editor::Editor, list::List, plan::PlanPage};
use crate::widgets::Problems;

pub fn draw(app: &Rc<AppState>) -> Html {
    if app.running.is_some() {
        return html!(<CodeSlide {app} />);
    }
    let state = &app.views.lessons;
    html! {
        <main class="lessons">
            <Problems problems={app.problems.clone()} />
            { match state.open.clone() {
                Some(open) if state.mode == Mode::Edit => html!(<Editor {app} {open} />),
                Some(open) => html!(<PlanPage {app} {open} />),
                None => html!(<List {app} />),
            } }
        </main>
    }
}
