use std::rc::Rc;

use magic_squares_lesson::{describe, lesson::Lesson, order::LARGEST_DRAWN, settings::Panel, words::Message};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{icon::Icon, sentence, use_page};
use crate::browser::size::use_size;

/// The scales that a text is tried at, until it fits its box.
const SCALES: [&str; 6] = ["1", "0.93", "0.86", "0.79", "0.72", "0.62"];

#[derive(Properties, PartialEq)]
pub struct CaptionProps {
    pub lesson: Rc<Lesson>,
}

/// This step's sentence, in a box that keeps its height. While a sum is pointed at, its addition
/// covers the sentence.
#[component]
pub fn Caption(CaptionProps { lesson }: &CaptionProps) -> Html {
    let words = use_page().words;
    let (trace, player) = (&lesson.trace, &lesson.player);
    let caption = describe::current(&words, trace, player);
    let addition = lesson.pointed.map(|line| words.sentence(describe::addition(&words, trace, line, player.step())));
    let request = lesson.pointing.map(|id| words.sentence(Message::new(format!("rule-point-{id}"))));
    let addition = addition.or(request);
    let offers_verify = lesson.settings.panel == Panel::Rules && !lesson.settings.is_embedded;
    let awaits_verifying = offers_verify && trace.order() > LARGEST_DRAWN && player.step() == trace.step_count();
    html! {
        <div class={classes!("caption-box", player.question().map(|_| "asking"))}>
            // Autoplay would talk over itself. With questions it makes one move and stops.
            <div class="caption-live" aria-live={if player.is_playing() && !lesson.settings.asks_first { "off" } else { "polite" }} aria-atomic="true">
                <Fitted>
                    <p class="caption" data-testid="caption" data-reason={caption.reason}>
                        { sentence(&caption.sentence) }
                        if let Some(message) = describe::confirmation(trace, player.step(), lesson.settings.layers) {
                            { " " }
                            <span class={classes!("confirmation", (message.id() != "confirmation").then_some("failed"))}>
                                { if message.id() == "confirmation" { Icon::Tick } else { Icon::Close }.view() }{ words.say(message) }
                            </span>
                        }
                    </p>
                    if let Some(notice) = lesson.notice.clone().or(awaits_verifying.then(|| "verify-prompt".into())) {
                        <p class="notice">{ words.say(notice) }</p>
                    }
                </Fitted>
            </div>
            if let Some(addition) = addition {
                <div class="addition"><Fitted><p>{ sentence(&addition) }</p></Fitted></div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FittedProps {
    children: Html,
}

/// Shrinks its text if that would overflow, as a long sentence in a wide system font can.
#[component]
fn Fitted(props: &FittedProps) -> Html {
    let node = use_node_ref();
    use_size(&node);
    let fitted = node.clone();
    use_effect(move || {
        let Some(element) = fitted.cast::<HtmlElement>() else { return };
        for scale in SCALES {
            let _ = element.style().set_property("--fit", scale);
            if element.scroll_height() <= element.client_height() {
                break;
            }
        }
    });
    html!(<div ref={node} class="fitted">{ props.children.clone() }</div>)
}
