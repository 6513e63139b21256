use magic_squares_core::Line;
use model::{addition::addition, player::Player, replay::Conclusion};
use scene::show::{Show, conclusion};
use web_sys::HtmlElement;
use words::{Message, Span, Words};
use yew::prelude::*;

use crate::{
    browser::size::use_size,
    widgets::{Icon, sentence, use_page},
};

/// The scales that a text is tried at, until it fits its box.
const SCALES: [&str; 6] = ["1", "0.93", "0.86", "0.79", "0.72", "0.62"];

#[derive(Properties, PartialEq)]
pub struct CaptionProps {
    pub show: Show,
    pub lit_line: Option<Line>,
    /// A line under the sentence.
    #[prop_or_default]
    pub notice: Option<Message>,
    /// Something that the user is asked to do, which covers the sentence.
    #[prop_or_default]
    pub request: Option<Message>,
    /// A slide's, in the sentence's place.
    #[prop_or_default]
    pub title: Option<String>,
}

/// For a view that sets the caption in its own text: the slide's sentence, or a lit line's addition.
pub fn slide_caption(words: &Words, player: &Player, lit_line: Option<Line>) -> Html {
    let addition = lit_line.map(|line| words.sentence(addition(words, &*player.replay, line, player.step())));
    sentence(&addition.unwrap_or_else(|| player.caption(words).sentence))
}

/// This step's sentence, in a box that keeps its height. While a sum is pointed at, its addition
/// covers the sentence.
#[component]
pub fn Caption(CaptionProps { show, lit_line, notice, request, title }: &CaptionProps) -> Html {
    let (words, player) = (use_page().words, &show.player);
    let (replay, mut caption) = (&*player.replay, player.caption(&words));
    if let Some(text) = title.clone() {
        (caption.reason, caption.sentence) = ("title", vec![Span { text, is_stressed: false }]);
    }
    let cover = lit_line.map(|line| addition(&words, replay, line, player.step())).or(request.clone());
    // The verdict waits for the last numbers to land.
    let flight = player.motion().map(|motion| motion.duration);
    html! {
        <div class={classes!("caption-box", player.question().map(|_| "asking"))}>
            // Autoplay would talk over itself. With questions it makes one move and stops.
            <div class="caption-live" aria-live={if player.is_playing() && !player.pacing.asks_first { "off" } else { "polite" }} aria-atomic="true">
                <Fitted>
                    <p class="caption" data-testid="caption" data-reason={caption.reason}>
                        { sentence(&caption.sentence) }
                        if let Some(Conclusion { is_magic, message }) = conclusion(replay, player.step(), show.layers) {
                            { " " }
                            <span class={classes!("confirmation", (!is_magic).then_some("failed"))} ~style={flight.map(|flight| format!("--flight:{flight:.0}ms")).unwrap_or_default()}>
                                { if is_magic { Icon::Tick } else { Icon::Close }.view() }{ words.say(message) }
                            </span>
                        }
                    </p>
                    if let Some(notice) = notice.clone() {
                        <p class="notice">{ words.say(notice) }</p>
                    }
                </Fitted>
            </div>
            if let Some(cover) = cover {
                <div class="addition"><Fitted><p>{ sentence(&words.sentence(cover)) }</p></Fitted></div>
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
