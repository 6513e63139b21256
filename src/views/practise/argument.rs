use scene::show::Show;
use yew::prelude::*;

use crate::{
    board::{Board, slide_caption},
    widgets::{AppProps, set_fields::numbers_button, use_page},
};

/// Why the square of order 3 is as it is.
#[component]
pub fn Argument(AppProps { app }: &AppProps) -> Html {
    let (page, player) = (use_page(), &app.views.practise.argument.player);
    html! {
        <>
            if page.has_settings() {
                <div class="setup actions">{ numbers_button(&page) }</div>
            }
            <p class="prompt caption long" data-testid="caption" aria-live="polite">{ slide_caption(&page.words, player, app.lit_line) }</p>
            <Board show={Show::from(player.clone()).showing(page.layers)} lit_line={app.lit_line} />
        </>
    }
}
