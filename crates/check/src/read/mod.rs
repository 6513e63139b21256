//! Reads the squares out of whatever was pasted. docs/reference/check.md lists the forms.
//!
//! The text is made plain (`clean`, `web_tables`, `markup`, `literals`), cut into rows (`fields`, `rows`),
//! and searched for blocks that are squares (`search`, `runs`, `shapes`, `margins`). The readings are
//! ranked by their numbers (`weigh`). Each stage passes over the text a fixed number of times.

mod clean;
mod cut;
mod encoding;
mod fields;
mod lettered;
mod literals;
mod margins;
mod markers;
mod markup;
mod numerals;
mod reading;
mod refusal;
mod rows;
mod runs;
mod search;
mod shapes;
mod signs;
mod text;
mod web_tables;
mod weigh;

pub use encoding::text_of;
pub use lettered::lettered;
pub use reading::Reading;
pub use signs::is_binary;
pub use text::{LARGEST_ORDER, MOST_BYTES, Pick, Text, too_many_bytes};
