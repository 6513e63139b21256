//! An assignment, and the inputs and outputs that follow from it.

use std::{ops::RangeInclusive, rc::Rc};

use check::marking::Demands;
use magic_squares_core::{Method, Trace};
use model::{choice::Choice, names::method_name};
use words::Message;

/// These two count characters.
pub const LONGEST_TITLE: usize = 80;
pub const LONGEST_WORDS: usize = 2000;
pub const WIDTHS: RangeInclusive<u32> = 2..=8;
/// The largest order. Its square is well within what a program may print.
pub const LARGEST_SET: u32 = 99;
const LARGEST_TESTED: u32 = 20;
const MOST_ORDERS: usize = 12;

/// The id of each ready one's name, and its keys.
pub const READY: [(&str, &str); 4] = [
    ("assignment-odd", "task=build&orders=1,3,5,15,39&method=siamese&upright=1&layout=spaces&normal=1"),
    ("assignment-cases", "task=build&orders=3,5,19&method=siamese&upright=1&cases=count&layout=width&normal=1"),
    ("assignment-every", "task=build&orders=3,4,6,8,9,10,14&method=quadrants&normal=1"),
    ("assignment-checker", "task=test&orders=3,4,5&normal=1"),
];

model::choice! {
    /// Without an assignment, each program is taken for what it turns out to be.
    Task, "task": Unset = "any", Build = "build", Test = "test"
}

model::choice! {
    /// The form of a building program's input.
    Cases, "cases": One = "one", Count = "count", UntilZero = "zero"
}

model::choice! {
    /// The form of its output.
    Layout, "layout": Any = "any", Spaces = "spaces", Width = "width"
}

/// What an assignment has besides the orders and the method, which a class can be held to without one.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub task: Task,
    pub title: Rc<str>,
    /// The teacher's, in place of ours.
    pub words: Rc<str>,
    pub cases: Cases,
    pub layout: Layout,
    pub width: u32,
    /// Whether the numbers must be 1 to n².
    pub is_normal: bool,
}

impl Default for Terms {
    fn default() -> Self {
        let (title, words) = Default::default();
        Self { task: Task::Unset, title, words, cases: Cases::One, layout: Layout::Any, width: 4, is_normal: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assignment {
    pub demands: Demands,
    pub terms: Terms,
}

impl Assignment {
    pub fn is_set(&self) -> bool {
        self.terms.task != Task::Unset
    }

    pub fn name(&self) -> Message {
        match self.terms.title.trim() {
            "" => Message::new(format!("assignment-title-{}", self.terms.task.id())),
            title => Message::new("as-typed").text("text", title),
        }
    }

    /// Why no program could pass it.
    pub fn refusal(&self) -> Option<Message> {
        let (Demands { orders, method, .. }, Terms { task, layout, width, .. }) = (&self.demands, &self.terms);
        let (least, largest) = if *task == Task::Test { (3, LARGEST_TESTED) } else { (1, LARGEST_SET) };
        let digits = orders.iter().max().map_or(1, |order| order.saturating_pow(2).max(1).ilog10() + 1);
        match method {
            _ if !self.is_set() => None,
            _ if orders.is_empty()
                || orders.len() > MOST_ORDERS
                || orders.iter().any(|order| *order == 2 || !(least..=largest).contains(order)) =>
            {
                Some(
                    Message::new("assignment-orders")
                        .number("least", least)
                        .number("largest", largest)
                        .number("most", MOST_ORDERS as u64),
                )
            }
            _ if *task == Task::Test => None,
            Some(method) if !orders.iter().any(|&order| method.fits(order)) => {
                Some(Message::new("assignment-misfit").message("method", method_name(method)))
            }
            _ if *layout == Layout::Width && digits >= *width => {
                Some(Message::new("assignment-narrow").number("digits", digits))
            }
            _ => None,
        }
    }

    /// The orders of each test of a building program. Where an input holds several cases, one more has them all.
    pub fn batches(&self) -> Vec<Vec<u32>> {
        let orders = &self.demands.orders;
        // A lone 1 among other squares cannot be told from a count.
        let together: Vec<_> = orders.iter().copied().filter(|&order| order > 1).collect();
        let has_together = self.terms.cases != Cases::One && together.len() > 1;
        orders.iter().map(|&order| vec![order]).chain(has_together.then_some(together)).collect()
    }

    pub fn input(&self, orders: &[u32]) -> String {
        let lines: String = orders.iter().map(|order| format!("{order}\n")).collect();
        match self.terms.cases {
            Cases::One => lines,
            Cases::Count => format!("{}\n{lines}", orders.len()),
            Cases::UntilZero => format!("{lines}0\n"),
        }
    }

    /// The construction that the samples show at this order.
    pub fn trace(&self, order: u32) -> Option<Trace> {
        let method = self.demands.method.filter(|method| method.fits(order));
        method.or(Method::usual_for(order).ok())?.trace(order).ok()
    }

    pub fn output(&self, orders: &[u32]) -> String {
        let traces = orders.iter().filter_map(|&order| self.trace(order));
        traces.flat_map(|trace| trace.rows().map(|row| self.line(&row) + "\n").collect::<Vec<_>>()).collect()
    }

    /// One row of a square, as it is to be printed.
    pub fn line(&self, row: &[impl ToString]) -> String {
        let (texts, width) = (row.iter().map(ToString::to_string), self.terms.width as usize);
        match self.terms.layout {
            Layout::Width => texts.map(|text| format!("{text:>width$}")).collect(),
            Layout::Any | Layout::Spaces => texts.collect::<Vec<_>>().join(" "),
        }
    }
}
