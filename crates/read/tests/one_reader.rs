//! Whatever one view reads, the others do too. The search's own forms are tested with Check.

use model::{jobs::finish, square::Square};
use read::{Pick, Squares};

async fn for_judging(text: &str) -> Square {
    match read::squares(text).await.unwrap() {
        Squares::Whole(square) => square,
        Squares::Found(found) => Square::clone(&found.reading(Pick::default()).await.unwrap().square),
    }
}

fn assert_all_read_as(forms: &[&'static str], expected: &str) {
    for &form in forms {
        assert_eq!(finish(for_judging(form)).compact(), expected, "to judge: {form:?}");
        assert_eq!(read::square(form).unwrap().compact(), expected, "to work on: {form:?}");
    }
}

#[test]
fn a_full_square_is_the_same_in_every_view() {
    let forms = [
        "8 1 6 / 3 5 7 / 4 9 2",
        "8 1 6; 3 5 7; 4 9 2",
        "八 一 六\n三 五 七\n四 九 二",
        "Enter n: 3\n8 1 6\n3 5 7\n4 9 2\nDone",
        "{{8, 1, 6}, {3, 5, 7}, {4, 9, 2}}",
        "8 & 1 & 6 \\\\\n3 & 5 & 7 \\\\\n4 & 9 & 2",
    ];
    assert_all_read_as(&forms, "8 1 6\n3 5 7\n4 9 2");
}

#[test]
fn a_puzzle_is_the_same_in_every_view() {
    let forms = [
        "25 . 30 / . . . / . 21 .",
        "25 □ 30\n□ □ □\n□ 21 □",
        "25 () 30\n() () ()\n() 21 ()",
        "Question 4\n25 ? 30\n? ? ?\n? 21 ?",
        "二十五 . 三十\n. . .\n. 二十一 .",
        "[[25, None, 30], [None, None, None], [None, 21, None]]",
        "25,,30\n,,\n,21,",
    ];
    assert_all_read_as(&forms, "25 . 30\n. . .\n. 21 .");
}

#[test]
fn a_mistyped_puzzle_is_not_taken_for_its_full_part() {
    assert_eq!(read::square("1 2 3\n4 5 6\n7 8 9\n. .").unwrap_err().id(), "grid-ragged");
}

#[test]
fn a_field_takes_the_numbers_that_a_cell_does() {
    for (typed, plain) in [("十六", "16"), ("负三", "-3"), ("１ １／２", "3/2"), ("3^2", "9"), ("x + 1", "x+1")]
    {
        let (number, notation) = read::number(typed).unwrap();
        assert_eq!(number.text(notation), plain);
        let own = read::own_numbers(|key| (key == "first").then(|| typed.into())).unwrap();
        assert_eq!(own.pairs()[0], ("first", plain.into()));
    }
}
