use app::views::lessons::{Lesson, Named};
use web_sys::js_sys::Date;

/// Its id is the time, so that two tabs make different ones, and the list is in the order of making.
pub fn new_lesson(lesson: Lesson) -> Named {
    Named { id: format!("my-{}", Date::now() as u64), lesson: lesson.into() }
}
