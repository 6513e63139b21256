use app::{AppState, Command, display::Theme};
use model::choice::Choice;
use scene::layers::Layer;
use words::Message;
use yew::prelude::*;

use crate::widgets::{AppProps, Dialog, Page, use_page};

/// The theme, and what shows on the board.
#[component]
pub fn Display(AppProps { app }: &AppProps) -> Html {
    let page = use_page();
    let words = &page.words;
    html! {
        <Dialog title={words.say("display")} class="beside-board">
            <fieldset>
                <legend>{ words.say(Theme::KEY) }</legend>
                for &theme in Theme::ALL {
                    <label class="choice">
                        <input type="radio" name={Theme::KEY} value={theme.id()} checked={theme == page.display.theme} onchange={page.on(Command::SetTheme(theme))} />
                        { words.say(theme.label()) }
                    </label>
                }
            </fieldset>
            { layers(&page, app) }
        </Dialog>
    }
}

/// A switch for each layer that the view has.
pub fn layers(page: &Page, app: &AppState) -> Html {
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
    let offered = if app.is_at_door() { Vec::new() } else { app.spec().layers };
    let switches: Vec<_> = offered.iter().map(switch).collect();
    html! {
        <fieldset class="in-pairs" hidden={switches.is_empty()}>
            <legend>{ page.words.say("show") }</legend>
            { switches }
        </fieldset>
    }
}
