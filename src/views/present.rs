use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{body, document},
};
use magic_squares_lesson::{
    describe,
    lesson::Command,
    settings::{Choice, Panel},
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{ViewProps, board, controls};
use crate::components::{Caption, ChoiceMenu, CurrentPanel, Icon, Overlay, Picker, Problems, use_page};

/// How long the controls stay after the pointer has stopped.
const AWAKE_MS: u32 = 3000;
/// Up to this order the digits can be read from the back row, and nothing may take their room.
const LARGEST_FOR_BACK_ROW: u32 = 10;

/// The Watch view for a projector: the board, the caption, and the current rule or the chosen panel.
#[component]
pub fn Present(ViewProps { lesson }: &ViewProps) -> Html {
    let page = use_page();
    let (words, trace) = (&page.words, &lesson.trace);
    let is_awake = use_awake();
    let class = classes!(
        "present",
        format!("showing-{}", lesson.settings.panel.id()),
        is_awake.then_some("awake"),
        (trace.order() > LARGEST_FOR_BACK_ROW).then_some("large-order")
    );
    html! {
        <main {class} style={format!("--order:{}", trace.order())}>
            <h1 class="present-title">{ words.say(describe::title(trace)) }</h1>
            { board(lesson) }
            <Caption {lesson} />
            <Problems problems={lesson.problems.clone()} />
            <CurrentPanel {trace} shown={lesson.player.shown()} panel={lesson.settings.panel} />
            <div class="present-tools">
                <div class="present-choices">
                    <Picker {trace} refused_order={lesson.refused_order.clone()} />
                    <ChoiceMenu<Panel> value={lesson.settings.panel} on_choose={page.send.reform(Command::SetPanel)} />
                    { Icon::Share.labelled_button(words.say("share"), page.opens(Overlay::Share)) }
                    { Icon::Close.labelled_button(words.say("present-stop"), page.on(Command::Present(false))) }
                </div>
                { controls(lesson) }
            </div>
            if lesson.is_blank {
                <button type="button" class="blank" aria-label={words.say("present-resume")} onclick={page.on(Command::ToggleBlank)} />
            }
        </main>
    }
}

/// Whether a pointer, a finger or the focus has moved in the last few seconds.
#[hook]
fn use_awake() -> bool {
    let is_awake = use_state_eq(|| false);
    let timer = use_mut_ref(|| None);
    let setter = is_awake.setter();
    use_effect_with((), move |()| {
        let listen = |event| {
            let (setter, timer) = (setter.clone(), timer.clone());
            EventListener::new(&body(), event, move |event| {
                // A finger wakes the controls with its click, or that click would land on them.
                if event
                    .dyn_ref::<PointerEvent>()
                    .is_some_and(|event| event.type_() == "pointermove" && event.pointer_type() == "touch")
                {
                    return;
                }
                setter.set(true);
                let setter = setter.clone();
                *timer.borrow_mut() = Some(Timeout::new(AWAKE_MS, move || {
                    drop_clicked_focus();
                    setter.set(false);
                }));
            })
        };
        let listeners = ["pointermove", "click", "focusin"].map(listen);
        move || drop(listeners)
    });
    *is_awake
}

/// The controls stay while they have the focus, which only someone using the keyboard wants.
fn drop_clicked_focus() {
    let clicked = document().query_selector(".present-tools :focus:not(:focus-visible)").ok().flatten();
    if let Some(element) = clicked.filter(|element| element.tag_name() != "SELECT") {
        let _ = element.unchecked_into::<HtmlElement>().blur();
    }
}
