mod birthdays;
mod census;

use model::square::Square;

fn square(rows: &str) -> Square {
    read::square(&rows.replace('/', "\n")).unwrap()
}

fn numbers(square: &Square) -> Vec<i64> {
    square.cells.iter().map(|cell| cell.as_ref().unwrap().whole().unwrap()).collect()
}

/// Adds up for itself, so as not to trust the code under test.
fn has_equal_lines(numbers: &[i64]) -> bool {
    let n = numbers.len().isqrt();
    let sum = |start: usize, stride: usize| (0..n).map(|index| numbers[start + index * stride]).sum::<i64>();
    let lines = (0..n).flat_map(|index| [sum(index * n, 1), sum(index, n)]);
    lines.chain([sum(0, n + 1), sum(n - 1, n - 1)]).all(|line| line == sum(0, 1))
}

fn different(numbers: &[i64]) -> usize {
    numbers.iter().collect::<std::collections::HashSet<_>>().len()
}
