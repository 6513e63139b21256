use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TextAreaProps {
    pub label: String,
    pub text: String,
    pub longest: usize,
    pub on_type: Callback<String>,
}

/// Like a `TextField`, with several lines.
#[component]
pub fn TextArea(TextAreaProps { label, text, longest, on_type }: &TextAreaProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), text.clone()), |(node, text)| {
        let area = node.cast::<HtmlTextAreaElement>().filter(|area| !area.matches(":focus").unwrap_or(false));
        area.inspect(|area| area.set_value(text));
    });
    let oninput = on_type.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <textarea ref={node} class="field" rows="2" maxlength={longest.to_string()} aria-label={label.clone()} placeholder={label.clone()} {oninput} />
    }
}
