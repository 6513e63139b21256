use app::{
    AppState, Event,
    setup::SetupCommand,
    views::watch::{self, Panel},
};
use code::{Array, Listing, Program, Syntax};
use magic_squares_core::Cell;
use model::{choice::Choice, player::Playback};
use scene::board::{Aid, AidCell};
use words::plain;

use crate::{all_words, constructions, open, send, visit, words_of};

fn line_of(app: &AppState, code: &str) -> usize {
    app.views.watch.program.as_ref().unwrap().listing.lines.iter().position(|line| line.code == code).unwrap()
}

#[test]
fn every_construction_has_listings_that_keep_step_with_it() {
    let languages = all_words().collect::<Vec<_>>();
    for construction in [1, 3, 4, 6, 30, 31, 32].into_iter().flat_map(constructions) {
        for (syntax, &array) in
            Syntax::ALL.iter().flat_map(|&syntax| Array::ALL.iter().map(move |array| (syntax, array)))
        {
            let listing = Listing::of(&construction.trace, syntax, array).unwrap();
            for words in &languages {
                let text = listing.text(words);
                assert!(
                    !text.contains(['@', '$'])
                        && text.lines().count() == listing.lines.len()
                        && !listing.lines.iter().skip(128).any(|line| line.is_statement)
                );
            }
            assert!(
                Program::new(listing, &construction.trace).is_some(),
                "{} {:?} {syntax:?}",
                construction.trace.method().id(),
                construction.trace.options()
            );
        }
    }
}

#[test]
fn variables_show_their_old_and_new_values() {
    // From 8 at (0, 3), off the top, to (4, 4).
    let app = open("n=5&step=9&panel=c");
    let variables = app.views.watch.program.as_ref().unwrap().variables(app.views.watch.player.position());
    let shown: Vec<_> = variables.iter().map(|variable| words_of(&app).say(variable.message())).collect();
    assert_eq!(shown, ["n = 5", "row: 0 → 4", "col: 3 → 4", "k: 8 → 9", "r: 0 → 4", "c: 3 → 4", "a[4][4]: 0 → 9"]);
}

#[test]
fn a_new_call_starts_with_new_variables() {
    let app = open("n=10&step=26&panel=c");
    let variables = app.views.watch.program.as_ref().unwrap().variables(app.views.watch.player.position());
    let changed: Vec<_> =
        variables.iter().filter(|variable| variable.old.is_some()).map(|variable| &variable.name).collect();
    assert_eq!(changed, ["a[5][7]"]);
}

#[test]
fn playback_stops_at_each_taken_cell_whatever_the_pace() {
    for pace in ["step", "group", "phase"] {
        let mut app = open(&format!("n=5&panel=python&pace={pace}"));
        let line = line_of(&app, "row = row + 1");
        send(&mut app, watch::Command::SetBreakpoint(line, true));
        let play = |_| {
            send(&mut app, Playback::TogglePlay);
            app.update(Event::Tick, 1e9);
            app.views.watch.player.step()
        };
        assert_eq!([(); 5].map(play), [6, 11, 16, 21, 25], "{pace}");
    }
}

#[test]
fn breakpoints_stay_with_their_listing() {
    let mut app = open("n=5&panel=c&stop=13,17");
    send(&mut app, SetupCommand::TypeOrder("7".into()));
    assert!(app.link().fragment().contains("n=7&panel=c&stop=13,17&"));
    send(&mut app, watch::Command::SetPanel(Panel::Python));
    assert!(!app.link().fragment().contains("stop"));
    send(&mut app, watch::Command::SetPanel(Panel::C));
    assert!(app.link().fragment().contains("stop=13,17"));
    for wrong in ["0", "2", "18", "999", "x", "99999999999999999999999"] {
        assert_eq!(open(&format!("panel=c&stop={wrong}")).problems.len(), 1, "{wrong}");
    }
}

/// Released links name these lines by number.
#[test]
fn the_lines_that_end_steps_keep_their_numbers() {
    let cases: [(_, &[usize], &[usize]); 17] = [
        ("method=terraces", &[20, 22, 30, 37, 47, 57], &[19, 21, 26, 31, 39, 47]),
        ("method=lozenge", &[12, 20], &[12, 19]),
        ("method=lux", &[14, 15, 16, 17, 22, 23, 24, 25], &[14, 15, 16, 17, 22, 23, 24, 25]),
        ("method=bordered", &[10, 15, 79, 88], &[10, 15, 71, 77]),
        ("method=composite", &[64], &[57]),
        ("n=5", &[9, 22], &[9, 20]),
        ("array=from-1", &[9, 22], &[9, 20]),
        ("test=multiple", &[9, 21], &[9, 19]),
        ("test=multiple&array=from-1", &[9, 21], &[9, 19]),
        ("n=4", &[19, 28], &[18, 25]),
        ("n=4&style=one-pass", &[19, 21], &[18, 20]),
        ("n=4&style=lift", &[17, 27, 36], &[16, 23, 28]),
        ("method=flip-bands", &[11, 20, 28], &[11, 18, 24]),
        ("method=mirror", &[17, 26, 36], &[16, 23, 30]),
        ("method=corners", &[17, 26], &[16, 23]),
        ("n=6&columns=edge", &[10, 23, 42, 51], &[10, 21, 38, 45]),
        ("n=6&fill=copy", &[10, 23, 32, 51, 60], &[10, 21, 28, 45, 52]),
    ];
    for (query, in_c, in_python) in cases {
        for (panel, expected) in [("c", in_c), ("python", in_python)] {
            let program = open(&format!("{query}&panel={panel}")).views.watch.program.unwrap();
            let ends = (1..).zip(&program.listing.lines).filter(|(_, line)| line.ends_step).map(|(number, _)| number);
            assert_eq!(ends.collect::<Vec<usize>>(), expected, "{query} {panel}");
        }
    }
}

#[test]
fn captions_count_as_the_code_does() {
    let caption = |query| {
        let app = open(query);
        plain(&app.views.watch.player.caption(&words_of(&app)).sentence)
    };
    assert!(caption("n=10&step=106&panel=c").contains("Row 2 gains 75 and row 7 loses 75"));
    assert!(caption("method=flip-bands&n=8&step=65&panel=python").contains("columns 2 to 5"));
    assert!(caption("method=flip-bands&n=8&step=65").contains("columns 3 to 6"));
    let first = ["panel=c", "panel=c&array=from-1", "array=from-0", "n=4&panel=c&array=from-1"]
        .map(|query| open(query).spec().first_index);
    assert_eq!(first, [0, 1, 1, 0]);
}

#[test]
fn the_board_gets_the_aid_that_the_code_needs() {
    let queries = [
        "panel=c&array=flat",
        "panel=python&array=flat",
        "n=8&panel=c",
        "method=mirror&panel=python",
        "method=flip-bands&panel=c",
        "n=8&panel=c&hide=remainders",
    ];
    assert_eq!(
        queries.map(|query| open(query).show().unwrap().aid),
        [Some(Aid::Memory), None, Some(Aid::Remainders), Some(Aid::Remainders), None, None]
    );
}

/// The lit lines, each with its outcome, and the variables that have changed.
fn showing(app: &AppState) -> String {
    let program = app.views.watch.program.as_ref().or(app.views.checking_program.program.as_ref()).unwrap();
    let position = app.show().unwrap().player.position();
    let lines = program.listing.lines.iter().zip(program.lines(position));
    let lit = lines.filter(|(_, run)| run.has_run || !run.outcomes.is_empty());
    let lit =
        lit.map(|(line, run)| run.outcomes.iter().fold(line.code.clone(), |code, outcome| format!("{code} {outcome}")));
    let changed = program.variables(position).into_iter().filter(|variable| variable.old.is_some());
    lit.chain(changed.map(|variable| words_of(app).say(variable.message()))).collect::<Vec<_>>().join(" | ")
}

#[test]
fn the_code_moves_a_line_at_a_time_both_ways_and_a_link_holds_the_line() {
    // From 8 at (0, 3), off the top, to (4, 4).
    let mut app = open("n=5&step=8&panel=python&pace=line");
    let expected = [
        "a[row][col] = k | a[0][3]: 0 → 8",
        "for k in range(2, n * n + 1): | k: 8 → 9",
        "r, c = row - 1, col + 1 | r: 0 → -1 | c: 3 → 4",
        "if r < 0: true",
        "r = n - 1 | r: -1 → 4",
        "if c == n: false",
        "if a[r][c] != 0: false",
        "row, col = r, c | row: 0 → 4 | col: 3 → 4",
        "a[row][col] = k | a[4][4]: 0 → 9",
    ];
    for (index, line) in expected.iter().enumerate().skip(1) {
        send(&mut app, Playback::Next);
        assert_eq!((showing(&app), app.views.watch.player.step()), (line.to_string(), 8 + index as u64 / 8));
        assert_eq!(showing(&visit(&app.link().fragment())), *line);
    }
    for line in expected.iter().rev().skip(1) {
        send(&mut app, Playback::Back);
        assert_eq!(showing(&app), *line);
    }
}

#[test]
fn an_outcome_waits_for_the_function_that_its_condition_calls() {
    let mut app = open("n=4&step=1&panel=java&pace=line&line=4");
    assert_eq!(showing(&app), "if (!onDiagonal(row, col))");
    send(&mut app, Playback::Next);
    assert_eq!(
        showing(&app),
        "return row % 4 == col % 4 || (row + col) % 4 == 3; true | if (!onDiagonal(row, col)) false"
    );
}

#[test]
fn a_line_at_a_time_playback_stops_on_the_line_itself_and_questions_come_between_steps() {
    let mut app = open("n=5&panel=c&pace=line&stop=17");
    for step in [5, 10] {
        send(&mut app, Playback::TogglePlay);
        app.update(Event::Tick, 1e9);
        assert!(showing(&app).starts_with("row = row + 1;") && app.views.watch.player.step() == step);
    }
    let mut app = open("n=5&panel=c&pace=line&ask=1");
    let mut press = |_| {
        send(&mut app, Playback::Next);
        (app.views.watch.player.step(), app.views.watch.player.question().is_some())
    };
    assert_eq!([(); 4].map(&mut press), [(0, false), (1, false), (1, true), (1, false)]);
    // With no program beside it, a line is a step.
    let mut app = open("n=5&pace=line&line=3");
    send(&mut app, Playback::Next);
    assert_eq!(app.views.watch.player.step(), 1);
}

#[test]
fn a_rule_of_ones_own_is_filled_in_and_keeps_its_breakpoints() {
    let mut app = open("method=walk&n=5&start=4,2&move=1,1&break=-1,0&panel=c&stop=12");
    for code in ["int row = n - 1, col = n / 2;", "row = (row + 1) % n;", "row = (row - 1 + n) % n;"] {
        line_of(&app, code);
    }
    send(&mut app, watch::Command::TypeParameter("break", 0, "0".into()));
    assert_eq!(app.link().value("stop"), Some("12"));
    assert!(showing(&app).contains("if (a[row][col] != 0) true | return;"));
}

#[test]
fn the_checking_program_stops_at_the_first_test_that_fails() {
    let cases = [
        ("4+9+2/3+5+7/8+6+1", 5, "Column 1 adds up to 20, and not to 15."),
        ("6+8+1/2+4+9/7+3+5", 8, "The diagonal from top right adds up to 12, and not to 15."),
        ("4+6+5/6+5+4/5+4+6", 9, "4 is there 3 times."),
    ];
    for (square, step, said) in cases {
        let mut app = visit(&format!("#/checker?text={}&panel=java&step={step}", square.replace('/', "%0A")));
        let caption = |app: &AppState| plain(&app.show().unwrap().player.caption(&words_of(app)).sentence);
        assert!(caption(&app).ends_with(said), "{}", caption(&app));
        send(&mut app, Playback::Next);
        assert!(app.show().unwrap().player.is_finished() && caption(&app).ends_with("prints not magic."));
        assert_eq!(showing(&app), "return false;");
    }
    for text in ["1+2%0A3+.", "1+2%0A3+0.5", "1+2%0A3+x", "3000000000", "1+2+3", &"1+".repeat(121)] {
        assert_eq!(visit(&format!("#/checker?text={text}")).problems.len(), 1, "{text}");
    }
}

#[test]
fn within_a_step_the_aid_is_about_the_cell_that_the_code_is_at() {
    // 13 has just gone to (0, 3), and the code is testing its neighbour.
    let aid_cell = |line| open(&format!("n=4&panel=c&pace=line&step=16&line={line}")).show().unwrap().aid_cell;
    assert_eq!([0, 4].map(aid_cell), [AidCell::OfLastStep, AidCell::OfCode(Some(Cell::new(0, 2)))]);
}

#[test]
fn the_unshifted_listing_does_not_call_its_square_magic() {
    for panel in ["c", "python", "java"] {
        let app = open(&format!("n=6&shift=0&panel={panel}"));
        let text = app.views.watch.program.as_ref().unwrap().listing.text(&words_of(&app));
        assert!(text.lines().next().unwrap().contains("not magic") && text.contains("this is the mistake"), "{text}");
    }
}

#[test]
fn many_outcomes_are_counted() {
    // The first count looks for 4 among nine cells.
    let app = visit("#/checker?step=9");
    let program = app.views.checking_program.program.as_ref().unwrap();
    let tested = program.listing.lines.iter().position(|line| line.code == "if (a[i][j] == value)").unwrap();
    let run = &program.lines(app.views.checking_program.player.position())[tested];
    assert_eq!((run.tallies(), run.was_never_true()), (vec![(false, 8), (true, 1)], false));
}

#[test]
fn the_checking_program_names_the_parts_that_it_reaches() {
    let app = visit("#/checker?text=4+9+2%0A3+5+7%0A8+6+1&step=end");
    let player = &app.views.checking_program.player;
    let phases: Vec<_> =
        player.replay.phases().into_iter().map(|(name, steps)| (words_of(&app).say(name), steps)).collect();
    assert_eq!(phases, [("Rows".into(), 0..3), ("Columns".into(), 3..5), ("Answer".into(), 5..6)]);
    assert_eq!(player.step(), 6);
}
