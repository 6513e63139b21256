use app::AppState;
use model::choice::Choice;
use yew::prelude::*;

use super::{page::Page, stage::heading};

/// The row of links under the header's tab, or the heading that stands in its place.
pub fn subtabs(page: &Page, app: &AppState) -> Html {
    if !page.has_settings() {
        return heading(page, app);
    }
    let current = app.activity().link();
    html! {
        <nav class="parts" aria-label={page.words.say(app.spec().tab.label())}>
            for subtab in app.subtabs() {
                <a aria-current={(subtab.link == current).then_some("true")} href={page.href(subtab.link.clone())}>{ page.words.say(subtab.label) }</a>
            }
        </nav>
    }
}
