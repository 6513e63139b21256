use std::rc::Rc;

use app::AppState;
use yew::prelude::*;

use super::{entry::Entry, steps::Steps};

pub fn draw(app: &Rc<AppState>) -> Html {
    if app.show().is_some() { html!(<Steps {app} />) } else { html!(<Entry {app} />) }
}
