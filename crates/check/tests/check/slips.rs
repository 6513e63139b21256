//! A right cell is never blamed, and a square that is no mistake is not called one.

use magic_squares_core::{Cell, Method};
use model::choice::Choice;

use crate::{Rows, checked, data, printed, rows_of, say};

fn is_magic(rows: &Rows) -> bool {
    let n = rows.len();
    let sum = |cell: &dyn Fn(usize) -> i64| (0..n).map(cell).sum::<i64>();
    let straight = (0..n).flat_map(|line| [sum(&|at| rows[line][at]), sum(&|at| rows[at][line])]);
    straight.chain([sum(&|at| rows[at][n - 1 - at])]).all(|total| total == sum(&|at| rows[at][at]))
}

/// Of orders 3 to 5: every construction, a square that is none, and each with other numbers.
fn squares() -> Vec<Rows> {
    let built = (3..=5).flat_map(|order| Method::all().filter_map(move |method| method.trace(order).ok()));
    let mut plain: Vec<Rows> = built
        .map(|trace| trace.rows().map(|row| row.into_iter().map(|number| number as i64).collect()).collect())
        .collect();
    plain.extend(data("squares").iter().filter(|case| case["id"] == "khajuraho").map(rows_of));
    plain.sort();
    plain.dedup();
    let renumbered = |rows: &Rows, (factor, offset): (i64, i64)| {
        rows.iter().map(|row| row.iter().map(|number| factor * number + offset).collect()).collect()
    };
    plain.iter().flat_map(|rows| [(1, 0), (1, -5), (1, 1), (3, -2)].map(|change| renumbered(rows, change))).collect()
}

#[test]
fn every_miscopied_number_is_found_in_its_cell() {
    for rows in squares() {
        let n = rows.len();
        for (row, col, by) in (0..n * n).flat_map(|at| [-1, 1, 10].map(|by| (at / n, at % n, by))) {
            let mut wrong = rows.clone();
            wrong[row][col] += by;
            let found = checked(&printed(&wrong)).diagnosis;
            let cell = Cell::new(row as i32, col as i32);
            assert_eq!((found.finding.id(), &found.suspects[..]), ("wrong-cell", &[cell][..]), "{wrong:?}");
            assert_eq!(found.expected.unwrap().get(cell).unwrap().whole(), Some(rows[row][col]));
        }
    }
}

#[test]
fn every_swap_is_answered_with_one_that_mends_the_square_and_is_the_same_unless_it_says_so() {
    for rows in squares() {
        let n = rows.len();
        let cell = |at: usize| Cell::new((at / n) as i32, (at % n) as i32);
        for (a, b) in (0..n * n).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let mut wrong = rows.clone();
            (wrong[a / n][a % n], wrong[b / n][b % n]) = (rows[b / n][b % n], rows[a / n][a % n]);
            let found = checked(&printed(&wrong)).diagnosis;
            assert_eq!(found.finding.id(), "exchanged", "{wrong:?}");
            let [c, d] = [0, 1].map(|index| (found.suspects[index].row as usize, found.suspects[index].col as usize));
            (wrong[c.0][c.1], wrong[d.0][d.1]) = (wrong[d.0][d.1], wrong[c.0][c.1]);
            assert!(is_magic(&wrong), "{wrong:?}");
            assert!(found.suspects == [cell(a), cell(b)] || say(&found.message).contains("Another swap"), "{wrong:?}");
        }
    }
}

#[test]
fn the_whole_truth_is_told_of_each_kind_of_square() {
    let franklin = data("squares").iter().find(|case| case["id"] == "franklin-8").map(rows_of).unwrap();
    let cases = [
        ("3 -4 1/-2 0 2/-1 4 -2", "wrong-cell", None, "Row 3, column 3 should hold −3."),
        ("1 0 -1/-2 0 2/1 0 0", "wrong-cell", None, "Row 3, column 3 should hold −1."),
        ("4 3 5/5 4 3/3 5 5", "wrong-cell", None, "Row 3, column 3 should hold 4."),
        ("3 5 7/8 1 6/4 9 2", "semi-magic", None, "diagonal"),
        ("18 24 1 8 15/23 5 7 14 16/4 9 13 20 22/10 12 19 21 3/11 18 25 2 9", "departs", None, "2 cells"),
        ("9 2 7/4 6 8/5 11 3", "wrong-cell", None, "Row 3, column 2 should hold 10."),
        ("0 0 1 8 15/0 5 7 14 0/4 6 13 0 0/10 12 0 0 3/11 0 0 2 9", "corner", Some(16), "ends at 15"),
        ("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 16", "in-order", None, "none has been moved"),
        ("19 25 1 7 13/24 5 6 12 18/4 10 11 17 23/9 15 16 22 3/14 20 21 2 8", "wrong-drop", Some(6), "is not enough"),
        (&printed(&franklin), "franklin", None, "adds up to 260"),
        ("17 89 71/113 59 5/47 29 101", "primes", None, "Every number in it is a prime."),
        ("7 61 43/73 37 1/31 13 67", "primes", None, "apart from 1"),
        ("1 14 14 4/11 7 6 9/8 10 10 5/13 2 3 15", "repeats", None, "used twice"),
    ];
    for (text, id, step, words) in cases {
        let checked = checked(&text.replace('/', "\n"));
        assert_eq!((checked.diagnosis.finding.id(), checked.diagnosis.step), (id, step), "{text}");
        assert!(say(&checked.diagnosis.message).contains(words), "{}", say(&checked.diagnosis.message));
    }
}
