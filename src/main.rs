//! The page: Yew components around the app crate. Imports run shell → views → board → widgets → browser.

mod board;
mod browser;
mod shell;
mod views;
mod widgets;

fn main() {
    browser::boot::report_panics();
    wasm_bindgen_futures::spawn_local(shell::start());
}
