//! The keys of a construction, which several views have.

use read::TypedWhole;
use std::rc::Rc;

use magic_squares_core::{Method, Parameter, Phase, Trace, Turn};
use model::{
    choice::Choice,
    construction::Construction,
    names::{experiment_name, method_name, option_value_name, phase_name},
    number::narrow,
    parameters::{changed_parameters, rebuilt, with_parameters},
};
use words::{Message, quote};

use super::{
    keys::Keys,
    link::Link,
    order,
    problem::{Offer, Problem},
    spelling::{is_slip_for, nearest_first},
};

/// Only the keys of a construction.
pub fn construction_link(construction: &Construction) -> Link {
    let mut keys = Keys::new(Link::default(), "");
    keys.write_construction(construction);
    keys.written
}

/// How one view leads to a construction in Watch.
pub fn watch_link(construction: &Construction) -> Link {
    Link::to("watch").amended(&construction_link(construction))
}

impl Keys {
    pub fn construction(&mut self, field: &mut Rc<Construction>, largest_order: u32) {
        let trace = self.method_and_order(&field.trace, largest_order);
        let trace = self.options(trace);
        let mut turn = field.trace.turn();
        self.read_choice(&mut turn, Turn::ALL.as_slice());
        let trace = trace.turned(turn);
        if trace != field.trace {
            *field = Rc::new(trace.clone().into());
        }
        if let Some(own) = self.read_numbers(|numbers| Construction::new(trace, numbers)) {
            *field = Rc::new(own);
        }
        self.write_construction(field);
    }

    /// A number of steps, `end`, or a phase for the moment after it.
    pub fn step(&mut self, field: &mut u64, trace: &Trace) {
        if let Some(text) = self.value("step") {
            match read_step(&text, trace) {
                Ok(step) => *field = step,
                Err(_) if self.is_order_refused => {}
                Err(problem) => self.problems.push(problem),
            }
        }
        if *field > 0 {
            self.write("step", *field);
        }
    }

    fn write_construction(&mut self, Construction { trace, own_numbers, .. }: &Construction) {
        self.write("method", trace.method().id());
        self.write("n", trace.order());
        for (option, &(id, value)) in trace.method().options().iter().zip(trace.options()) {
            if option.values().first() != Some(&value) {
                self.write(id, value);
            }
        }
        for (id, value) in changed_parameters(trace) {
            self.write(id, value);
        }
        self.write_numbers(own_numbers);
        if trace.turn() != Turn::None {
            self.write(Turn::KEY, trace.turn().id());
        }
    }

    /// `old` stays if the link names neither.
    fn method_and_order(&mut self, old: &Trace, largest_order: u32) -> Trace {
        let (id, typed_order) = (self.value("method"), self.value("n"));
        if id.is_none() && typed_order.is_none() {
            return old.clone();
        }
        let named = id.as_deref().and_then(|id| Method::by_id(id).ok());
        let read = typed_order.map(|text| order::read(&text, named.unwrap_or(old.method()), largest_order));
        let order = read.as_ref().and_then(|read| read.as_ref().ok()).copied();
        let method = named.or_else(|| Method::usual_for(order?).ok()).unwrap_or(old.method());
        let misfit = order.filter(|&order| !method.fits(order));
        let built =
            method.trace(order.filter(|&order| method.fits(order)).unwrap_or_else(|| order::opening_order(method)));
        let trace = built.unwrap_or_else(|_| old.clone());

        if let (Some(id), None) = (id, named) {
            self.problems.push(unknown_method(&id, &trace));
        }
        if let Some(Err(refusal)) = read {
            self.is_order_refused = true;
            self.problems.push(refusal.into_problem(&trace));
        } else if let Some(order) = misfit {
            self.is_order_refused = true;
            let mut problem = order::misfit(method, order).into_problem(&trace);
            // Only a counterexample at another order answers this.
            let answer = method.counterexample(order).filter(|answer| !method.fits(answer.order()));
            problem.offers.extend(
                answer
                    .map(|answer| Offer::new(experiment_name(method), watch_link(&answer.into()).with("step", "end"))),
            );
            self.problems.push(problem);
        }
        trace
    }

    fn options(&mut self, mut trace: Trace) -> Trace {
        let method = trace.method();
        for id in method.parameters().iter().map(Parameter::id) {
            let Some(text) = self.value(id) else { continue };
            let alone = method.trace_with(trace.order(), &[(id, &text.chars().map(narrow).collect::<String>())]);
            match alone.ok().and_then(|alone| alone.parameter_value(id)) {
                Some(value) => trace = with_parameters(trace, &[(id, value)]),
                None if self.is_order_refused => {}
                None => self.refuse(id, &text, [Offer::without()]),
            }
        }
        for (id, values) in method.options().iter().map(|option| (option.id(), option.values())) {
            let Some(text) = self.value(id) else { continue };
            match rebuilt(&trace, trace.order(), &[(id, &text)]) {
                Some(changed) => trace = changed,
                None => {
                    let offer = |value| Offer::new(option_value_name(method, id, value), Link::change(id, value));
                    self.refuse(
                        id,
                        &text,
                        nearest_first(values.iter().copied(), |value| value, &text).into_iter().map(offer),
                    );
                }
            }
        }
        trace
    }
}

/// Offers the method that may have been meant, and the one that stands in.
fn unknown_method(id: &str, stand_in: &Trace) -> Problem {
    let nearest = nearest_first(Method::all().chain(Method::experiments()), Method::id, id)[0];
    let offer = |trace: &Trace, link| {
        Offer::new(
            Message::new("offer-method").message("method", method_name(trace.method())).number("n", trace.order()),
            link,
        )
    };
    let mut offers = vec![offer(stand_in, Link::default())];
    if is_slip_for(nearest.id(), id)
        && nearest != stand_in.method()
        && let Ok(meant) = nearest.trace(order::nearest_fit(nearest, stand_in.order()))
    {
        offers.insert(0, offer(&meant, order::start_of(&meant, stand_in)));
    }
    Problem::new(Message::new("link-method").text("value", quote(id)), offers)
}

fn read_step(text: &str, trace: &Trace) -> Result<u64, Problem> {
    let last = trace.step_count();
    let offer = |label: Message, step: u64| Offer::new(label, Link::change("step", step));
    let (id, offers) = match TypedWhole::read(text) {
        Some(TypedWhole::Whole(step)) if step <= last => return Ok(step),
        Some(TypedWhole::Whole(_)) => ("link-step-past-end", vec![offer("offer-last".into(), last)]),
        Some(TypedWhole::Above(step)) => {
            ("link-step", vec![offer(Message::new("offer-step").number("step", step.min(last)), step.min(last))])
        }
        Some(TypedWhole::Negative) => ("link-step", vec![offer("offer-first".into(), 0)]),
        None if text == "end" => return Ok(last),
        None => {
            let phase = nearest_first(trace.phases().iter(), Phase::id, text)[0];
            if phase.id() == text {
                return Ok(phase.end());
            }
            let after = Message::new("offer-phase").message("phase", phase_name(phase));
            ("link-step", vec![offer(after, phase.end()), offer("offer-first".into(), 0)])
        }
    };
    Err(Problem::new(Message::new(id).text("value", quote(text)).number("last", last), offers))
}
