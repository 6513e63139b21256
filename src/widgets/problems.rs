use app::{Command, route::Problem};
use yew::prelude::*;

use super::{icon::Icon, page::use_page, text::nothing};

#[derive(Properties, PartialEq)]
pub struct ProblemsProps {
    pub problems: Vec<Problem>,
}

#[component]
pub fn Problems(ProblemsProps { problems }: &ProblemsProps) -> Html {
    let page = use_page();
    let words = &page.words;
    html! {
        if !problems.is_empty() {
            <div class="problems" data-testid="problem" role="alert">
                { Icon::Close.button(words.say("close"), page.on(Command::Dismiss)) }
                for problem in problems {
                    <p>{ words.say(problem.message.clone()) }</p>
                    <div class="offers">
                        for offer in &problem.offers {
                            <button type="button" class="button" onclick={page.on(Command::Open(offer.link.clone()))}>
                                { words.say(offer.label.clone()) }
                            </button>
                        }
                    </div>
                }
            </div>
        } else {
            { nothing() }
        }
    }
}
