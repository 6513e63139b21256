use scene::{
    export::{self, Export, Film, Format, palette},
    shape::Shape,
    shape::{Colour, SHADES},
};
use words::{Language, Words};

use crate::{built, english, open};

#[test]
fn numbers_come_in_each_format_with_empty_cells_kept() {
    // The Lo Shu turned over, 8 1 6 / 3 5 7 / 4 9 2, without its last two numbers.
    let construction = built("n=3");
    let text = |format| export::numbers(&*construction, 7, format).unwrap();
    assert_eq!(text(Format::Text), ". 1 6\n3 5 7\n4 . 2\n");
    assert_eq!(text(Format::Csv), ",1,6\r\n3,5,7\r\n4,,2\r\n");
    assert_eq!(text(Format::Markdown), "|   |   |   |\n|--:|--:|--:|\n|   | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 |   | 2 |\n");
    assert_eq!(
        text(Format::Latex),
        "\\begin{tabular}{|r|r|r|}\n  \\hline\n    & 1 & 6 \\\\ \\hline\n  3 & 5 & 7 \\\\ \\hline\n  4 &   & 2 \\\\ \\hline\n\\end{tabular}\n"
    );
    assert_eq!(export::spreadsheet_cells(&*construction, 7).unwrap(), "\t1\t6\n3\t5\t7\n4\t\t2\n");
}

#[test]
fn each_export_refuses_the_order_after_its_limit() {
    let words = english();
    let refusal = |kind: Export, above| {
        let order = kind.largest_order() + above;
        let show = open(&format!("n={order}")).show().unwrap();
        let refusal = match kind {
            Export::Picture => export::picture(&words, &show).err(),
            Export::Numbers => export::numbers(&*show.player.replay, 0, Format::Csv).err(),
            Export::Animation => Film::new(&words, &show).err(),
            Export::Handout => export::handout(&words, &*show.player.replay, show.layers).err(),
        };
        refusal.map(|message| words.say(message))
    };
    for (kind, limit) in [(Export::Picture, 32), (Export::Numbers, 32), (Export::Animation, 16), (Export::Handout, 20)]
    {
        let expected = format!("Order {} is too large for this. It goes up to order {limit}.", limit + 1);
        assert_eq!([0, 1].map(|above| refusal(kind, above)), [None, Some(expected)]);
    }
}

#[test]
fn exports_have_the_colours_of_the_style_sheet() {
    let sheet = std::fs::read_to_string("../../static/styles/base/theme.css").unwrap();
    let light_theme = sheet.split("@media").next().unwrap();
    for colour in palette::grounds().chain(palette::inks()).chain((0..SHADES).map(Colour::Shade)) {
        let declaration = format!("--{}: {};", colour.name(), palette::hex(palette::light(colour)));
        assert!(light_theme.contains(&declaration), "{declaration}");
    }
}

#[test]
fn every_caption_fits_on_its_slide() {
    for &language in Language::ALL {
        for query in ["n=14&pace=phase", "n=6", "n=8&style=one-pass&speed=40", "method=mirror&n=4"] {
            let app = open(query);
            for frame in Film::new(&Words::new(language), &app.show().unwrap()).unwrap() {
                let is_below =
                    |shape: &Shape| matches!(shape, Shape::Text(text) if text.at.y + text.size / 2.0 > Film::SIZE.y);
                assert!(!frame.shapes.iter().any(is_below), "{query} {language:?}");
            }
        }
    }
}
