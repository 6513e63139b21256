//! A construction's program, with what Watch adds to it.

use std::rc::Rc;

use app::{route::run_link, views::watch::Command};
use code::{Array, Breakpoints, Listing, Program, Syntax};
use model::{
    choice::Choice,
    code_lines::Position,
    construction::Construction,
    replay::{Change, Replay},
    square::LARGEST_DRAWN,
};
use runs::Dialect;
use words::Message;
use yew::prelude::*;

use crate::{
    board::code::{Code, download},
    browser::address,
    widgets::{Icon, Menu, Page},
};

pub fn code(
    page: &Page,
    construction: &Construction,
    program: &Rc<Program>,
    position: Position,
    breakpoints: Breakpoints,
) -> Html {
    let (order, largest) = (construction.order(), program.listing.largest_order);
    let note = match construction.change(position.shown.end) {
        _ if order > largest => Message::new("listing-too-large").number("largest", largest),
        _ if program.steps.is_empty() => Message::new("listing-large").number("largest", LARGEST_DRAWN),
        None => Message::new("listing-start").number("first", page.words.index(0)),
        Some(Change::Turn(_)) => "listing-turn".into(),
        Some(_) => "listing-mark".into(),
    };
    let small_print =
        construction.has_own_numbers().then(|| Message::new("numbers-code").number("cells", order.pow(2)));
    let on_breakpoint = page.with(|(line, is_on)| Command::SetBreakpoint(line, is_on));
    let tools = tools(page, construction, &program.listing);
    html!(<Code {program} {position} {breakpoints} {on_breakpoint} {note} {small_print} {tools} />)
}

fn tools(page: &Page, construction: &Construction, listing: &Listing) -> Html {
    let (words, syntax) = (&page.words, listing.syntax);
    let arrays = Listing::arrays(&construction.trace, syntax);
    let on_choose = page.with(|id: String| Command::SetArray(Array::from_id(&id).unwrap_or_default()));
    let (shown, order, page_now) = (listing.clone(), construction.order(), page.clone());
    // Not a link, since its address would be made anew at every step.
    let edit = move |_| {
        address::follow(&page_now.href(run_link(&shown.text(&page_now.words), Dialect::Guessed).with("input", order)))
    };
    html! {
        <>
            if syntax != Syntax::Java {
                <button type="button" class="button" data-testid="edit-and-run" onclick={edit}>{ words.say("run-edit-listing") }</button>
            }
            if arrays.len() > 1 {
                <Menu name={Array::KEY} label={words.say(Array::KEY)} value={listing.array.id()} {on_choose}>
                    { for arrays.iter().map(|array| html!(<option value={array.id()}>{ words.say(array.label()) }</option>)) }
                </Menu>
            }
            <button type="button" class="button" title={words.say("listing-any-order-hint")}
                onclick={download(words, move || Listing::any_order(syntax))}>
                { Icon::Save.view() }{ words.say("listing-any-order") }
            </button>
        </>
    }
}
