use crate::Line;

/// What each line of a magic square of the numbers 1 to n² adds up to: n(n² + 1)/2.
/// It is `None` for orders in the millions, whose sum does not fit in a `u64`.
///
/// ```
/// assert_eq!(magic_squares_core::magic_sum(10), Some(505));
/// ```
pub fn magic_sum(order: u32) -> Option<u64> {
    let n = u128::from(order);
    u64::try_from(n * (n * n + 1) / 2).ok()
}

/// The sum of a line so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineSum {
    /// The sum of the numbers that are there.
    pub sum: u64,
    /// Whether every cell of the line holds a number.
    pub is_full: bool,
}

/// The first thing found that keeps a table from being a magic square of 1 to n².
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The table is empty, or a row's length differs from the number of rows.
    #[error("the table is not square")]
    NotSquare,
    /// This number is outside 1 to n².
    #[error("{0} is out of range")]
    OutOfRange(u64),
    /// This number occurs twice.
    #[error("{0} occurs twice")]
    Repeated(u64),
    /// A line misses the magic sum.
    #[error("{line} adds up to {sum}")]
    WrongSum {
        /// The line.
        line: Line,
        /// What it adds up to.
        sum: u64,
    },
}

/// Checks that the rows hold 1 to n² once each, adds up every line, and returns the magic sum.
/// It reads one row at a time, and keeps one bit for each number.
///
/// ```
/// use magic_squares_core::{Flaw, Line, verify};
///
/// assert_eq!(verify([[4, 9, 2], [3, 5, 7], [8, 1, 6]]), Ok(15));
/// assert_eq!(verify([[1, 3], [4, 2]]), Err(Flaw::WrongSum { line: Line::Row(0), sum: 4 }));
/// ```
pub fn verify(rows: impl IntoIterator<Item = impl AsRef<[u64]>>) -> Result<u64, Flaw> {
    let mut rows = rows.into_iter().peekable();
    let n = rows.peek().map_or(0, |row| row.as_ref().len());
    let order = u32::try_from(n).ok().filter(|&order| order > 0).ok_or(Flaw::NotSquare)?;
    let goal = magic_sum(order).ok_or(Flaw::NotSquare)?;

    let mut seen = Seen { largest: u64::from(order).pow(2), bits: Vec::new() };
    let mut row_sums = Vec::with_capacity(n);
    let mut column_sums = vec![0; n];
    let mut diagonal_sums = [0; 2];
    for (index, row) in rows.enumerate() {
        let row = row.as_ref();
        if row.len() != n || index >= n {
            return Err(Flaw::NotSquare);
        }
        for (&number, column_sum) in row.iter().zip(&mut column_sums) {
            seen.insert(number)?;
            *column_sum += number;
        }
        row_sums.push(row.iter().sum());
        diagonal_sums[0] += row[index];
        diagonal_sums[1] += row[n - 1 - index];
    }
    if row_sums.len() != n {
        return Err(Flaw::NotSquare);
    }

    let sums = row_sums.into_iter().chain(column_sums).chain(diagonal_sums);
    match Line::all(order).zip(sums).find(|&(_, sum)| sum != goal) {
        Some((line, sum)) => Err(Flaw::WrongSum { line, sum }),
        None => Ok(goal),
    }
}

/// A set of the numbers 1 to `largest`. It grows on demand, so that one long row costs little.
struct Seen {
    largest: u64,
    bits: Vec<u64>,
}

impl Seen {
    fn insert(&mut self, number: u64) -> Result<(), Flaw> {
        if !(1..=self.largest).contains(&number) {
            return Err(Flaw::OutOfRange(number));
        }
        let (word, bit) = ((number / 64) as usize, 1 << (number % 64));
        if word >= self.bits.len() {
            self.bits.resize(word + 1, 0);
        }
        if self.bits[word] & bit != 0 {
            return Err(Flaw::Repeated(number));
        }
        self.bits[word] |= bit;
        Ok(())
    }
}
