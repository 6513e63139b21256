use app::assignment::Statement;
use words::Words;
use yew::prelude::*;

/// An assignment's task, without its title.
pub fn statement(words: &Words, Statement { task, rules, input, output, samples, .. }: &Statement) -> Html {
    html! {
        <div class="statement-text" data-testid="statement">
            <p>{ task }</p>
            if let [heading, rules @ ..] = &rules[..] {
                <p>{ heading }</p>
                <ol>{ for rules.iter().map(|rule| html!(<li>{ rule }</li>)) }</ol>
            }
            <h3>{ words.say("statement-input") }</h3>
            <p>{ input }</p>
            <h3>{ words.say("statement-output") }</h3>
            <p>{ output }</p>
            for (input, output) in samples {
                <div class="sample">
                    <div><h3>{ words.say("statement-sample-input") }</h3><pre>{ input }</pre></div>
                    <div><h3>{ words.say("statement-sample-output") }</h3><pre>{ output }</pre></div>
                </div>
            }
        </div>
    }
}
