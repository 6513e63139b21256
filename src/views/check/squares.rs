use std::rc::Rc;

use app::views::check::Command;
use check::{Checked, Listed};
use words::Message;
use yew::prelude::*;

use crate::widgets::{Icon, use_page};

/// With more squares than this, the list scrolls, and a button finds the wrong ones.
const MOST_IN_VIEW: usize = 6;

#[derive(Properties, PartialEq)]
pub struct SquaresProps {
    pub checked: Rc<Checked>,
}

/// The verdict on a text with several squares, and the way to each.
#[component]
pub fn Squares(SquaresProps { checked }: &SquaresProps) -> Html {
    let page = use_page();
    let (words, squares) = (&page.words, &checked.squares);
    let Some(verdict) = checked.verdict_on_all() else { return Html::default() };
    let icon = |is_magic| if is_magic { Icon::Tick.view() } else { Icon::Close.view() };
    let are_magic = squares.iter().all(Listed::is_magic);
    let shown = squares.iter().position(|square| square.index == checked.reading.index).unwrap_or(0);
    let next_wrong = squares[shown + 1..].iter().chain(&squares[..shown]).find(|square| !square.is_magic());
    let button = |square: &Listed| {
        let name = Message::new("squares-one").number("n", square.order).number("line", square.line);
        let verdict = Message::new(format!("verdict-{}", square.verdict.map_or("unreadable", |verdict| verdict.id())));
        let label = Message::new("squares-shown").message("square", name.clone()).message("verdict", verdict);
        html! {
            <button type="button" class={classes!("button", square.is_magic().then_some("right"))} aria-label={words.say(label)}
                aria-pressed={(square.index == checked.reading.index).to_string()} onclick={page.on(Command::Choose(square.index))}>
                { icon(square.is_magic()) }{ words.say(name) }
            </button>
        }
    };
    html! {
        <section class="squares">
            <h2 class={classes!(are_magic.then_some("right"))}>{ icon(are_magic) }{ words.say(verdict) }</h2>
            <div class="actions" role="group" aria-label={words.say("squares-list")}>{ for squares.iter().map(button) }</div>
            if let Some(square) = next_wrong && squares.len() > MOST_IN_VIEW {
                <button type="button" class="text-button" onclick={page.on(Command::Choose(square.index))}>
                    { words.say("squares-next-wrong") }
                </button>
            }
        </section>
    }
}
