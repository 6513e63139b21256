//! A floor that is tiled with a square, beside the board that shows what is in its frame.

use magic_squares_core::Cell;
use model::{emphasis::Sign, replay::SharedReplay, square::cells};
use scene::{layers::Layer, shape::Colour};
use yew::prelude::*;

use crate::widgets::use_page;

/// Above this order the floor has only its tints.
const LARGEST_NUMBERED: u32 = 10;

#[derive(Properties, PartialEq)]
pub struct FloorProps {
    pub replay: SharedReplay,
    /// The one whose square is the tile.
    pub step: u64,
    /// How far down and to the right the frame has slid, and how far it had before its last move.
    pub frame: Cell,
    pub former: Cell,
    /// Diagonals to band, each from its first cell to its last, counted from the frame's corner.
    pub bands: Vec<[Cell; 2]>,
}

/// It goes inside a `Board`, in an element of the class `floored`.
#[component]
pub fn Floor(FloorProps { replay, step, frame, former, bands }: &FloorProps) -> Html {
    let (page, order) = (use_page(), replay.order());
    let n = order as i32;
    let tile: Vec<_> = cells(order).map(|cell| paving(replay, *step, cell, page.layers.shows(Layer::Tints))).collect();
    let on_floor = |Cell { row, col }: Cell| (&tile[(row % n * n + col % n) as usize], row, col);
    let paved = cells(2 * order).map(on_floor);
    let longest = tile.iter().map(|(_, text)| text.chars().count()).max().unwrap_or(1).max(2);
    // One tile further on the floor is the same again, and there a new frame starts.
    let [(row_lap, row), (col_lap, col)] = [frame.row, frame.col].map(|by| ((by - 1) / n, (by - 1) % n + 1));
    let (from_row, from_col) = (row + former.row - frame.row, col + former.col - frame.col);
    let moved = format!("--at:{col}px {row}px;--from:{from_col}px {from_row}px");
    let key = format!("{step} {row_lap} {col_lap}");
    let banded: String = bands.iter().map(|[a, b]| format!("M{} {}L{} {}", a.col, a.row, b.col, b.row)).collect();
    html! {
        <div class="floor" data-testid="floor" role="img" aria-label={page.words.say("floor")}>
            <svg viewBox={format!("-0.1 -0.1 {0} {0}", f64::from(2 * n) + 0.2)} font-size={format!("{:.2}", 1.05 / longest as f64)}>
                for ((tint, _), row, col) in paved.clone() {
                    <rect x={col.to_string()} y={row.to_string()} width="1" height="1" fill={format!("var(--{})", tint.name())} />
                }
                <path class="joints" d={format!("M{n} 0v{0}M0 {n}h{0}", 2 * n)} />
                <g>
                    <g {key} class="sliding" ~style={moved}>
                        <path class="bands" transform="translate(0.5 0.5)" d={banded} />
                        <rect width={n.to_string()} height={n.to_string()} stroke-width={(f64::from(n) / 30.0).to_string()} />
                    </g>
                </g>
                for ((_, text), row, col) in paved.filter(|_| order <= LARGEST_NUMBERED) {
                    <text x={format!("{col}.5")} y={format!("{row}.5")} dy="0.36em">{ text }</text>
                }
            </svg>
        </div>
    }
}

/// A cell's tint and text, as the board has them.
fn paving(replay: &SharedReplay, step: u64, cell: Cell, has_tints: bool) -> (Colour, String) {
    let held = replay.held(cell.into(), step);
    let lit = |&(at, sign): &(Cell, Sign)| if let Sign::Lit(tint) = sign { (at == cell).then_some(tint) } else { None };
    let tint = match replay.emphasis(step) {
        Some(emphasis) => emphasis.signs.iter().find_map(lit),
        None if has_tints => held.as_ref().and_then(|held| held.origin),
        None => None,
    };
    (
        tint.map_or(Colour::Card, Colour::Tint),
        held.map(|held| held.number.typeset(replay.notation())).unwrap_or_default(),
    )
}
