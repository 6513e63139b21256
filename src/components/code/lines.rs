use std::rc::Rc;

use magic_squares_lesson::{
    code::{Kind, LineRun, Program, tokens},
    lesson::Command,
    settings::Breakpoints,
    stretch::Stretch,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{browser::size::use_size, components::use_page};

#[derive(Properties, PartialEq)]
pub struct LinesProps {
    pub program: Rc<Program>,
    pub shown: Stretch,
    pub breakpoints: Breakpoints,
}

/// The listing. Its lines are one stop for Tab, and ↑ and ↓ move among them.
#[component]
pub fn Lines(LinesProps { program, shown, breakpoints }: &LinesProps) -> Html {
    let words = use_page().words;
    let node = use_node_ref();
    let focus = program.focus(*shown);
    let size = use_size(&node);
    let view = node.clone();
    use_effect_with((program.clone(), *shown, words.clone(), size), move |_| _ = reveal(&view, focus));

    let stoppable = program.listing.stoppable();
    let tab_stop = focus.or(stoppable.iter().position(|&is_stoppable| is_stoppable));
    let line = |(index, (run, is_stoppable)): (usize, (LineRun, bool))| {
        let breakpoint = is_stoppable.then(|| breakpoints.contains(index));
        html!(<CodeLine {program} {index} {run} {breakpoint} is_tab_stop={tab_stop == Some(index)} />)
    };
    html! {
        <div ref={node} class="listing" role="group" aria-label={words.say("listing")} onkeydown={move_focus}>
            { for program.lines(*shown).into_iter().zip(stoppable).enumerate().map(line) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CodeLineProps {
    program: Rc<Program>,
    index: usize,
    run: LineRun,
    /// `None` where there cannot be one.
    breakpoint: Option<bool>,
    is_tab_stop: bool,
}

#[component]
fn CodeLine(CodeLineProps { program, index, run, breakpoint, is_tab_stop }: &CodeLineProps) -> Html {
    let page = use_page();
    let line = &program.listing.lines[*index];
    let token = |(kind, text): (Kind, &'static str)| match kind {
        Kind::Keyword => html!(<span class="keyword">{ text }</span>),
        Kind::Number => html!(<span class="number">{ text }</span>),
        Kind::Text => html!(<span class="text">{ text }</span>),
        _ => text.into(),
    };
    let outcome = |&is_true: &bool| html!(<span class="outcome" data-true={is_true.to_string()}>{ page.words.say(if is_true { "listing-true" } else { "listing-false" }) }</span>);
    html! {
        <@{if breakpoint.is_some() { "button" } else { "div" }} class={classes!("line", (run.outcomes.last() == Some(&false)).then_some("failed"))} data-number={(index + 1).to_string()}
            aria-current={run.has_run.then_some("step")} aria-pressed={breakpoint.map(|is_set| is_set.to_string())}
            tabindex={breakpoint.map(|_| if *is_tab_stop { "0" } else { "-1" })}
            onclick={breakpoint.map(|is_set| toggle(&page.send, *index, !is_set))}>
            <code>
                <span class="indent">{ str::repeat(" ", line.indent) }</span>
                <span class="statement">
                    { for tokens(line.code).map(token) }
                    <span class="comment">{ program.listing.comment(&page.words, line) }</span>
                </span>
            </code>
            { for run.outcomes.iter().map(outcome) }
        </@>
    }
}

fn toggle(send: &Callback<Command>, line: usize, is_on: bool) -> Callback<MouseEvent> {
    send.reform(move |event: MouseEvent| {
        // After a click, Space should play up to the breakpoint, and not take it away again.
        if event.detail() > 0 {
            let _ = gloo::utils::document().active_element().map(|line| line.unchecked_into::<HtmlElement>().blur());
        }
        Command::SetBreakpoint(line, is_on)
    })
}

fn lines(listing: &HtmlElement) -> Vec<HtmlElement> {
    let first = listing.first_element_child();
    std::iter::successors(first, |line| line.next_element_sibling()).map(JsCast::unchecked_into).collect()
}

/// Scrolls as little as it can to show the step's last line, and as many lit lines above it as fit.
fn reveal(listing: &NodeRef, focus: Option<usize>) -> Option<()> {
    let listing = listing.cast::<HtmlElement>()?;
    let lines = lines(&listing);
    let last = lines.get(focus?)?;
    let lowest = last.offset_top() + last.offset_height() + 4 - listing.client_height();
    let first =
        lines.iter().find(|line| line.has_attribute("aria-current") && line.offset_top() >= lowest).unwrap_or(last);
    listing.set_scroll_top(listing.scroll_top().min(first.offset_top()).max(lowest));
    Some(())
}

fn move_focus(event: KeyboardEvent) {
    let step = match event.key().as_str() {
        "ArrowUp" => web_sys::Element::previous_element_sibling,
        "ArrowDown" => web_sys::Element::next_element_sibling,
        _ => return,
    };
    let others = std::iter::successors(event.target_dyn_into::<web_sys::Element>(), step);
    // Past the last one, the key scrolls on to the rest of the program.
    if let Some(line) = others.skip(1).find(|line| line.has_attribute("aria-pressed")) {
        event.prevent_default();
        let _ = line.unchecked_into::<HtmlElement>().focus();
    }
}
