//! Paints the map's three canvases: a coarse picture at once, then a sharp one and the sums in slices.

use gloo::utils::window;
use model::jobs::{Resumable, pause};
use scene::map::{Map, Subject};
use web_sys::HtmlCanvasElement;
use words::Words;
use yew::NodeRef;

use crate::browser::{
    canvas::{self, Canvas},
    slices::{self, Running},
};

/// The sharp picture waits this long, so that it is not begun while the board keeps changing.
const SETTLE_MS: u32 = 60;
const STRIP: u32 = 4;

/// Dropping the result stops the work. When all is painted, the top canvas gets `data-sharp`.
pub fn start(map: &Map, words: &Words, layers: &[NodeRef; 3]) -> Option<Running> {
    let [coarse, sharp, top] = layers.each_ref().map(NodeRef::cast::<HtmlCanvasElement>);
    let (coarse, sharp, top) = (coarse?, sharp?, top.filter(|_| map.size.x.min(map.size.y) >= 1.0)?);
    let density = window().device_pixel_ratio().clamp(1.0, 3.0);

    coarse.set_hidden(true);
    if let Some(sketch) = map.sketch() {
        canvas::show(&coarse, &sketch).ok()?;
    }
    sharp.set_hidden(true);
    let above = Canvas::on_page(top.clone(), map.size, density).ok()?;
    above.draw(&map.shapes(words), 1.0).ok()?;
    let _ = top.remove_attribute("data-sharp");
    if let Subject::Built(_, step) = map.subject {
        let _ = top.set_attribute("data-step", &step.to_string());
    }

    let map = map.clone();
    let finish = async move {
        for sum in map.sums() {
            above.draw(&[sum], 1.0).ok()?;
            pause().await;
        }
        if !map.shows_numbers() {
            let canvas = Canvas::on_page(sharp.clone(), map.size, density).ok()?;
            for row in (0..(map.size.y * density).ceil() as u32).step_by(STRIP as usize) {
                canvas.put(&map.pixels(density, row..row + STRIP), row).ok()?;
                pause().await;
            }
            coarse.set_hidden(true);
            sharp.set_hidden(false);
        }
        top.set_attribute("data-sharp", "").ok()
    };
    Some(slices::start(SETTLE_MS, Resumable::new(finish), drop))
}
