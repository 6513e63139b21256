use magic_squares_core::Cell;
use magic_squares_lesson::{
    describe,
    lesson::Command,
    map::{self, Map, Shading, Subject, Viewport},
    scene::shape::{Shape, point},
    settings::{Choice, Pace, View},
    stretch::Stretch,
    whole,
    work::Job,
};

use crate::{open, traces};

fn map_of(query: &str) -> Map {
    let (lesson, size) = (open(query), point(400.0, 400.0));
    let subject = Subject::Built(lesson.trace, lesson.player.step());
    let whole = Viewport::whole(&subject, size);
    let viewport = lesson.selected.map_or(whole, |cell| whole.on(&subject, cell)).bounded(&subject, size);
    Map { subject, size, viewport, shading: Shading::Value, layers: lesson.settings.layers, selected: lesson.selected }
}

#[test]
fn every_phase_of_every_large_construction_can_be_told_and_drawn() {
    let words = open("").words();
    for trace in [33, 34, 9_998, 9_999, 10_000].into_iter().flat_map(traces).map(std::rc::Rc::new) {
        for (step, &pace) in
            trace.phases().iter().flat_map(|phase| [phase.start() + 1, phase.end()]).zip(Pace::ALL.iter().cycle())
        {
            let stretch = Stretch::ending_at(&trace, step, pace);
            assert!(
                !describe::caption(&words, &trace, stretch).sentence.is_empty()
                    && !describe::rules(&words, &trace, stretch).is_empty()
            );
            let mut map = Map { subject: Subject::Built(trace.clone(), step), ..map_of("n=33") };
            map.viewport = map.viewport.on(&map.subject, map::current_cell(&trace, step).unwrap_or(Cell::new(0, 0)));
            assert!((5..2000).contains(&map.shapes(&words).len()) && map.pixels(0.1, 0..40, 1).len() == 6400);
        }
    }
}

#[test]
fn close_up_there_are_numbers_and_sums() {
    let map = map_of("n=10000&step=end&at=9999,0");
    let texts = |shapes: Vec<Shape>| {
        shapes
            .into_iter()
            .filter_map(|shape| if let Shape::Text(text) = shape { Some(text.text) } else { None })
            .collect::<Vec<_>>()
    };
    assert!(texts(map.shapes(&open("").words())).contains(&"10000".into()));
    let sums = texts(map.sums().collect());
    assert!(sums.len() >= 3 && sums.iter().all(|sum| sum == "500000005000"));
}

/// In every 4×4 block half of the numbers count up and half down, so from afar a row is one colour.
#[test]
fn the_block_diagonals_show_no_false_stripes() {
    let pixels = map_of("n=10000&step=end").pixels(1.0, 60..61, 1);
    let reds: Vec<_> = pixels.chunks(4).skip(10).take(380).map(|pixel| pixel[0]).collect();
    assert!(reds.iter().max().unwrap() - reds.iter().min().unwrap() < 6);
}

#[test]
fn any_large_construction_plays_in_half_a_minute() {
    for query in ["n=33", "n=9998", "n=10000&style=lift&pace=phase"] {
        let mut lesson = open(query);
        lesson.apply(Command::TogglePlay, 0.0);
        lesson.apply(Command::Tick, 15_000.0);
        assert!(lesson.player.step().abs_diff(lesson.trace.step_count() / 2) <= 2);
        lesson.apply(Command::Tick, 30_000.0);
        assert!(!lesson.player.is_playing());
    }
}

#[test]
fn a_number_or_a_cell_is_found_or_the_cause_is_named() {
    let lesson = open("n=9999&step=5&first=0&difference=1/2");
    let find = |text| map::find(&lesson.trace, 5, text).map_err(|message| message.id().to_owned());
    assert_eq!([find("0.5"), find("３，４")], [Ok(Cell::new(9998, 5000)), Ok(Cell::new(2, 3))]);
    assert_eq!(
        ["9", "0.3", "0, 1", "", "x"].map(|text| find(text).unwrap_err()),
        ["find-not-yet", "find-no-number", "find-no-cell", "find-what", "number-not"]
    );
    assert_eq!(open("n=5&at=5,0").problems.len(), 1);
}

#[test]
fn verify_finds_what_is_wrong() {
    let verify = |query| {
        let lesson = open(query);
        let words = lesson.words();
        Job::new(async move { whole::verify(&lesson.trace, &lesson.words(), drop).await })
            .finish()
            .map(|said| words.say(said))
            .map_err(|said| words.say(said))
    };
    assert!(verify("n=102").unwrap().contains("All 206 lines add up to 530655"));
    assert!(verify("n=102&shift=0").unwrap_err().contains("Main diagonal"));
    assert!(verify("method=walk&n=100&move=2,2").unwrap_err().contains("missing or repeated"));
}

#[test]
fn only_watch_takes_a_large_order() {
    assert_eq!(open("n=1000").tab(View::Practise).trace.order(), 4);
    assert_eq!(magic_squares_lesson::link::read("#/practise?n=33").problems[0].message.id(), "order-not-drawn");
}
