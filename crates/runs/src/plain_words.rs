//! Plain sentences for what compilers and Python say.

use words::Message;

use super::recording::{Ending, Warning};

/// A part of what Clang or Python says, and the id of our sentence. The first that fits is taken.
const ERRORS: [(&str, &str); 23] = [
    ("needs #include", "include"),
    ("Unicode character", "wide-sign"),
    ("invalid character", "wide-sign"),
    ("unexpected character", "wide-sign"),
    ("not allowed in an identifier", "wide-sign"),
    ("expected ';'", "semicolon"),
    ("expected '}'", "bracket"),
    ("expected ')'", "bracket"),
    ("extraneous closing", "bracket"),
    ("was never closed", "bracket"),
    ("unmatched '", "bracket"),
    ("undeclared identifier", "undeclared"),
    ("undefined symbol: 'main'", "no-main"),
    ("undefined symbol", "undefined"),
    ("file not found", "header"),
    ("redefinition of", "twice"),
    ("variable-sized object may not be initialized", "initialiser"),
    ("with exceptions disabled", "exceptions"),
    ("expected ':'", "colon"),
    ("IndentationError", "indent"),
    ("TabError", "indent"),
    ("Maybe you meant '=='", "assignment"),
    ("call to 'print'", "print"),
];

/// The same for an exception's name and text.
const EXCEPTIONS: [(&str, &str); 16] = [
    ("NarrowRows", "narrow-rows"),
    ("NullPointer", "null"),
    ("UseAfterFree", "freed"),
    ("StackFull", "stack"),
    ("IndexError", "index"),
    ("ZeroDivisionError", "zero"),
    ("RecursionError", "recursion"),
    ("Crash", "crash"),
    ("NameError", "name"),
    ("UnboundLocalError", "name"),
    ("ModuleNotFoundError", "module"),
    ("not float", "float"),
    ("'float' object cannot be interpreted", "float"),
    ("invalid literal for int", "input"),
    ("'str' and 'int'", "text"),
    ("'str' object cannot be interpreted", "text"),
];

/// The warnings that are worth a student's time, by Clang's names for them.
const WARNINGS: [&str; 5] = ["parentheses", "empty-body", "format", "uninitialized", "misleading-indentation"];

const HEADERS: &str = "stdio.h stdlib.h string.h math.h stdbool.h time.h iostream iomanip vector string algorithm cstdio \
    cstdlib cstring cmath bits/stdc++.h";
const MODULES: &str = "math random sys numpy itertools collections functools time copy string";
/// They are as near to one of those, and exist on some machines.
const REAL: &str = "mat.h cmath.h sympy cupy numba";
/// The starts of the names of library functions that a desktop has, and the library here lacks.
const SYSTEM: &str = "__ std:: pthread_ fork exec popen signal raise setjmp longjmp tmpfile getpid getrusage times omp_ \
    kbhit _kbhit itoa strrev";

fn first_quoted(text: &str) -> &str {
    text.split('\'').nth(1).unwrap_or_default()
}

fn sentence(table: &[(&str, &str)], kind: &str, said: &str) -> Message {
    let id = table.iter().find(|(part, _)| said.contains(part)).map_or("other", |(_, id)| id);
    Message::new(format!("run-{kind}-{id}")).text("name", first_quoted(said))
}

pub(super) fn error(ending: &Ending) -> Message {
    let (said, name) = (sentence(&ERRORS, "error", &ending.text), first_quoted(&ending.text));
    match said.id() {
        "run-error-header" => misspelt(name, HEADERS).unwrap_or(said),
        "run-error-undefined" if is_of_the_system(name) => Message::new("run-error-system").text("name", name),
        "run-error-include" => said.text("header", ending.text.rsplit(' ').next().unwrap_or_default()),
        _ => said,
    }
}

fn is_of_the_system(name: &str) -> bool {
    SYSTEM.split(' ').any(|start| name.starts_with(start))
}

/// A name that is one slip from a standard one exists nowhere.
fn misspelt(name: &str, known: &str) -> Option<Message> {
    let is_slip = |known: &&str| *known != name && strsim::damerau_levenshtein(known, &name.to_lowercase()) <= 1;
    let meant = known.split(' ').find(is_slip).filter(|_| !REAL.split(' ').any(|real| real == name))?;
    Some(Message::new("run-misspelt").text("name", name).text("meant", meant))
}

pub(super) fn exception(ending: &Ending) -> Message {
    let said = sentence(&EXCEPTIONS, "exception", &format!("{}: {}", ending.name, ending.text));
    if said.id() == "run-exception-module" {
        misspelt(first_quoted(&ending.text), MODULES).unwrap_or(said)
    } else {
        said
    }
}

pub(super) fn warning(Warning { line, text, flag }: &Warning) -> Option<Message> {
    // The same flag covers advice on brackets round && and ||.
    let is_wanted = WARNINGS.contains(&flag.as_str()) && (flag != "parentheses" || text.contains("assignment"));
    // scanf's formats want pointers.
    let flag = if flag == "format" && !text.contains("*'") { "format-printed" } else { flag };
    is_wanted
        .then(|| Message::new(format!("run-warning-{flag}")).number("line", *line).text("name", first_quoted(text)))
}

/// Whether the program may well run on the student's own machine.
pub(super) fn is_unsupported(sentence: &Message) -> bool {
    [
        "run-error-exceptions",
        "run-error-initialiser",
        "run-error-header",
        "run-error-system",
        "run-exception-module",
        "run-exception-stack",
        "run-limit-compiler",
    ]
    .contains(&sentence.id())
}
