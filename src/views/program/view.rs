use std::rc::Rc;

use app::AppState;
use yew::prelude::*;

use super::{entry::Entry, steps::Steps};

pub fn draw(app: &Rc<AppState>) -> Html {
    let has_steps = app.show().is_some() && (app.is_presenting() || !app.views.program.has_tests());
    if has_steps { html!(<Steps {app} />) } else { html!(<Entry {app} />) }
}
