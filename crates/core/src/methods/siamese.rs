//! The Siamese method of de la Loubère: start in the middle of the top row, keep moving up and to
//! the right, and drop one cell whenever the way is blocked.

use crate::{
    Cell, Family, Method, MethodOption,
    actions::{DropTest, Walk},
    method::Choices,
    plan::Plan,
};

pub(super) static METHOD: Method = Method {
    id: "siamese",
    family: Family::Odd,
    options: &[MethodOption { id: "test", values: &["occupied", "multiple"] }],
    plan,
};

fn plan(n: i32, choices: &Choices) -> Plan {
    let (test, drops): (_, &[_]) = match choices.get("test") {
        "multiple" => (DropTest::Multiple, &["multiple"]),
        _ => (DropTest::Occupied, &["blocked", "corner"]),
    };
    let rules = [&["start", "up-right", "wrap-top", "wrap-right"], drops].concat();
    let walk = Walk { top_left: Cell::new(0, 0), side: n, offset: 0, test, origin: None };

    // Each number is its run's base (0, n, 2n, …) plus its place in the run (1 to n).
    let n = n as u64;
    Plan::default()
        .phase_of_rules("walk", &rules, walk)
        .fact("last-base", n * (n - 1))
        .fact("base-sum", n * n * (n - 1) / 2)
        .fact("place-sum", n * (n + 1) / 2)
        .fact("pair", n * n + 1)
        .fact("pairs", n / 2)
        .fact("centre", n * n / 2 + 1)
}
