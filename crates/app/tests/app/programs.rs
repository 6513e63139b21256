//! A visitor's program, from recordings that are written out here. ../runs has the real compilers.

use std::rc::Rc;

use app::{
    Event,
    examine::{Examined, Recorded, RunRequest, examine},
    jobs::JobResult,
    route::Link,
    views::program::Command,
};
use model::{jobs, replay::Replay, stretch::Pace};
use proptest::prelude::*;
use runs::{Dialect, Kind, Recording};
use serde_json::{Value, json};
use words::{Language, Words};

use crate::shell::Shell;

/// The Siamese square of order 3, in the order of its numbers.
const WALK: [(i64, i64); 9] = [(0, 1), (2, 2), (1, 0), (2, 0), (1, 1), (0, 2), (1, 2), (0, 0), (2, 1)];

fn event(kind: &str, row: Option<i64>, col: i64, value: Option<i64>, is_outside: bool) -> Value {
    json!({
        "kind": kind, "array": 0, "entries": [{ "row": row, "col": col, "value": value }], "isOutside": is_outside, "line": 7,
        "variables": [{ "name": "i", "value": row.unwrap_or(col), "before": 0, "line": 9 }],
        "sources": { "row": ["i"], "col": ["i"], "value": ["i"] },
    })
}

fn walk(cells: &[(i64, i64)]) -> Vec<Value> {
    (1..).zip(cells).map(|(number, &(row, col))| event("write", Some(row), col, Some(number), false)).collect()
}

fn recording(events: &[Value], output: &str, ending: Value) -> String {
    let arrays = [json!({ "name": "a", "isLarge": false, "room": 400 })];
    json!({ "arrays": arrays, "events": events, "output": output, "warnings": [], "ending": ending }).to_string()
}

fn examined(events: &[Value], output: &str, ending: Value) -> Examined {
    let json = recording(events, output, ending);
    let job = RunRequest::new(&"int main".into(), Dialect::Guessed, "3");
    jobs::finish(examine(job, Rc::new(Recording::read(&json).unwrap()), None))
}

fn finished() -> Value {
    json!({ "kind": "finished" })
}

#[test]
fn a_wrong_drop_is_blamed_with_the_cell_that_was_meant() {
    let mut cells = WALK;
    cells[3] = (1, 1);
    let finding = &examined(&walk(&cells), "", finished()).study.finding;
    assert_eq!((finding.kind, finding.line, finding.number), (Kind::WrongWrite, Some(7), Some(4)));
    assert_eq!(
        Words::new(Language::default()).say(finding.sentences[1].clone()),
        "The method “Siamese walk” puts it in a[2][0]."
    );
}

#[test]
fn a_magic_square_in_another_order_of_writes_has_no_fault() {
    let mut events = walk(&WALK);
    events.reverse();
    let finding = &examined(&events, "8 1 6\n3 5 7\n4 9 2", finished()).study.finding;
    assert_eq!((finding.kind, finding.sentences[0].id()), (Kind::None, "run-right"));
}

#[test]
fn the_language_is_guessed_from_the_text() {
    let texts = ["#include <stdio.h>", "#include <iostream>", "n = int(input())", "System.out.println(1);"];
    assert_eq!(texts.map(|text| Dialect::Guessed.of(text)), [Dialect::C, Dialect::Cpp, Dialect::Python, Dialect::Java]);
}

#[test]
fn a_link_holds_the_program_and_the_step_but_runs_nothing() {
    let link = Link::parse("#/run?text=int+main&as=c&input=3&step=4&lang=en");
    let mut shell = Shell::at(&link.fragment());
    assert_eq!((shell.app.link(), &shell.job), (link, &None));
    let request = shell.app.views.program.request();
    let json = Ok(recording(&walk(&WALK), "", finished()).into());
    let done = Event::JobDone(JobResult::new(Recorded { request, json }));
    shell.press(Command::Run);
    shell.happen(done.clone());
    assert_eq!(shell.app.show().unwrap().player.step(), 4);
    shell.go_back();
    assert!(shell.app.show().is_none() && shell.app.views.program.has_steps());

    shell.press(Command::Type("int main()".into()));
    shell.press(Command::Run);
    shell.happen(done);
    assert!(shell.app.show().is_none(), "the run is of an earlier text");
}

fn any_event() -> impl Strategy<Value = Value> {
    let index = || prop_oneof![8 => -1..5_i64, 1 => any::<i64>()];
    let kind =
        prop::sample::select(&["write", "write", "write", "shared", "found", "clear", "read", "unset", "starved"]);
    let value = prop::option::weighted(0.9, prop_oneof![8 => 1..17_i64, 1 => any::<i64>()]);
    (kind, prop::option::weighted(0.8, index()), index(), value, prop::bool::weighted(0.05))
        .prop_map(|(kind, row, col, value, is_outside)| event(kind, row, col, value, is_outside))
}

proptest! {
    /// A Python program can write its own recording. `Words::say` panics here on a missing message or argument.
    #[test]
    fn whatever_is_recorded_can_be_said(
        right in 0..=9_usize,
        rest in prop::collection::vec(any_event(), 0..6),
        output in prop::sample::select(&["", "hello", "8 1 6\n3 5 7\n4 9 2", "1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4"]),
        kind in prop::sample::select(&["finished", "finished", "compile-error", "exception", "time", "compiler-time", "memory", "output"]),
    ) {
        let study = examined(&[walk(&WALK[..right]), rest].concat(), output, json!({ "kind": kind })).study;
        for &language in <Language as model::choice::Choice>::ALL {
            let words = Words::new(language);
            prop_assert!(!words.say_all(study.finding.sentences.iter().cloned().chain([study.finding.name()])).is_empty());
            if let Some(writes) = &study.writes {
                for stretch in writes.stretches(Pace::Step) {
                    prop_assert!(!writes.caption(&words, stretch).sentence.is_empty());
                }
            }
        }
    }
}
