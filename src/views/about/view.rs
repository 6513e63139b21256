use std::rc::Rc;

use app::{AppState, route::Link};
use words::Message;
use yew::prelude::*;

use super::licences::Licences;
use crate::{
    browser::release,
    widgets::{AppProps, Problems, SingleFile, use_page},
};

pub fn draw(app: &Rc<AppState>) -> Html {
    html!(<About {app} />)
}

#[component]
fn About(AppProps { app }: &AppProps) -> Html {
    let page = use_page();
    let words = &page.words;
    let heading = |id: &'static str| html!(<h3>{ words.say(id) }</h3>);
    let paragraph = |id: &'static str| html!(<p>{ words.say(id) }</p>);
    html! {
        <main class="about" data-testid="about">
            <Problems problems={app.problems.clone()} />
            <div class="about-opening">
                <h2>{ words.say("about-title") }</h2>
                { paragraph("about-what") }
                <p class="small-print">{ words.say(Message::new("about-version").text("version", env!("CARGO_PKG_VERSION"))) }</p>
            </div>
            <section class="card">
                { heading("about-stick") }
                if let Some(href) = release::single_file() {
                    { paragraph("about-stick-how") }
                    <SingleFile {href} />
                } else if release::is_single_file() {
                    { paragraph("about-stick-this") }
                } else {
                    { paragraph("about-stick-how") }
                }
            </section>
            <section class="card">
                { heading("about-site") }
                { paragraph("about-site-how") }
                if let Some(href) = release::downloads_page() {
                    <div class="actions"><a class="button" {href} rel="noreferrer">{ words.say("about-downloads") }</a></div>
                }
            </section>
            <section class="card">
                { heading("about-stored") }
                <ul>
                    <li>{ words.say("about-stored-work") }</li>
                    <li>{ words.say("about-stored-texts") }</li>
                    if !release::is_single_file() {
                        <li>{ words.say("about-stored-page") }</li>
                    }
                </ul>
                { paragraph("about-stored-remove") }
                <div class="actions"><a class="button" href={page.href(Link::to("work"))}>{ words.say("view-work") }</a></div>
            </section>
            <section class="card">
                { heading("about-sent") }
                { paragraph("about-sent-how") }
                { paragraph("about-sent-links") }
            </section>
            <Licences />
        </main>
    }
}
