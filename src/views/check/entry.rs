use std::rc::Rc;

use app::views::check::Command;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use super::controls::{file_button, method_menu};
use crate::widgets::{AppProps, use_page};

/// Browsers take seconds to lay out a text area with more than this, and then lag at every key.
const MOST_SHOWN: usize = 400_000;
const START_SHOWN: usize = 20_000;

/// The text box, and the other ways to fill it.
#[component]
pub fn Entry(AppProps { app }: &AppProps) -> Html {
    let (page, state) = (use_page(), &app.views.check);
    let (words, change) = (&page.words, page.with(|command: Command| command));
    let area = use_node_ref();
    let is_long = state.text.len() > MOST_SHOWN;

    let node = area.clone();
    use_effect_with(state.text.clone(), move |text| {
        let end = if is_long { (START_SHOWN..).find(|&at| text.is_char_boundary(at)) } else { None };
        let shown = &text[..end.unwrap_or(text.len())];
        // Setting the same text again would lose the caret and the browser's own undo.
        if let Some(area) = node.cast::<HtmlTextAreaElement>().filter(|area| is_long || area.value() != shown) {
            area.set_value(shown);
        }
    });

    let oninput = change
        .reform(|event: InputEvent| Command::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value().into()));
    let onpaste = change.filter_reform(move |event: Event| {
        let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?;
        (is_long || text.len() > MOST_SHOWN).then(|| {
            event.prevent_default();
            Command::Replace(text.into())
        })
    });
    html! {
        <div class="check-entry off-paper">
            <textarea ref={area} class="field" data-testid="check-input" wrap="off" spellcheck="false" autocapitalize="off"
                autocomplete="off" readonly={is_long} aria-label={words.say("check-input")}
                placeholder={words.say("check-placeholder")} {oninput} onpaste={move |event| _ = onpaste.emit(event)} />
            <div class="actions">
                { file_button(&page, "check-files", false) }
                if page.has_settings() {
                    { method_menu(&page, state, "check-meant", "check-meant-any") }
                }
                <button type="button" class="button" hidden={state.text.is_empty()} onclick={change.reform(|_| Command::Replace(Rc::default()))}>
                    { words.say("check-clear") }
                </button>
            </div>
            <div class="small-print">
                if state.replaced.is_some() {
                    <button type="button" class="text-button" onclick={change.reform(|_| Command::Undo)}>{ words.say("check-undo") }</button>
                }
                if is_long {
                    <p>{ words.say("check-long") }</p>
                }
            </div>
        </div>
    }
}
