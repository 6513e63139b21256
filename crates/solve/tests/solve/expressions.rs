use model::number::Number;
use solve::{Posed, Problem};

use crate::written;

#[test]
fn an_expression_is_written_in_one_way_however_it_is_typed() {
    let cases = [
        ("x + 3", "x+3"),
        ("2a−b", "2a-b"),
        ("－ｂ＋２ａ", "2a-b"),
        ("-x+10", "10-x"),
        ("3(x + 1)/2", "3x/2+3/2"),
        ("0.5*n", "0.5n"),
        ("2×f", "2f"),
        ("2f", "2f"),
        ("x-x", "0"),
        ("1e3", "1000"),
    ];
    for (typed, wanted) in cases {
        let (number, notation) = Number::read_expression(typed).unwrap();
        assert_eq!(number.text(notation), wanted);
        assert_eq!(Number::read_expression(wanted).unwrap().0, number);
    }
    for typed in ["x2", "x^2", "x²", "ab", "1/x", "x+", "(x", "x/0", "2 x", "ten", &"(".repeat(5000)] {
        assert!(Number::read_expression(typed).is_err(), "{typed}");
    }
}

#[test]
fn a_grid_reads_alike_however_it_was_saved() {
    let forms = [
        "x+3 . -1\n. 1/2 .\n. . .",
        "\u{feff}x+3 _ −1\r\n? 1/2 ?\r\n- - -\r\n\r\n",
        "x + 3 . -1\n. 1/2 .\n. . .",
        "x + 3\t\t-1\n\t1/2\t\n\t\t\n",
        "x+3,,-1\n,1/2,\n,,",
        "| x+3 | | -1 |\n|---|---|---|\n| | ½ | |\n| | | |",
        "ｘ＋３　□　－１ / □ １／２ □ / □ □ □",
        "[[x+3, ?, -1], [?, 1/2, ?], [?, ?, ?]]",
        "x+3 . -1 . 1/2 . . . .",
    ];
    for form in forms {
        assert_eq!(written(&read::square(form).unwrap()), "x+3 . -1 / . 1/2 . / . . .", "{form:?}");
    }
    assert_eq!(written(&read::square("8 x x / x 5 x / 4 x x").unwrap()), "8 . . / . 5 . / 4 . .");
}

#[test]
fn a_grid_takes_what_schoolbooks_print() {
    let read = |text| written(&read::square(text).unwrap());
    assert_eq!(read("1 1/2 . (−3)\n. 2 3/4 .\n. . ."), "3/2 . -3 / . 11/4 . / . . .");
    assert_eq!(read("1 1/2 .\n. . .\n. . ."), "1 1/2 . / . . . / . . .");
    assert_eq!(read("x . .\n. x .\n. . 4"), "x . . / . x . / . . 4");
}

#[test]
fn the_numbers_to_use_may_be_a_range() {
    let read = |numbers: &str| {
        let posed = Posed { text: ". . . / . . . / . . .".into(), numbers: numbers.into(), ..Posed::default() };
        Problem::read(&posed).ok().map(|problem| problem.posed().numbers)
    };
    for typed in ["-4-4", "−4 to 4", "-4, -3, …, 4", "－４～４", "-4 -3 -2 -1 0 1 2 3 4"] {
        assert_eq!(read(typed).unwrap(), "-4,-3,-2,-1,0,1,2,3,4", "{typed}");
    }
    assert_eq!(read("2,4,6,...,18").unwrap(), "2,4,6,8,10,12,14,16,18");
    for typed in ["2,4,7,...,18", "2,4,...,19", "1-999", "9-1"] {
        assert_eq!(read(typed), None, "{typed}");
    }
}
