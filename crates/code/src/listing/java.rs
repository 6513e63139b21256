//! Java's functions are C's, spelled as Java spells them.

use super::line::Line;
use crate::tokens::{Kind, tokens};

const INDENT: usize = 4;
const SPELLINGS: [(&str, &str); 7] = [
    ("int a[][MAX_N]", "int[][] a"),
    ("int a[][MAX_N + 1]", "int[][] a"),
    ("int *a", "int[] a"),
    ("long long", "long"),
    ("bool ", "boolean "),
    // In C, these return 0 or 1.
    ("int is_", "boolean is_"),
    ("int on_", "boolean on_"),
];

/// The static methods of a class.
pub(super) fn from_c(functions: Vec<Line>) -> Vec<Line> {
    let mut methods: Vec<Line> = Vec::new();
    for line in functions {
        if let Some(head) = methods.last_mut()
            && line.code == "{"
        {
            head.code = format!("static {} {{", head.code);
            continue;
        }
        let is_blank = line.code.is_empty() && line.comment.is_none();
        let code = SPELLINGS.iter().fold(line.code, |code, (c, java)| code.replace(c, java));
        let code =
            tokens(&code).map(|(kind, text)| if kind == Kind::Name { camel_case(text) } else { text.into() }).collect();
        methods.push(Line { indent: if is_blank { 0 } else { line.indent + INDENT }, code, ..line });
    }
    methods
}

/// Such as `onDiagonal` from `on_diagonal`.
pub(super) fn camel_case(name: &str) -> String {
    let mut words = name.split(['_', '-']);
    let first = words.next().unwrap_or_default().to_owned();
    words
        .filter_map(|word| word.split_at_checked(1))
        .fold(first, |name, (initial, rest)| name + &initial.to_ascii_uppercase() + rest)
}
