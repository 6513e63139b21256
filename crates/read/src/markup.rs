//! Drops what programs and typesetting put round numbers.

use model::jobs::{Effort, pause};

use super::{
    clean::{BYTES_COPIED_FOR_ONE, leading_numbers},
    markers::ROW_END,
    numerals,
};

/// The longest argument of a LaTeX command or a wrapper that is looked for.
const LONGEST_ARGUMENT: usize = 100;

/// Drops comments, LaTeX commands, R's indices and Python's wrappers round numbers.
pub(super) async fn remove(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let (mut rest, mut effort) = (text, Effort::default());
    let mut is_in_comment = false;
    while let Some(c) = rest.chars().next() {
        let (after, before) = (&rest[c.len_utf8()..], rest.len());
        rest = match c {
            '\n' => push(&mut plain, "\n", after),
            '*' if is_in_comment && after.starts_with('/') => {
                is_in_comment = false;
                push(&mut plain, " ", &after[1..])
            }
            _ if is_in_comment => after,
            '/' if after.starts_with('*') && !plain.ends_with(char::is_alphabetic) => {
                is_in_comment = true;
                &after[1..]
            }
            '0'..='9' | ' ' => {
                let (numbers, after) = leading_numbers(rest);
                push(&mut plain, numbers, after)
            }
            _ if !c.is_ascii() && !plain.ends_with(char::is_alphabetic) => match numerals::leading(rest) {
                Some((digits, after)) => push(&mut plain, &digits, after),
                None => push(&mut plain, &rest[..c.len_utf8()], after),
            },
            _ => rewrite(rest, &mut plain).unwrap_or_else(|| push(&mut plain, &rest[..c.len_utf8()], after)),
        };
        if effort.tires(1 + (before - rest.len()) / BYTES_COPIED_FOR_ONE) {
            pause().await;
        }
    }
    plain
}

fn push<'a>(plain: &mut String, text: &str, rest: &'a str) -> &'a str {
    plain.push_str(text);
    rest
}

/// Deals with the markup that the text starts with, if any, and returns what follows it.
fn rewrite<'a>(text: &'a str, plain: &mut String) -> Option<&'a str> {
    let next_line = || &text[text.find('\n').unwrap_or(text.len())..];
    let after = text.get(1..)?;
    let follows_digit = plain.ends_with(|c: char| c.is_ascii_digit());
    let starts_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    Some(match text.as_bytes()[0] {
        b'\\' => command(after, plain),
        b'$' | b'`' => push(plain, " ", after),
        // Python's power, or else Markdown's bold.
        b'*' if after.starts_with('*') => {
            push(plain, if follows_digit && starts_digit(&after[1..]) { "^" } else { " " }, &after[1..])
        }
        b'^' => {
            let (exponent, rest) = argument(after, '{', '}')?;
            push(plain, &["^", exponent].concat(), rest)
        }
        b'/' if after.starts_with('/') => next_line(),
        // Rows on one line, as in 4 9 2 / 3 5 7 / 8 1 6.
        b'/' if plain.ends_with(' ') && after.starts_with(' ') => push(plain, ";", after),
        // A slip for \n.
        b'/' if after.starts_with('n') && !after[1..].starts_with(char::is_alphabetic) => {
            push(plain, &char::from(ROW_END).to_string(), &after[1..])
        }
        b'+' if follows_digit && starts_digit(after) => push(plain, " ", after),
        b'(' if after.starts_with(' ') => {
            push(plain, " _ ", argument(text, '(', ')').filter(|(inside, _)| inside.trim().is_empty())?.1)
        }
        // An element with its name, as in a[0][1]=8.
        b'a'..=b'z' if after.starts_with('[') && (plain.is_empty() || plain.ends_with(char::is_whitespace)) => {
            let (row, rest) = argument(after, '[', ']')?;
            let (col, rest) = argument(rest, '[', ']')?;
            row.parse::<u32>().and(col.parse::<u32>()).ok()?;
            rest.strip_prefix(' ')
                .unwrap_or(rest)
                .strip_prefix('=')
                .filter(|value| value.chars().take(3).all(|c| c != '{'))?
        }
        // R's output in a report.
        b'#' if after.starts_with("# [") || after.starts_with("> ") => &after[1..],
        b'#' => next_line(),
        // Maxima labels its output (%o2).
        b'%' if !follows_digit && !plain.ends_with('(') => next_line(),
        b'[' => {
            let (index, rest) = argument(text, '[', ']')?;
            let is_number = |text: &str| text.parse::<u32>().is_ok();
            match index.split_once(',')? {
                ("", column) if is_number(column) => push(plain, " column ", rest),
                (row, "") if is_number(row) => push(plain, " ", rest),
                _ => return None,
            }
        }
        b'n' | b'F' | b'D' => {
            let names = ["np.int64", "np.int32", "np.float64", "Fraction", "Decimal"];
            let (inside, rest) = argument(names.iter().find_map(|name| text.strip_prefix(name))?, '(', ')')?;
            push(plain, &inside.replace(", ", ",").replace(',', "/"), rest)
        }
        _ => return None,
    })
}

/// What stands between the brackets that the text starts with, on one line, and what follows.
fn argument(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let text = text.strip_prefix(open)?;
    let (end, _) = text.char_indices().take(LONGEST_ARGUMENT).find(|&(_, c)| c == close || c == '\n')?;
    Some((&text[..end], text[end..].strip_prefix(close)?))
}

/// `text` follows a backslash.
fn command<'a>(text: &'a str, plain: &mut String) -> &'a str {
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let without_arguments = |mut rest| {
        while let Some((_, after)) = argument(rest, '{', '}').or_else(|| argument(rest, '[', ']')) {
            rest = after;
        }
        rest
    };
    let term =
        |rest: &'a str| argument(rest, '{', '}').or_else(|| rest.split_at_checked(1).filter(|term| term.0 != "\n"));
    let row_end = char::from(ROW_END).to_string();
    match name {
        "" if rest.starts_with('\\') => {
            push(plain, &row_end, argument(&rest[1..], '[', ']').map_or(&rest[1..], |a| a.1))
        }
        "" => push(plain, " ", rest.strip_prefix([',', ';', '!', '[', ']']).unwrap_or(rest)),
        "begin" | "end" | "cr" | "n" => push(plain, &row_end, without_arguments(rest)),
        "t" => push(plain, "\t", rest),
        "frac" | "dfrac" | "tfrac" | "sfrac" => match term(rest).and_then(|(above, rest)| Some((above, term(rest)?))) {
            Some((above, (below, rest))) => {
                let gap = if plain.ends_with(|c: char| c.is_ascii_digit()) { " " } else { "" };
                push(plain, &[gap, above.trim(), "/", below.trim()].concat(), rest)
            }
            None => rest,
        },
        "dots" | "ldots" | "cdots" | "vdots" | "ddots" => push(plain, " ... ", rest),
        "square" | "Box" => push(plain, " _ ", rest),
        "cline" | "color" | "textcolor" | "cellcolor" | "phantom" | "hspace" | "caption" | "label" => {
            argument(rest, '{', '}').map_or(rest, |(_, rest)| rest)
        }
        "hline" | "toprule" | "midrule" | "bottomrule" | "left" | "right" | "quad" | "textbf" | "mathbf" | "text" => {
            rest
        }
        _ => push(plain, name, rest),
    }
}
