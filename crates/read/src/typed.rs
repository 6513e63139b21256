use model::number::narrow;

/// A count or an index as people type it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedWhole {
    /// Too many digits give `u64::MAX`.
    Whole(u64),
    /// A number between this one and the next.
    Above(u64),
    Negative,
}

impl TypedWhole {
    /// Accepts full-width characters, which Chinese input methods produce, and any spaces.
    pub fn read(text: &str) -> Option<Self> {
        let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
        let text: String = text.chars().filter(|&c| !is_space(c)).map(narrow).collect();
        let digits = text.strip_prefix(['+', '-']).unwrap_or(&text);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        if whole.is_empty() || !whole.chars().chain(fraction.chars()).all(|c| c.is_ascii_digit()) {
            return None;
        }
        let whole = whole.parse().unwrap_or(u64::MAX);
        Some(match fraction.chars().all(|c| c == '0') {
            _ if text.starts_with('-') => Self::Negative,
            true => Self::Whole(whole),
            false => Self::Above(whole),
        })
    }
}
