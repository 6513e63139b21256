//! The task as a student reads it.

use model::{choice::Choice, construction::Construction, names::method_name, replay::Replay, stretch::Stretch};
use words::{Message, Words, plain};

use super::terms::{Assignment, Task};
use crate::testing::{Form, checker_cases};

/// A larger sample would fill the page.
const LARGEST_SAMPLE: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub title: String,
    pub task: String,
    /// Those of the method, unless the teacher has her own words.
    pub rules: Vec<String>,
    pub input: String,
    pub output: String,
    /// Each input with its output.
    pub samples: Vec<(String, String)>,
}

impl Assignment {
    pub fn statement(&self, words: &Words) -> Statement {
        let (terms, orders) = (&self.terms, &self.demands.orders);
        let list =
            |orders: &[u32]| orders.iter().map(u32::to_string).collect::<Vec<_>>().join(&words.say("list-separator"));
        let fitting: Vec<_> = orders
            .iter()
            .copied()
            .filter(|&order| self.demands.method.is_some_and(|method| method.fits(order)))
            .collect();
        let method = self.demands.method.filter(|_| terms.task == Task::Build).map(|method| {
            let id = if fitting == *orders { "statement-method" } else { "statement-method-some" };
            Message::new(id).message("method", method_name(method)).text("orders", list(&fitting))
        });
        let ours = Message::new(format!("statement-{}", terms.task.id())).number("normal", terms.is_normal);
        let upright = (method.is_some() && self.demands.is_upright).then(|| "statement-upright".into());
        let has_own_words = !terms.words.trim().is_empty();
        let (input, output) = match terms.task {
            Task::Test => ("statement-input-square".into(), "statement-output-answer".into()),
            _ => (
                Message::new(format!("statement-input-{}", terms.cases.id())),
                Message::new(format!("statement-output-{}", terms.layout.id())).number("width", terms.width),
            ),
        };
        Statement {
            title: words.say(self.name()),
            rules: if has_own_words || method.is_none() { Vec::new() } else { self.rules(words, &fitting) },
            task: if has_own_words {
                // The tests hold a program to these, whatever the words say.
                let normal = terms.is_normal.then(|| "statement-normal".into());
                let demands = words.say_all(normal.into_iter().chain(method).chain(upright));
                format!("{}\n\n{demands}", terms.words.trim()).trim_end().into()
            } else {
                words.say_all([ours].into_iter().chain(method).chain(upright))
            },
            input: words.say_all([input, Message::new("statement-orders").text("orders", list(orders))]),
            output: words.say(output),
            samples: self.samples(),
        }
    }

    /// They name the numbers of one order, so that is said.
    fn rules(&self, words: &Words, orders: &[u32]) -> Vec<String> {
        let Some(trace) =
            orders.iter().copied().filter(|&order| order <= LARGEST_SAMPLE).max().and_then(|order| self.trace(order))
        else {
            return Vec::new();
        };
        let construction = Construction::from(trace);
        let heading = words.say(Message::new("statement-rules").number("n", construction.order()));
        [heading]
            .into_iter()
            .chain(construction.rules(words, Stretch::empty_at(0)).iter().map(|rule| plain(&rule.sentence)))
            .collect()
    }

    fn samples(&self) -> Vec<(String, String)> {
        let mut small: Vec<_> =
            self.demands.orders.iter().copied().filter(|order| (3..=LARGEST_SAMPLE).contains(order)).take(2).collect();
        if small.is_empty() {
            small.extend(self.demands.orders.iter().min());
        }
        if self.terms.task == Task::Test {
            let cases = checker_cases(Form::STATED, &small[..small.len().min(1)]);
            let magic = cases.iter().find(|case| case.is_magic(true));
            return magic.into_iter().chain(cases.last()).map(|case| (case.input.clone(), case.output(true))).collect();
        }
        let batches: Vec<_> =
            if self.terms.cases == Default::default() { small.chunks(1).collect() } else { vec![&small[..]] };
        batches.into_iter().map(|orders| (self.input(orders), self.output(orders))).collect()
    }
}

impl Statement {
    pub fn text(&self, words: &Words) -> String {
        let section = |heading: &'static str, text: &str| format!("{}\n{}\n", words.say(heading), text.trim_end());
        let mut parts = vec![format!("{}\n", self.title), format!("{}\n", self.task)];
        if let [heading, rules @ ..] = &self.rules[..] {
            parts.push(
                (1..)
                    .zip(rules)
                    .fold(format!("{heading}\n"), |list, (number, rule)| format!("{list}{number}. {rule}\n")),
            );
        }
        parts.extend([section("statement-input", &self.input), section("statement-output", &self.output)]);
        for (input, output) in &self.samples {
            parts.extend([section("statement-sample-input", input), section("statement-sample-output", output)]);
        }
        parts.join("\n")
    }
}
