use magic_squares_core::{Line, Method};
use model::{
    addition::addition,
    names::{method_name, option_name, option_value_name, phase_name},
    replay::Replay,
    timeline::Timeline,
};
use words::{Language, Words, plain};

use crate::{constructions, stretches};

/// `Words::say` panics here on a missing message or argument.
#[test]
fn everything_about_every_method_can_be_said_in_every_language() {
    for &language in Language::ALL {
        let words = Words::new(language);
        let check = |text: String| {
            assert!(!text.is_empty() && !text.contains(['{', '<', '$', '\n']), "{language:?}: {text}");
        };
        for construction in (1..=14).flat_map(constructions) {
            for stretch in stretches(&construction) {
                check(plain(&construction.caption(&words, stretch).sentence));
                check(plain(&words.sentence(addition(&words, &construction, Line::Column(0), stretch.end))));
            }
            let rules = construction.rules(&words, stretches(&construction)[0]).into_iter().map(|rule| rule.sentence);
            let sentences = rules.chain(construction.why(&words)).chain([construction.aside(&words)]);
            sentences.for_each(|sentence| check(plain(&sentence)));
            Timeline::new(&construction).segments.into_iter().for_each(|segment| check(words.say(segment.label)));
            construction.trace.phases().iter().for_each(|phase| check(words.say(phase_name(phase))));
        }
        for method in Method::all() {
            check(words.say(method_name(method)));
            for option in method.options() {
                check(words.say(option_name(method, option.id())));
                option
                    .values()
                    .iter()
                    .for_each(|value| check(words.say(option_value_name(method, option.id(), value))));
            }
        }
    }
}
