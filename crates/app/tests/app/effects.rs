//! What is asked of the browser: the history, saving, jobs and downloads.

use app::{
    Command, Effect, Event, Overlay,
    download::Download,
    examine::{Failure, Recorded},
    jobs::{Job, JobResult},
    setup::SetupCommand,
    views::{
        check, lessons,
        practise::{self, board, puzzles},
        program, solve, watch,
    },
};
use model::player::Playback;

use crate::{english, shell::Shell};

/// What the runner gives for a program that prints the Lo Shu and has no array.
const PRINTED: &str = r#"{"arrays": [], "events": [], "output": "4 9 2\n3 5 7\n8 1 6\n", "warnings": [], "ending": {"kind": "finished"}}"#;

pub fn file(name: &str, text: &str) -> ::check::marking::File {
    ::check::marking::File::new(name.into(), Ok(text.into()))
}

fn finish_run(shell: &mut Shell, json: Result<&str, Failure>) {
    let Some(Job::Run(request)) = shell.job.clone() else { panic!("nothing is running") };
    shell.happen(Event::JobDone(JobResult::new(Recorded { request, json: json.map(Into::into) })));
}

#[test]
fn back_undoes_a_press_that_shows_something_else_but_not_a_step() {
    let cases: [(&str, Command); 6] = [
        ("#/watch?n=5&step=7", watch::Command::Prove(true).into()),
        ("#/watch?n=5&step=7", SetupCommand::NudgeOrder(1).into()),
        ("#/practise?activity=board", practise::Command::Board(board::Command::NudgeOrder(1)).into()),
        ("#/practise?kind=missing", practise::Command::Puzzles(puzzles::Command::Turn(-1)).into()),
        ("#/solve?text=8+1+6%0A.+5+.%0A.+.+.&step=2", solve::Command::ShowFields(true).into()),
        ("#/solve?text=8+1+6%0A.+5+.%0A.+.+.&edit=1", solve::Command::ShowFields(false).into()),
    ];
    for (fragment, command) in cases {
        let mut shell = Shell::at(fragment);
        let before = shell.app.link();
        shell.press(command);
        assert_ne!(shell.app.link(), before);
        shell.press(Playback::Next);
        shell.go_back();
        assert_eq!((shell.app.link(), shell.history.len()), (before, 1), "{fragment}");
    }
}

#[test]
fn back_from_a_linked_square_returns_to_the_one_that_was_typed() {
    let mut shell = Shell::at("#/check");
    shell.press(check::Command::Type("1 2 3".into()));
    shell.follow("#/check?text=4");
    shell.go_back();
    assert_eq!(&*shell.app.views.check.text, "1 2 3");
}

#[test]
fn a_program_runs_only_on_a_press_and_its_result_is_kept_behind_a_blank_screen() {
    let mut shell = Shell::at("#/run?text=print(1)&ran=1&present=1");
    assert_eq!(shell.job, None);
    shell.press(program::Command::Run);
    shell.press(Command::ToggleBlank);
    finish_run(&mut shell, Ok(PRINTED));
    assert!(shell.app.screen.is_blank() && shell.app.views.program.examined.is_some());

    shell.press(Command::ToggleBlank);
    shell.press(program::Command::Run);
    shell.follow("#/gallery");
    shell.go_back();
    assert_eq!(shell.job, None);
}

#[test]
fn a_class_keeps_the_runs_that_were_done_before_a_failure() {
    let mut shell = Shell::at("#/check?orders=3");
    shell.happen(Event::Dropped(vec![
        file("a.py", "print(1)"),
        file("b.java", "class B {}"),
        file("c.py", "print(2)"),
    ]));
    shell.press(check::Command::RunPrograms);
    finish_run(&mut shell, Ok(PRINTED));
    finish_run(&mut shell, Err(Failure::Download));
    let state = &shell.app.views.check;
    let waiting: Vec<_> = state
        .programs
        .waiting(&state.class.files, &state.assignment())
        .into_iter()
        .map(|request| request.source)
        .collect();
    assert_eq!(
        (waiting, state.programs.failure, &shell.job),
        (vec!["print(2)".into()], Some(Failure::Download), &None)
    );
    assert_eq!(state.marks().unwrap()[0].outcome, ::check::marking::Outcome::Right);
}

#[test]
fn dropped_files_go_to_the_view_that_they_are_for() {
    let lesson = lessons::Lesson::default().link().fragment();
    let cases = [
        ("#/watch", vec![file("a.txt", "1")], "#/check"),
        ("#/watch", vec![file("a.py", "1")], "#/run?as=python"),
        ("#/watch", vec![file("a.py", "1"), file("b.py", "1")], "#/check?part=class"),
        ("#/check?part=class", vec![file("a.py", "1")], "#/check?part=class"),
        ("#/run", vec![file("a.txt", "1")], "#/run"),
        ("#/run", vec![file("a.txt", &lesson)], &format!("{lesson}&mode=plan")),
    ];
    for (fragment, files, wanted) in cases {
        let mut shell = Shell::at(fragment);
        shell.happen(Event::Dropped(files));
        assert_eq!(shell.app.activity().link().fragment(), wanted);
    }
}

#[test]
fn the_front_door_and_the_wall_save_what_they_show() {
    let svg = |fragment| {
        let mut shell = Shell::at(fragment);
        shell.press(Command::ShowOverlay(Some(Overlay::Exports)));
        let picture = shell.app.picture(&english()).unwrap();
        let download = Download::svg(&english(), &picture).unwrap();
        assert_eq!(
            shell.app.update(Event::Pressed(Command::Download(download.clone())), 0.0),
            [Effect::Download(download)]
        );
        picture.sheet(&english()).unwrap().svg()
    };
    let door = svg("");
    assert!((1..=25).all(|number| door.contains(&format!(">{number}</text>"))));
    assert_eq!(svg("#/explore?collection=4").matches("<path").count(), 880);
    assert_eq!(svg("#/explore?collection=3").matches(">5</text>").count(), 8);
}
