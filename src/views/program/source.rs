//! The student's own text, with the line that is running lit.

use std::rc::Rc;

use code::{Kind, tokens};
use runs::Variable;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{browser::size::use_size, widgets::use_page};

#[derive(Properties, PartialEq)]
pub struct SourceProps {
    pub source: Rc<str>,
    pub line: Option<u32>,
    pub cause: Option<Variable>,
    pub variables: Vec<Variable>,
}

#[component]
pub fn Source(SourceProps { source, line, cause, variables }: &SourceProps) -> Html {
    let (words, node) = (use_page().words, use_node_ref());
    let size = use_size(&node);
    use_effect_with((node.clone(), *line, cause.is_some(), size), |(node, ..)| _ = reveal(node));
    let row = |(number, text): (u32, &str)| {
        let change = cause.as_ref().filter(|cause| cause.line == Some(number)).map(Variable::change);
        html!(<Line {number} text={text.to_owned()} is_lit={*line == Some(number)} {change} />)
    };
    html! {
        <div class="code">
            <div ref={node} class="listing" role="group" aria-label={words.say("run-editor")} tabindex="0">
                { for (1..).zip(source.lines()).map(row) }
            </div>
            <div class="variables" role="group" aria-label={words.say("variables")} tabindex="0">
                for variable in variables {
                    <code class={classes!((Some(variable) == cause.as_ref()).then_some("changed"))}>{ variable.text() }</code>
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LineProps {
    number: u32,
    text: String,
    is_lit: bool,
    change: Option<String>,
}

#[component]
fn Line(LineProps { number, text, is_lit, change }: &LineProps) -> Html {
    let text = text.replace('\t', "    ");
    let code = text.trim_start_matches(' ');
    let token = |(kind, text): (Kind, &str)| match kind {
        Kind::Keyword => html!(<span class="keyword">{ text }</span>),
        Kind::Number => html!(<span class="number">{ text }</span>),
        Kind::Text => html!(<span class="text">{ text }</span>),
        _ => text.into(),
    };
    html! {
        <div class={classes!("line", change.is_some().then_some("cause"))} data-number={number.to_string()} aria-current={is_lit.then_some("step")}>
            <code>
                <span class="indent">{ &text[..text.len() - code.len()] }</span>
                <span class="statement">{ for tokens(code).map(token) }</span>
            </code>
            if let Some(change) = change {
                <span class="outcome">{ change }</span>
            }
        </div>
    }
}

/// Puts the lit line in view, and the line of its cause too if both fit.
fn reveal(listing: &NodeRef) -> Option<()> {
    use wasm_bindgen::JsCast;
    let listing = listing.cast::<HtmlElement>()?;
    let span = |selector| {
        let line: HtmlElement = listing.query_selector(selector).ok()??.unchecked_into();
        Some((line.offset_top(), line.offset_top() + line.offset_height()))
    };
    let (lit, height) = (span("[aria-current]")?, listing.client_height());
    let both = span(".cause").map(|cause| (lit.0.min(cause.0), lit.1.max(cause.1)));
    let (top, bottom) = both.filter(|(top, bottom)| bottom - top <= height).unwrap_or(lit);
    if top < listing.scroll_top() || bottom > listing.scroll_top() + height {
        listing.set_scroll_top((top + bottom - height) / 2);
    }
    Some(())
}
