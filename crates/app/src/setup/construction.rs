//! Choosing what is built: the method, the order, the options, the numbers and the turn.

use std::rc::Rc;

use magic_squares_core::{Family, Method, Trace, Turn};
use model::{
    construction::Construction,
    names::method_name,
    own_numbers::OwnNumbers,
    parameters::{Parameters, is_walk, rebuilt, with_parameters},
};
use words::Message;

use super::shared::{Outcome, SharedSetup};
use crate::route::{Link, Problem, construction_link, order};

#[derive(Clone, Debug, PartialEq)]
pub enum SetupCommand {
    TypeOrder(String),
    /// The order this much larger or smaller.
    NudgeOrder(i32),
    ChooseMethod(&'static Method),
    SetOption(&'static str, &'static str),
    SetParameters(Parameters),
    SetTurn(Turn),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub construction: Rc<Construction>,
    largest_order: u32,
    /// The last construction that was left in each family, to come back to with its options.
    last_in_family: Vec<Rc<Construction>>,
    /// The last rule of one's own, which took work to make.
    last_own_rule: Option<Trace>,
    /// Until then it follows the construction of whichever activity is showing.
    has_been_shown: bool,
    /// Says that it stands in for one that is too large.
    notice: Option<Message>,
}

/// What a link shows if it names no method and no order.
pub fn opening_construction() -> Rc<Construction> {
    let method = Method::all().next().expect("the catalogue has a method");
    Rc::new(method.trace(order::opening_order(method)).expect("a method builds its opening order").into())
}

impl Setup {
    pub(crate) fn new(largest_order: u32) -> Self {
        Self {
            construction: opening_construction(),
            largest_order,
            last_in_family: Vec::new(),
            last_own_rule: None,
            has_been_shown: false,
            notice: None,
        }
    }

    /// Takes the construction that a link names.
    pub(crate) fn open(&mut self, construction: Rc<Construction>) {
        if construction != self.construction {
            self.remember_own_rule();
            *self = Self { construction, last_own_rule: self.last_own_rule.take(), ..Self::new(self.largest_order) };
        }
    }

    /// From now on it keeps its construction. Returns any notice that has waited for this.
    pub(crate) fn keep(&mut self) -> Option<Message> {
        self.has_been_shown = true;
        self.notice.take()
    }

    pub(crate) fn apply(&mut self, command: SetupCommand) -> Outcome {
        self.remember_own_rule();
        let old = self.construction.clone();
        let (trace, order) = (&old.trace, old.trace.order());
        let new = match &command {
            SetupCommand::TypeOrder(text) => self.at_typed_order(text)?,
            SetupCommand::NudgeOrder(by) => self.at_typed_order(&(i64::from(order) + i64::from(*by)).to_string())?,
            SetupCommand::ChooseMethod(method) if *method == trace.method() => None,
            SetupCommand::ChooseMethod(method) => self.by_method(method, order::nearest_fit(method, order)),
            SetupCommand::SetOption(id, value) => rebuilt(trace, order, &[(id, value)]),
            SetupCommand::SetParameters(parameters) => Some(with_parameters(trace.clone(), parameters)),
            SetupCommand::SetTurn(turn) => {
                self.construction = Rc::new(old.turned(*turn));
                None
            }
        };
        let Some(new) = new else { return Ok(None) };
        self.construction = Rc::new(old.with_trace(&new));
        self.last_in_family.retain(|other| other.trace.method().family() != trace.method().family());
        self.last_in_family.push(old.clone());

        let explain = |id| {
            let method = new.method();
            Message::new(id)
                .message("method", method_name(method))
                .text("family", method.family().id())
                .number("n", new.order())
        };
        Ok(if self.construction.own_numbers != old.own_numbers {
            Some("notice-numbers".into())
        } else if new.method() == trace.method() || new.order() == order {
            None
        } else if matches!(command, SetupCommand::ChooseMethod(_)) {
            Some(explain("notice-order").number("old", order))
        } else if trace.method().family() == Family::Any {
            Some(
                explain("notice-misfit")
                    .message("old", method_name(trace.method()))
                    .message("orders", order::orders_of(trace.method())),
            )
        } else {
            Some(explain("notice-method"))
        })
    }

    /// Own numbers are left out, because each key that is typed changes them.
    pub(crate) fn subject(&self) -> Link {
        construction_link(&self.construction.trace.clone().into())
    }

    pub(crate) fn own_numbers(&self) -> (&OwnNumbers, u32) {
        (&self.construction.own_numbers, self.construction.trace.order())
    }

    pub(crate) fn set_numbers(&mut self, own_numbers: OwnNumbers) -> Result<(), Message> {
        self.construction = Rc::new(Construction::new(self.construction.trace.clone(), own_numbers)?);
        Ok(())
    }

    pub(crate) fn share_setup(&mut self, shared: &SharedSetup) {
        if let Some(other) = shared.construction.as_ref()
            && !self.has_been_shown
        {
            self.follow(other);
        }
        if let Some(own_numbers) = shared.numbers_for(&self.construction.own_numbers, self.construction.trace.order()) {
            // Numbers that do not fit stay where they are.
            let _ = self.set_numbers(own_numbers);
        }
    }

    /// A construction that is too large is followed at its method's opening order.
    fn follow(&mut self, other: &Rc<Construction>) {
        let (order, opening) = (other.trace.order(), order::opening_order(other.trace.method()));
        if order <= self.largest_order {
            (self.construction, self.notice) = (other.clone(), None);
        } else if let Some(small) = order::at_order(&other.trace, opening) {
            self.construction = Rc::new(other.with_trace(&small));
            self.notice = Some(
                Message::new("notice-stand-in")
                    .number("largest", self.largest_order)
                    .number("n", opening)
                    .number("old", order),
            );
        }
    }

    fn remember_own_rule(&mut self) {
        if is_walk(self.construction.trace.method()) {
            self.last_own_rule = Some(self.construction.trace.clone());
        }
    }

    fn by_method(&self, method: &'static Method, order: u32) -> Option<Trace> {
        match &self.last_own_rule {
            Some(own_rule) if own_rule.method() == method => rebuilt(own_rule, order, &[]),
            _ => method.trace(order).ok(),
        }
    }

    /// `None` if the order stays.
    fn at_typed_order(&self, text: &str) -> Result<Option<Trace>, Problem> {
        let trace = &self.construction.trace;
        let order = order::read(text, trace.method(), self.largest_order)
            .map_err(|refusal| Problem { refused_order: Some(text.into()), ..refusal.into_problem(trace) })?;
        if order == trace.order() {
            return Ok(None);
        }
        let earlier = self
            .last_in_family
            .iter()
            .map(|construction| &construction.trace)
            .filter(|earlier| earlier.method().family() != Family::Any);
        let model = [trace].into_iter().chain(earlier).find(|model| model.method().fits(order));
        Ok(order::at_order(model.unwrap_or(trace), order))
    }
}
