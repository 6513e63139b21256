use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::NodeRef;

/// Scrolls no further than it takes to show the element.
pub fn reveal(node: &NodeRef) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    node.cast::<Element>().inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}
