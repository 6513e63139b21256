use app::{
    assignment::{Assignment, Cases, LONGEST_TITLE, LONGEST_WORDS, Layout, Task, WIDTHS},
    views::assignments::Command,
};
use magic_squares_core::Method;
use model::{choice::Choice, names::method_name};
use words::Message;
use yew::prelude::*;

use crate::widgets::{ChoiceMenu, Menu, OrdersField, Page, TextArea, TextField};

pub fn form(page: &Page, Assignment { demands, terms }: &Assignment) -> Html {
    let words = &page.words;
    let row = |label: &'static str, control: Html| html!(<div class="setting"><span aria-hidden="true">{ words.say(label) }</span><div class="actions">{ control }</div></div>);
    let switch = |name: &'static str, label: &'static str, is_on: bool, command: Command| html!(<label class="choice"><input type="checkbox" {name} checked={is_on} onchange={page.on(command)} />{ words.say(label) }</label>);
    let task = html! {
        <Menu name={Task::KEY} label={words.say(Task::KEY)} value={terms.task.id()} on_choose={page.with(|id: String| Command::Task(Task::from_id(&id).unwrap_or_default()))}>
            { for [Task::Build, Task::Test].map(|task| html!(<option value={task.id()}>{ words.say(task.label()) }</option>)) }
        </Menu>
    };
    let method = html! {
        <Menu name="method" label={words.say("class-method")} value={demands.method.map_or("", Method::id)} on_choose={page.with(|id: String| Command::Method(Method::by_id(&id).ok()))}>
            <option value="">{ words.say("class-any-method") }</option>
            { for Method::all().map(|method| html!(<option value={method.id()}>{ words.say(method_name(method)) }</option>)) }
        </Menu>
    };
    let layout = html! {
        <>
            <ChoiceMenu<Layout> value={terms.layout} on_choose={page.with(Command::Layout)} />
            if terms.layout == Layout::Width {
                <Menu name="width" label={words.say("layout-width")} value={terms.width.to_string()} on_choose={page.with(|width: String| Command::Width(width.parse().unwrap_or(*WIDTHS.end())))}>
                    { for WIDTHS.map(|width| html!(<option value={width.to_string()}>{ words.say(Message::new("assignment-width").number("width", width)) }</option>)) }
                </Menu>
            }
        </>
    };
    html! {
        <div class="assignment-fields">
            <label>
                <span>{ words.say("lesson-title") }</span>
                <TextField name="title" value={terms.title.to_string()} longest={LONGEST_TITLE} on_type={page.with(Command::Title)} />
            </label>
            { row(Task::KEY, task) }
            <OrdersField label={words.say("batch-orders")} orders={demands.orders.clone()} on_change={page.with(Command::Orders)} />
            if terms.task == Task::Build {
                { row("assignment-method", method) }
                { row(Cases::KEY, html!(<ChoiceMenu<Cases> value={terms.cases} on_choose={page.with(Command::Cases)} />)) }
                { row(Layout::KEY, layout) }
            }
            { switch("normal", "assignment-normal", terms.is_normal, Command::Normal(!terms.is_normal)) }
            { for demands.method.map(|_| switch("upright", "class-upright", demands.is_upright, Command::Upright(!demands.is_upright))) }
            <TextArea label={words.say("assignment-words")} text={terms.words.to_string()} longest={LONGEST_WORDS} on_type={page.with(Command::Words)} />
        </div>
    }
}
