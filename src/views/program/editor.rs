use std::rc::Rc;

use app::views::program::Command;
use model::choice::Choice;
use runs::Dialect;
use web_sys::Element;
use yew::prelude::*;

use crate::{browser::runner::Runner, widgets::use_page};

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub runner: Runner,
    pub source: Rc<str>,
    pub dialect: Dialect,
    /// Where to put the caret. Each new run's line is gone to, even if it is the same one.
    pub line: Option<(u32, usize)>,
    pub on_run: Callback<()>,
}

#[component]
pub fn Editor(EditorProps { runner, source, dialect, line, on_run }: &EditorProps) -> Html {
    let (page, node) = (use_page(), use_node_ref());
    let (editor, latest_on_run) = (use_mut_ref(|| None), use_mut_ref(Callback::noop));
    latest_on_run.replace(on_run.clone());
    // A drawing can lag behind the keys, so a text that came from the editor is never put back into it.
    let typed = use_mut_ref(Vec::<Rc<str>>::new);

    let (slot, host, runner, sent) = (editor.clone(), node.clone(), runner.clone(), typed.clone());
    let on_change = page.with(move |text: String| {
        let text: Rc<str> = text.into();
        sent.borrow_mut().push(text.clone());
        Command::Type(text)
    });
    use_effect_with((), move |()| {
        let on_run = Callback::from(move |()| latest_on_run.borrow().clone().emit(()));
        slot.replace(host.cast::<Element>().map(|host| runner.editor(&host, on_change, on_run)));
        move || drop(slot.take())
    });
    let slot = editor.clone();
    use_effect_with(source.clone(), move |source| {
        let place = typed.borrow().iter().position(|text| text == source);
        match place {
            Some(place) => drop(typed.borrow_mut().drain(..=place)),
            None => slot.borrow().iter().for_each(|editor| editor.set_text(source)),
        }
    });
    let slot = editor.clone();
    use_effect_with((*dialect, page.words.clone()), move |(dialect, words)| {
        slot.borrow()
            .iter()
            .for_each(|editor| editor.configure(dialect.id(), &words.say("run-editor"), &words.say("run-placeholder")));
    });
    use_effect_with(*line, move |line| {
        if let Some((editor, (line, _))) = editor.borrow().as_ref().zip(*line) {
            editor.go_to(line);
        }
    });
    // The editor draws only the lines that are in view.
    html!(<><div ref={node} class="program-editor off-paper" /><pre class="on-paper">{ &**source }</pre></>)
}
