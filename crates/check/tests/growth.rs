//! The checker's work must grow in step with its text. Valgrind counts the instructions, which, unlike
//! a clock, gives the same answer on a busy machine.

use std::{env, process::Command};

use model::jobs::finish;

const SMALL: usize = 10_000;
/// Quadratic work would take 81 times as long. It is a square number, so that either both texts
/// make a square or neither does.
const TIMES: usize = 9;

#[test]
#[ignore = "the test below runs it under Valgrind"]
fn check_one_text() {
    let (piece, bytes) = (env::var("PIECE").unwrap(), env::var("BYTES").unwrap().parse::<usize>().unwrap());
    let text = piece.repeat(bytes / piece.len());
    let _ = finish(check::check(text.into(), read::Pick::default(), None));
}

fn instructions(piece: &str, bytes: usize) -> u64 {
    let output = Command::new("valgrind")
        .args(["--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"])
        .arg(env::current_exe().unwrap())
        .args(["--ignored", "check_one_text"])
        .envs([("PIECE", piece), ("BYTES", &bytes.to_string())])
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{report}");
    let (_, rest) = report.split_once("refs:").unwrap();
    rest.lines().next().unwrap().trim().replace(',', "").parse().unwrap()
}

#[test]
fn the_work_on_hostile_text_grows_linearly() {
    // A Mac has none. CI must.
    if Command::new("valgrind").arg("--version").output().is_err() && env::var_os("CI").is_none() {
        return;
    }
    let start_up = instructions(" ", 0);
    for piece in include!("data/hostile.rs") {
        let [small, large] = [SMALL, TIMES * SMALL].map(|bytes| instructions(piece, bytes) - start_up);
        assert!(small > SMALL as u64 && 2 * large <= 3 * TIMES as u64 * small, "{piece:?}: {small}, {large}");
    }
}
