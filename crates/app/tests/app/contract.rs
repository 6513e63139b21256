//! What must hold in every view. tests/classroom/contract.spec.js has the part that needs a browser.

use std::fs;

use app::{
    AppState, Command, Screen,
    display::EMBED,
    route::Link,
    spec::{Role, Steps},
    views::{
        View,
        lessons::{Kind, Lesson, Mode, Named, Slide, link_to, ready_made},
    },
};
use model::{choice::Choice, player::Playback};
use scene::export::Sheet;

use crate::{english, shell::Shell};

/// Enough to cross every kind of boundary: a question, a line of code, a phase.
const PRESSES: usize = 12;

/// Every view as it first opens, and the states in tests/data/views.json.
fn states() -> impl Iterator<Item = Shell> {
    let table: serde_json::Value =
        serde_json::from_str(&fs::read_to_string("../../tests/data/views.json").unwrap()).unwrap();
    let listed: Vec<String> = serde_json::from_value(table["links"].clone()).unwrap();
    View::ALL.iter().map(|view| view.id().to_owned()).chain(listed).map(|link| {
        let shell = Shell::at(&format!("#/{link}"));
        assert_eq!(shell.app.problems, [], "{link}");
        shell
    })
}

/// What is showing, as far as it can be told without a browser.
fn showing(app: &AppState) -> (String, Option<Sheet>) {
    let sheet = app.picture(&english()).and_then(|picture| picture.sheet(&english()).ok());
    (app.display.for_others(app.activity().link()).fragment(), sheet)
}

fn lesson_of(links: &[Link]) -> String {
    let slides = links.iter().map(|link| Slide { link: link.clone(), ..Slide::default() }).collect();
    let lesson = Lesson { slides, ..Lesson::default() };
    link_to(&Named { id: String::new(), lesson: lesson.into() }, Mode::Run, 0).fragment()
}

/// Presses Next until nothing changes, or this many times, and then Back as often. Returns how often that was.
fn go_forward_and_back(shell: &mut Shell, most: usize) -> usize {
    let place = |app: &AppState| {
        (
            app.running.as_ref().map(|running| (running.index, running.is_over)),
            showing(app).0,
            app.show().map(|show| show.player.caption(&english())),
        )
    };
    let mut seen = vec![place(&shell.app)];
    while seen.len() <= most {
        shell.press(Playback::Next);
        if seen.last() == Some(&place(&shell.app)) {
            break;
        }
        seen.push(place(&shell.app));
    }
    for earlier in seen.iter().rev().skip(1) {
        shell.press(Playback::Back);
        assert_eq!(place(&shell.app), *earlier);
    }
    seen.len() - 1
}

#[test]
fn a_shared_link_a_frame_and_a_reload_open_the_same_thing() {
    let after_next = states().filter(|shell| shell.app.show().is_some()).map(|mut shell| {
        shell.press(Playback::Next);
        shell
    });
    for shell in states().chain(after_next) {
        let (link, wanted) = (shell.app.shared_link(), showing(&shell.app));
        let framed = Shell::at(&link.clone().with(EMBED, 1).fragment());
        assert_eq!((framed.app.screen, framed.app.link().value(EMBED)), (Screen::Embedded, Some("1")), "{}", wanted.0);
        for other in [Shell::at(&link.fragment()), framed, shell.reload()] {
            assert!(showing(&other.app) == wanted, "{}", wanted.0);
        }
    }
}

#[test]
fn a_pupils_link_opens_no_solution_even_if_it_was_made_by_hand() {
    for shell in states().filter(|shell| shell.app.spec().role != Role::Lesson) {
        let is_solution = matches!(shell.app.views.solve.read, Some(Ok(_)));
        for link in [shell.app.pupils_link(), shell.app.shared_link().with("pupil", 1)] {
            let pupil = Shell::at(&link.fragment()).app;
            assert!(pupil.display.is_pupil && pupil.problems.is_empty(), "{link:?}");
            let is_task = pupil.spec().role == Role::Task;
            assert_eq!(is_task, is_solution || shell.app.spec().role == Role::Task, "{link:?}");
            assert!(!is_task || (pupil.show().is_none() && pupil.handout(&english()).is_none()), "{link:?}");
        }
    }
}

#[test]
fn back_undoes_next_while_presenting() {
    for mut shell in states() {
        shell.press(Command::Present(true));
        go_forward_and_back(&mut shell, PRESSES);
    }
}

#[test]
fn a_slide_shows_what_was_showing_and_a_clicker_goes_through_it_and_back() {
    let still = Link::parse("check");
    for shell in states() {
        let Some(slide) = shell.app.slide_of(shell.app.view) else { continue };
        let link = slide.link.unwrap();
        let mut lesson = Shell::at(&lesson_of(&[still.clone(), link.clone(), still.clone()]));
        lesson.press(Playback::Next);
        assert!(showing(&lesson.app) == showing(&shell.app), "{link:?}");
        lesson.press(Playback::Back);
        let presses = go_forward_and_back(&mut lesson, 2000);
        assert!(presses < 2000, "{link:?}");
        if shell.app.spec().steps == Steps::Catalogue {
            assert_eq!(presses, 3, "{link:?}");
        }
    }
}

#[test]
fn a_clicker_goes_through_each_ready_made_lesson_and_back() {
    for (id, lesson) in ready_made() {
        let mut shell = Shell::at(&format!("#/lessons?lesson={id}"));
        let presses = go_forward_and_back(&mut shell, 500);
        let reveals = lesson.slides.iter().filter(|slide| slide.kind == Kind::Reveal).count();
        assert!((lesson.slides.len() + reveals..500).contains(&presses), "{id}");
    }
}

#[test]
fn the_browsers_back_returns_to_what_showed_before() {
    let mut shell = Shell::at("#/about");
    let mut seen = Vec::new();
    for state in states() {
        shell.follow(state.address());
        if shell.app.show().is_some() {
            shell.press(Playback::Next);
        }
        seen.push(showing(&shell.app).0);
    }
    for earlier in seen.iter().rev().skip(1) {
        shell.go_back();
        assert_eq!(showing(&shell.app).0, *earlier);
    }
}

#[test]
fn a_result_that_comes_while_the_screen_is_blank_is_kept_and_wakes_nothing() {
    for state in states().filter(|state| state.app.spec().role != Role::Lesson) {
        let mut shell = Shell { is_slow: true, ..Shell::default() }.load(state.address());
        shell.press(Command::Present(true));
        shell.press(Command::ToggleBlank);
        shell.finish_jobs();
        assert!(shell.app.screen.is_blank() && showing(&shell.app) == showing(&state.app), "{}", state.address());
    }
}
