//! Lessons: giving one by clicker, making one, and its format.

use app::{
    AppState,
    route::Link,
    views::{
        View,
        lessons::{Command, Edit, Kind, Lesson, MOST_SLIDES, Named, ready_made},
    },
};
use model::player::Playback;
use proptest::prelude::*;
use scene::layers::Layer;

use crate::{all_words, english, seeded, send, visit};

/// Lesson format 1, as it was first written. It must open in every later release.
const FORMAT_1: &str = "#/lessons?v=1&title=Year+4&aims=Adding&link1=%23/watch%3Fn%3D3%26hide%3Dsums&kind1=reveal&moves1=2&minutes1=5\
    &title1=%3Cb%3E%E5%B9%BB%3C/b%3E&note1=a%0Ab&link2=%23/practise%3Factivity%3Dboard&kind2=code&minutes2=10&slides=2&end=1";

/// The slide from 1, its step, and whether the sums show.
fn place(app: &AppState) -> (usize, Option<u64>, bool) {
    let step = app.show().map(|show| show.player.step());
    (app.running.as_ref().unwrap().index + 1, step, app.layers().shows(Layer::Sums))
}

fn press(app: &mut AppState, button: Playback) -> (usize, Option<u64>, bool) {
    send(app, button);
    place(app)
}

fn edit(app: &mut AppState, edit: Edit) {
    send(app, Command::Edit("my-1".into(), edit));
}

fn editing(lesson: Lesson) -> AppState {
    let mut app = visit("#/lessons");
    send(&mut app, Command::Keep(Named { id: "my-1".into(), lesson: lesson.into() }));
    app
}

#[test]
fn forward_goes_through_the_steps_then_the_reveal_then_on_and_back_undoes_each() {
    let mut app = visit(FORMAT_1);
    let way = [(1, Some(0), false), (1, Some(1), false), (1, Some(2), false), (1, Some(2), true), (2, None, true)];
    assert_eq!(place(&app), way[0]);
    for &next in &way[1..] {
        assert_eq!(press(&mut app, Playback::Next), next);
    }
    for (button, is_over) in [(Playback::Next, true), (Playback::Next, true), (Playback::Back, false)] {
        assert_eq!((press(&mut app, button), app.running.as_ref().unwrap().is_over), (way[4], is_over));
    }
    for &last in way[..4].iter().rev().chain(way.first()) {
        assert_eq!(press(&mut app, Playback::Back), last);
    }
}

#[test]
fn each_ready_made_lesson_can_be_said_and_clicked_to_its_end() {
    assert!(ready_made().count() >= 5);
    for (id, lesson) in ready_made() {
        for words in all_words() {
            let copy = lesson.copy(&words);
            assert_eq!(Lesson::from_text(&copy.link().fragment()), Ok(copy));
        }
        assert!((40..=45).contains(&lesson.minutes()));
        let mut app = visit(&format!("#/lessons?lesson={id}"));
        for _ in 0..100 {
            send(&mut app, Playback::Next);
        }
        assert_eq!(app.address(), format!("#/lessons?lesson={id}&slide={}&lang=en", lesson.slides.len()));
        for slide in &lesson.slides {
            assert_eq!(visit(&slide.link.fragment()).problems, [], "{}", slide.link.fragment());
        }
    }
}

#[test]
fn a_lesson_leaves_the_views_as_they_were_and_carries_on_where_it_stopped() {
    let mut app = visit("#/watch?n=7&step=9&hide=trail");
    crate::happen(&mut app, app::Event::Opened(Link::parse("#/lessons?lesson=negative&slide=2")));
    send(&mut app, app::Command::Present(false));
    assert_eq!(app.address(), "#/lessons?lesson=negative&mode=plan&slide=2&lang=en");
    assert_eq!(
        app.slide_of(View::Watch).unwrap().link.unwrap().fragment(),
        "#/watch?method=siamese&n=7&step=9&hide=trail"
    );
    send(&mut app, app::Command::Present(true));
    assert_eq!(place(&app).0, 2);
}

#[test]
fn format_1_opens_and_is_written_as_it_was() {
    let lesson = Lesson::from_text(&format!("https://example.org/magic/{FORMAT_1}\r\n")).unwrap();
    let first = &lesson.slides[0];
    assert_eq!([&first.title, &first.note].map(|wording| wording.text(&english())), ["<b>幻</b>", "a\nb"]);
    assert_eq!((lesson.minutes(), first.moves, lesson.slides[1].kind), (15, Some(2), Kind::Code));
    assert_eq!(lesson.link().fragment(), FORMAT_1);
}

#[test]
fn a_damaged_lesson_is_refused_with_its_cause() {
    let cases = [
        (FORMAT_1[..120].to_owned(), "lesson-cut-short"),
        (FORMAT_1.replace("v=1", "v=2"), "lesson-version"),
        (FORMAT_1.replace("slides=2", "slides=41"), "link-whole"),
        (FORMAT_1.replace("slides=2", "slides=3"), "lesson-of-slide"),
        (FORMAT_1.replace("/practise", "/lessons"), "lesson-of-slide"),
        (FORMAT_1.replace("kind2=code", "kind2=film"), "link-value"),
        (FORMAT_1.replace("Year", &"y".repeat(200)), "lesson-text-long"),
        ("#/lessons?lesson=my-1".into(), "lesson-unknown"),
    ];
    for (link, cause) in cases {
        let problem = &visit(&link).problems[0].message;
        assert_eq!(problem.id(), cause);
        assert!(all_words().all(|words| !words.say(problem.clone()).is_empty()));
    }
}

#[test]
fn slides_are_added_reordered_removed_and_brought_back() {
    let mut app = editing(Lesson::default());
    let views = |app: &AppState| {
        app.views.lessons.own[0].lesson.slides.iter().map(|slide| slide.link.fragment()).collect::<Vec<_>>()
    };
    edit(&mut app, Edit::Add("https://example.org/#/watch?n=7&present=1&lang=en".into()));
    edit(&mut app, Edit::Add("#/gallery".into()));
    edit(&mut app, Edit::Exchange(0));
    edit(&mut app, Edit::Remove(0));
    assert_eq!(views(&app), ["#/watch?n=7"]);
    edit(&mut app, Edit::Remove(0));
    edit(&mut app, Edit::Title("Kept".into()));
    send(&mut app, Command::Undo);
    send(&mut app, Command::Undo);
    assert_eq!(app.views.lessons.own[0].lesson.title.text(&english()), "Kept");
    assert_eq!(views(&app), ["#/gallery", "#/watch?n=7"]);
    (0..MOST_SLIDES).for_each(|_| edit(&mut app, Edit::Add("#/check".into())));
    assert_eq!((views(&app).len(), app.problems[0].message.id()), (MOST_SLIDES, "lesson-full"));
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 200, ..seeded() })]

    #[test]
    fn any_words_come_through_a_shared_link(title in "(?s).{0,250}", note in "(?s).{0,40}") {
        let mut app = editing(Lesson::from_text(FORMAT_1).unwrap());
        edit(&mut app, Edit::Title(title));
        edit(&mut app, Edit::Note(1, note));
        let received = visit(&app.shared_link().fragment());
        prop_assert_eq!(&received.views.lessons.open.unwrap().lesson, &app.views.lessons.own[0].lesson);
    }
}
