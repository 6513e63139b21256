use app::share::{Qr, pupils_url};
use yew::prelude::*;

use crate::{
    browser::host,
    widgets::{AppProps, nothing, qr_code, slide_title, use_page},
};

/// A task for pupils, as a QR code that can be scanned from the back row.
#[component]
pub fn CodeSlide(AppProps { app }: &AppProps) -> Html {
    let words = use_page().words;
    let Some(run) = &app.running else { return nothing() };
    let hosted = host::for_others(&app.typed_host());
    let url = pupils_url(&hosted.clone().unwrap_or_else(host::here), run.slide().link.clone(), app.language);
    html! {
        <main class="code-slide">
            <div class="code-picture">
                if let Some(qr) = Qr::new(&url) {
                    { qr_code(&words, &qr) }
                } else {
                    <p class="refusal">{ words.say("share-qr-too-long") }</p>
                }
            </div>
            <div class="code-words">
                <h1 class="slide-title">{ slide_title(&words, app).unwrap_or_else(|| words.say("slide-scan")) }</h1>
                <a class="address" href={url.clone()} target="_blank">{ url }</a>
                if hosted.is_none() {
                    <p class="refusal">{ words.say("slide-local") }</p>
                }
            </div>
        </main>
    }
}
