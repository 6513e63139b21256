//! Chooses the account of a walk that keeps most of the student's first steps, and puts it in words.

use std::rc::Rc;

use magic_squares_core::{Cell, Route, Turn, methods::siamese};
use model::jobs::pause;
use words::Message;

use super::{
    faults::{Clues, Fault, faulty, sound},
    program::{Array, Program, Test},
    trail::{Places, Trail, path},
};
use crate::diagnose::{
    diagnosis::{Diagnosis, Model, at},
    finding::Finding,
    grid::Grid,
};

/// A faulty program that gives the square.
#[derive(Clone, Copy)]
struct Cause {
    fault: Fault,
    program: Program,
    /// How many of its first steps are right.
    kept: i64,
    /// Whether a count that writes 1 twice gives the square too.
    has_twin: bool,
}

/// `is_likely` says that something else speaks for the walk, such as the student's choice, or against it.
pub(in crate::diagnose) async fn diagnose(grid: &Grid, is_likely: Option<bool>) -> Option<Diagnosis> {
    let places = Places::of(grid);
    let mut trails = Vec::new();
    for turn in Turn::ALL {
        trails.push(Trail::follow(grid, turn, &places));
        pause().await;
    }
    let convincing = trails.iter().rev().filter(|trail| trail.is_convincing());
    let trail = *convincing.max_by_key(|trail| trail.confirmed).unwrap_or(&trails[0]);
    if grid.order.is_multiple_of(2) {
        return on_even_order(grid, &places, trail, is_likely == Some(true)).await;
    }
    if let Some(cause) = cause(grid, &places, &trails).await
        && (cause.kept >= trail.confirmed || cause.fault == Fault::OneRow)
    {
        return explained(grid, &places, cause).await;
    }
    if is_likely == Some(false) {
        return None;
    }
    // Where an earlier number is gone, or this one is nowhere, a later write may hide the first wrong one.
    let is_all_seen = trail.confirmed == trail.departure - 1 && places.get(trail.departure).is_some();
    let is_known_walk = is_likely == Some(true) || trail.is_convincing();
    if is_all_seen && is_known_walk {
        return describe(grid, &places, Finding::WrongStep, trail.turn, trail.departure).await;
    }
    let is_lost = is_known_walk || places.are_a_walk(grid);
    is_lost.then(|| Diagnosis::plain(Finding::Lost))
}

async fn cause(grid: &Grid, places: &Places, trails: &[Trail]) -> Option<Cause> {
    let clues = Clues { one: places.get(1), largest: grid.largest(), has_litter: grid.litter().is_some() };
    let (mut array, mut best) = (Array::new(grid, places), None::<Cause>);
    for turn in trails.iter().filter(|trail| trail.turn == Turn::None || trail.departure > 1).map(|trail| trail.turn) {
        let kinds: Vec<_> = sound(grid, turn).into_iter().map(|sound| faulty(grid, &clues, sound)).collect();
        // Each fault in every kind of program, before the next fault.
        let ranks = 0..kinds.iter().map(Vec::len).max().unwrap_or(0);
        for &(fault, program) in ranks.flat_map(|rank| kinds.iter().filter_map(move |faults| faults.get(rank))) {
            let Some(kept) = array.run(&program).await else { continue };
            // A turned walk is assumed only on the evidence of a right move.
            let is_plausible = turn == Turn::None || kept >= 2 || (kept == 1 && fault != Fault::Move && best.is_none());
            // Without a 1 in sight, a count that skips it cannot be told from a wrong start.
            let is_seen = fault != Fault::Count || clues.one.is_some();
            if let Some(start @ Cause { fault: Fault::Start, .. }) = &mut best
                && fault == Fault::Count
            {
                start.has_twin |= is_seen;
            } else if is_plausible && is_seen && best.is_none_or(|best| kept > best.kept) {
                best = Some(Cause { fault, program, kept, has_twin: false });
            }
        }
    }
    best
}

async fn explained(grid: &Grid, places: &Places, Cause { fault, program, kept, has_twin }: Cause) -> Option<Diagnosis> {
    let number = kept + 1;
    let route = siamese::METHOD.trace(grid.order).ok()?.step(number as u64)?.route;
    let finding = match (fault, route) {
        (Fault::Stops, Some(Route::Corner { .. })) => Finding::Corner,
        (Fault::Stops, _) => Finding::Stops,
        (Fault::Start, _) => Finding::WrongStart,
        (Fault::FromZero, _) => Finding::FromZero,
        (Fault::Count, _) => Finding::WrongCount,
        (Fault::OneRow, _) => Finding::SameRows,
        (Fault::NotZeroed, _) => Finding::NotZeroed,
        (Fault::NegativeIndex, _) => Finding::NegativeModulo,
        (Fault::Drop, _) => Finding::WrongDrop,
        (Fault::Test, _) if program.test == Test::Clears => Finding::Circling,
        (Fault::Test | Fault::Wrap, Some(Route::Corner { .. })) => Finding::Corner,
        (Fault::Test, Some(Route::Bump { .. })) => Finding::Overwritten,
        (Fault::Test, _) => Finding::EarlyDrop,
        (Fault::Wrap, Some(Route::Wrap { .. })) => Finding::MissedWrap,
        (Fault::Wrap | Fault::Move, _) => Finding::WrongMove,
    };
    let mut found = describe(grid, places, finding, program.turn, number).await?;
    found.message = found.message.text("from", if program.drops_from_tried { "tried" } else { "other" });
    let later = (number + 1..=grid.size())
        .filter(|&later| grid.turned(program.turn, path(grid.side(), later)) != later)
        .count();
    let more = match fault {
        _ if has_twin => Some("also-count".into()),
        Fault::Stops if finding == Finding::Corner => Some(Message::new("also-stops").number("previous", kept as u64)),
        Fault::Stops | Fault::OneRow => None,
        _ if found.also.is_some() => None,
        _ => (later > 0).then(|| Message::new("also-later").number("count", later as u64)),
    };
    if has_twin {
        found.step = None;
    }
    if let Some(more) = more {
        found.message = Message::new("found-and").message("first", found.message).message("second", more);
    }
    Some(found)
}

/// `number` is the first that is not in its cell.
async fn describe(grid: &Grid, places: &Places, finding: Finding, turn: Turn, number: i64) -> Option<Diagnosis> {
    let model = Model { trace: Rc::new(siamese::METHOD.trace(grid.order).ok()?), turn };
    model.trace.step(number as u64)?;
    let wanted = model.place(path(grid.side(), number));
    let mut found = Diagnosis::new(finding, |message| {
        at(message, wanted)
            .text("direction", direction(turn, grid.order))
            .number("last", grid.order - 1)
            .number("n", grid.order)
            .number("number", number as u64)
            .number("previous", number as u64 - 1)
            .number("cells", grid.size() as u64)
    });
    let hidden = (1..number).filter(|&earlier| places.get(earlier).is_none()).count();
    if hidden > 0 {
        found.also = Some(Message::new("also-overwritten").number("count", hidden as u64));
    } else if number > 1 {
        found.right_so_far = Some(Message::new("also-right-so-far").number("last", number as u64 - 1));
    }
    Some(Diagnosis {
        step: Some(number as u64),
        suspects: vec![places.get(number).unwrap_or(wanted)],
        wanted: vec![wanted],
        expected: Some(Rc::new(model.square(number as u64).await)),
        model: Some(model),
        ..found
    })
}

/// No walk can be right here, so no step is the first wrong one.
async fn on_even_order(grid: &Grid, places: &Places, trail: Trail, is_meant: bool) -> Option<Diagnosis> {
    let mut found = Diagnosis::new(Finding::EvenOrder, |message| message.number("n", grid.order));
    let (one, mut array) = (places.get(1)?, Array::new(grid, places));
    for program in Turn::ALL.into_iter().flat_map(|turn| sound(grid, turn)) {
        let program = Program { start: program.turn.inverse().apply(one, grid.order), ..program };
        if program.start.row == 0 && places.count() > 3 && array.run(&program).await.is_some() {
            // The one downward move that leaves the square comes halfway.
            let number = grid.size() / 2 + 1;
            if places.get(number).is_none() && !program.is_modular && number < program.numbers.2 {
                let lost = Message::new("also-lost").number("number", number as u64);
                found.also = Some(lost.number("previous", number as u64 - 1));
                found.suspects = places.get(number - 1).into_iter().collect();
            }
            return Some(found);
        }
    }
    (trail.confirmed > grid.side().into() || (is_meant && trail.is_convincing())).then_some(found)
}

/// Which way the usual move goes in the checked square.
fn direction(turn: Turn, order: u32) -> &'static str {
    let [from, to] = [Cell::new(1, 0), Cell::new(0, 1)].map(|cell| turn.apply(cell, order));
    match (to.row < from.row, to.col > from.col) {
        (true, true) => "up-right",
        (true, false) => "up-left",
        (false, true) => "down-right",
        (false, false) => "down-left",
    }
}
