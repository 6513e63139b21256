use app::{Command, download::Download};
use model::{choice::Choice, player::Player};
use scene::export::{self, Format};
use yew::prelude::*;

use crate::widgets::{ChoiceMenu, CopyButton, use_page};

#[derive(Properties, PartialEq)]
pub struct NumbersProps {
    pub player: Player,
}

#[component]
pub fn Numbers(NumbersProps { player }: &NumbersProps) -> Html {
    let page = use_page();
    let (words, format) = (&page.words, use_state(Format::default));
    let (replay, step) = (&*player.replay, player.step());
    let (Ok(text), Ok(cells)) = (export::numbers(replay, step, *format), export::spreadsheet_cells(replay, step))
    else {
        return Html::default();
    };
    // With a text type, some browsers would add .txt to the name.
    let file = Download::text(export::file_name(replay, step, format.id()), "application/octet-stream", &*text);
    let choose = format.setter();
    html! {
        <>
            <ChoiceMenu<Format> value={*format} on_choose={move |format| choose.set(format)} />
            <button type="button" class="button" onclick={page.on(Command::Download(file))}>{ words.say("export-save") }</button>
            <CopyButton label={words.say("export-copy")} {text} />
            <CopyButton label={words.say("export-cells")} text={cells} />
        </>
    }
}
