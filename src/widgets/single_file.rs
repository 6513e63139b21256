use yew::prelude::*;

use super::page::use_page;
use crate::browser::{files, release::fetch_bytes};

#[derive(Properties, PartialEq)]
pub struct SingleFileProps {
    pub href: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Download {
    Idle,
    OnItsWay,
    Failed,
}

/// Saves the whole page as one file. It is fetched here, so that a host's error page is never saved in its place.
#[component]
pub fn SingleFile(SingleFileProps { href }: &SingleFileProps) -> Html {
    let (words, download) = (use_page().words, use_state_eq(|| Download::Idle));
    let onclick = {
        let (name, download) = (href.clone(), download.clone());
        move |event: MouseEvent| {
            event.prevent_default();
            if *download == Download::OnItsWay {
                return;
            }
            download.set(Download::OnItsWay);
            let (name, download) = (name.clone(), download.setter());
            yew::platform::spawn_local(async move {
                let saved = fetch_bytes(&name).await.and_then(|bytes| files::save(&name, "text/html", &bytes).ok());
                download.set(if saved.is_some() { Download::Idle } else { Download::Failed });
            });
        }
    };
    html! {
        <div class="actions">
            <a class="button" href={href.clone()} download="" {onclick}>{ words.say("export-download") }</a>
            if *download == Download::OnItsWay {
                <p class="small-print" role="status">{ words.say("run-stage-fetching") }</p>
            } else if *download == Download::Failed {
                <p class="refusal" role="alert">{ words.say("part-failed") }</p>
            }
        </div>
    }
}
