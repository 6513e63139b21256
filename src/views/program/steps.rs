//! A run beside its board.

use app::{examine::Examined, route::watch_link, views::program::Command};
use model::player::Playback;
use words::Message;
use yew::prelude::*;

use super::{report, source::Source};
use crate::{
    board::{Board, Controls, Present, slide_caption},
    widgets::{AppProps, Menu, Page, Problems, nothing, subtabs, use_page},
};

#[component]
pub fn Steps(AppProps { app }: &AppProps) -> Html {
    let page = use_page();
    let Some((show, examined)) = app.show().zip(app.views.program.examined.as_ref()) else { return nothing() };
    let Some(writes) = &examined.study.writes else { return nothing() };
    let (words, player, finding) = (&page.words, show.player.clone(), &examined.study.finding);
    let step = player.step();
    let is_at_fault = writes.fault == Some(step);
    let source = html! {
        <Source source={examined.request.source.clone()} line={writes.line(step)} variables={writes.variables(step).to_vec()}
            cause={if is_at_fault { finding.cause.clone() } else { None }} />
    };
    if app.is_presenting() {
        let caption = is_at_fault.then(|| report::finding(&page, examined));
        let panel = html!(<div class="program-panel">{ source }</div>);
        return html!(<Present {app} {show} {caption} {panel} is_panel_long=true />);
    }
    html! {
        <main class="with-controls">
            <div class="program desk stepped">
                { subtabs(&page, app) }
                <div class="desk-notes"><Problems problems={app.problems.clone()} /></div>
                <Board {show} lit_line={app.lit_line} />
                { report::finding(&page, examined) }
                <div class="rest">
                    <p class={classes!("caption", (is_at_fault && finding.line.is_some()).then_some("repeated"))} data-testid="caption" data-reason={player.caption(words).reason} aria-live={if player.is_playing() { "off" } else { "polite" }}>
                        { slide_caption(words, &player, app.lit_line) }
                    </p>
                    { source }
                    <div class="actions">
                        <button type="button" class="button primary" data-testid="edit-program" onclick={page.on(Command::Edit(true))}>{ words.say("run-edit") }</button>
                        if let Some((trace, step)) = &finding.rule {
                            <a class="button" href={page.href(watch_link(&trace.clone().into()).with("step", step))}>{ words.say("run-rule") }</a>
                        }
                        if let Some(fault) = writes.fault.filter(|&fault| fault != step) {
                            <button type="button" class="button" onclick={page.on(Playback::Seek(fault))}>{ words.say("run-go-to-fault") }</button>
                        }
                        if examined.study.arrays.len() > 1 {
                            { array_menu(&page, examined) }
                        }
                    </div>
                    { report::output(&page, examined, false) }
                </div>
            </div>
            <Controls {player} />
        </main>
    }
}

fn array_menu(page: &Page, examined: &Examined) -> Html {
    let (study, on_choose) = (&examined.study, page.with(|id: String| Command::ChooseArray(id.parse().unwrap_or(0))));
    html! {
        <Menu name="array" label={page.words.say("run-array")} value={study.array.unwrap_or(0).to_string()} {on_choose}>
            for (index, name) in &study.arrays {
                <option value={index.to_string()}>{ page.words.say(Message::new("run-array-named").text("name", name)) }</option>
            }
        </Menu>
    }
}
