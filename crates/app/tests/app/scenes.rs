use magic_squares_core::{Cell, Place};
use model::replay::Replay;
use scene::{
    board::{Flights, Layout, Scene, Sprite},
    shape::{Anchor, Point, Rect, Shape, Text, point},
};

use crate::{constructions, english, open, stretches};

/// The board's room on a laptop and on a phone.
const ROOMS: [Point; 2] = [point(836.0, 630.0), point(382.0, 356.0)];

fn ink_of(text: &Text) -> Rect {
    let along = match text.anchor {
        Anchor::Start => 0.5,
        Anchor::Middle => 0.0,
        Anchor::End => -0.5,
    } * text.width();
    match text.is_turned {
        true => Rect::around(text.at + point(0.0, along), point(text.size * 0.72, text.width())),
        false => Rect::around(text.at + point(along, 0.0), point(text.width(), text.size * 0.72)),
    }
}

fn contains(rect: Rect, at: Point) -> bool {
    let offset = at - rect.centre();
    offset.x.abs() < rect.size.x / 2.0 && offset.y.abs() < rect.size.y / 2.0
}

fn for_each_scene(check: impl Fn(&Scene, Point, &str)) {
    let words = english();
    for (construction, room) in [1, 3, 4, 5, 6, 8, 10]
        .into_iter()
        .flat_map(constructions)
        .flat_map(|construction| ROOMS.map(|room| (construction.clone(), room)))
    {
        let layout = Layout::new(&construction, room, None);
        for stretch in stretches(&construction) {
            let name = format!(
                "{} {} {:?} {stretch:?} in {room:?}",
                construction.trace.method().id(),
                construction.order(),
                construction.trace.options()
            );
            check(&Scene::new(&words, &construction, stretch, &layout), room, &name);
        }
    }
}

#[test]
fn no_arrow_covers_a_digit() {
    for_each_scene(|scene, _, name| {
        let tiles = scene.rows.iter().flatten().chain(&scene.tray);
        let digits: Vec<_> = tiles.filter_map(|tile| tile.content.as_ref()).map(|(text, _)| ink_of(text)).collect();
        let runs = scene.accents.iter().flat_map(|shape| match shape {
            Shape::Lines { runs, .. } => runs.clone(),
            Shape::Polygon { corners, .. } => vec![[&corners[..], &corners[..1]].concat()],
            _ => vec![],
        });
        for run in runs {
            let samples = run.windows(2).flat_map(|leg| (0..=24).map(|i| leg[0].towards(leg[1], f64::from(i) / 24.0)));
            for at in samples {
                assert!(!digits.iter().any(|&digit| contains(digit, at)), "{name} at {at:?}");
            }
        }
    });
}

#[test]
fn all_text_is_inside_the_room() {
    for_each_scene(|scene, size, name| {
        let room = Rect { top_left: Point::default(), size }.inset(-0.5);
        for shape in scene.shapes(&[].into()) {
            if let Shape::Text(text) = shape {
                let ink = ink_of(&text);
                assert!(contains(room, ink.top_left) && contains(room, ink.at(1.0, 1.0)), "{name}: {text:?}");
            }
        }
    });
}

/// Where each travelling number is at this progress, in cells from the top left one.
fn positions(query: &str, progress: f64) -> Vec<(f64, f64)> {
    let app = open(query);
    let layout = Layout::new(&**app.views.watch.construction(), ROOMS[0], None);
    let first = layout.rect(Cell::new(0, 0));
    let position = |sprite: &Sprite| {
        let Shape::Text(text) = &sprite.shapes[1] else { panic!("a sprite has a number") };
        let cells = (text.at - first.centre()) * (100.0 / first.size.x);
        (cells.y.round() / 100.0, cells.x.round() / 100.0)
    };
    Flights::new(&**app.views.watch.construction(), app.views.watch.player.shown(), &layout)
        .frame(progress)
        .iter()
        .map(position)
        .collect()
}

#[test]
fn a_wrap_goes_out_to_the_ghost_and_comes_back_in() {
    assert_eq!([0.4, 1.0].map(|progress| positions("n=5&step=2", progress)[0]), [(-1.0, 3.0), (4.0, 3.0)]);
    assert_eq!([0.4, 1.0].map(|progress| positions("n=5&step=4", progress)[0]), [(2.0, 5.0), (2.0, 0.0)]);
}

#[test]
fn a_blocked_move_bumps_and_drops() {
    let [(row, col), back, end] = [0.32, 0.58, 1.0].map(|progress| positions("n=5&step=6", progress)[0]);
    assert!(row < 0.7 && col > 1.3);
    assert_eq!([back, end], [(1.0, 1.0), (2.0, 1.0)]);
}

#[test]
fn swapped_numbers_pass_on_opposite_sides() {
    assert_eq!(positions("n=10&step=106", 0.0), [(2.0, 2.0), (7.0, 2.0)]);
    assert_eq!(positions("n=10&step=106", 0.5), [(4.5, 1.4), (4.5, 2.6)]);
    assert_eq!(positions("n=10&step=106", 1.0), [(7.0, 2.0), (2.0, 2.0)]);
}

#[test]
fn a_phase_moves_all_its_numbers() {
    assert_eq!(positions("n=10&step=swap-ac&pace=phase", 0.5).len(), 20);
    assert_eq!(positions("n=10&step=fill-d&pace=phase", 1.0).len(), 25);
}

#[test]
fn a_lifted_number_is_awaited_in_the_tray_and_going_back_in_its_cell() {
    let app = open("n=4&style=lift&step=19");
    let flights = Flights::new(
        &**app.views.watch.construction(),
        app.views.watch.player.shown(),
        &Layout::new(&**app.views.watch.construction(), ROOMS[0], None),
    );
    assert_eq!(flights.destinations(false), [Place::Tray(1)].into());
    assert_eq!(flights.destinations(true), [Cell::new(0, 3).into()].into());
}
