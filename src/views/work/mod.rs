mod card;
mod pupils;
mod view;

pub use view::draw;
