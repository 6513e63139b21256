use std::rc::Rc;

use app::{
    AppState,
    views::check::{Command, class},
};
use check::marking::{Column, Mark, Outcome, test_names};
use model::choice::Choice;
use words::Message;
use yew::prelude::*;

use crate::{
    browser::scroll,
    widgets::{Icon, use_page},
};

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub app: Rc<AppState>,
    /// Only enough to go from file to file.
    #[prop_or_default]
    pub is_brief: bool,
}

/// A row for each file. A file's name opens it.
#[component]
pub fn Table(TableProps { app, is_brief }: &TableProps) -> Html {
    let (page, state) = (use_page(), &app.views.check);
    let (words, class, open_row) = (&page.words, &state.class, use_node_ref());
    let marks = &state.marks();
    use_effect_with((open_row.clone(), state.open_file.clone(), marks.is_some()), |(row, ..)| scroll::reveal(row));
    let Some(marks) = marks else {
        return html!(<section class="batch" data-testid="batch"><p class="busy" role="status">{ words.say("check-busy") }</p></section>);
    };
    let tests = if *is_brief { Vec::new() } else { test_names(marks.iter()) };
    // With an assignment, its tests and the causes above the table take the place of a sentence in each row.
    let columns =
        if *is_brief || !tests.is_empty() { &[Column::File, Column::Outcome, Column::Found] } else { Column::ALL };
    let result = |mark: &Mark, test: &Message| {
        let outcome = mark.result_of(test);
        html! {
            <td class="test" data-result={outcome.map(Outcome::id)}>
                { for outcome.map(|outcome| html!(<>{ icon(outcome).view() }<span class="unseen">{ words.say(outcome.label()) }</span></>)) }
            </td>
        }
    };
    let heading = |&column: &Column| {
        let direction = if class.sorting.is_reversed { "descending" } else { "ascending" };
        html! {
            <th scope="col" class={column.id()} aria-sort={(class.sorting.column == column).then_some(direction)}>
                <button type="button" onclick={page.on(Command::Class(class::Command::Sort(column)))}>{ words.say(column.label()) }</button>
            </th>
        }
    };
    let cell = |mark: &Mark, column: Column| {
        let text = mark.text(words, column);
        match column {
            Column::File => html! {
                <th scope="row" class="file">
                    if let Some(link) = state.program_link(&mark.name) {
                        <button type="button" class="text-button" onclick={page.on(app::Command::OpenPrivately(link))}>{ text }</button>
                    } else {
                        <button type="button" class="text-button" onclick={page.on(Command::Open(mark.name.clone(), mark.reading))}>{ text }</button>
                    }
                </th>
            },
            Column::Outcome => html!(<td class="result">{ icon(mark.outcome).view() }{ text }</td>),
            Column::Found if !tests.is_empty() && mark.outcome != Outcome::Right => html! {
                <td class="found"><details><summary>{ text }</summary>{ mark.text(words, Column::Detail) }</details></td>
            },
            _ => html!(<td class={column.id()}>{ text }</td>),
        }
    };
    let row = |mark: &Mark| {
        let is_open = state.open_file.as_ref() == Some(&mark.name);
        let remove = page.on(Command::Class(class::Command::Remove(mark.name.clone())));
        html! {
            <tr key={mark.name.clone()} ref={if is_open { open_row.clone() } else { NodeRef::default() }} data-file={mark.name.clone()}
                data-result={mark.outcome.id()} data-verdict={mark.verdict.clone()} aria-current={is_open.then_some("true")}>
                { for columns.iter().map(|&column| cell(mark, column)) }
                { for tests.iter().map(|test| result(mark, test)) }
                if !is_brief {
                    <td class="remove">{ Icon::Bin.button(words.say(Message::new("class-remove").text("name", &mark.name)), remove) }</td>
                }
            </tr>
        }
    };
    let mut rows = class.sorted(words, marks);
    rows.retain(|mark| class.shows(words, mark));
    html! {
        <section class={classes!("batch", is_brief.then_some("brief"))} data-testid="batch">
            <table>
                <thead><tr>{ for columns.iter().map(heading) }{ for tests.iter().map(|test| html!(<th scope="col" class="test">{ words.say(test.clone()) }</th>)) }if !is_brief { <td class="remove" /> }</tr></thead>
                <tbody>{ for rows.iter().copied().map(row) }</tbody>
            </table>
            if rows.is_empty() {
                <p role="status">{ words.say("class-none-found") }</p>
            }
        </section>
    }
}

fn icon(outcome: Outcome) -> Icon {
    match outcome {
        Outcome::Right => Icon::Tick,
        Outcome::Wrong => Icon::Close,
        Outcome::NotRun | Outcome::Unreadable => Icon::Dots,
    }
}
