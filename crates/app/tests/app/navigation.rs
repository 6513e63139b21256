//! Going from one activity to another.

use app::{
    AppState, Command, Event,
    activity::ViewState,
    route::Link,
    setup::SetupCommand,
    views::{View, practise::Section},
};
use model::{own_numbers::OwnNumbers, player::Playback};

use crate::{happen, open, send, shell::Shell, visit};

fn go(app: &mut AppState, link: Link) -> String {
    happen(app, Event::Opened(link));
    assert_eq!(app.problems, []);
    app.activity().link().fragment()
}

fn tab(app: &mut AppState, view: View) -> String {
    go(app, app.link_to(view))
}

fn activity(app: &mut AppState, activity: Section) -> String {
    go(app, app.views.practise.activities()[activity as usize].link())
}

fn first(number: &str) -> Command {
    Command::SetNumbers(read::own_numbers(|key| (key == "first").then(|| number.into())).unwrap())
}

#[test]
fn every_part_is_found_as_it_was_left() {
    let others = [
        (View::Watch, "#/watch?method=quadrants&n=10&columns=edge&first=2&difference=2&step=106&panel=c&stop=10"),
        (View::Check, "#/check?method=lux&text=1+2"),
        (View::Gallery, "#/gallery?square=durer&step=3&path=1"),
        (View::Worksheets, "#/worksheets?kind=swapped&n=5&first=0&difference=1&level=hard&seed=7&count=9&v=1&title=5B"),
    ];
    let parts = [
        (Section::Build, "#/practise?method=mirror&n=8&sum=0&difference=1"),
        (
            Section::Board,
            "#/practise?activity=board&n=4&first=11&difference=1&given=16,0,0,13,0,10,0,0,0,0,7,0,4,0,0,1",
        ),
        (
            Section::Puzzles,
            "#/practise?kind=is-it-magic&n=6&first=5&difference=1&level=medium&seed=3&count=4&v=1&puzzle=2",
        ),
        (Section::Argument, "#/practise?activity=argument&step=5"),
    ];
    let mut app = visit("");
    for fragment in others.map(|pair| pair.1).into_iter().chain(parts.map(|pair| pair.1)) {
        go(&mut app, Link::parse(fragment));
    }
    for (part, fragment) in parts {
        assert_eq!(activity(&mut app, part), fragment);
        for (view, fragment) in others {
            assert_eq!(tab(&mut app, view), fragment);
        }
        assert_eq!(tab(&mut app, View::Practise), fragment);
    }
}

#[test]
fn a_part_starts_from_the_last_construction_until_it_has_been_visited() {
    let mut app = open("n=10&columns=edge&step=50");
    assert_eq!(tab(&mut app, View::Practise), "#/practise?method=quadrants&n=10&columns=edge");
    send(&mut app, SetupCommand::TypeOrder("7".into()));
    assert_eq!(tab(&mut app, View::Watch), "#/watch?method=quadrants&n=10&columns=edge&step=50");
    assert_eq!(tab(&mut visit("#/practise?method=lux"), View::Watch), "#/watch?method=lux&n=6");
}

#[test]
fn own_numbers_carry_over_wherever_they_fit() {
    let numbers = |app: &AppState, key| {
        let practise = [Section::Build, Section::Board, Section::Puzzles]
            .map(|part| app.views.practise.activities()[part as usize].link());
        let links = [app.link_to(View::Watch), app.link_to(View::Worksheets)].into_iter().chain(practise);
        links.map(|link| link.value(key).unwrap_or("-").to_owned()).collect::<Vec<_>>().join(" ")
    };
    let mut app = open("n=5&first=-4");
    assert_eq!(numbers(&app, "first"), "-4 -4 -4 -4 -4");
    go(&mut app, Link::parse("#/practise?activity=board&first=11"));
    tab(&mut app, View::Watch);
    send(&mut app, first("7"));
    assert_eq!(numbers(&app, "first"), "7 7 7 11 7");
    send(&mut app, Command::SetNumbers(OwnNumbers::default()));
    assert_eq!(numbers(&app, "first"), "- - - 11 -");

    // A list of nine fits only order 3.
    let list = "1,3,5,4,6,8,7,9,11";
    let app = visit(&format!("#/worksheets?numbers={list}"));
    assert_eq!(numbers(&app, "numbers"), format!("- {list} - {list} {list}"));
}

#[test]
fn neither_a_step_nor_other_numbers_make_an_entry_in_the_history() {
    for (fragment, command) in
        [("#/watch", Playback::Next.into()), ("#/watch", first("3")), ("#/worksheets", first("3"))]
    {
        let mut shell = Shell::at(fragment);
        shell.press(command);
        assert!(shell.history.len() == 1 && shell.address() != fragment);
    }
}

#[test]
fn a_target_sum_reaches_another_order_as_the_numbers_that_it_gave() {
    // 8 to 32 make lines of 100 at order 5.
    let board = open("n=5&sum=100").views.practise.board;
    assert_eq!(board.setting.own_numbers.scale(3).unwrap().text(1), "8");
}

#[test]
fn locked_givens_keep_their_numbers() {
    let mut app = visit("#/practise?activity=board&given=0,0,0,0,5,0,0,0,0");
    happen(&mut app, Event::Opened(app::route::Link::parse("#/watch?n=3&first=11")));
    assert!(app.views.practise.board.setting.own_numbers.is_counting());
}

#[test]
fn an_offer_of_another_order_leaves_the_close_up() {
    let mut app = open("n=101&follow=1");
    send(&mut app, app::setup::SetupCommand::TypeOrder("2".into()));
    assert_eq!(crate::taken(&app, 0).fragment(), "#/watch?method=siamese&n=3");
}
