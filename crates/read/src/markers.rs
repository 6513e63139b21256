//! The control characters that the first stages leave in the text for the later ones.

/// Ends a row without ending the line. No text keeps a control character of its own.
pub(super) const ROW_END: u8 = 0x1e;
/// Opens a list that is part of a table: it is inside another, or has several rows.
pub(super) const OPEN: u8 = 0x02;
/// Opens a list that stands alone, and may be a title's or a footer's.
pub(super) const OPEN_ALONE: u8 = 0x01;
pub(super) const CLOSE: u8 = 0x03;
/// A line end inside a row, as where numpy wraps a long one.
pub(super) const WRAP: u8 = 0x1f;
/// The end of a whole table.
pub(super) const TABLE_END: u8 = 0x04;
