//! Signs that a text is a program, or a program's last words, and not its square.

use model::jobs::{Effort, pause};
use words::{Message, quote};

/// A sign is looked for in this many characters of each line.
const LINE_START: usize = 200;

/// What programs and systems say, in lower case, by the message that lists the usual causes.
const FAILURES: [(&str, &[&str]); 3] = [
    ("unread-index", &["indexerror", "outofbounds", "out of bounds", "out of range", "out_of_range", "index exceeds"]),
    (
        "unread-crash",
        &[
            "segmentation fault",
            "segfault",
            "sigsegv",
            "core dumped",
            "aborted",
            "abort trap",
            "terminate called",
            "bus error",
            "stack smashing",
            "sanitizer",
            "double free",
            "malloc():",
            "free():",
            "corrupt",
            "access violation",
            "c0000005",
            "c00000fd",
            "3221225477",
            "3221225725",
            "-1073741819",
            "-1073741571",
            "exit code 139",
            "runtime error",
            "traceback (most",
            "exception",
            "panicked at",
            "段错误",
            "区段错误",
            "區段錯誤",
            "已停止工作",
            "已經停止運作",
        ],
    ),
    (
        "unread-compiler",
        &[": error", "[error]", "syntaxerror", "indentationerror", "undefined reference", ": 错误", ": 錯誤"],
    ),
];

const SOURCE: [&str; 19] = [
    "#include",
    "int main",
    "void main",
    "printf(",
    "scanf(",
    "cout <<",
    "cout<<",
    "system.out",
    "for (",
    "for(",
    "while (",
    "while(",
    "if (",
    "if(",
    "def ",
    " in range(",
    "return ",
    "input(",
    "console.log",
];

/// What a spreadsheet shows in place of a number.
/// Besides those of the form `#VALUE!` and `#NAME?`, whose word depends on the spreadsheet's language.
const CELL_ERRORS: [&str; 3] = ["#n/a", "err:5", "	###"];
/// The longest such word, in bytes.
const LONGEST_ERROR: usize = 12;

/// What only Python, its prompt or its lists print.
const PYTHON: [&str; 6] = ["traceback (most", ">>>", "python", ".py", "array([", "np."];
/// One such word counts for more than any number of rows in brackets.
const OUTWEIGHS_ROWS: i64 = 1 << 24;
const NOT_PYTHON: [&str; 6] = ["a.out", "gcc", "g++", "core dumped", "segmentation", "process exited"];

/// A text with more than one control character in this many is a file of another kind.
const RAREST_CONTROL: usize = 50;
const START_OF_FILE: usize = 4096;

/// Whether a decoded file is a spreadsheet, a picture or the like.
pub fn is_binary(text: &str) -> bool {
    let start = text.chars().take(START_OF_FILE);
    let controls = start.clone().filter(|c| matches!(c, '\u{1}'..='\u{6}' | '\u{e}'..='\u{19}')).count();
    text.starts_with("%PDF") || controls * RAREST_CONTROL > start.count()
}

#[derive(Default)]
pub(super) struct Signs {
    pub failure: Option<Message>,
    pub cell_error: Option<Message>,
    pub language: &'static str,
    /// The first of at least two lines that look like source code, or a line with two signs of it.
    pub source: Option<u32>,
}

pub(super) async fn find(text: &str) -> Signs {
    let (mut failure, mut source) = (None::<(usize, u32, &str)>, Vec::new());
    let (mut cell_error, mut python, mut is_java, mut effort) = (None, 0_i64, false, Effort::default());
    for (number, line) in (1_u32..).zip(text.split('\n')) {
        if cell_error.is_none() && (line.contains('#') || line.contains(':')) {
            cell_error = find_cell_error(number, line);
        }
        python += i64::from(
            line.trim().starts_with('[') && line.trim_end_matches([',', ' ']).ends_with(']') && !line.contains(';'),
        );
        let start = &line[..line.char_indices().nth(LINE_START).map_or(line.len(), |(at, _)| at)];
        let has_words = start.len() > 5
            && (start.contains(char::is_alphabetic) || start.contains("322122") || start.contains("-10737"));
        if has_words {
            let lower = start.to_lowercase().replace("return value", "");
            let kind = FAILURES.iter().position(|(_, signs)| signs.iter().any(|sign| lower.contains(sign)));
            let has = |signs: &[&str]| i64::from(signs.iter().any(|sign| lower.contains(sign)));
            python += OUTWEIGHS_ROWS * (has(&PYTHON) - has(&NOT_PYTHON));
            is_java |= lower.contains("java") && !lower.contains("javascript");
            let signs = SOURCE.iter().filter(|sign| lower.contains(*sign)).count();
            // The most telling line counts; a program's own text is no failure.
            let is_code = signs > 0 || lower.contains("throw") || lower.contains("catch") || lower.contains("raise ");
            if let Some(kind) = kind.filter(|&kind| !is_code && failure.is_none_or(|(known, ..)| kind < known)) {
                failure = Some((kind, number, start));
            }
            source.extend(std::iter::repeat_n(number, signs.min(2 - source.len())));
        }
        if effort.tires(if has_words { 200 } else { 4 }) {
            pause().await;
        }
    }
    let message = |(kind, line, text): (usize, u32, &str)| {
        Message::new(FAILURES[kind].0).number("line", line).text("value", quote(text))
    };
    let language = if is_java {
        "java"
    } else if python > 0 {
        "python"
    } else {
        "c"
    };
    let source = if source.len() == 2 { source.first().copied() } else { None };
    Signs { failure: failure.map(message), cell_error, language, source }
}

fn find_cell_error(number: u32, line: &str) -> Option<Message> {
    // The tab stands for the start of the line.
    let lower = format!("\t{}", line.to_ascii_lowercase());
    let at = CELL_ERRORS
        .iter()
        .filter_map(|error| lower.find(error).map(|at| at + usize::from(error.starts_with('\t'))))
        .chain(lower.match_indices('#').map(|(at, _)| at).find(|&at| is_error_word(&line.as_bytes()[at..])))
        .min()?
        - 1;
    let separator = ['\t', '|', ';', ',', ' '].into_iter().find(|&separator| line.contains(separator))?;
    let value = line[at..].split(separator).next()?;
    // Hashes also head a section in Markdown, and frame a title.
    if value.starts_with("###") && (separator != '\t' || !line.contains(|c: char| c.is_ascii_digit())) {
        return None;
    }
    let before = line[..at].trim_start_matches('|').split(separator);
    let cell = if separator == ' ' { line[..at].split_whitespace().count() + 1 } else { before.count() };
    Some(
        Message::new("unread-cell-error")
            .number("line", number)
            .number("cell", cell as u64)
            .text("value", quote(value)),
    )
}

/// Whether what follows a `#` starts like `DIV/0!` or `NAME?`.
fn is_error_word(rest: &[u8]) -> bool {
    let is_part = |byte: &&u8| byte.is_ascii_uppercase() || b"/0".contains(byte);
    let length = rest.iter().take(LONGEST_ERROR).take_while(is_part).count();
    length >= 3 && matches!(rest.get(length), Some(b'!' | b'?'))
}
