//! What can be taken away: pictures, numbers, an animation and a handout.

mod film;
mod gif;
mod handout;
mod numbers;
pub mod palette;
mod sheet;
mod wrap;

pub use film::{Film, Frame};
pub use gif::GifWriter;
pub use handout::handout;
use magic_squares_core::Trace;
pub use numbers::{Format, numbers, spreadsheet_cells};
pub use sheet::{FONTS, Sheet, picture};

use crate::{order::LARGEST_DRAWN, words::Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Picture,
    Numbers,
    Animation,
    Handout,
}

impl Export {
    pub fn largest_order(self) -> u32 {
        match self {
            Self::Picture | Self::Numbers => LARGEST_DRAWN,
            // Beyond these, digits are too small on a slide, and on paper.
            Self::Animation => 16,
            Self::Handout => 20,
        }
    }

    /// Says how far this export goes.
    pub fn limit(self) -> Message {
        Message::new("export-limit").number("largest", self.largest_order())
    }

    /// Refuses an order above the limit.
    pub fn check(self, trace: &Trace) -> Result<(), Message> {
        if trace.order() <= self.largest_order() {
            return Ok(());
        }
        Err(Message::new("export-refused").number("n", trace.order()).number("largest", self.largest_order()))
    }
}

/// Such as `magic-square-quadrants-10-step-106.png`. The finished square has no step in its name.
pub fn file_name(trace: &Trace, step: u64, extension: &str) -> String {
    let step = if step < trace.step_count() { format!("-step-{step}") } else { String::new() };
    format!("magic-square-{}-{}{step}.{extension}", trace.method().id(), trace.order())
}
