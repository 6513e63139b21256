//! Chinese numerals.

const DIGITS: [&str; 10] = ["〇零", "一壹", "二两兩贰貳", "三叁參", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"];
const UNITS: [(&str, u32); 5] = [("十拾", 10), ("廿", 20), ("卅", 30), ("百佰", 100), ("千仟", 1000)];
/// A longer word is no numeral, nor a row of a small square.
const LONGEST: usize = 16;

/// If the text starts with a word that is a numeral, its digits and what follows.
/// 四九二 gives 492, which a later stage may cut into three cells.
pub(super) fn leading(text: &str) -> Option<(String, &str)> {
    let length = text.chars().take_while(|c| c.is_alphabetic()).take(LONGEST + 1).map(char::len_utf8).sum();
    let (word, rest) = text.split_at(length);
    if word.is_empty() || word.chars().count() > LONGEST {
        return None;
    }
    let (sign, word) = word.strip_prefix(['负', '負']).map_or(("", word), |size| ("-", size));
    let digits: Option<String> = word.chars().map(|c| char::from_digit(digit(c)?, 10)).collect();
    let digits = digits.or_else(|| Some(with_units(word)?.to_string()))?;
    (!digits.is_empty()).then(|| ([sign, &digits].concat(), rest))
}

fn digit(c: char) -> Option<u32> {
    DIGITS.iter().position(|forms| forms.contains(c)).map(|digit| digit as u32)
}

/// Such as 十六, 廿五 and 一百零八. The units must fall.
fn with_units(word: &str) -> Option<u32> {
    let (mut total, mut pending, mut last_unit) = (0, None, u32::MAX);
    let mut has_zero = false;
    for c in word.chars() {
        match digit(c) {
            Some(_) if pending.is_some() => return None,
            Some(0) => has_zero = true,
            Some(digit) => pending = Some(digit),
            None => {
                let &(_, value) = UNITS.iter().find(|(forms, _)| forms.contains(c))?;
                let unit = 10_u32.pow(value.ilog10());
                if unit >= last_unit || (value != unit && pending.is_some()) {
                    return None;
                }
                total += pending.take().unwrap_or(1) * value;
                (last_unit, has_zero) = (unit, false);
            }
        }
    }
    // 一百五 is 150 in speech, and 105 in old books.
    let is_unclear = pending.is_some() && last_unit > 10 && !has_zero;
    (!is_unclear).then(|| total + pending.unwrap_or(0))
}
