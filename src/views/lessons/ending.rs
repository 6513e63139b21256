use std::rc::Rc;

use app::{Command, views::lessons::Lesson};
use magic_squares_core::Method;
use yew::prelude::*;

use crate::widgets::{method_pattern, use_page};

const PICTURED_ORDER: u32 = 5;

#[derive(Properties, PartialEq)]
pub struct EndingProps {
    pub lesson: Rc<Lesson>,
}

/// What follows the last slide.
#[component]
pub fn Ending(EndingProps { lesson }: &EndingProps) -> Html {
    let page = use_page();
    let words = &page.words;
    html! {
        <main class="lesson-end" data-testid="lesson-end">
            { for Method::usual_for(PICTURED_ORDER).ok().map(|method| method_pattern(method, PICTURED_ORDER, true)) }
            <h1>{ words.say("lesson-over") }</h1>
            <p>{ words.say(lesson.name()) }</p>
            <button type="button" class="button primary" onclick={page.on(Command::Present(false))}>{ words.say("lesson-close") }</button>
        </main>
    }
}
