//! What students do for themselves, in four sections. Their work is no part of a link, and is saved apart.

pub mod argument;
mod attempt;
pub mod board;
mod board_route;
pub mod build;
mod feedback;
mod free_board;
mod kept;
pub mod puzzles;
mod saved;
mod section;
mod solving;
mod state;
mod task;

pub use attempt::{Attempt, Move};
pub use board_route::BoardRoute;
pub use feedback::Tone;
pub use free_board::{FreeBoard, Play, Spot};
pub use kept::{Action, Kept, Work};
pub use saved::storage_key;
pub use section::Section;
pub use solving::{Solving, Try};
pub use state::{Command, State};
pub use task::Task;
