//! Finds the lists of numbers in brackets, and marks them as rows.

use model::jobs::{Effort, pause};

use super::{
    fields::Kind,
    markers::{CLOSE, OPEN, OPEN_ALONE, ROW_END, TABLE_END, WRAP},
};

/// A list is known by this many of its first items.
const SAMPLE: usize = 50;

pub(super) async fn mark(text: String) -> String {
    if !['[', '{', '('].iter().any(|&bracket| text.contains(bracket)) {
        return text;
    }
    let mut marked = text.as_bytes().to_vec();
    let (mut depth, mut innermost, mut has_lists) = (0_usize, None, false);
    let mut effort = Effort::default();
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'{' | b'(' => (depth, innermost) = (depth + 1, Some(at)),
            b']' | b'}' | b')' => {
                match innermost.take().filter(|&open| is_list(&text[..open], &text[open..at])) {
                    Some(open) => {
                        mark_list(&mut marked[open..=at], depth > 1);
                        has_lists = depth > 1;
                    }
                    None if std::mem::take(&mut has_lists) => marked[at] = TABLE_END,
                    None => {}
                }
                depth = depth.saturating_sub(1);
            }
            _ => {}
        }
        if effort.tires(1) {
            pause().await;
        }
    }
    String::from_utf8(marked).unwrap_or_default()
}

/// `list` starts with its bracket. An index or a short call, as in `a[1, 2]` and `zeros(3, 3)`, is none.
fn is_list(before: &str, list: &str) -> bool {
    let items = list[1..].split([' ', '\t', '\n', ',', ';', '"', '\'']).filter(|item| !item.is_empty()).take(SAMPLE);
    let (count, cells) =
        items.fold((0, 0), |(count, cells), item| (count + 1, cells + usize::from(Kind::of(item) != Kind::Word)));
    let least = if before.ends_with(|c: char| c.is_ascii_alphanumeric()) { 3 } else { 2 };
    cells >= least && 2 * cells > count && !list.contains('&')
}

fn mark_list(list: &mut [u8], is_nested: bool) {
    let has_rows = list.contains(&b';') || (!is_nested && list.contains(&b'\n'));
    for at in 0..list.len() {
        match list[at] {
            b';' => list[at] = ROW_END,
            // MATLAB's way to carry on in the next line.
            b'\n'
                if has_rows
                    && list[..at].ends_with(b"...")
                    && list[..at - 3].trim_ascii_end().ends_with(&[ROW_END]) =>
            {
                list[at - 3..at].fill(b' ');
            }
            b'\n' if !has_rows => list[at] = WRAP,
            _ => {}
        }
    }
    if let [open, .., close] = list {
        (*open, *close) = (if is_nested || has_rows { OPEN } else { OPEN_ALONE }, CLOSE);
    }
}
