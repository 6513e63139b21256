use explore::birthday;
use words::{Language, Words};

use crate::{different, has_equal_lines, numbers};

fn made(text: &str) -> Vec<i64> {
    numbers(&birthday(text).unwrap().square)
}

#[test]
fn any_four_numbers_get_twelve_new_ones_that_make_the_lines_equal() {
    let (choices, words) = ([0, 1, 2, 3, 12, 31, 99, 9999], Words::new(Language::default()));
    for index in 0..choices.len().pow(4) {
        let top = [1, 8, 64, 512].map(|place| choices[index / place % 8]);
        let birthday = birthday(&top.map(|number| number.to_string()).join(" ")).unwrap();
        let (all, remark) = (numbers(&birthday.square), words.say(birthday.remark));
        assert!(all[..4] == top && has_equal_lines(&all), "{all:?}");
        assert_eq!(different(&all), different(&top) + 12, "{all:?}");
        assert_eq!(remark.contains("all sixteen are different"), different(&all) == 16, "{all:?}");
        assert_eq!(remark.contains("0 or negative"), all[4..].iter().any(|&number| number < 1), "{all:?}");
    }
}

/// Each of these top rows belongs to a known square of different numbers from 1 up: Dürer's, Khajuraho's, Frénicle's first.
#[test]
fn no_number_is_below_1_where_that_can_be_done() {
    for top in ["16 3 2 13", "7 12 1 14", "1 2 15 16", "22 12 18 87"] {
        assert!(made(top).iter().all(|&number| number >= 1), "{top}");
    }
}

#[test]
fn a_date_is_read_as_people_write_it() {
    for text in [
        "22 12 18 87",
        "22, 12, 18, 87",
        "22/12/1887",
        "22.12.1887",
        " 22-12-1887 ",
        "22 12 1887",
        "22121887",
        "２２／１２／１８８７",
    ] {
        assert_eq!(made(text)[..4], [22, 12, 18, 87], "{text}");
    }
    for text in ["2014-03-05", "2014年3月5日", "2014/3/5", "20140305"] {
        assert_eq!(made(text)[..4], [20, 14, 3, 5], "{text}");
    }
    assert_eq!(made("05032014")[..4], [5, 3, 20, 14]);
    for text in [
        "",
        "31312015",
        "1 2 3",
        "22/12/87",
        "31/31/2015",
        "1 2 3 4 5",
        "1.5 2 3 4",
        "-1 2 3 4",
        "1 2 3 10000",
        "1 2 3 x",
        "1/1/99999999999",
    ] {
        assert!(birthday(text).is_err(), "{text}");
    }
    for text in ["31/2/2015", "2015-02-29", "29.2.1900", "4/31/2015", "20150631"] {
        assert_eq!(birthday(text).unwrap_err().id(), "birthday-no-day", "{text}");
    }
    assert!(["29/2/2016", "2000-02-29", "31/12/2015", "12/31/2015"].iter().all(|text| birthday(text).is_ok()));
}
