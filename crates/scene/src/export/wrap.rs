//! Breaking a caption into lines, for surfaces that do not do so themselves.

use unicode_linebreak::linebreaks;

/// A generous estimate in font sizes, so that a wide system font still fits.
fn width(text: &str) -> f64 {
    let of = |c: char| match c {
        ' ' | ',' | '.' | ';' | ':' | 'i' | 'l' | 'j' => 0.32,
        'f' | 'r' | 't' => 0.42,
        'm' | 'w' | 'M' | 'W' => 0.98,
        _ if c.is_ascii() => 0.66,
        _ => 1.0,
    };
    text.chars().map(of).sum()
}

/// Breaks where Unicode allows, into lines of at most `room` font sizes.
pub(super) fn wrap(text: &str, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut start = 0;
    for (end, _) in linebreaks(text) {
        let word = &text[start..end];
        match lines.last_mut() {
            Some(line) if width(line) + width(word.trim_end()) <= room => line.push_str(word),
            _ => lines.push(word.to_owned()),
        }
        start = end;
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn no_line_breaks_a_number_or_is_led_by_a_closing_mark_or_ended_by_an_opening_one() {
        assert_eq!(wrap("is −12 or 3/4, so", 0.0), ["is", "−12", "or", "3/4,", "so"]);
        assert_eq!(wrap("填在（上方），好。", 0.0), ["填", "在", "（上", "方），", "好。"]);
        assert_eq!(wrap("一二三四五。", 5.0), ["一二三四", "五。"]);
    }
}
