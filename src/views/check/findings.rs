use std::rc::Rc;

use app::{
    route::collection_link,
    views::check::{Command, Place, offers},
};
use check::{Checked, Finding};
use code::Syntax;
use model::choice::Choice;
use words::Message;
use yew::prelude::*;

use crate::widgets::{Page, sentence, use_page};

#[derive(Properties, PartialEq)]
pub struct FindingsProps {
    pub checked: Rc<Checked>,
    pub place: Option<Place>,
    /// That of the checking program.
    pub syntax: Syntax,
}

/// The flaws, the diagnosis, and how the text was read.
#[component]
pub fn Findings(FindingsProps { checked, place, syntax }: &FindingsProps) -> Html {
    let page = use_page();
    let words = &page.words;
    let (found, reading) = (&checked.diagnosis, &checked.reading);
    html! {
        <div class="findings">
            if !reading.choices.is_empty() {
                <section class="readings">
                    <p>{ words.say("check-readings") }</p>
                    <div class="actions">
                        for (index, name) in &reading.choices {
                            <button type="button" class="button" aria-pressed={(*index == reading.index).to_string()}
                                onclick={page.on(Command::Choose(*index))}>{ words.say(name.clone()) }</button>
                        }
                    </div>
                </section>
            }
            { for place.map(|place| place_among_all(&page, place)) }
            <section class="flaws">
                for flaw in checked.flaws(words) {
                    <p>{ words.say(flaw) }</p>
                }
            </section>
            <section class="diagnosis" data-testid="diagnosis" data-found={found.finding.id()} data-step={found.step.map(|step| step.to_string())}>
                <h3>{ words.say(found.name()) }</h3>
                <p>{ checked.account(words) }</p>
                if let Some(explanation) = checked.explanation(words) {
                    <blockquote>
                        <p class="source">{ words.say(explanation.heading) }</p>
                        <p>{ sentence(&explanation.caption) }</p>
                        if let Some(index) = checked.index() {
                            <p class="source">{ words.say(index) }</p>
                        }
                        if let Some(rule) = &explanation.rule {
                            <p class="source">{ words.say("found-rule") }{ words.say("sentence-gap") }{ sentence(rule) }</p>
                        }
                    </blockquote>
                }
                <div class="actions">
                    for (index, offer) in offers(checked, *syntax, page.display.is_pupil).into_iter().enumerate() {
                        <a class={classes!("button", (index == 0 && (found.step.is_some() || found.finding == Finding::TooFew)).then_some("primary"))}
                            href={page.href(offer.link)}>{ words.say(offer.label) }</a>
                    }
                </div>
            </section>
            if !reading.notes.is_empty() {
                <section class="small-print" data-testid="reading-notes">
                    <h3>{ words.say("check-as-read") }</h3>
                    for note in &reading.notes {
                        <p>{ words.say(note.clone()) }</p>
                    }
                </section>
            }
        </div>
    }
}

fn place_among_all(page: &Page, Place { number, total, group }: Place) -> Html {
    let said = Message::new("check-place").text("group", group.numeral());
    html! {
        <p class="place" data-testid="place" data-place={number.to_string()} data-group={group.number().to_string()}>
            { sentence(&page.words.sentence(said.number("place", number as u64).number("total", total as u64))) }
            { page.words.say("sentence-gap") }
            <a class="text-button" href={page.href(collection_link(4, number))}>{ page.words.say("check-place-link") }</a>
        </p>
    }
}
