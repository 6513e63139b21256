//! Each download is a whole program, which prints the core's square or refuses the order.

use std::{env, path::PathBuf, process::Command};

use code::{Array, Listing, Syntax};
use magic_squares_core::Trace;
use words::{Language, Words};

use crate::{
    cases::{SQUARES, cases, checker_input, single_orders},
    tools::{Programs, Ran, WARNINGS, compile_java, folder, save, succeed},
};

const BAD_INPUT: [&str; 6] = ["", "abc", "0", "-3", "10002", "123456789012345678901234567891"];

fn in_english(name: &str, listings: impl IntoIterator<Item = Listing>) -> Programs {
    let words = Words::new(Language::default());
    Programs::prepare(name, listings.into_iter().map(|listing| (listing.clone(), listing.text(&words))).collect())
}

fn aligned(trace: &Trace) -> String {
    let width = trace.order().pow(2).to_string().len();
    trace
        .rows()
        .map(|row| row.iter().map(|number| format!(" {number:width$}")).collect::<Vec<_>>().concat() + "\n")
        .collect()
}

#[track_caller]
fn assert_refused(ran: Ran, what: &str) {
    let Ran { status, stdout, stderr } = &ran;
    assert!(*status == Some(1) && stdout.is_empty(), "{what}: {ran:?}");
    assert!(stderr.contains(" must ") && stderr.lines().count() == 1, "{what}: {ran:?}");
}

/// Every program is run at the orders up to 14. The large orders and the bad inputs try the part that all programs
/// share, so they go to the first of each way of storing the square, and with `./dev test --all` to every one.
fn check_programs(syntax: Syntax, large_orders: &[u32]) {
    let (cases, singles) = (cases(syntax), single_orders(syntax));
    let listings = cases.iter().map(|case| &case.listing).chain(singles.iter().map(|(listing, _)| listing));
    let programs = in_english(&format!("{syntax:?}"), listings.cloned().chain(Listing::checker(syntax)));
    for (index, case) in cases.iter().enumerate() {
        let is_first = cases[..index].iter().all(|earlier| earlier.listing.array != case.listing.array);
        let is_swept = is_first || env::var_os("TEST_ALL").is_some();
        let is_flat = case.listing.array == Array::Flat;
        for order in (1..=14).chain(large_orders.iter().copied().filter(|_| is_swept)) {
            let (ran, what) = (programs.run(index, &format!(" {order}\r\n")), format!("{} at {order}", case.name));
            match case.trace(order).filter(|_| order <= 1000 || is_flat) {
                Some(trace) => assert!(ran.output() == aligned(&trace), "{what}"),
                None => assert_refused(ran, &what),
            }
        }
        for input in BAD_INPUT.iter().filter(|_| is_swept) {
            assert_refused(programs.run(index, input), &format!("{} with {input:?}", case.name));
        }
    }
    for (index, (_, trace)) in (cases.len()..).zip(&singles) {
        assert_eq!(programs.run(index, &trace.order().to_string()).output(), aligned(trace), "{index}");
    }
    check_checker(|input| programs.run(cases.len() + singles.len(), input));
}

fn check_checker(run: impl Fn(&str) -> Ran) {
    for (square, is_magic) in SQUARES {
        assert_eq!(run(&checker_input(square)).output(), if is_magic { "magic\n" } else { "not magic\n" }, "{square}");
    }
    for loose in ["3\r\n\r\n4 9 2\r\n\r\n3\t5 7\r\n8 1 6", "3 4 9 2 3 5 7 8 1 6\n"] {
        assert_eq!(run(loose).output(), "magic\n");
    }
    for input in ["", "0", "101", "2\n1 2\n3", "2\n1 x\n3 4"] {
        assert_refused(run(input), input);
    }
}

#[test]
fn every_c_program_prints_the_cores_square_or_refuses() {
    check_programs(Syntax::C, &[18, 32, 101, 102, 104, 998, 999, 1000, 1001, 1002, 1004]);
}

#[test]
fn every_python_program_prints_the_cores_square_or_refuses() {
    check_programs(Syntax::Python, &[18, 32, 101, 102, 104, 200, 201, 202]);
}

#[test]
fn every_java_program_prints_the_cores_square_or_refuses() {
    check_programs(Syntax::Java, &[101, 102, 104]);
}

/// Each program in each language, with a name of its own.
fn in_every_language(syntax: Syntax) -> Vec<(String, Listing, String)> {
    let listings =
        cases(syntax).into_iter().map(|case| case.listing).chain(single_orders(syntax).pop().map(|turned| turned.0));
    let texts = listings.chain(Listing::checker(syntax)).flat_map(|listing| {
        Language::ALL.iter().map(move |&language| (listing.clone(), listing.text(&Words::new(language))))
    });
    texts.enumerate().map(|(index, (listing, text))| (format!("magic_{index}"), listing, text)).collect()
}

/// In GBK and Big5, a byte above 0x80 takes the next one with it. At worst it does so whatever that is.
fn misread_as_gbk(text: &str) -> Vec<u8> {
    let mut bytes = text.bytes();
    std::iter::from_fn(|| {
        bytes.next().map(|byte| if byte > 0x80 { bytes.next().map_or(b'?', |_| b'?') } else { byte.min(b'~') })
    })
    .collect()
}

#[test]
fn c_compiles_as_c99_and_as_cpp_in_every_language_and_means_the_same_read_as_gbk() {
    let folder = folder("c-languages");
    let without_comments = |source: &PathBuf| succeed(Command::new("cc").args(["-E", "-P"]).arg(source));
    let mut sources = Vec::new();
    for (name, _, text) in in_every_language(Syntax::C) {
        let source = save(folder.join(format!("{name}.c")), &text);
        if !text.is_ascii() {
            let misread = save(folder.join(format!("{name}_gbk.c")), misread_as_gbk(&text));
            assert!(without_comments(&misread) == without_comments(&source), "{name}");
        }
        sources.push(source);
    }
    for (compiler, language, standard) in [("cc", "c", "c99"), ("c++", "c++", "c++98"), ("c++", "c++", "c++20")] {
        let mut compile = Command::new(compiler);
        // Dev-C++ 5 compiles as C++98, which had `long long` only as an extension.
        compile.args(["-fsyntax-only", "-x", language, &format!("-std={standard}"), "-Wno-long-long"]).args(WARNINGS);
        succeed(compile.args(&sources));
    }
}

#[test]
fn python_passes_ruff_and_mypy_in_every_language() {
    let folder = folder("python-languages");
    for (name, _, text) in in_every_language(Syntax::Python) {
        save(folder.join(format!("{name}.py")), text);
    }
    succeed(Command::new("ruff").args(["check", "--no-cache", "--isolated"]).arg(&folder));
    succeed(Command::new("mypy").arg("--strict").arg("--cache-dir").arg(folder.join(".mypy")).arg(&folder));
}

#[test]
fn java_compiles_in_every_language() {
    let programs: Vec<_> =
        in_every_language(Syntax::Java).into_iter().map(|(_, listing, text)| (listing, text)).collect();
    compile_java(&folder("java-languages"), &programs);
}
