mod equations;
mod expressions;
mod oracles;
mod reasons;
mod sheets;

use model::{jobs::finish, operation::Operation, square::Square};
use solve::{Posed, Problem, Progress, Solution};

/// Rows are parted by ` / `.
fn posed(text: &str, total: &str, numbers: &str) -> Posed {
    Posed { text: text.into(), total: total.into(), numbers: numbers.into(), operation: Operation::Sum }
}

fn products(text: &str, total: &str, numbers: &str) -> Posed {
    Posed { operation: Operation::Product, ..posed(text, total, numbers) }
}

/// Every step is checked on the way.
fn solved(posed: &Posed) -> Solution {
    let solution = finish(solve::solve(Problem::read(posed).unwrap(), Progress::default()));
    equations::check_steps(&solution);
    solution
}

fn written(square: &Square) -> String {
    square
        .table()
        .lines()
        .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join(" / ")
}

/// The cells of each row, column and diagonal.
fn lines(n: usize) -> Vec<Vec<usize>> {
    let line = |start: usize, step: usize| (0..n).map(|index| start + index * step).collect();
    let straight = (0..n).flat_map(|index| [line(index * n, 1), line(index, n)]);
    straight.chain([line(0, n + 1), line(n - 1, n - 1)]).collect()
}
