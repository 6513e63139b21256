use std::rc::Rc;

use magic_squares_lesson::{player::Motion, scene::Flights};
use yew::prelude::*;

use super::paint;
use crate::browser::clock;

#[derive(Properties, PartialEq)]
pub struct TravelProps {
    pub motion: Motion,
    pub flights: Rc<Flights>,
    pub on_landing: Callback<Motion>,
}

/// The numbers in the air. It is the only thing that is redrawn on every frame.
pub struct Travel {
    is_awaiting_frame: bool,
}

impl Component for Travel {
    type Message = ();
    type Properties = TravelProps;

    fn create(_: &Context<Self>) -> Self {
        Self { is_awaiting_frame: false }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.is_awaiting_frame = false;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let TravelProps { motion, flights, .. } = context.props();
        let end = if motion.is_backward { 0.0 } else { 1.0 };
        html! {
            <svg class="travel" aria-hidden="true">
                for sprite in flights.frame(motion.progress(clock::now()).unwrap_or(end)) {
                    <g opacity={format!("{:.2}", sprite.opacity)}>{ paint::shapes(&sprite.shapes) }</g>
                }
            </svg>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let TravelProps { motion, on_landing, .. } = context.props();
        if motion.progress(clock::now()).is_none() {
            return on_landing.emit(*motion);
        }
        if !std::mem::replace(&mut self.is_awaiting_frame, true) {
            let link = context.link().clone();
            clock::on_next_frame(move || link.send_message(()));
        }
    }
}
