//! The gallery and the argument for order 3, which are replays like any other.

use app::Event;
use std::fs;

use app::views::gallery::EXHIBITS;
use model::{player::Playback, stretch::Stretch};
use scene::{
    board::{Layout, Scene},
    export::{self, Film, Format},
    shape::{Shape, point},
};
use words::plain;

use crate::{all_words, english, send, stretches, visit};

#[test]
fn the_gallery_has_the_published_squares_and_every_pattern_adds_up_to_what_it_says() {
    let published: Vec<serde_json::Value> =
        serde_json::from_str(&fs::read_to_string("../check/tests/data/squares.json").unwrap()).unwrap();
    for exhibit in &EXHIBITS {
        let rows: Vec<Vec<i64>> =
            serde_json::from_value(published.iter().find(|case| case["id"] == exhibit.id).unwrap()["rows"].clone())
                .unwrap();
        assert_eq!(
            exhibit.square().cells,
            rows.concat().into_iter().map(|number| Some(number.into())).collect::<Vec<_>>()
        );
        for words in all_words() {
            for part in ["name", "heading", "place", "story", "source"] {
                assert!(words.has(exhibit.about(part).id()), "{} {part}", exhibit.id);
            }
            for slide in exhibit.slides(false).rest {
                let said = words.say(slide.caption);
                for set in slide.emphasis.signs.chunk_by(|a, b| a.1 == b.1) {
                    let terms = || set.iter().map(|(cell, _)| rows[cell.row as usize][cell.col as usize]);
                    let claims = [
                        terms().sum::<i64>().to_string(),
                        terms().map(|term| term * term).sum::<i64>().to_string(),
                        terms().map(|term| term.to_string()).collect(),
                    ];
                    assert!(claims.iter().any(|claim| said.contains(&format!("<b>{claim}</b>"))), "{said}");
                }
            }
        }
    }
}

#[test]
fn the_argument_adds_up() {
    let replay = visit("#/practise?activity=argument").views.practise.argument.player.replay;
    let text: String =
        stretches(&*replay).into_iter().map(|stretch| plain(&replay.caption(&english(), stretch).sentence)).collect();
    for number in [9, 7] {
        let pairs = (1..=9).flat_map(|a| (a + 1..=9).map(move |b| (a, b)));
        let ways: Vec<_> = pairs.filter(|&(a, b)| a != number && b != number && a + b + number == 15).collect();
        assert!(ways.len() == 2 && ways.iter().all(|(a, b)| text.contains(&format!("{number} + {a} + {b}"))));
    }
    assert_eq!(replay.square(replay.step_count()).table(), "4 9 2\n3 5 7\n8 1 6\n");
}

#[test]
fn slides_play_and_are_presented_and_saved_as_a_construction_is() {
    let cases = [
        ("#/gallery?square=durer", 5, "16,3,2,13", "The four corners"),
        ("#/practise?activity=argument", 7, "4,9,2", "Four lines cross"),
    ];
    for (fragment, last, top_row, second_caption) in cases {
        let mut app = visit(&format!("{fragment}&step=2&present=1"));
        assert!(app.is_presenting());
        let (show, words) = (app.activity().show().unwrap(), english());
        assert!(export::picture(&words, &show).unwrap().svg().contains(second_caption));
        assert!(export::handout(&words, &*show.player.replay, show.layers).unwrap().contains(second_caption));
        assert!(export::numbers(&*show.player.replay, last, Format::Csv).unwrap().starts_with(top_row));
        assert_eq!(Film::new(&words, &show).unwrap().count() as u64, last + 1);

        send(&mut app, Playback::TogglePlay);
        app.update(Event::Tick, 1e6);
        assert_eq!(app.link().fragment(), format!("{fragment}&step={last}&present=1&lang=en"));
    }
}

#[test]
fn the_argument_follows_own_numbers_and_keeps_the_sum_back_until_it_is_found() {
    // The Lo Shu less 8, and with its runs 20 apart.
    let cases = [
        ("first=-7", "-4  1 -6\n-5 -3 -1\n 0 -7 -2\n", "−9"),
        ("numbers=1,2,3,21,22,23,41,42,43", "21 43  2\n 3 22 41\n42  1 23\n", "66"),
    ];
    for (numbers, square, sum) in cases {
        let replay = visit(&format!("#/practise?activity=argument&{numbers}")).show().unwrap().player.replay;
        assert_eq!(replay.square(7).table(), square);
        let layout = Layout::new(&*replay, point(600.0, 600.0), None);
        let shows_sum = |step| {
            let shapes = Scene::new(&english(), &*replay, Stretch::empty_at(step), &layout).shapes(&[].into());
            let caption = plain(&replay.caption(&english(), Stretch::empty_at(step)).sentence);
            caption.contains(sum)
                || shapes.iter().any(|shape| matches!(shape, Shape::Text(text) if text.text.contains(sum)))
        };
        assert_eq!([0, 1].map(shows_sum), [false, true]);
    }
}
