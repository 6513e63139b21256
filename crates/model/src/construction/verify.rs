//! Adds up a finished square of any order, a row at a time.

use magic_squares_core::{Flaw, Line, Turn, Verifier};
use words::{Message, Words};

use super::numbered::Construction;
use crate::{jobs::pause, names::line_name};

impl Construction {
    /// Adds up every line, and checks that each number occurs once. `progress` hears of each row.
    pub async fn verify(&self, words: &Words, progress: impl Fn(u32)) -> Result<Message, Message> {
        let Self { trace, scale, .. } = self;
        let n = trace.order();
        let (mut verifier, mut row) = (Verifier::new(n), vec![0; n as usize]);
        // A turn takes every line to a line, and the rows as they were built are far quicker to make.
        let built = trace.turned(Turn::None);
        let explain = |flaw| {
            let Flaw::WrongSum { line, .. } = flaw else { return "verify-numbers".into() };
            let line = turned(line, trace.turn(), n);
            Message::new("verify-line")
                .message("line", line_name(words, line))
                .text("found", self.line_total(line, u64::MAX).sum.typeset(scale.notation))
                .text("sum", scale.sum().typeset(scale.notation))
        };
        for index in 0..n {
            built.fill_row(index, &mut row);
            verifier.add_row(&row).map_err(explain)?;
            progress(index + 1);
            pause().await;
        }
        verifier.finish().map_err(explain)?;
        let message = Message::new("verify-done").number("lines", 2 * n + 2).number("cells", u64::from(n).pow(2));
        Ok(message.text("sum", scale.sum().typeset(scale.notation)))
    }
}

fn turned(line: Line, turn: Turn, order: u32) -> Line {
    let cells: Vec<_> = line.cells(order).map(|cell| turn.apply(cell, order)).collect();
    match cells[..] {
        [first, .., last] if first.row == last.row => Line::Row(first.row as u32),
        [first, .., last] if first.col == last.col => Line::Column(first.col as u32),
        [first, ..] if first.row != first.col => Line::OtherDiagonal,
        _ => Line::MainDiagonal,
    }
}
