use app::AppState;
use app::Event;
use model::{choice::Choice, motion::Speed, player::Playback, replay::Replay, stretch::Pace, timeline::Timeline};

use crate::{constructions, open, send};

fn stops(app: &mut AppState, command: Playback, presses: usize) -> Vec<u64> {
    let press = |_| {
        send(app, command);
        app.views.watch.player.step()
    };
    (0..presses).map(press).collect()
}

#[test]
fn order_10_takes_eight_presses_by_phase_each_way() {
    let mut app = open("n=10&pace=phase");
    assert_eq!(stops(&mut app, Playback::Next, 9), [25, 50, 75, 100, 101, 111, 112, 117, 117]);
    assert_eq!(stops(&mut app, Playback::Back, 9), [112, 111, 101, 100, 75, 50, 25, 0, 0]);
}

#[test]
fn a_move_from_inside_a_group_stops_at_its_edge() {
    assert_eq!(stops(&mut open("n=5&step=7&pace=group"), Playback::Next, 2), [10, 15]);
    assert_eq!(stops(&mut open("n=5&step=7&pace=group"), Playback::Back, 2), [5, 0]);
    assert_eq!(stops(&mut open("n=10&step=100&pace=group"), Playback::Next, 3), [101, 103, 105]);
}

#[test]
fn a_phase_key_shows_the_whole_phase_whatever_the_pace() {
    let mut app = open("n=10&step=30");
    send(&mut app, Playback::NextPhase);
    let (shown, moved) = (app.views.watch.player.shown(), app.views.watch.player.motion().unwrap().stretch);
    assert_eq!((shown.start, shown.end, shown.unit), (25, 50, Pace::Phase));
    assert_eq!((moved.start, moved.end), (30, 50));
}

#[test]
fn playback_follows_elapsed_time_not_ticks() {
    let step_after = |ticks: u32| {
        let mut app = open("n=9&speed=2");
        send(&mut app, Playback::TogglePlay);
        (1..=ticks).for_each(|tick| _ = app.update(Event::Tick, 6_100.0 * f64::from(tick) / f64::from(ticks)));
        app.views.watch.player.step()
    };
    // One step at once, then one each 600 ms.
    assert_eq!([1, 3, 500].map(step_after), [11, 11, 11]);
}

#[test]
fn playback_stops_at_the_end_and_starts_again_from_the_beginning() {
    let mut app = open("n=3");
    send(&mut app, Playback::TogglePlay);
    app.update(Event::Tick, 1e9);
    assert_eq!((app.views.watch.player.step(), app.views.watch.player.due()), (9, None));
    app.update(Event::Pressed(Playback::TogglePlay.into()), 1e9);
    assert_eq!((app.views.watch.player.step(), app.views.watch.player.is_playing()), (1, true));
    app.update(Event::Pressed(Playback::Next.into()), 1e9);
    assert_eq!((app.views.watch.player.step(), app.views.watch.player.is_playing()), (2, false));
}

#[test]
fn a_new_speed_applies_to_the_wait_that_is_running() {
    let mut app = open("n=5");
    send(&mut app, Playback::TogglePlay);
    app.update(Event::Pressed(Playback::SetSpeed(Speed::from_id("10").unwrap()).into()), 200.0);
    assert_eq!(app.views.watch.player.due(), Some(300.0));
}

#[test]
fn going_back_plays_the_same_motion_in_reverse() {
    let mut app = open("n=5&step=9");
    app.update(Event::Pressed(Playback::Back.into()), 1000.0);
    let motion = app.views.watch.player.motion().unwrap();
    assert_eq!((motion.stretch.start, motion.stretch.end), (8, 9));
    assert_eq!(motion.progress(1000.0 + motion.duration / 4.0), Some(0.75));
    assert_eq!(motion.progress(1000.0 + motion.duration), None);
}

#[test]
fn the_scrubber_reaches_every_step_where_it_shows_it() {
    for construction in (1..=32).flat_map(constructions) {
        let timeline = Timeline::new(&construction);
        assert!(timeline.segments.iter().all(|segment| segment.width > 0.1));
        assert!((0..=construction.step_count()).all(|step| timeline.step_at(timeline.position(step)) == step));
        assert_eq!([-1.0, 2.0].map(|position| timeline.step_at(position)), [0, construction.step_count()]);
    }
}
