use magic_squares_core::Cell;
use model::{construction::Construction, square::is_inside};
use words::{Message, quote};

/// The cell that a search means: "row, column" from 1, or a number on the board.
pub fn find(construction: &Construction, step: u64, text: &str) -> Result<Cell, Message> {
    let Construction { trace, scale, .. } = construction;
    let n = trace.order();
    let refuse = |id| Message::new(id).text("value", quote(text)).number("n", n);
    match &read::list_items(&text.replace(words::DIGIT_GAP, ""))[..] {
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
