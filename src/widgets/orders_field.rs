use app::assignment::read_orders;
use words::Message;
use yew::prelude::*;

use super::{page::use_page, text_field::TextField};

#[derive(Properties, PartialEq)]
pub struct OrdersFieldProps {
    pub label: String,
    pub orders: Vec<u32>,
    pub on_change: Callback<Vec<u32>>,
}

/// What cannot be read stays in the field, with its cause.
#[component]
pub fn OrdersField(OrdersFieldProps { label, orders, on_change }: &OrdersFieldProps) -> Html {
    let (words, refused) = (use_page().words, use_state_eq(|| None::<(String, Message)>));
    let (refuse, on_change) = (refused.setter(), on_change.clone());
    let on_type = move |text: String| {
        refuse.set(read_orders(&text).map(|orders| on_change.emit(orders)).err().map(|cause| (text, cause)))
    };
    let orders = orders.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    html! {
        <>
            <label>
                <span>{ label }</span>
                <TextField name="orders" value={refused.as_ref().map_or(orders, |(text, _)| text.clone())}
                    placeholder={words.say("class-orders-example")} is_refused={refused.is_some()} {on_type} />
            </label>
            if let Some((_, cause)) = &*refused {
                <p class="refusal" data-testid="problem" role="alert">{ words.say(cause.clone()) }</p>
            }
        </>
    }
}
