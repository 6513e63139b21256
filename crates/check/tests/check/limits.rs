use check::check;
use magic_squares_core::Method;
use model::{choice::Choice, jobs::Resumable};
use read::{MOST_BYTES, Pick};

use crate::{checked, joined, say, try_check};

#[test]
fn order_1000_is_checked_and_1001_refused() {
    let text =
        |order| joined(&Method::usual_for(order).unwrap().trace(order).unwrap().rows().collect::<Vec<_>>(), " ", "\n");
    let found = checked(&text(1000));
    assert_eq!((found.analysis.verdict.id(), found.diagnosis.finding.id()), ("normal", "construction"));
    assert!(say(&try_check(&text(1001)).unwrap_err()).contains("up to order 1000"));
}

#[test]
fn each_limit_is_named() {
    let refusal = |text: &str| say(&try_check(text).unwrap_err());
    assert!(refusal(&"1 ".repeat(MOST_BYTES / 2 + 1)).contains("16 MB"));
    assert!(refusal(&format!("1 2\n3 {}", "7".repeat(41))).contains("40 digits"));
    assert!(refusal("1 2\n3 1e400").contains("40 digits"));
    assert!(refusal("1 2\n3 9^255").contains("40 digits"));
    assert!(refusal(&"8 1 6\n3 5 7\n4 9 2\n".repeat(1001)).contains("1000 squares"));
    assert!(refusal(&"[".repeat(15 << 20)).contains("1000 brackets"));
    let fractions: Vec<_> = (1..=9).map(|last| format!("1/1{}{last}", "0".repeat(37))).collect();
    assert!(refusal(&fractions.join(" ")).contains("200 digits"));
}

/// tests/growth.rs counts the work itself.
#[test]
fn hostile_text_is_worked_through_in_slices() {
    let pauses = |text: String| {
        let mut job = Resumable::new(check(text.into(), Pick::default(), None));
        std::iter::repeat_with(|| job.advance()).take_while(Option::is_none).count()
    };
    for piece in include!("../data/hostile.rs") {
        assert!(pauses(piece.repeat(200_000 / piece.len())) >= 20, "{piece:?}");
    }
}
