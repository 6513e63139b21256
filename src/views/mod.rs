//! A folder for each view, with its components and its style sheet. None imports another.

mod about;
mod check;
mod checker;
mod explore;
mod gallery;
mod lessons;
mod practise;
mod program;
mod solve;
mod watch;
mod worksheets;

use std::rc::Rc;

use lesson::{Lesson, views::View};
use yew::Html;

pub fn draw(lesson: &Rc<Lesson>) -> Html {
    match lesson.view {
        View::Watch => watch::draw(lesson),
        View::Practise => practise::draw(lesson),
        View::Check => check::draw(lesson),
        View::Gallery => gallery::draw(lesson),
        View::Explore => explore::draw(lesson),
        View::Lessons => lessons::draw(lesson),
        View::Worksheets => worksheets::draw(lesson),
        View::Checker => checker::draw(lesson),
        View::Program => program::draw(lesson),
        View::Solve => solve::draw(lesson),
        View::About => about::draw(lesson),
    }
}
