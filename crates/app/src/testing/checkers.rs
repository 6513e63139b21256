//! Judges a program that reads a square and says whether it is magic.

use ::runs::{
    Dialect, Kind as Fault,
    answers::{Answers, Wording, answer_line, says_yes},
};
use check::marking::Remark;
use model::choice::Choice;
use words::{Message, quote};

use super::{
    cases::{Case, Form, Kind, checker_cases},
    report::{Question, Report, Test, Verdict},
    runs::{Runs, Wanted},
};
use crate::examine::Examined;

/// What a person has said that some words mean: their `Question::key`, and whether they are a yes.
pub type Meaning = (String, bool);

/// Whether a program that was given only an order seems to have wanted a square.
pub(super) fn may_want_square(run: &Examined) -> bool {
    let reads_words = run.request.dialect == Dialect::Python && run.request.source.contains(".split(");
    let has_no_square = run.results.is_empty() && run.study.finding.kind != Fault::CompileError;
    !::runs::reads_commas(&run.request.source) && (run.recording.is_starved() || (reads_words && has_no_square))
}

/// Whether a program has read all of a square, and answered with something else than another square.
pub(super) fn has_checked(run: &Examined) -> bool {
    let given: Vec<_> = run.request.input.split_whitespace().collect();
    let is_echo = |cells: Vec<String>| given.ends_with(&cells.iter().map(String::as_str).collect::<Vec<_>>());
    let echoes = run
        .results
        .iter()
        .all(|checked| is_echo(checked.reading.square.compact().split_whitespace().map(Into::into).collect()));
    let recording = &run.recording;
    recording.has_read
        && !recording.is_input_left
        && !recording.is_starved()
        && run.study.failure.is_none()
        && echoes
        && !recording.output.trim().is_empty()
}

/// The first of the usual forms that the program reads whole.
pub(super) fn find_form(dialect: Dialect, orders: &[u32], runs: &Runs) -> Result<Option<Form>, Wanted> {
    for form in Form::usual(dialect == Dialect::Python) {
        let Some(magic) = checker_cases(form, orders).into_iter().next() else { continue };
        if runs.with(&magic.input)?.as_ref().is_ok_and(has_checked) {
            return Ok(Some(form));
        }
    }
    Ok(None)
}

/// It has one test for each kind of square, which is the worst of that kind.
pub(super) fn judge(cases: &[Case], must_be_normal: bool, meanings: &[Meaning], runs: &Runs) -> Result<Report, Wanted> {
    let untried = |&kind: &Kind| Test::untried(kind.label(), "");
    let mut report = Report { is_of_checker: true, ..Report::of(Kind::ALL.iter().map(untried).collect()) };
    let mut said = Vec::new();
    for case in cases.iter().take(2) {
        match answer(case, runs)? {
            Ok(run) => said.push(&run.recording.output),
            Err(test) => {
                report.tests[case.kind as usize] = *test;
                return Ok(report);
            }
        }
    }
    let [of_magic, of_jumble] = said[..] else { return Ok(report) };
    let (yes, no) = (Wording::of(of_magic), Wording::of(of_jumble));
    let key = format!("{} / {}", yes.key(), no.key());
    let told = meanings.iter().find(|(known, _)| *known == key).map(|&(_, is_yes)| Answers::told(&yes, &no, is_yes));
    let answers = match told.or_else(|| Answers::learn(&yes, &no)) {
        _ if yes == no => None,
        Some(answers) => Some(answers),
        None => {
            report.question = Some(Question { key, said: quote(answer_line(of_magic, [of_magic, of_jumble])) });
            report.tests[0] = Test::not_run(Kind::Magic.label(), &cases[0].input, "trial-unclear".into());
            return Ok(report);
        }
    };
    for case in cases.iter().filter(|case| answers.is_some() || !case.kind.is_of_numbers()) {
        let said = |run: &Examined| quote(answer_line(&run.recording.output, [of_magic, of_jumble]));
        let mut test = match answer(case, runs)? {
            // One way of answering for both is right for at most one of them.
            Ok(run) if answers.is_none() => judged(case, says_yes(of_magic), &said(run), must_be_normal),
            Ok(run) => judged(
                case,
                answers.as_ref().and_then(|answers| answers.read(&Wording::of(&run.recording.output))),
                &said(run),
                must_be_normal,
            ),
            Err(test) => *test,
        };
        if case.kind.is_of_numbers() && !must_be_normal && test.verdict > Verdict::Remarked {
            test.verdict = Verdict::Remarked;
        }
        let worst = &mut report.tests[case.kind as usize];
        if test.verdict > worst.verdict {
            *worst = test;
        }
        if answers.is_none() && case.kind == Kind::Jumble {
            break;
        }
    }
    Ok(report)
}

/// The run, or the test that it has ended without an answer.
fn answer<'a>(case: &Case, runs: &'a Runs) -> Result<Result<&'a Examined, Box<Test>>, Wanted> {
    let label = case.kind.label();
    let test = match runs.with(&case.input)? {
        Err(cause) => Test::not_run(label, &case.input, cause.clone()),
        Ok(run) => match &run.study.failure {
            Some(failure) => Test::of_finding(label, run, failure),
            None if run.recording.output.trim().is_empty() && case.kind == Kind::Magic => {
                Test::new(label, &case.input, Verdict::Failed, Remark::new("trial-silent", |message| message))
            }
            None => return Ok(Ok(run)),
        },
    };
    Ok(Err(Test { given: Some(case.rows.clone()), ..test }.into()))
}

fn judged(case: &Case, says_magic: Option<bool>, said: &str, must_be_normal: bool) -> Test {
    let (verdict, id) = match (says_magic, case.kind) {
        (None, _) => (Verdict::NotRun, "trial-unread".into()),
        (Some(true), Kind::Magic) => (Verdict::Passed, "trial-accepts".into()),
        (Some(false), Kind::Magic) => (Verdict::Failed, "trial-rejects".into()),
        (Some(false), _) => (Verdict::Passed, "trial-catches".into()),
        (Some(true), kind) if kind.is_of_numbers() && !must_be_normal => {
            (Verdict::Remarked, format!("trial-misses-{}", kind.id()))
        }
        (Some(true), kind) => (Verdict::Failed, format!("trial-misses-{}", kind.id())),
    };
    let detail = Message::new(format!("{id}-text")).text("said", said);
    Test {
        given: Some(case.rows.clone()),
        ..Test::new(case.kind.label(), &case.input, verdict, Remark { name: Message::new(id), detail })
    }
}
