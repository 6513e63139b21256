//! The numbers that a teacher puts in place of 1 to n².

use model::{
    number::{Notation, Number},
    own_numbers::{OwnNumbers, Source},
};
use words::Message;

use super::{list::list_items, number::number};

/// `text` gives what was typed for each of `OwnNumbers::KEYS`. A list outranks a sum, and that a first number.
pub fn own_numbers(text: impl Fn(&'static str) -> Option<String>) -> Result<OwnNumbers, Message> {
    let mut notation = Notation::Whole;
    let mut read = |key: &str, text: &str| {
        let (number, written) = number(text).map_err(|misread| {
            let cause = if text.trim().is_empty() { "number-empty".into() } else { misread.message(text) };
            Message::new("numbers-field")
                .message("field", Message::new(format!("numbers-{key}")))
                .message("cause", cause)
        })?;
        notation = notation.max(written);
        Ok::<_, Message>(number)
    };
    let mut or_one = |key| text(key).map_or(Ok(Number::ONE), |text| read(key, &text));
    let source = match OwnNumbers::KEYS.map(&text) {
        [.., Some(list)] => {
            Source::List(list_items(&list).iter().map(|item| read("numbers", item)).collect::<Result<_, _>>()?)
        }
        [None, None, None, _] => Source::Counting,
        [_, Some(_), ..] => Source::Target { sum: or_one("sum")?, difference: or_one("difference")? },
        _ => Source::Progression { first: or_one("first")?, difference: or_one("difference")? },
    };
    Ok(OwnNumbers { source, notation })
}
