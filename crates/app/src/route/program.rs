//! The keys of a program beside the board.

use code::{Breakpoints, Listing};
use model::{choice::Choice, square::Square};
use read::TypedWhole;
use runs::Dialect;

use super::{
    keys::Keys,
    link::{Link, items},
    problem::Offer,
};

/// No step runs nearly so many lines, and their number is not known until the program has run.
const MOST_LINES: i64 = 9999;

/// Opens the program that checks this square.
pub fn checker_link(square: &Square) -> Link {
    Link::to("checker").with("text", square.compact())
}

/// Opens this program in the editor. It waits there for a click.
pub fn run_link(source: &str, dialect: Dialect) -> Link {
    let link = Link::to("run").with("text", source);
    if dialect == Dialect::Guessed { link } else { link.with(Dialect::KEY, dialect.id()) }
}

impl Keys {
    pub fn breakpoints(&mut self, breakpoints: &mut Breakpoints, listing: impl FnOnce() -> Option<Listing>) {
        if let Some(list) = self.value("stop") {
            let lines = listing().map(|listing| listing.lines).unwrap_or_default();
            let mut wrong = None;
            for text in items(&list) {
                let line = match TypedWhole::read(text) {
                    Some(TypedWhole::Whole(number)) => {
                        usize::try_from(number).ok().and_then(|number| number.checked_sub(1))
                    }
                    _ => None,
                };
                match line.filter(|&line| lines.get(line).is_some_and(|line| line.is_statement)) {
                    Some(line) => breakpoints.set(line, true),
                    None => wrong = wrong.or(Some(text)),
                }
            }
            if let Some(text) = wrong {
                self.refuse("stop", text, [Offer::without()]);
            }
        }
        let numbers: Vec<_> = breakpoints.lines().map(|line| (line + 1).to_string()).collect();
        self.write("stop", numbers.join(","));
    }

    pub fn lines_done(&mut self, count: &mut usize) {
        *count = self.read_whole("line", 0, MOST_LINES).map_or(*count, |read| read as usize);
        if *count > 0 {
            self.write("line", *count);
        }
    }
}
