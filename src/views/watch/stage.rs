//! The board and the caption, with what Watch adds to each.

use std::rc::Rc;

use app::{
    AppState,
    views::watch::{Command, Panel, own_rule},
};
use magic_squares_core::Cell;
use model::{emphasis::Sign, parameters::is_walk, replay::Replay, square::LARGEST_DRAWN};
use scene::map::Subject;
use words::Message;
use yew::prelude::*;

use crate::{
    board::{
        Board, Caption,
        map::{MapView, readout, use_camera},
        opening_title,
    },
    widgets::{AppProps, Page, use_page},
};

pub fn board(page: &Page, app: &Rc<AppState>) -> Html {
    let watch = &app.views.watch;
    let (Some(show), false) = (app.show(), watch.shows_map()) else { return html!(<MapBoard {app} />) };
    if watch.proof.is_some() {
        return html!(<Board {show} lit_line={app.lit_line} />);
    }
    // On a slide that asks, the cell that is selected is the answer.
    let (construction, selected) =
        (watch.construction(), if app.awaits_reveal() { None } else { watch.settings.selected });
    let shows_starts = watch.settings.shows_starts && is_walk(construction.trace.method());
    let starts = if shows_starts { own_rule::working_starts(construction) } else { Vec::new() };
    let signs: Vec<_> =
        starts.into_iter().map(|cell| (cell, Sign::Wanted)).chain(selected.map(|cell| (cell, Sign::Lit(0)))).collect();
    let on_pick = (watch.awaited_parameter.is_some() || shows_starts).then(|| page.with(Command::Pick));
    html! {
        <Board {show} lit_line={app.lit_line} {signs} {on_pick} has_strip={watch.settings.selected.is_some()} on_zoom={page.on(Command::Zoom(true))}>
            { readout(&page.words, &Subject::Built(construction.clone(), watch.player.step()), selected, true) }
        </Board>
    }
}

pub fn caption(page: &Page, app: &AppState) -> Html {
    let watch = &app.views.watch;
    let offers_verify = watch.settings.panel == Panel::Rules && !page.is_embedded && !page.is_in_lesson;
    let awaits_verifying = offers_verify
        && watch.construction().order() > LARGEST_DRAWN
        && watch.player.is_finished()
        && !watch.is_verified;
    let notice = app.notice.clone().or(awaits_verifying.then(|| "verify-prompt".into()));
    let request = watch.awaited_parameter.map(|id| Message::new(format!("rule-point-{id}")));
    let title = opening_title(&page.words, app);
    app.show()
        .map(|show| html!(<Caption {show} lit_line={app.lit_line} {notice} {request} {title} />))
        .unwrap_or_default()
}

#[component]
fn MapBoard(AppProps { app }: &AppProps) -> Html {
    let (page, camera, watch) = (use_page(), use_camera(), &app.views.watch);
    let (settings, is_picking) = (watch.settings, watch.awaited_parameter.is_some());
    let on_tap = page.with(move |cell: Option<Cell>| match cell {
        Some(cell) if is_picking => Command::Pick(cell),
        _ => Command::Select(cell),
    });
    html! {
        <MapView subject={Subject::Built(watch.construction().clone(), watch.player.step())} {camera} test_id="board"
            selected={settings.selected} {on_tap} layers={page.layers}
            shading={settings.shading} on_shading={page.with(Command::SetShading)}
            follows={watch.player.pacing.follows} on_follow={page.with(Command::Follow)}
            on_leave={(watch.construction().order() <= LARGEST_DRAWN).then(|| page.on(Command::Zoom(false)))} />
    }
}
