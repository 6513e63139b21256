use std::rc::Rc;

use app::{AppState, views::check::Section};
use yew::prelude::*;

use super::{class::ClassSection, square::SquareSection};

pub fn draw(app: &Rc<AppState>) -> Html {
    match app.views.check.section {
        Section::Square => html!(<SquareSection {app} />),
        Section::Class => html!(<ClassSection {app} />),
    }
}
