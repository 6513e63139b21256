//! The squares that a checking program is tested on, and the forms in which it may read them.

use magic_squares_core::magic_square;

type Rows = Vec<Vec<u64>>;

/// Only its last two rows are wrong.
const LOWER_ROWS: [[u64; 3]; 3] = [[2, 8, 5], [7, 4, 1], [6, 3, 9]];
/// In one, each row equals its column. In the other, the diagonals equal each other.
const EQUAL_IN_PAIRS: [[[u64; 3]; 3]; 2] = [[[1, 2, 7], [6, 5, 4], [3, 8, 9]], [[6, 3, 6], [3, 9, 3], [6, 3, 6]]];

model::choice! {
    /// Each but the first two has one thing wrong that checkers forget.
    Kind, "trial": Magic = "magic", Jumble = "jumble", Row = "row", Column = "column", MainDiagonal = "main",
    OtherDiagonal = "other", Unequal = "unequal", Repeats = "repeats", Range = "range"
}

impl Kind {
    /// Whether its lines are equal, and only its numbers are not 1 to n².
    pub fn is_of_numbers(self) -> bool {
        matches!(self, Self::Repeats | Self::Range)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    Rows,
    OneToALine,
    OneLine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    /// `None` for a program that reads the order first.
    pub fixed_order: Option<u32>,
    pub spread: Spread,
}

impl Form {
    /// That of an assignment.
    pub const STATED: Self = Self { fixed_order: None, spread: Spread::Rows };

    /// Those that programs have, with the fewest numbers first. Only Python cares where the lines end.
    pub(super) fn usual(minds_lines: bool) -> Vec<Self> {
        let spreads =
            if minds_lines { &[Spread::Rows, Spread::OneToALine, Spread::OneLine][..] } else { &[Spread::Rows] };
        let of_spread = |&spread| [Some(3), None, Some(4), Some(5)].map(|fixed_order| Self { fixed_order, spread });
        spreads.iter().flat_map(of_spread).collect()
    }

    /// That of an input which is a square and nothing else, with the square's order.
    pub fn of_input(input: &str) -> Option<(Self, u32)> {
        let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let order = numbers.len().isqrt();
        let has_order = numbers.len() == order * order + 1 && numbers[0] == order as i64;
        let spread = match input.trim().lines().count() - usize::from(has_order && input.contains('\n')) {
            1 => Spread::OneLine,
            lines if lines == order * order => Spread::OneToALine,
            _ => Spread::Rows,
        };
        let form = Self { fixed_order: (!has_order).then_some(order as u32), spread };
        ((3..=20).contains(&order) && (has_order || numbers.len() == order * order)).then_some((form, order as u32))
    }

    fn input(self, rows: &Rows) -> String {
        let opening = if self.fixed_order.is_none() { format!("{}\n", rows.len()) } else { String::new() };
        let (within, between) = match self.spread {
            Spread::Rows => (" ", "\n"),
            Spread::OneToALine => ("\n", "\n"),
            Spread::OneLine => (" ", " "),
        };
        format!("{opening}{}\n", joined(rows, within, between))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub kind: Kind,
    pub rows: String,
    pub input: String,
}

impl Case {
    pub fn is_magic(&self, must_be_normal: bool) -> bool {
        self.kind == Kind::Magic || (self.kind.is_of_numbers() && !must_be_normal)
    }

    /// What an online judge expects.
    pub fn output(&self, must_be_normal: bool) -> String {
        if self.is_magic(must_be_normal) { "yes\n" } else { "no\n" }.into()
    }
}

/// It begins with a magic square and a jumble, which show how a program says yes and no.
pub fn checker_cases(form: Form, orders: &[u32]) -> Vec<Case> {
    let orders = form.fixed_order.map_or(orders.to_vec(), |order| vec![order]);
    let mut cases = Vec::new();
    for (index, magic) in
        orders.into_iter().filter(|&order| order >= 3).filter_map(|order| magic_square(order).ok()).enumerate()
    {
        let mut add =
            |kind, rows: Rows| cases.push(Case { kind, rows: joined(&rows, " ", "\n"), input: form.input(&rows) });
        let n = magic.len();
        let table = |number: &dyn Fn(usize, usize) -> u64| {
            (0..n).map(|row| (0..n).map(|col| number(row, col)).collect()).collect()
        };
        add(Kind::Magic, magic.clone());
        if index == 0 {
            add(Kind::Jumble, table(&|row, col| ((row * n + col + 1) % (n * n) + 1) as u64));
            // A program may know one answer by heart.
            add(Kind::Magic, transposed(&mirrored(&magic)));
            add(Kind::Repeats, table(&|_, _| (n * n).div_ceil(2) as u64));
            add(Kind::Range, table(&|row, col| magic[row][col] + 1));
        }
        for rows in with_wrong_rows(&magic) {
            add(Kind::Column, transposed(&rows));
            add(Kind::Row, rows);
        }
        if n == 3 {
            EQUAL_IN_PAIRS.iter().for_each(|rows| add(Kind::Unequal, rows.map(Vec::from).into()));
        }
        if let Some(wrong_other) = with_wrong_other_diagonal(&magic) {
            add(Kind::MainDiagonal, mirrored(&wrong_other));
            add(Kind::OtherDiagonal, wrong_other);
        }
    }
    cases
}

/// The first row is right in one of them and the last in one, for a loop that heeds only that.
fn with_wrong_rows(magic: &Rows) -> Vec<Rows> {
    // The two cells are in one column, and on no diagonal.
    let exchanged = |upper: usize, lower: usize, col: usize| {
        let mut rows = magic.clone();
        (rows[upper][col], rows[lower][col]) = (magic[lower][col], magic[upper][col]);
        rows
    };
    let lower: Rows = LOWER_ROWS.map(Vec::from).into();
    match magic.len() {
        3 => vec![exchanged(0, 2, 1), lower.iter().rev().cloned().collect(), lower],
        n => vec![exchanged(0, n - 1, 1), exchanged(1, 2, 0)],
    }
}

/// Exchanging two rows and the same two columns keeps every line but that.
fn with_wrong_other_diagonal(magic: &Rows) -> Option<Rows> {
    let n = magic.len();
    let exchanged = |other: usize| {
        let mut rows = magic.clone();
        rows.swap(0, other);
        rows.iter_mut().for_each(|row| row.swap(0, other));
        rows
    };
    (1..n)
        .map(exchanged)
        .find(|rows| (0..n).map(|row| rows[row][n - 1 - row]).sum::<u64>() != rows[0].iter().sum::<u64>())
}

fn transposed(rows: &Rows) -> Rows {
    (0..rows.len()).map(|col| rows.iter().map(|row| row[col]).collect()).collect()
}

fn mirrored(rows: &Rows) -> Rows {
    rows.iter().map(|row| row.iter().rev().copied().collect()).collect()
}

fn joined(rows: &Rows, within: &str, between: &str) -> String {
    rows.iter()
        .map(|row| row.iter().map(u64::to_string).collect::<Vec<_>>().join(within))
        .collect::<Vec<_>>()
        .join(between)
}
