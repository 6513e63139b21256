use app::{
    Command,
    share::{self, Qr},
    spec::Role,
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::add_slide::AddSlide;
use crate::{
    browser::host,
    widgets::{AppProps, CopyButton, Dialog, Page, TextField, qr_code, use_page},
};

#[component]
pub fn Share(AppProps { app }: &AppProps) -> Html {
    let Page { words, send, .. } = use_page();
    let (spec, typed_host) = (app.spec(), app.typed_host());
    // A half-typed address is not yet a mistake.
    let is_typing = use_state_eq(|| false);
    let is_qr_large = use_state(|| false);

    let hosted = (host::is_local() && !typed_host.trim().is_empty()).then(|| host::read(&typed_host));
    let page = hosted.clone().and_then(Result::ok).unwrap_or_else(host::here);
    let is_for_pupils = use_state_eq(|| spec.role == Role::Task);
    let link = if *is_for_pupils { app.pupils_link() } else { app.shared_link() };
    let url = share::url(&page, link.clone(), app.language);
    let (for_pupils, will_be) = (is_for_pupils.setter(), !*is_for_pupils);
    let frame = share::iframe(&page, link, app.language, &words.say(spec.title));
    let qr = use_memo(url.clone(), |url| Qr::new(url));

    let on_type = {
        let is_typing = is_typing.setter();
        move |typed: String| {
            send.emit(Command::SetHost(typed));
            is_typing.set(true);
        }
    };
    let stop_typing = is_typing.setter();
    let show_large = |is_large| {
        let setter = is_qr_large.setter();
        Callback::from(move |()| setter.set(is_large))
    };
    let select_all = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let complaint = if *is_typing { None } else { hosted.clone().and_then(Result::err) };
    html! {
        <>
            <Dialog title={words.say("share")}  class="wide">
                if host::is_local() {
                    <section class="local-note">
                        <p>{ words.say(if matches!(hosted, Some(Ok(_))) { "share-local-hosted" } else { "share-local" }) }</p>
                        <label>
                            <span class="label">{ words.say("share-host") }</span>
                            <TextField name="host" inputmode="url" value={typed_host.to_string()} is_refused={complaint.is_some()}
                                {on_type} on_finish={move |()| stop_typing.set(false)} />
                        </label>
                        if let Some(message) = complaint {
                            <p class="refusal" data-testid="problem" role="alert">{ words.say(message) }</p>
                        }
                    </section>
                }
                <div class="share-columns">
                    <div>
                        <section>
                            <label class="choice" hidden={spec.role == Role::Lesson}>
                                <input type="checkbox" checked={*is_for_pupils} onchange={move |_| for_pupils.set(will_be)} />
                                { words.say("share-for-pupils") }
                            </label>
                            <label>
                                <span class="label">{ words.say(if spec.role == Role::Lesson { "share-link-lesson" } else { "share-link" }) }</span>
                                <input class="field" type="text" readonly=true value={url.clone()} onfocus={select_all} />
                            </label>
                            <div class="actions"><CopyButton label={words.say("share-copy-link")} text={url.clone()} class="primary" /></div>
                            if let Some(left_out) = app.activity().left_out() {
                                <p class="left-out">{ words.say(left_out) }</p>
                            }
                        </section>
                        <section>
                            <label>
                                <span class="label">{ words.say("share-embed") }</span>
                                <input class="field" type="text" readonly=true value={frame.clone()} onfocus={select_all} />
                            </label>
                            <div class="actions"><CopyButton label={words.say("share-copy-embed")} text={frame} /></div>
                        </section>
                        if spec.role.can_be_slide() && app.running.is_none() {
                            <AddSlide {app} />
                        }
                    </div>
                    <section class="qr-column">
                        if let Some(qr) = &*qr {
                            { qr_code(&words, qr) }
                            <button type="button" class="button" onclick={show_large(true).reform(|_| ())}>
                                { words.say("share-qr-large") }
                            </button>
                        } else {
                            <p class="refusal">{ words.say("share-qr-too-long") }</p>
                        }
                    </section>
                </div>
            </Dialog>
            if let (Some(qr), true) = (&*qr, *is_qr_large) {
                <Dialog title={words.say("share-qr-title")} class="whole-screen" on_close={show_large(false)}>
                    { qr_code(&words, qr) }
                    <p class="address">{ url }</p>
                    if host::is_local() && !matches!(hosted, Some(Ok(_))) {
                        <p class="refusal">{ words.say("share-qr-local") }</p>
                    }
                </Dialog>
            }
        </>
    }
}
