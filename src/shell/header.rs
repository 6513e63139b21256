use lesson::{Command, views::View};
use model::choice::Choice;
use words::Language;
use yew::prelude::*;

use crate::{
    browser::address,
    widgets::{ChoiceMenu, Icon, LessonProps, Menu, Overlay, nothing, use_page},
};

#[component]
pub fn Header(LessonProps { lesson }: &LessonProps) -> Html {
    let page = use_page();
    if lesson.is_presenting || (lesson.view == View::Watch && lesson.views.watch.settings.is_embedded) {
        return nothing();
    }
    // The current view needs no link, and so a step changes nothing below.
    let link = |&view: &View| {
        (view != lesson.view.tab() || lesson.is_at_door).then(|| page.href(lesson.tab(lesson.last_under(view))))
    };
    let links: Vec<_> = View::ALL.iter().filter(|&&view| view.tab() == view).map(|view| (*view, link(view))).collect();
    html!(<Bar current={lesson.view.tab()} {links} has_steps={lesson.part().show().is_some()} />)
}

#[derive(Properties, PartialEq)]
struct BarProps {
    current: View,
    /// One for each tab.
    links: Vec<(View, Option<String>)>,
    has_steps: bool,
}

/// The views are tabs, or a menu where there is no room for those. About is only in the menu.
/// A pupil gets only the language.
#[component]
fn Bar(BarProps { current, links, has_steps }: &BarProps) -> Html {
    let page = use_page();
    let words = &page.words;
    let on_choose = {
        let links = links.clone();
        move |id: String| {
            links
                .iter()
                .filter(|(view, _)| view.id() == id)
                .flat_map(|(_, link)| link)
                .for_each(|link| address::follow(link))
        }
    };
    html! {
        <header class={classes!("header", page.room.is_pupil.then_some("for-pupils"))}>
            if page.room.is_pupil {
                <h1>{ words.say("title") }</h1>
            } else {
                <h1><a href="#">{ words.say("title") }</a></h1>
                <nav aria-label={words.say("view")}>
                    for (view, link) in links.iter().filter(|(view, _)| *view != View::About) {
                        <a href={link.clone()} aria-current={(view == current).then_some("page")}>{ words.say(view.label()) }</a>
                    }
                    <Menu name={View::KEY} label={words.say(View::KEY)} value={current.id()} {on_choose}>
                        { for links.iter().map(|(view, _)| html!(<option value={view.id()}>{ words.say(view.label()) }</option>)) }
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
            <span class="language">
                { Icon::Language.view() }
                <ChoiceMenu<Language> value={page.language} on_choose={page.send.reform(Command::SetLanguage)} />
            </span>
        </header>
    }
}
