//! Controls that any view may use.

mod copy;
mod dialog;
mod file_button;
mod icon;
mod menu;
mod new_lesson;
mod order_field;
mod page;
mod pattern;
mod picker;
mod problems;
mod qr;
mod running;
pub mod set_fields;
mod single_file;
mod stage;
mod subtabs;
mod text;
mod text_field;

pub use copy::CopyButton;
pub use dialog::Dialog;
pub use file_button::FileButton;
pub use icon::Icon;
pub use menu::{ChoiceMenu, Menu};
pub use new_lesson::new_lesson;
pub use page::{AppProps, Page, use_page};
pub use pattern::{figure_pattern, method_pattern, pattern};
pub use picker::Picker;
pub use problems::Problems;
pub use qr::qr_code;
pub use running::{cannot_run, progress_bar, use_download_note, use_runner};
pub use single_file::SingleFile;
pub use stage::{heading, reveal_button, slide_title};
pub use subtabs::subtabs;
pub use text::{nothing, sentence};
pub use text_field::TextField;
