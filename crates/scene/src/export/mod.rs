//! What can be taken away: pictures, numbers, an animation and a handout.

mod csv;
mod film;
mod gif;
mod handout;
mod limits;
mod numbers;
pub mod palette;
mod picture;
mod sheet;
mod wrap;

pub use csv::{LARGEST_CSV, csv};
pub use film::{Film, Frame};
pub use gif::GifWriter;
pub use handout::handout;
pub use limits::{Export, file_name};
pub use numbers::{Format, numbers, spreadsheet_cells};
pub use picture::{Drawing, Picture, Still};
pub use sheet::{FONTS, Sheet, picture};
