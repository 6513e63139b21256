//! The page: Yew components around the lesson crate.

mod app;
mod browser;
mod components;
mod views;

fn main() {
    browser::boot::report_panics();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        browser::boot::report_start();
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
