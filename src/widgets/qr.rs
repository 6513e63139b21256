use app::share::Qr;
use words::Words;
use yew::prelude::*;

/// Black on white in every theme, which is what scanners expect.
pub fn qr_code(words: &Words, qr: &Qr) -> Html {
    html! {
        <svg class="qr" role="img" aria-label={words.say("share-qr")} viewBox={format!("0 0 {0} {0}", qr.side)} shape-rendering="crispEdges">
            <rect width={qr.side.to_string()} height={qr.side.to_string()} fill="#fff" />
            <path d={qr.path.clone()} fill="#000" />
        </svg>
    }
}
