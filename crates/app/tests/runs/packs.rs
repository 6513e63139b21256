//! An assignment's zip: its tests, its starters and its script for Java.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use app::{
    AppState,
    assignment::{Assignment, READY, pack, starter},
    views::assignments::ready_link,
};
use check::marking::Column;
use model::choice::Choice;
use runs::{Dialect, Kind};
use words::Language;

use crate::{english, marked, run};

const JAVA_WALK: &str = r#"for (int k = 1, i = 0, j = n / 2; k <= n * n; k++) {
            a[i][j] = k;
            if (k % n == 0) i++; else { i = (i + n - 1) % n; j = (j + 1) % n; }
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) System.out.printf("%4d", a[i][j]);
            System.out.println();
        } //"#;

fn assignment(keys: &str) -> Assignment {
    AppState::preview(&ready_link(keys), Language::default()).views.assignments.assignment
}

#[test]
fn every_starter_compiles_and_reads_all_of_its_input() {
    let inputs = [
        ("task=build&orders=3", "3\n"),
        ("task=build&orders=3&cases=count", "2\n3\n3\n"),
        ("task=build&orders=3&cases=zero", "3\n3\n0\n"),
        ("task=test&orders=3", "3\n8 1 6\n3 5 7\n4 9 2\n"),
    ];
    for (keys, input) in inputs {
        for (dialect, name) in [(Dialect::C, "a.c"), (Dialect::Cpp, "a.cpp"), (Dialect::Python, "a.py")] {
            let run = run(name, &starter(&assignment(keys), dialect, &english()), input);
            let has_ended = run.study.failure.is_none() && run.study.finding.kind != Kind::CompileError;
            assert!(has_ended && !run.recording.is_input_left && !run.recording.is_starved(), "{name}, {keys}");
        }
    }
}

#[test]
fn the_script_runs_java_submissions_and_the_table_marks_what_it_writes() {
    let keys = READY[1].1.replace("3,5,19", "3");
    let (assignment, folder) = (assignment(&keys), Path::new(env!("CARGO_TARGET_TMPDIR")).join("java-class"));
    let write = |name: &str, bytes: &[u8]| {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
    };
    _ = fs::remove_dir_all(&folder);
    for (name, bytes) in read::archive::unpack(&pack(&assignment, &english()), None).unwrap() {
        write(&name, &bytes.unwrap());
    }
    let text = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!([text("tests/1.in"), text("tests/1.out")], ["1\n3\n", "   8   1   6\n   3   5   7\n   4   9   2\n"]);

    let students = [
        ("ann_12_3456_Main.java", JAVA_WALK.to_owned(), "right: Siamese walk"),
        ("bo/Main.java", JAVA_WALK.replace("i++;", "i += 2;"), "wrong: Stops with an error"),
        ("cy.java", "while (n > 0) {} //".into(), "wrong: Does not finish"),
        ("di.java", "int //".into(), "wrong: Does not compile"),
    ];
    for (name, work, _) in &students {
        write(&format!("class/{name}"), text("starters/Main.java").replacen("//", work, 1).as_bytes());
    }
    let mut java = Command::new("java");
    java.args(["Mark.java", "class"]).current_dir(&folder).stdin(Stdio::null()).stderr(Stdio::inherit());
    assert!(String::from_utf8(java.output().unwrap().stdout).unwrap().contains("code on this computer"));

    let outputs = ["ann_12", "bo", "cy", "di"].map(|name| (name, text(&format!("outputs/{name}.txt"))));
    let (_, marks) = marked(&keys, outputs.iter().map(|(name, text)| (*name, &**text)));
    let found = marks.iter().map(|mark| format!("{}: {}", mark.outcome.id(), mark.text(&english(), Column::Found)));
    assert_eq!(found.collect::<Vec<_>>(), students.map(|(_, _, wanted)| wanted));
}
