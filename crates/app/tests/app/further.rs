//! A rule of one's own.

use app::{
    setup::SetupCommand,
    views::watch::{self, own_rule},
};
use magic_squares_core::{Cell, Method, ParameterValue, verify};
use model::{
    construction::Construction,
    parameters::{self, PRESETS, preset_of, with_parameters},
    replay::Replay,
    square::cells,
};
use words::plain;

use crate::{all_words, built, english, open, send, stretches, taken, words_of};

fn ending(query: &str) -> String {
    let app = open(query);
    plain(&words_of(&app).sentence(watch::outcome(&words_of(&app), app.views.watch.construction()).unwrap()))
}

#[test]
fn the_end_says_which_lines_fail_and_which_properties_hold() {
    assert_eq!(ending("method=walk&n=5&move=2,1&break=4,0"), "It works, and has more: Pandiagonal.");
    assert!(ending("method=walk&n=8").starts_with("These lines fail: Row 1 (256), Row 2 (264)"));
    assert_eq!(ending("n=6&shift=0"), "These lines fail: Main diagonal (84), Other diagonal (138).");
    assert!(ending("method=walk&n=6&move=2,2").contains("after 3 of its numbers"));
}

#[test]
fn a_walk_that_collides_can_be_told_in_every_language() {
    for query in ["move=0,0", "move=2,2", "break=-1,1", "move=1,1&break=2,0&first=-3&turn=half"] {
        let trace = built(&format!("method=walk&n=6&{query}"));
        for (words, stretch) in
            all_words().flat_map(|words| stretches(&*trace).into_iter().map(move |stretch| (words.clone(), stretch)))
        {
            assert!(!trace.caption(&words, stretch).sentence.is_empty());
            assert!(stretch.end == 0 || !trace.question(&words, stretch).sentence.is_empty());
        }
    }
}

#[test]
fn the_starts_that_are_shown_are_those_that_work() {
    for (n, (preset, _)) in (3..=11).flat_map(|n| PRESETS.map(|preset| (n, preset))) {
        let walk = Method::by_id("walk").unwrap().trace(n).unwrap();
        let trace = with_parameters(walk.clone(), &parameters::preset(walk.method(), preset, n));
        let works =
            |&start: &Cell| verify(trace.with_parameter("start", ParameterValue::Cell(start)).unwrap().rows()).is_ok();
        assert_eq!(own_rule::working_starts(&trace.clone().into()), cells(n).filter(works).collect::<Vec<_>>());
        assert!(n % 2 == 0 || (preset == "knight" && n % 3 == 0) || Construction::from(trace).is_magic());
    }
}

#[test]
fn a_rule_is_pointed_at_or_typed_and_a_preset_follows_the_order() {
    let mut app = open("method=walk&n=5");
    let commands = [
        watch::Command::AwaitCell(Some("move")),
        watch::Command::Pick(Cell::new(2, 3)),
        watch::Command::TypeParameter("break", 0, "4".into()),
    ];
    commands.into_iter().for_each(|command| send(&mut app, command));
    assert_eq!(preset_of(&app.views.watch.construction().trace), Some("knight"));
    send(&mut app, SetupCommand::TypeOrder("7".into()));
    assert_eq!(app.link().fragment(), "#/watch?method=walk&n=7&move=2,1&break=4,0&lang=en");
    send(&mut app, watch::Command::TypeParameter("start", 1, "8".into()));
    assert!(words_of(&app).say(app.problems[0].message.clone()).ends_with("from 1 to 7."));
    for (wrong, named) in [
        ("method=walk&start=9,9", "“start” cannot be “9,9”"),
        ("method=walk&move=1", "“move” cannot be “1”"),
        ("method=composite&n=12&outer=6", "“outer” cannot be “6”"),
        ("method=composite&n=7", "a product of two numbers"),
        ("method=bordered&n=1", "from 3 to 200"),
    ] {
        let said: Vec<_> = open(wrong).problems.into_iter().map(|problem| english().say(problem.message)).collect();

        assert!(matches!(&said[..], [only] if only.contains(named) ), "{wrong}: {said:?}");
    }
}

#[test]
fn the_message_for_an_even_order_leads_to_the_walk_that_fails() {
    assert_eq!(taken(&open("method=siamese&n=6"), 3).fragment(), "#/watch?method=walk&n=8&step=64");
}
