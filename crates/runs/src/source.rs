//! What can be told from a program's text.

use super::recording::Recording;

/// A search by backtracking is at least this deep, and one by loops has a loop for most cells.
const SEARCH_DEPTH: u32 = 6;
const SEARCH_LOOPS: usize = 6;

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn has_any(source: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| source.contains(sign))
}

fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_name_part(c)).filter(|name| !name.is_empty())
}

/// How often this name stands before a bracket.
pub(super) fn calls_of(name: &str, source: &str) -> usize {
    let is_call = |&(at, _): &(usize, &str)| {
        !source[..at].ends_with(is_name_part) && source[at + name.len()..].trim_start().starts_with('(')
    };
    source.match_indices(name).filter(is_call).count()
}

/// There are none here. `open(0)` is the keyboard, and `freopen` does nothing.
pub fn uses_files(source: &str) -> bool {
    let opens = calls_of("open", source) > source.matches("open(0").count() + source.matches("open(1").count();
    opens || has_any(source, &["fopen", "ifstream", "ofstream", "fileinput", "loadtxt"])
}

/// Whether it reads in more than one place, as a program with a menu does.
pub fn reads_twice(source: &str) -> bool {
    let calls: usize = ["input", "scanf", "scanf_s", "getchar"].iter().map(|name| calls_of(name, source)).sum();
    calls + names_in(source).filter(|&name| name == "cin").count() > 1
}

pub fn reads_commas(source: &str) -> bool {
    has_any(source, &["split(\",", "split(',", "\"%d,%d"])
}

/// Whether it takes some number modulo 4, as a program that tells the two kinds of even order apart does.
pub fn minds_even_orders(source: &str) -> bool {
    let is_four = |rest: &str| {
        rest.trim_start().strip_prefix('4').is_some_and(|rest| !rest.starts_with(|c| is_name_part(c) || c == '.'))
    };
    source.split('%').skip(1).any(is_four)
}

pub(super) fn has_paired_braces(source: &str) -> bool {
    source.matches('{').count() == source.matches('}').count()
}

pub(super) fn is_for_windows(source: &str) -> bool {
    has_any(source, &["<windows.h>", "<Windows.h>", "<conio.h>"])
}

/// Whether it looks for a square by trying many.
pub(super) fn is_search(recording: &Recording, source: &str) -> bool {
    let draws = ["rand", "shuffle", "randint", "sample"].iter().any(|name| calls_of(name, source) > 0);
    let tries_many =
        recording.is_cut && (draws || recording.deepest >= SEARCH_DEPTH || nested_loops(source) >= SEARCH_LOOPS);
    tries_many || source.contains("permutation")
}

/// The longest chain of loops that are each indented further than the last.
fn nested_loops(source: &str) -> usize {
    let (mut open, mut most) = (Vec::new(), 0);
    for line in source.lines().filter(|line| is_loop(line)) {
        let indent = line.len() - line.trim_start().len();
        open.retain(|&outer| outer < indent);
        open.push(indent);
        most = most.max(open.len());
    }
    most
}

fn is_loop(line: &str) -> bool {
    matches!(names_in(line).next(), Some("for" | "while"))
}

/// The nearest loop, at or above this line, whose heading has one of these variables. Lines count from 1.
pub(super) fn loop_over(variables: &[String], line: u32, source: &str) -> Option<u32> {
    let above: Vec<_> = (1..=line).zip(source.lines()).collect();
    let has_variable = |text: &str| names_in(text).any(|name| variables.iter().any(|variable| variable == name));
    above.iter().rfind(|(_, text)| is_loop(text) && has_variable(text)).map(|(number, _)| *number)
}

/// The first function whose name stands nowhere but in its definition, with its line.
pub(super) fn uncalled_function(source: &str) -> Option<(u32, &str)> {
    (1..).zip(source.lines()).find_map(|(number, line)| {
        let (before, after) = line.split_once('(')?;
        let [kind, name] = names_in(before).collect::<Vec<_>>()[..] else { return None };
        let is_definition =
            line.starts_with(kind) && ["def", "void", "int"].contains(&kind) && !after.trim_end().ends_with(';');
        let is_c_main = name == "main" && kind != "def";
        (is_definition && !is_c_main && names_in(source).filter(|other| *other == name).count() == 1)
            .then_some((number, name))
    })
}
