//! The list of a teacher's own puzzles, with what is wrong with any.

use std::rc::Rc;

use app::{
    AppState,
    route::{Link, edit_own_link},
    setup::SetCommand,
    share::pupils_url,
    views::worksheets::Command,
};
use model::choice::Choice;
use solve::{Count, Puzzle};
use words::Message;
use yew::prelude::*;

use crate::{
    browser::host,
    widgets::{CopyButton, Icon, Page},
};

/// `puzzles` are those that could be read, once they are solved.
pub fn own_puzzles(page: &Page, app: &AppState, puzzles: &[Rc<Puzzle>]) -> Html {
    let (words, sheet) = (&page.words, &app.views.worksheets);
    let (unreadable, mut solved) = (sheet.set.unreadable(), puzzles.iter());
    let mut item = |index: usize, link: Link| {
        let cause = unreadable.iter().find(|found| found.0 == index).map(|found| found.1.clone());
        let count = if cause.is_some() { None } else { solved.next().map(|puzzle| puzzle.count) };
        let name = Message::new(count.map_or("puzzle-number".into(), |count| format!("own-count-{}", count.id())));
        let is_warning = cause.is_some() || count.is_some_and(|count| count != Count::One);
        let remove = words.say(Message::new("own-remove").number("index", index as u64 + 1));
        html! {
            <li class={classes!(is_warning.then_some("refusal"))} data-count={count.map(Choice::id)}>
                <a href={page.href(link)}>{ words.say(cause.unwrap_or(name.number("index", index as u64 + 1))) }</a>
                { Icon::Close.button(remove, page.on(Command::Set(SetCommand::Remove(index)))) }
            </li>
        }
    };
    let items: Vec<_> =
        sheet.set.own.iter().enumerate().map(|(index, posed)| item(index, edit_own_link(posed))).collect();
    let hosted = host::for_others(&app.typed_host());
    let url = pupils_url(&hosted.clone().unwrap_or_else(host::here), sheet.on_screen_link(), page.language);
    html! {
        <div>
            <p hidden={!items.is_empty()}>{ words.say("own-none") }</p>
            <ul class="own-puzzles" data-testid="own-puzzles">{ for items }</ul>
            <div class="actions">
                <a class="button" href={page.href(Link::to("solve"))}>{ words.say("own-add") }</a>
                if !puzzles.is_empty() {
                    <CopyButton label={words.say("own-copy")} text={url} />
                }
            </div>
            <p class="small-print" hidden={puzzles.is_empty() || hosted.is_some()}>{ words.say("own-local") }</p>
        </div>
    }
}
