//! The page runs each listing in a small machine of its own. Here the real compilers and the real
//! Python report what they do, and the two must agree at every step.

use std::fs;

use code::{Array, Line, Listing, Program, Syntax, Visit, checker};
use magic_squares_core::Cell;
use model::{construction::Construction, replay::Replay, square::cells};
use words::{Language, Words};

use crate::{
    cases::{SQUARES, cases, checker_input},
    tools::{Programs, Ran, folder, python, run},
};

const ORDERS: [u32; 10] = [1, 3, 4, 5, 6, 7, 8, 10, 12, 14];

/// One input of a program, and what the page shows for it.
struct Shown {
    input: String,
    program: Program,
    board: Box<dyn Replay>,
}

fn everything_shown(syntax: Syntax) -> Vec<(String, Vec<Shown>)> {
    let mut all = Vec::new();
    for case in cases(syntax).into_iter().filter(|case| case.method.is_some()) {
        let shown = ORDERS.into_iter().filter_map(|order| case.trace(order)).map(|trace| Shown {
            input: trace.order().to_string(),
            program: Program::new(case.listing.clone(), &trace).unwrap(),
            board: Box::new(Construction::from(trace)),
        });
        all.push((case.name.clone(), shown.collect()));
    }
    let checked = SQUARES.map(|(text, _)| {
        let square = read::square(text).unwrap();
        let (program, board) = (checker::program(&square, syntax).unwrap(), Box::new(checker::slides(&square)));
        assert_eq!(program.steps.len() as u64, board.step_count() + 1, "{text}");
        Shown { input: checker_input(text), program, board }
    });
    all.push(("checker".into(), checked.into()));
    all
}

fn variables(visit: &Visit) -> String {
    let mut variables: Vec<_> = visit.variables.iter().map(|(name, value)| format!("{name}={value} ")).collect();
    variables.sort();
    variables.concat()
}

/// A line for each step: the lines that ran, the outcomes of its tests, its variables and the square.
/// Python reports the variables of every line, and the others those of the last.
fn claimed(Shown { program, board, .. }: &Shown) -> Vec<String> {
    let describe = |(step, run): (u64, &Vec<Visit>)| {
        let lines = run.iter().map(|visit| format!("{} ", visit.line + 1));
        let outcomes = run.iter().filter_map(|visit| Some(format!("{} ", u8::from(visit.outcome?))));
        let reported = if program.listing.syntax == Syntax::Python { run } else { &run[run.len() - 1..] };
        let number = |cell: Cell| board.number(cell.into(), step).and_then(|number| number.whole()).unwrap_or(0);
        let square = cells(board.order()).map(|cell| format!("{} ", number(cell)));
        [
            lines.collect::<String>(),
            outcomes.collect(),
            reported.iter().map(variables).collect::<Vec<_>>().join("; "),
            square.collect(),
        ]
        .join("|")
    };
    (0..).zip(&program.steps).filter(|(_, run)| !run.is_empty()).map(describe).collect()
}

/// A statement of C or Java with its probes. `report` prints the step that it ends.
fn probed(line: &Line, number: usize, report: &str) -> String {
    let (code, at) = (&line.code, format!("at({number})"));
    let report_if_due = if line.ends_step { format!("keep({report});") } else { String::new() };
    match code.strip_prefix("if (").and_then(|rest| rest.rsplit_once(')')) {
        Some((condition, rest)) if line.ends_step => {
            format!("if ({at} && (test({condition}) ? {report} : !({report}))){rest}")
        }
        Some((condition, rest)) => format!("if ({at} && test({condition})){rest}"),
        None if code.starts_with("for (") => code.replacen("; ", &format!("; {at} && "), 1),
        None if ["int", "long", "static"].iter().any(|word| code.starts_with(word)) => format!("{at}; {code}"),
        None if code.starts_with("return") => format!("{{ {at}; {report_if_due} {code} }}"),
        None => format!("{{ {at}; {code} {report_if_due} }}"),
    }
}

/// Only the variables' names come from the page's machine, and the compiler refuses any that is not in scope.
fn probed_listing(listing: &Listing, shown: &[Shown]) -> String {
    let mut text = String::from(if listing.syntax == Syntax::C { include_str!("probes.c") } else { "" });
    for (index, line) in listing.lines.iter().enumerate() {
        let mut ends = shown.iter().flat_map(|shown| &shown.program.steps).filter_map(|run| run.last());
        let names = ends.find(|visit| visit.line == index).map(variables).unwrap_or_default();
        let names = names.split_whitespace().filter_map(|variable| variable.split('=').next());
        let shows: Vec<_> = names.map(|name| format!("show(\"{name}\", {name}) && ")).collect();
        let code = if line.is_statement {
            probed(line, index + 1, &format!("begin() && {}finish(a)", shows.concat()))
        } else if line.code.starts_with("public class") {
            format!("{}\n{}", line.code, include_str!("probes.java"))
        } else if line.code == "build(n, a);" || line.code.contains("not magic") {
            format!("restart(n, {}); {}", u8::from(listing.array == Array::FromOne), line.code)
        } else {
            line.code.clone()
        };
        text += &format!("{}{code}\n", " ".repeat(line.indent));
    }
    text
}

fn assert_agrees(name: &str, run: impl Fn(&str) -> Ran, shown: &[Shown]) {
    for shown in shown {
        let (output, claimed) = (run(&shown.input).output(), claimed(shown));
        let real: Vec<_> = output.lines().filter(|line| line.contains('|')).collect();
        assert_eq!(real.len(), claimed.len(), "{name}");
        for (step, (real, claimed)) in real.iter().zip(claimed).enumerate() {
            assert_eq!(*real, claimed, "{name}, after {step} steps");
        }
    }
}

fn check_compiled(syntax: Syntax) {
    let everything = everything_shown(syntax);
    let probed = everything.iter().map(|(_, shown)| {
        let listing = &shown[0].program.listing;
        (listing.clone(), probed_listing(listing, shown))
    });
    let programs = Programs::prepare(&format!("probed-{syntax:?}"), probed.collect());
    for (index, (name, shown)) in everything.iter().enumerate() {
        assert_agrees(name, |input| programs.run(index, input), shown);
    }
}

#[test]
fn the_lit_lines_and_variables_are_what_the_compiled_c_does() {
    check_compiled(Syntax::C);
}

#[test]
fn the_lit_lines_and_variables_are_what_the_compiled_java_does() {
    check_compiled(Syntax::Java);
}

#[test]
fn the_lit_lines_and_the_variables_after_each_line_are_what_python_does() {
    let path = folder("traced-python").join("listing.py");
    for (name, shown) in everything_shown(Syntax::Python) {
        let listing = &shown[0].program.listing;
        fs::write(&path, listing.text(&Words::new(Language::for_tag("zh-Hant").unwrap()))).unwrap();
        let ends = (1..).zip(&listing.lines).filter(|(_, line)| line.ends_step).map(|(number, _)| number.to_string());
        let traced = |input: &str| run(python().arg("tests/programs/tracer.py").arg(&path).args(ends.clone()), input);
        assert_agrees(&name, traced, &shown);
    }
}
