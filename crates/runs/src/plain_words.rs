//! Plain sentences for what compilers and Python say.

use words::Message;

use super::recording::{Ending, Warning};

/// A part of what Clang or Python says, and the id of our sentence. The first that fits is taken.
const ERRORS: [(&str, &str); 22] = [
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
const EXCEPTIONS: [(&str, &str); 12] = [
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

fn first_quoted(text: &str) -> &str {
    text.split('\'').nth(1).unwrap_or_default()
}

fn sentence(table: &[(&str, &str)], kind: &str, said: &str) -> Message {
    let id = table.iter().find(|(part, _)| said.contains(part)).map_or("other", |(_, id)| id);
    Message::new(format!("run-{kind}-{id}")).text("name", first_quoted(said))
}

pub(super) fn error(ending: &Ending) -> Message {
    sentence(&ERRORS, "error", &ending.text)
}

pub(super) fn exception(ending: &Ending) -> Message {
    sentence(&EXCEPTIONS, "exception", &format!("{}: {}", ending.name, ending.text))
}

pub(super) fn warning(Warning { line, text, flag }: &Warning) -> Option<Message> {
    // The same flag covers advice on brackets round && and ||.
    let is_wanted = WARNINGS.contains(&flag.as_str()) && (flag != "parentheses" || text.contains("assignment"));
    is_wanted
        .then(|| Message::new(format!("run-warning-{flag}")).number("line", *line).text("name", first_quoted(text)))
}

/// Whether the program may well run on the student's own machine.
pub(super) fn is_unsupported(sentence: &Message) -> bool {
    ["run-error-exceptions", "run-error-initialiser", "run-error-header", "run-exception-module", "run-limit-compiler"]
        .contains(&sentence.id())
}
