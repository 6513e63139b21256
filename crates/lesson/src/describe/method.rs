use magic_squares_core::Trace;

use super::about;
use crate::{
    stretch::Stretch,
    words::{Sentence, Words},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub sentence: Sentence,
    /// Whether the stretch that is showing follows it.
    pub is_current: bool,
}

pub fn rules(words: &Words, trace: &Trace, stretch: Stretch) -> Vec<Rule> {
    let followed: Vec<_> = stretch.steps(trace).map(|step| step.rule).collect();
    let rule = |id| Rule {
        sentence: words.sentence(about(words, trace, &[format!("rule-{id}")])),
        is_current: followed.contains(id),
    };
    trace.rules().iter().map(rule).collect()
}

/// The one idea behind the method, to stand under its rules.
pub fn aside(words: &Words, trace: &Trace) -> Sentence {
    words.sentence(about(words, trace, &["aside".into()]))
}

/// The argument that the square is magic, in paragraphs.
pub fn why(words: &Words, trace: &Trace) -> Vec<Sentence> {
    words.paragraphs(about(words, trace, &["why".into()]))
}

/// What the rules take for granted, for a handout that is read without the animation.
pub fn reminder(words: &Words, trace: &Trace) -> Sentence {
    words.sentence(about(words, trace, &["reminder".into()]))
}
