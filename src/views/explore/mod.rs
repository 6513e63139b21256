//! Change a square, and all the squares of orders 3 and 4.

mod change;
mod chooser;
mod collection;
mod filters;
mod tools;
mod wall;

use std::rc::Rc;

use app::AppState;
use yew::prelude::*;

pub fn draw(app: &Rc<AppState>) -> Html {
    if app.views.explore.shows_collection {
        html!(<collection::Collection {app} />)
    } else {
        html!(<change::Change {app} />)
    }
}
