//! What is said of a run: its finding, the compiler's warnings, and its output.

use app::{Command, examine::Examined, route::Link};
use model::choice::Choice;
use yew::prelude::*;

use crate::widgets::Page;

pub fn finding(page: &Page, examined: &Examined) -> Html {
    let (words, finding) = (&page.words, &examined.study.finding);
    html! {
        <div class={classes!("finding", finding.is_right().then_some("right"))} data-testid="finding" role="status" data-kind={finding.kind.id()}
            data-line={finding.line.map(|line| line.to_string())} data-number={finding.number.map(|number| number.to_string())}>
            <h2>{ words.say(finding.name()) }</h2>
            <p>{ words.say_all(finding.sentences.iter().cloned()) }</p>
            if !finding.quoted.is_empty() {
                <code lang="en">{ &finding.quoted }</code>
            }
            <ul class="warnings" hidden={examined.study.warnings.is_empty()}>
                for warning in &examined.study.warnings {
                    <li>{ words.say(warning.clone()) }</li>
                }
            </ul>
        </div>
    }
}

/// A checker's output is not meant to hold a square.
pub fn output(page: &Page, examined: &Examined, is_of_checker: bool) -> Html {
    let (words, output, errors) = (&page.words, &examined.recording.output, &examined.recording.errors);
    let verdict = match &examined.printed {
        Some(Ok(checked)) => words.say_all(
            checked.reading.notes.iter().cloned().chain([checked.verdict_on_all().unwrap_or(checked.summary())]),
        ),
        Some(Err(cause)) => words.say(cause.clone()),
        None => String::new(),
    };
    html! {
        <section class={classes!("program-output", examined.study.finding.heading.is_some().then_some("first"))} hidden={output.is_empty() && errors.is_empty()}>
            <h3>{ words.say("run-output") }</h3>
            <pre data-testid="program-output" tabindex="0" role="group" aria-label={words.say("run-output")}>{ output }</pre>
            if !errors.is_empty() {
                <h3>{ words.say("run-errors") }</h3>
                <pre tabindex="0" role="group" aria-label={words.say("run-errors")}>{ errors }</pre>
            }
            <p hidden={is_of_checker}>
                { verdict }{ " " }
                <button type="button" class="text-button" onclick={page.on(Command::OpenPrivately(Link::to("check").with("text", output)))}>{ words.say("run-open-in-check") }</button>
            </p>
        </section>
    }
}
