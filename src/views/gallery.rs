use std::rc::Rc;

use magic_squares_lesson::{
    check, describe,
    gallery::{EXHIBITS, Showing},
    lesson::Command,
    link::Link,
    settings::View,
    work::Job,
};
use yew::prelude::*;

use super::ViewProps;
use crate::browser::scroll;
use crate::components::{
    Header, Problems, TableBoard,
    check::{Shown, Verdict},
    practice::stepper,
    sentence, use_page,
};

/// Famous squares. Their verdicts and properties come from the checker.
#[component]
pub fn Gallery(ViewProps { lesson }: &ViewProps) -> Html {
    let page = use_page();
    let (words, showing) = (&page.words, lesson.showing);
    let exhibit = showing.exhibit;
    let checked = use_memo(exhibit.id, |_| {
        let text = exhibit.square().table();
        Job::new(async move { check::check(&text, 0, None).await.map(Rc::new) }).finish()
    });
    let shown: UseStateHandle<Shown> = use_state_eq(|| None);
    use_effect_with((shown.setter(), showing), |(shown, _)| shown.set(None));

    let tab = use_node_ref();
    use_effect_with((tab.clone(), exhibit.id), |(tab, _)| scroll::reveal(tab));

    let figure = Rc::new(showing.figure(shown.map(|(property, turn)| property.examples(exhibit.square().order, turn))));
    let addition =
        lesson.pointed.and_then(|line| describe::addition_in(words, &figure.square, figure.totals.as_ref()?, line));
    let in_check = Link { view: View::Check, text: Some(figure.square.table().into()), meant: None, ..lesson.link() };
    let construction = checked
        .as_ref()
        .as_ref()
        .ok()
        .filter(|checked| checked.diagnosis.id == "construction")
        .and_then(|checked| checked.offers().pop());
    html! {
        <>
            <Header {lesson} />
            <main class="practise gallery">
                <nav class="exhibits" aria-label={words.say("view-gallery")}>
                    for other in &EXHIBITS {
                        <a ref={if other == exhibit { tab.clone() } else { NodeRef::default() }} class="button" href={Link { showing: other.plain(), ..lesson.link() }.fragment()} aria-current={(other == exhibit).then_some("true")}>
                            { words.say(other.about("name")) }
                        </a>
                    }
                </nav>
                <div class="practise-notes"><Problems problems={lesson.problems.clone()} /></div>
                <TableBoard {figure} test_id="board" pointed={lesson.pointed} />
                <div class="rest">
                    <p class="caption pattern" data-testid="caption" aria-live="polite">{ sentence(&words.sentence(addition.unwrap_or_else(|| showing.caption()))) }</p>
                    { stepper(&page, showing.pattern, exhibit.pattern_count()) }
                    <p>{ words.say(exhibit.about("story")) }</p>
                    <Verdict result={(*checked).clone()} shown={*shown} on_show={Callback::from({ let shown = shown.setter(); move |now| shown.set(now) })} />
                    <div class="actions">
                        <button type="button" class="button" aria-pressed={showing.has_path.to_string()}
                            onclick={page.on(Command::Show(Showing { has_path: !showing.has_path, ..showing }))}>{ words.say("gallery-path") }</button>
                        <a class="button" href={in_check.fragment()}>{ words.say("gallery-check") }</a>
                        if let Some(offer) = construction {
                            <a class="button" href={Link { language: Some(words.language()), ..offer.link }.fragment()}>{ words.say("gallery-build") }</a>
                        }
                    </div>
                    <p class="small-print">{ words.say(exhibit.about("source")) }</p>
                </div>
            </main>
        </>
    }
}
