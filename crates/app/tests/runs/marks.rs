//! A program gets the mark that the teacher's own machine would give it.

use std::process::Command;

use app::{
    AppState, Event,
    route::Link,
    testing::Verdict,
    views::{self, program},
};
use check::marking::{Column, File, Mark};
use model::choice::Choice;
use serde::Deserialize;
use serde_json::Value;
use words::Language;

use crate::{english, happen, marked, printed_by, said};

const SHARED: &str = include_str!("../../../../tests/data/marks.json");

const WALK: &str = "def show(n):
    a = [[0] * n for _ in range(n)]
    i, j = 0, n // 2
    for k in range(1, n * n + 1):
        a[i][j] = k
        i, j = ((i + 1) % n, j) if k % n == 0 else ((i - 1) % n, (j + 1) % n)
    for row in a:
        print(*row)
";

fn found(mark: &Mark) -> String {
    format!("{}: {}", mark.outcome.id(), mark.text(&english(), Column::Found))
}

#[test]
fn a_class_has_the_marks_of_native_runs() {
    #[derive(Deserialize)]
    struct Program {
        name: String,
        source: String,
        result: Option<String>,
        native: Option<String>,
    }
    let programs: Vec<Program> = printed_by(Command::new("python3").arg("tests/runs/marks.py"));
    let (_, marks) = marked("orders=3,5,7", programs.iter().map(|program| (&*program.name, &*program.source)));
    let mut differences = Vec::new();
    for Program { name, result, native, .. } in &programs {
        let mark = marks.iter().find(|mark| mark.name == *name).unwrap();
        let wanted: Vec<_> = [result, native].into_iter().flatten().collect();
        if wanted.is_empty() || wanted.iter().any(|wanted| *wanted != mark.outcome.id()) {
            differences.push(format!("{name} should be {wanted:?}, and is {}", found(mark)));
        }
    }
    assert!(differences.is_empty(), "{differences:#?}");
}

#[test]
fn each_shared_program_that_is_run_alone_is_told_what_is_true_of_it() {
    let sayings = [
        ("tester-no.py", "rightly"),
        ("every-ordering.c", "searches to its end"),
        ("one-short.py", "25"),
        ("never-called.py", "weave"),
        ("real-format.c", "%f"),
        ("even-walk.c", "odd"),
        ("two-faults.cpp", "3 "),
        ("two-files.c", "builds a magic square"),
    ];
    for case in serde_json::from_str::<Value>(SHARED).unwrap()["alone"].as_array().unwrap() {
        let text = |key: &str| case[key].as_str().unwrap();
        let others = case["other_files"].as_object().into_iter().flatten();
        let files =
            others.map(|(name, text)| (&**name, text.as_str().unwrap())).chain([(text("name"), text("source"))]);
        let files = files.map(|(name, text)| File::new(name.into(), Ok(text.into()))).collect();
        let mut app = AppState::preview(&Link::to("run"), Language::default());
        for command in
            [program::Command::Load(files), program::Command::SetInput(text("input").into()), program::Command::Run]
        {
            happen(&mut app, Event::Pressed(command.into()));
        }
        let (state, name) = (&app.views.program, text("name"));
        if let Some(trials) = case["trials"].as_str() {
            let has_failed = state.report().unwrap().tests.iter().any(|test| test.verdict > Verdict::Remarked);
            assert_eq!(has_failed, trials == "fail", "{name}");
            continue;
        }
        let examined = state.examined.as_ref().unwrap();
        let finding = &examined.study.finding;
        let said = format!("{} {}", said(examined), english().say_all(examined.study.warnings.clone()));
        assert!(said.contains(sayings.iter().find(|(known, _)| *known == name).unwrap().1), "{name}: {said}");
        assert!(case["line"].as_u64().is_none_or(|line| finding.line == Some(line as u32)), "{name}");
        assert!(case["finding"].as_str().is_none_or(|kind| finding.kind.id() == kind), "{name}");
    }
}

#[test]
fn a_fixed_square_is_wrong_though_no_order_is_named_and_order_one_can_be_right() {
    let (fixed, right) = (format!("{WALK}show(3)"), format!("{WALK}show(int(input()))"));
    for (keys, source, wanted) in [("", &fixed, "wrong"), ("", &right, "right"), ("orders=1,3", &right, "right")] {
        let (_, marks) = marked(keys, [("a.py", &**source)]);
        assert_eq!(marks[0].outcome.id(), wanted, "{keys}: {}", found(&marks[0]));
    }
}

#[test]
fn where_the_page_cannot_tell_it_says_why() {
    let whole = checker("rows + columns + main + other", ["yes", "no"]);
    let cases = [
        (format!("{WALK}if input('Start?') == 'y':\n    show(int(input()))"), "Seems to want other input"),
        ("rows = eval(input())\nprint(len(rows))".into(), "Seems to want other input"),
        (whole.replace("split()", "split(',')"), "Needs more input, line 2"),
        (whole.replace("'yes'", "'No mistakes'").replace("'no'", "'Try again'"), "An unclear answer"),
        (format!("{WALK}n = int(input())\nshow(n if n % 4 else n - 1)"), "Right only at some orders"),
        (format!("{}show(int(input()))", WALK.replace("*row", "*row, sep='...'")), "An unclear output"),
        ("#include <stdio.h>\nint main(void) { int one(void) { return 1; } }".into(), "Cannot run here, line 2"),
    ];
    for (source, wanted) in cases {
        let (_, marks) = marked("", [(if source.starts_with('#') { "a.c" } else { "a.py" }, &*source)]);
        assert_eq!(found(&marks[0]), format!("not-run: {wanted}"));
    }
}

#[test]
fn an_assignment_holds_a_program_to_its_input_and_its_layout() {
    let counted = format!("{WALK}for _ in range(int(input())):\n    show(int(input()))");
    let wide = counted.replace("print(*row)", "print(''.join(f'{k:4}' for k in row))");
    let first_only = wide.replace("range(int(input()))", "input()[:1]");
    let files = [("a.py", &*wide), ("b.py", &counted), ("c.py", &first_only)];
    let (_, marks) = marked("task=build&orders=3,5&cases=count&layout=width", files);
    assert_eq!(
        marks.iter().map(found).collect::<Vec<_>>(),
        ["right: Siamese walk", "wrong: The layout differs", "wrong: A square is missing"]
    );
}

/// It looks at these lines, and answers in these words.
fn checker(lines: &str, [yes, no]: [&str; 2]) -> String {
    format!(
        "n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
rows, columns = a, list(zip(*a))
main, other = [[a[i][i] for i in range(n)]], [[a[i][-1 - i] for i in range(n)]]
print('{yes}' if len({{sum(line) for line in {lines}}}) == 1 else '{no}')"
    )
}

#[test]
fn a_checker_is_shown_each_thing_that_it_forgets() {
    let cases = [
        ("rows + columns + main + other", "right: Accepts repeated numbers"),
        ("columns + main + other", "wrong: Misses the rows"),
        ("rows + main + other", "wrong: Misses the columns"),
        ("rows + columns + other", "wrong: Misses the main diagonal"),
        ("rows + columns + main", "wrong: Misses the other diagonal"),
        ("rows[:1] + columns + main + other", "wrong: Misses the rows"),
        ("rows + columns[-1:] + main + other", "wrong: Misses the columns"),
    ];
    for (lines, wanted) in cases {
        let (_, marks) = marked("", [("a.py", &*checker(lines, ["是幻方", "不是幻方"]))]);
        assert_eq!(found(&marks[0]), wanted);
    }
    let in_pairs = checker("rows + columns", ["yes", "no"]).replace("== 1", "== 1 and sum(main[0]) == sum(other[0])");
    assert_eq!(found(&marked("", [("a.py", &*in_pairs)]).1[0]), "wrong: Compares lines only in pairs");
    let (_, marks) = marked("task=test&orders=3&normal=1", [("a.py", &*checker(cases[0].0, ["yes", "no"]))]);
    assert_eq!(found(&marks[0]), "wrong: Accepts repeated numbers");
}

#[test]
fn a_class_is_asked_once_what_its_checkers_mean() {
    let [whole, partial] = ["rows + columns + main + other", "rows + columns"].map(|lines| checker(lines, ["A", "B"]));
    let (mut app, marks) = marked("task=test&orders=3", [("a.py", &*whole), ("b.py", &*partial)]);
    assert!(marks.iter().all(|mark| mark.outcome.id() == "not-run"));
    let state = &app.views.check;
    let question = state.programs.question(&state.class.files, &state.assignment()).unwrap();
    happen(&mut app, Event::Pressed(views::check::Command::Explain((question.key, true)).into()));
    let marks = app.views.check.marks().unwrap();
    assert_eq!(marks.iter().map(|mark| mark.outcome.id()).collect::<Vec<_>>(), ["right", "wrong"]);
}
