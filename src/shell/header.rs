use app::{Command, Overlay, route::Link, spec::Tab, store::Pupil};
use model::choice::Choice;
use words::Language;
use yew::prelude::*;

use crate::{
    browser::address,
    widgets::{AppProps, ChoiceMenu, Icon, Menu, badge, nothing, use_page},
};

#[component]
pub fn Header(AppProps { app }: &AppProps) -> Html {
    let page = use_page();
    if page.is_presenting || page.is_embedded {
        return nothing();
    }
    // The current tab needs no link, and so a step changes nothing below.
    let current = app.spec().tab;
    let link = |tab: Tab| (tab != current || app.is_at_door()).then(|| page.href(app.tab_link(tab)));
    let links: Vec<_> = Tab::ALL.iter().map(|&tab| (tab, link(tab))).collect();
    let pupil = app.store.is_shared().then(|| app.store.pupil());
    html!(<Bar {pupil} {current} {links} has_steps={app.activity().show().is_some()} />)
}

#[derive(Properties, PartialEq)]
struct BarProps {
    current: Tab,
    /// One for each tab.
    links: Vec<(Tab, Option<String>)>,
    has_steps: bool,
    /// `None` for someone who is alone on the device.
    pupil: Option<Pupil>,
}

/// The tabs are a menu where there is no room for them. About is only in the menu.
/// A pupil gets only her work and the language.
#[component]
fn Bar(BarProps { current, links, has_steps, pupil }: &BarProps) -> Html {
    let page = use_page();
    let words = &page.words;
    let on_choose = {
        let links = links.clone();
        move |id: String| {
            links
                .iter()
                .filter(|(tab, _)| tab.id() == id)
                .flat_map(|(_, link)| link)
                .for_each(|link| address::follow(link))
        }
    };
    html! {
        <header class={classes!("header", page.display.is_pupil.then_some("for-pupils"))}>
            if page.display.is_pupil {
                <h1>{ words.say("title") }</h1>
            } else {
                <h1><a href="#">{ words.say("title") }</a></h1>
                <nav aria-label={words.say("view")}>
                    for (tab, link) in links.iter().filter(|(tab, _)| *tab < Tab::Work) {
                        <a href={link.clone()} aria-current={(tab == current).then_some("page")}>{ words.say(tab.label()) }</a>
                    }
                    <Menu name={Tab::KEY} label={words.say(Tab::KEY)} value={current.id()} {on_choose}>
                        { for links.iter().map(|(tab, _)| html!(<option value={tab.id()}>{ words.say(tab.label()) }</option>)) }
                    </Menu>
                </nav>
                <div class="header-tools">
                    <span class="for-keyboards" hidden={!has_steps}>{ Icon::Keyboard.button(words.say("keys"), page.opens(Overlay::Keys)) }</span>
                    { Icon::Display.button(words.say("display"), page.opens(Overlay::Display)) }
                    { Icon::Save.labelled_button(words.say("export"), page.opens(Overlay::Exports)) }
                    { Icon::Share.labelled_button(words.say("share"), page.opens(Overlay::Share)) }
                    { Icon::Present.labelled_button(words.say("present"), page.on(Command::Present(true))) }
                </div>
            }
            <a class={classes!("button", "my-work", pupil.is_none().then_some("alone"))} data-testid="my-work" href={page.href(Link::to(Tab::Work.id()))}
                title={words.say(Tab::Work.label())} aria-current={(*current == Tab::Work).then_some("page")}>
                if let Some(pupil) = pupil {
                    { badge(pupil.badge) }<span class="who">{ words.say(pupil.label()) }</span>
                } else {
                    { Icon::Folder.view() }
                }
                <span class="unseen">{ words.say(Tab::Work.label()) }</span>
            </a>
            <span class="language">
                { Icon::Language.view() }
                <ChoiceMenu<Language> value={page.language} on_choose={page.send.reform(Command::SetLanguage)} />
            </span>
        </header>
    }
}
