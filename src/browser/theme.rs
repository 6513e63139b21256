//! Light or dark. static/boot.js applies it, so that it holds before the program has come.

use app::display::Theme;
use gloo::utils::document_element;
use model::choice::Choice;

const ATTRIBUTE: &str = "data-chosen-theme";

pub fn show(theme: Theme) {
    if document_element().get_attribute(ATTRIBUTE).as_deref() != Some(theme.id()) {
        let _ = document_element().set_attribute(ATTRIBUTE, theme.id());
    }
}
