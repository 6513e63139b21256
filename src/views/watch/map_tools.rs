use std::rc::Rc;

use app::{
    jobs::JobResult,
    views::watch::{Command, Verified},
};
use model::construction::Construction;
use scene::map::find;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    board::{Task, Tasks},
    widgets::use_page,
};

#[derive(Properties, PartialEq)]
pub struct MapToolsProps {
    pub construction: Rc<Construction>,
    pub step: u64,
}

/// Finding, verifying and saving, for a square that is too large to see at once.
#[component]
pub fn MapTools(MapToolsProps { construction, step }: &MapToolsProps) -> Html {
    let page = use_page();
    let (words, field, refusal) = (&page.words, use_node_ref(), use_state_eq(|| None));
    let forget = refusal.setter();
    use_effect_with((construction.clone(), *step), move |_| forget.set(None));
    let onsubmit = {
        let (field, construction, step, send, refusal) =
            (field.clone(), construction.clone(), *step, page.send.clone(), refusal.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let text = field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
            let found = find(&construction, step, &text);
            if let Ok(cell) = found {
                // The map goes to a cell when it becomes the selected one, which it may be already.
                for command in [Command::Follow(false), Command::Select(None), Command::Select(Some(cell))] {
                    send.emit(command.into());
                }
            }
            refusal.set(found.err());
        }
    };
    html! {
        <div class="map-tools">
            <form class="fields off-paper" {onsubmit}>
                <input ref={field} class="field" type="text" name="find" autocomplete="off" aria-label={words.say("find-label")} placeholder={words.say("find-label")} />
                <button class="button">{ words.say("find") }</button>
            </form>
            if let Some(message) = (*refusal).clone() {
                <p class="refusal" data-testid="problem" role="alert">{ words.say(message) }</p>
            }
            <Tasks {construction} offered={&[Task::Verify, Task::Csv][..]} on_verified={page.on_job_done.reform(|()| JobResult::new(Verified))} />
            <p class="small-print off-paper">{ words.say("map-hint") }</p>
        </div>
    }
}
