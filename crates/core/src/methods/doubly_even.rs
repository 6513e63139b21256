//! What the doubly even methods share: each starts from 1 to n² in reading order, and has every
//! line trade half of its numbers with its mirror image.

use crate::plan::Plan;

/// An empty plan with the numbers of that argument, for the outermost rows and columns.
pub(super) fn plan(n: i32) -> Plan {
    let n = n as u64;
    Plan::default()
        .fact("half", n / 2)
        .fact("pair", n * n + 1)
        .fact("row-gap", n * (n - 1))
        .fact("row-short", n * (n - 1) * n / 2)
        .fact("column-gap", n - 1)
        .fact("column-short", (n - 1) * n / 2)
}
