use app::{AppState, Command, Event, share};
use model::{choice::Choice, player::Playback, replay::Replay, stretch::Pace};
use scene::{
    board::{Layout, Scene},
    shape::point,
};
use words::{Words, plain};

use crate::{all_words, constructions, english, open, send, visit};

fn showing(app: &AppState) -> (u64, String) {
    let caption = app.views.watch.player.caption(&Words::new(app.language));
    (app.views.watch.player.step(), plain(&caption.sentence))
}

#[test]
fn questions_and_answers_alternate_both_ways() {
    let mut app = open("n=5&step=15&ask=1");
    let mut seen = vec![showing(&app)];
    for _ in 0..3 {
        send(&mut app, Playback::Next);
        seen.push(showing(&app));
    }
    assert_eq!(seen[0], (15, "Where does 16 go?".into()));
    assert!(seen[1].0 == 16 && seen[1].1.contains("corner"));
    assert_eq!(seen[2], (16, "Where does 17 go?".into()));
    for earlier in seen.iter().rev().skip(1) {
        send(&mut app, Playback::Back);
        assert_eq!(&showing(&app), earlier);
    }
}

#[test]
fn a_question_lights_no_rule_and_draws_no_arrow() {
    let words = english();
    for query in ["n=5&step=1", "n=10&step=105", "n=8&step=3", "n=8&style=one-pass&step=3"] {
        let app = open(&format!("{query}&ask=1"));
        let (construction, shown) = (&**app.views.watch.construction(), app.views.watch.player.shown());
        let scene = Scene::new(&words, construction, shown, &Layout::new(construction, point(800.0, 600.0), None));
        assert_eq!((scene.accents, scene.outlines), (vec![], vec![]), "{query}");
        assert!(construction.rules(&words, shown).iter().all(|rule| !rule.is_current));
    }
    assert_eq!(showing(&open("n=10&step=105&ask=1")).1, "Which number does 13 swap with?");
    assert_eq!(showing(&open("n=8&style=one-pass&step=4&ask=1")).1, "Which number goes in row 1, column 4?");
}

#[test]
fn playback_stops_at_the_next_question_and_the_end_has_none() {
    let mut app = open("n=3&step=7&ask=1");
    send(&mut app, Playback::TogglePlay);
    app.update(Event::Tick, 1e6);
    assert_eq!((showing(&app), app.views.watch.player.is_playing()), ((8, "Where does 9 go?".into()), false));
    (0..3).for_each(|_| send(&mut app, Playback::Next));
    assert_eq!((app.views.watch.player.step(), app.views.watch.player.question()), (9, None));
}

#[test]
fn every_move_has_a_question_in_every_language() {
    for words in all_words() {
        for construction in (1..=10).flat_map(constructions) {
            for next in Pace::ALL.iter().flat_map(|&pace| construction.stretches(pace)) {
                assert!(plain(&construction.question(&words, next).sentence).ends_with(['?', '？']));
            }
        }
    }
}

#[test]
fn the_press_that_ends_a_blank_screen_does_not_step() {
    let mut app = open("n=5&step=3&present=1");
    send(&mut app, Command::ToggleBlank);
    send(&mut app, Command::Light(None));
    assert!(app.screen.is_blank());
    send(&mut app, Playback::Next);
    assert_eq!((app.screen.is_blank(), app.views.watch.player.step()), (false, 3));
}

#[test]
fn a_shared_link_keeps_the_switches_but_not_the_projector() {
    let app = open("n=5&present=1&ask=1&hide=tints,sums");
    let query = "method=siamese&n=5&hide=sums,tints&ask=1";
    assert_eq!(app.link().fragment(), format!("#/watch?{query}&present=1&lang=en"));
    assert_eq!(
        share::url("https://example.org/", app.shared_link(), app.language),
        format!("https://example.org/#/watch?{query}&lang=en")
    );
    let frame = share::iframe("https://example.org/?\"><b>", app.shared_link(), app.language, "A \"B\"");
    assert!(frame.starts_with("<iframe src=\"https://example.org/?&quot;&gt;&lt;b&gt;#/watch?method=siamese&amp;n=5"));
    assert!(frame.contains("&amp;embed=1&amp;lang=en\" title=\"A &quot;B&quot;\""));
}

#[test]
fn only_loopback_hosts_and_files_are_this_computer() {
    assert!(
        ["", "localhost", "app.localhost", "127.0.0.1", "127.8.0.2", "0.0.0.0", "[::1]"]
            .into_iter()
            .all(share::is_this_computer)
    );
    assert!(
        !["example.org", "localhost.example.org", "127.example.org", "192.168.1.20"]
            .into_iter()
            .any(share::is_this_computer)
    );
}

#[test]
fn a_link_tells_a_question_from_an_answer() {
    let mut app = open("n=5&step=5&ask=1");
    for _ in 0..3 {
        assert_eq!(showing(&visit(&app.link().fragment())), showing(&app));
        send(&mut app, Playback::Next);
    }
}
