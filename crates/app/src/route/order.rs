//! Reading an order from a field or a link, and explaining one that cannot be shown.

use read::TypedWhole;
use std::ops::RangeInclusive;

use magic_squares_core::{Family, MAX_ORDER, Method, Parameter, Trace};
use model::{names::method_name, parameters::rebuilt, square::LARGEST_DRAWN};
use words::{Message, quote};

use super::{
    link::Link,
    problem::{Offer, Problem},
};

/// Why an order cannot be shown, and the nearest ones that can.
pub(crate) struct Refusal {
    message: Message,
    instead: Vec<u32>,
}

impl Refusal {
    /// Offers each order with the construction's own method where that fits. With none near, it offers to stay.
    pub fn into_problem(self, trace: &Trace) -> Problem {
        if self.instead.is_empty() {
            return Problem::new(
                self.message,
                [Offer::new(Message::new("offer-keep").number("n", trace.order()), Link::default())],
            );
        }
        let offer = |order| {
            let offered = at_order(trace, order)?;
            let id = if offered.method() == trace.method() { "offer-order" } else { "offer-method" };
            let label = Message::new(id).number("n", order).message("method", method_name(offered.method()));
            Some(Offer::new(label, start_of(&offered, trace)))
        };
        Problem::new(self.message, self.instead.into_iter().filter_map(offer))
    }
}

/// The keys that put the start of one construction in the place of another.
pub(super) fn start_of(new: &Trace, old: &Trace) -> Link {
    let mut link = Link::change("method", new.method().id()).with("n", new.order());
    for key in ["step", "at", "follow", "answered"] {
        link.push(key, "");
    }
    for id in new.method().parameters().iter().map(Parameter::id) {
        link.push(id, new.parameter_value(id).map(|value| value.to_string()).unwrap_or_default());
    }
    // Breakpoints belong to one listing.
    if new.method() == old.method() { link } else { link.with("stop", "") }
}

/// Another order: by this method and its options if they fit, or else by the usual method.
pub(crate) fn at_order(trace: &Trace, order: u32) -> Option<Trace> {
    rebuilt(trace, order, &[]).or_else(|| Method::usual_for(order).ok()?.trace(order).ok())
}

/// An order that the page can show. `method` only guides what is offered instead.
pub(crate) fn read(text: &str, method: &Method, limit: u32) -> Result<u32, Refusal> {
    let refuse = |id: &'static str, instead: Vec<u32>| {
        let message = Message::new(id).text("value", quote(text));
        Err(Refusal { message: message.number("largest", limit), instead })
    };
    let largest = || built_by(method).rfind(|&order| order <= limit).into_iter().collect();
    match TypedWhole::read(text) {
        None if text.trim().is_empty() => refuse("order-missing", Vec::new()),
        None => refuse("order-not-a-number", Vec::new()),
        Some(TypedWhole::Negative | TypedWhole::Whole(0)) => refuse("order-too-small", vec![1, 3]),
        Some(TypedWhole::Whole(2)) => refuse("order-two", vec![3, 1]),
        Some(TypedWhole::Whole(order)) if order > MAX_ORDER.into() => refuse("order-too-large", largest()),
        Some(TypedWhole::Whole(order)) if order > limit.into() => refuse("order-not-drawn", largest()),
        Some(TypedWhole::Whole(order)) => Ok(order as u32),
        Some(TypedWhole::Above(below)) => {
            let below = below.clamp(1, (limit - 1).into()) as u32;
            refuse("order-not-whole", if below < 3 { vec![1, 3] } else { vec![below, below + 1] })
        }
    }
}

/// Explains that a method does not build an order that another does.
pub(crate) fn misfit(method: &Method, order: u32) -> Refusal {
    let below = (1..order).rfind(|&other| method.fits(other));
    let above = (order + 1..=MAX_ORDER).find(|&other| method.fits(other));
    let mut instead: Vec<_> = below.into_iter().chain(above).collect();

    let message = Message::new("order-misfit")
        .message("method", method_name(method))
        .message("orders", orders_of(method))
        .numbers([("n", order.into()), ("choices", instead.len() as u64)])
        .numbers(["first", "second"].into_iter().zip(instead.iter().map(|&order| order.into())));
    instead.push(order);
    Refusal { message, instead }
}

/// The method names its orders itself, if they are not those of a family.
pub(crate) fn orders_of(method: &Method) -> Message {
    let kind = if method.family() == Family::Any { method.id() } else { method.family().id() };
    Message::new(format!("{kind}-orders")).number("largest", method.largest_order())
}

/// The order that a method opens on: its smallest above 3.
pub(crate) fn opening_order(method: &Method) -> u32 {
    built_by(method).find(|&order| order > 3).unwrap_or(LARGEST_DRAWN)
}

/// The order nearest to `wanted` that the method builds; of two, the smaller.
pub(crate) fn nearest_fit(method: &Method, wanted: u32) -> u32 {
    let nearby = (0..MAX_ORDER).flat_map(|distance| [wanted.saturating_sub(distance), wanted + distance]);
    // An order that is drawn whole stays so.
    nearby
        .filter(|&order| wanted > LARGEST_DRAWN || order <= LARGEST_DRAWN)
        .find(|&order| method.fits(order))
        .unwrap_or(wanted)
}

fn built_by(method: &Method) -> impl DoubleEndedIterator<Item = u32> {
    (1..=MAX_ORDER).filter(|&order| method.fits(order))
}

/// The order this much larger or smaller, within limits.
pub fn nudged(order: u32, by: i32, limits: RangeInclusive<u32>) -> u32 {
    order.saturating_add_signed(by).clamp(*limits.start(), *limits.end())
}
