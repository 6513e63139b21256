//! A handout: the board after each phase, with its rule.
//!
//! It is HTML text and not a component, because it must be in the document the moment that the
//! browser announces a print.

use model::{
    replay::{Replay, Rule},
    stretch::{Pace, Stretch},
};
use words::{Message, Sentence, Words, plain};

use super::{limits::Export, palette, sheet::still};
use crate::{
    board::{Layout, Scene},
    layers::Layers,
    shape::{Colour, Point, point},
    show::conclusion,
    svg::{escape, markup},
};

/// Up to this order, three boards fit side by side.
const LARGEST_IN_THREES: u32 = 6;
/// Up to this order, two boards fit side by side.
const LARGEST_IN_PAIRS: u32 = 12;
/// A lone phase is shown group by group, if it has this many or fewer.
const MOST_GROUPS: usize = 9;

pub fn handout(words: &Words, replay: &dyn Replay, layers: Layers) -> Result<String, Message> {
    Export::Handout.check(replay)?;
    let count = |unit| replay.stretches(unit).len() - usize::from(replay.ends_with_turn());
    let is_one_phase = count(Pace::Phase) == 1;
    let (empty, is_proof) = (Stretch::empty_at(0), replay.working(0).is_some());
    let stretches = match replay.step_count() {
        0 => vec![empty],
        _ if is_proof => replay.stretches(Pace::Step),
        _ if is_one_phase && count(Pace::Group) <= MOST_GROUPS => replay.stretches(Pace::Group),
        _ => replay.stretches(Pace::Phase),
    };
    let (class, room) = match replay.order() {
        _ if is_proof => ("single", point(900.0, 330.0)),
        order if order > LARGEST_IN_PAIRS || stretches.len() == 1 => ("single", point(760.0, 680.0)),
        order if order > LARGEST_IN_THREES => ("pairs", point(420.0, 390.0)),
        _ => ("pairs threes", point(290.0, 260.0)),
    };
    let layout = Layout::new(replay, room, None).showing(layers);

    // With one phase every board would repeat every rule, so they stand once, on top.
    let rules = |stretch, wanted: fn(&Rule) -> bool| -> String {
        let rules = (1..).zip(replay.rules(words, stretch)).filter(|(_, rule)| wanted(rule));
        let items: Vec<_> =
            rules.map(|(number, rule)| format!("<li value=\"{number}\">{}</li>", text(&rule.sentence))).collect();
        format!("<ol>{}</ol>", items.concat())
    };
    let figure = |stretch: Stretch| {
        let scene = still(words, replay, stretch, &layout);
        // Where a square is looked at and not built, its tints and outlines are the point.
        let (scene, palette): (_, fn(Colour) -> u32) = match replay.emphasis(stretch.end) {
            Some(_) => (scene, palette::light),
            None => (shaded(scene, stretch.step_count() < u64::from(replay.order()).pow(2)), palette::black_and_white),
        };
        let Point { x, y } = room;
        format!(
            "<figure>{}<svg viewBox=\"0 0 {x} {y}\">{}</svg><figcaption>{}</figcaption></figure>",
            if is_one_phase { String::new() } else { rules(stretch, |rule| rule.is_current) },
            markup(&scene.shapes(&[].into()), &|colour| palette::hex(palette(colour))),
            if stretch == empty { String::new() } else { text(&replay.caption(words, stretch).sentence) },
        )
    };

    let figures: String = stretches.into_iter().map(figure).collect();
    let confirmation = conclusion(replay, replay.step_count(), layers).map(|found| words.say(found.message));
    Ok(format!(
        "<h1>{}</h1><p>{} {}</p>{}<div class=\"{class}\">{figures}</div><p class=\"ending\">{}</p>",
        escape(&words.say(replay.title())),
        text(&replay.caption(words, empty).sentence),
        text(&replay.reminder(words)),
        if is_one_phase { rules(empty, |_| true) } else { String::new() },
        escape(&confirmation.unwrap_or_default()),
    ))
}

/// In black, outlines round many cells would drown the grid, so the new numbers get a grey ground,
/// unless all are new.
fn shaded(mut scene: Scene, has_old_numbers: bool) -> Scene {
    scene.outlines.clear();
    let contents = scene.rows.iter_mut().flatten().chain(&mut scene.tray).filter_map(|tile| tile.content.as_mut());
    contents.filter(|(number, _)| has_old_numbers && number.is_bold).for_each(|(_, ground)| *ground = Colour::Wash);
    scene
}

fn text(sentence: &Sentence) -> String {
    escape(&plain(sentence))
}
