//! Listings with one token changed: the page's finding against a native run with every access logged.

use std::process::Command;

use serde::Deserialize;

use crate::{is_sweeping, printed_by, run, said};

/// Each line that is no comment names a mutant that gets another line or number than the native run gives.
const KNOWN_MISSES: &str = include_str!("known-misses.txt");

#[derive(Deserialize)]
struct Mutant {
    change: String,
    source: String,
    is_right: bool,
    line: Option<u32>,
    number: Option<i64>,
}

/// Takes one mutant in `every` with `./dev test --all`, and otherwise a quarter of those.
fn check_mutants(listing: &str, order: u32, every: u32) {
    let every = if is_sweeping() { every } else { 4 * every };
    let mut generate = Command::new("python3");
    generate.args(["tests/runs/mutants.py", &format!("../code/listings/{listing}.c"), env!("CARGO_TARGET_TMPDIR")]);
    let mutants: Vec<Mutant> = printed_by(generate.args([order, every].map(|number| number.to_string())));
    assert!(mutants.iter().any(|mutant| mutant.line.is_some()));
    let (mut surprises, mut agreed) = (Vec::new(), 0);
    for Mutant { change, source, is_right, line, number } in &mutants {
        let examined = run("mutant.c", source, &order.to_string());
        let (found, said, name) = (&examined.study.finding, said(&examined), format!("{listing}: {change}"));
        assert_eq!(found.is_right(), *is_right, "{name}: {said}");
        // Where writes are only missing, the page may name the loop that was changed.
        let names_loop = line.is_none() && found.line.is_some_and(|line| change.starts_with(&format!("{line}: for")));
        let agrees = names_loop || (found.line, found.number) == (*line, *number);
        agreed += usize::from(agrees);
        if agrees == KNOWN_MISSES.lines().any(|known| known == name) {
            surprises.push(format!("{name}\n  writes {number:?} on line {line:?}; the page says: {said}"));
        }
    }
    println!("{listing}: {agreed} of {} agree", mutants.len());
    assert!(
        surprises.is_empty(),
        "missed and not in known-misses.txt, or there and not missed:\n{}",
        surprises.join("\n")
    );
}

#[test]
fn of_the_walk_that_tests_the_cell() {
    check_mutants("siamese_occupied_from-0", 5, 1);
}

#[test]
fn of_the_walk_that_tests_the_number() {
    check_mutants("siamese_multiple_from-0", 5, 1);
}

#[test]
fn of_the_block_diagonals() {
    check_mutants("diagonals_two-pass", 8, 3);
}

#[test]
fn of_the_corners() {
    check_mutants("corners", 8, 3);
}

#[test]
fn of_the_quadrants() {
    check_mutants("quadrants_walk", 10, 4);
}
