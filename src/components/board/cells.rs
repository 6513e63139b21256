use magic_squares_lesson::{
    scene::{Tile, shape::Text},
    words::{Message, Words},
};
use yew::prelude::*;

use super::paint;
use crate::components::use_page;

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub index: Text,
    pub tiles: Vec<Tile>,
    /// For each tile, whether its number is still on its way.
    pub awaited: Vec<bool>,
}

/// A component of its own, so that a step redraws only the rows that it changes.
#[component]
pub fn Row(props: &RowProps) -> Html {
    let words = use_page().words;
    let cell = |(shown, &is_awaited): (&Tile, &bool)| {
        let cell = shown.place.cell();
        let (row, col) = (cell.map(|cell| cell.row.to_string()), cell.map(|cell| cell.col.to_string()));
        let number = shown.content.as_ref().map(|(number, _)| number);
        let label = shown.is_marked.then(|| match number {
            Some(number) => words.say(Message::new("cell-marked").text("number", &number.text)),
            None => words.say("cell-marked-empty"),
        });
        let current = number.is_some_and(|number| number.is_bold).then_some("true");
        html! {
            <g role="cell" data-row={row} data-col={col} aria-label={label} aria-current={current}>
                { tile(shown, is_awaited) }
            </g>
        }
    };
    html! {
        <g role="row">
            <g role="rowheader">{ paint::shape(&props.index.clone().into()) }</g>
            { for props.tiles.iter().zip(&props.awaited).map(cell) }
        </g>
    }
}

pub fn column_headers(words: &Words, indices: &[Text]) -> Html {
    html! {
        <g role="row">
            <g role="columnheader"><text opacity="0" font-size="1">{ words.say("row-numbers") }</text></g>
            for index in indices {
                <g role="columnheader">{ paint::shape(&index.clone().into()) }</g>
            }
        </g>
    }
}

/// An awaited number is there to be read, but cannot be seen until it lands.
pub fn tile(tile: &Tile, is_awaited: bool) -> Html {
    if !is_awaited {
        return paint::shapes(&tile.shapes());
    }
    html! {
        <>
            { paint::shape(&tile.empty()) }
            <g opacity="0">{ paint::shapes(&tile.shapes()[1..]) }</g>
        </>
    }
}
