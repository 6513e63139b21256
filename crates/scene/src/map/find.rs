use magic_squares_core::Cell;
use model::{construction::Construction, number::narrow, square::is_inside};
use words::{Message, quote};

/// The cell that a search means: "row, column" from 1, or a number on the board.
pub fn find(construction: &Construction, step: u64, text: &str) -> Result<Cell, Message> {
    let Construction { trace, scale, .. } = construction;
    let n = trace.order();
    let refuse = |id| Message::new(id).text("value", quote(text)).number("n", n);
    match &read::list_items(&without_digit_gaps(text))[..] {
        [row, col] => {
            let index = |text: &str| {
                read::number(text)
                    .ok()?
                    .0
                    .whole()
                    .filter(|index| (1..=n.into()).contains(index))
                    .map(|index| index as i32 - 1)
            };
            index(row).zip(index(col)).map(|(row, col)| Cell::new(row, col)).ok_or_else(|| refuse("find-no-cell"))
        }
        [number] => {
            let (number, _) = read::number(number).map_err(|misread| misread.message(text))?;
            let rank = scale.rank(&number).ok_or_else(|| refuse("find-no-number"))?;
            let cell = trace.locate(rank, step).and_then(|place| place.cell()).ok_or_else(|| refuse("find-not-yet"))?;
            if is_inside(cell, n) { Ok(cell) } else { Err(refuse("find-outside")) }
        }
        _ => Err(refuse("find-what")),
    }
}

/// The page writes 1 002 001, so a space before exactly three digits is within a number.
fn without_digit_gaps(text: &str) -> String {
    let text: String = text.replace(words::DIGIT_GAP, "").chars().map(narrow).collect();
    let (mut joined, mut digits_before) = (String::new(), 0);
    for word in text.split_whitespace() {
        let is_group = (1..=3).contains(&digits_before) && word.chars().take_while(char::is_ascii_digit).count() == 3;
        joined.push_str(if is_group { "" } else { " " });
        joined.push_str(word);
        digits_before = word.chars().rev().take_while(char::is_ascii_digit).count();
    }
    joined
}
