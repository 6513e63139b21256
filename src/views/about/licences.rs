use yew::{platform::spawn_local, prelude::*};

use crate::{browser::release::fetch_text, widgets::use_page};

#[derive(PartialEq)]
enum Notices {
    Awaited,
    Arrived(String),
    Failed,
}

/// The notices of all that is shipped. They are long, and so are fetched only when opened.
#[component]
pub fn Licences() -> Html {
    let (words, notices) = (use_page().words, use_state_eq(|| Notices::Awaited));
    let ontoggle = {
        let notices = notices.clone();
        move |_| {
            if !matches!(*notices, Notices::Arrived(_)) {
                let notices = notices.setter();
                spawn_local(async move {
                    notices.set(fetch_text("licences.txt").await.map_or(Notices::Failed, Notices::Arrived));
                });
            }
        }
    };
    html! {
        <details class="licences" {ontoggle}>
            <summary>{ words.say("about-licences") }</summary>
            { match &*notices {
                Notices::Awaited => html!(<p role="status">{ words.say("boot-loading") }</p>),
                Notices::Arrived(text) => html!(<pre lang="en">{ text }</pre>),
                Notices::Failed => html!(<p class="refusal" role="alert">{ words.say("part-failed") }</p>),
            } }
        </details>
    }
}
