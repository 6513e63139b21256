//! A class's files, each marked right or wrong.

mod file;
mod mark;
mod table;

pub use file::{File, Remark, Unopened};
pub use mark::{Demands, Mark, Outcome, judge_square, mark_all};
pub use table::{Column, Sorting, causes, csv, test_names};
