//! The three stages, one after another.

use std::{pin::Pin, rc::Rc};

use magic_squares_core::Method;
use model::square::Square;
use read::{Pick, Reading, Squares};
use words::Message;

use crate::{
    diagnose::{Diagnosis, diagnose},
    judge::{Analysis, Verdict, analyse},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Checked {
    pub reading: Reading,
    pub analysis: Analysis,
    pub diagnosis: Diagnosis,
    /// All the squares of the text in its order, if there are several.
    pub squares: Vec<Listed>,
}

/// One of several squares in a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// The reading that shows it.
    pub index: usize,
    pub order: u32,
    pub line: u32,
    /// `None` if one of its numbers cannot be read.
    pub verdict: Option<Verdict>,
}

impl Listed {
    pub fn is_magic(&self) -> bool {
        self.verdict.is_some_and(Verdict::is_magic)
    }
}

/// Boxed here so that it is compiled in this crate, for speed, and not in the page's, for size.
pub type Work<T> = Pin<Box<dyn Future<Output = T>>>;

/// `meant` is the method that the student names.
pub fn check(text: Rc<str>, pick: Pick, meant: Option<&'static Method>) -> Work<Result<Checked, Message>> {
    Box::pin(async move {
        let text = match read::squares(&text).await? {
            Squares::Whole(square) => return Ok(check_square(square).await),
            Squares::Found(text) => text,
        };
        let mut checked = Checked::new(text.reading(pick).await?, meant).await;
        let squares = text.squares();
        for square in squares.iter().filter(|_| squares.len() > 1) {
            let (mut index, mut verdict) = (square.readings.start, None);
            if square.readings.contains(&checked.reading.index) {
                (index, verdict) = (checked.reading.index, Some(checked.analysis.verdict));
            } else if let Ok(reading) = text.reading(Pick::Index(index)).await {
                verdict = Some(analyse(&reading.square, &reading.denominator).await.verdict);
            }
            checked.squares.push(Listed { index, order: square.order, line: square.line, verdict });
        }
        Ok(checked)
    })
}

/// For a small square that needs no reading.
pub fn check_square(square: Square) -> Work<Checked> {
    let denominator = square.denominator();
    Box::pin(Checked::new(Reading::new(square, denominator), None))
}

impl Checked {
    pub(crate) async fn new(reading: Reading, meant: Option<&'static Method>) -> Self {
        let analysis = analyse(&reading.square, &reading.denominator).await;
        let diagnosis = diagnose(&reading, &analysis, meant).await;
        Self { reading, analysis, diagnosis, squares: Vec::new() }
    }
}

/// Lets an `Rc` be compared by its address first, and not by a million cells.
impl Eq for Checked {}
