//! Cuts a typed list into its numbers.

use model::number::{Number, Written, has_thousands, narrow};

/// Commas, semicolons, tabs, line ends and brackets separate numbers. So do spaces, except within `1 1/2` and `x + 3`.
pub fn list_items(list: &str) -> Vec<String> {
    let mut list: String = list.chars().map(narrow).collect();
    if has_decimal_commas(&list) {
        // If each might part thousands instead, they stay, and the reader of one number says so.
        let is_unclear = words(&list).filter(|word| word.contains(',')).all(has_thousands);
        if is_unclear {
            return words(&list).map(Into::into).collect();
        }
        list = list.replace(',', ".");
    }
    let mut items = Vec::new();
    for cell in list.split(|c| ",;\t\r\n[]{}()".contains(c)) {
        let parts: Vec<_> = cell.split_whitespace().map(String::from).collect();
        let joined = parts.join(" ");
        let is_one = Written::split(&joined).is_some()
            || Number::read_expression(&joined).is_ok_and(|read| read.0.has_letters());
        if is_one { items.push(joined) } else { items.extend(parts) }
    }
    items
}

/// As in `0,5; 1; 1,5`: something else separates, and each comma is alone between two digits.
fn has_decimal_commas(list: &str) -> bool {
    let is_number = |word: &str| {
        !word.starts_with(',') && !word.ends_with(',') && Written::split(&word.replace(',', ".")).is_some()
    };
    list.contains([';', '\t']) && list.contains(',') && words(list).all(is_number)
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || ";[]{}()".contains(c)).filter(|word| !word.is_empty())
}
