use std::rc::Rc;

use app::{
    AppState,
    route::{Route as _, change_link, watch_link},
    views::gallery::{Command, EXHIBITS, Exhibit, Route},
};
use check::Finding;
use magic_squares_core::Cell;
use model::jobs::finish;
use scene::{layers::Layer, show::Show};
use yew::prelude::*;

use super::drawings::drawing;
use crate::{
    board::{Board, Controls, Floor, Present, Shown, Verdict, slide_caption},
    browser::scroll,
    widgets::{AppProps, Problems, reveal_button, subtabs, use_page},
};

pub fn draw(app: &Rc<AppState>) -> Html {
    match app.show() {
        Some(show) if app.is_presenting() => {
            let (board, exhibit) = (board(app, show.clone()), app.views.gallery.exhibit);
            // In a lesson the story could answer the slide's question.
            let panel = html!(<div class="gallery-panel"><Label {exhibit} has_story={app.running.is_none()} /></div>);
            html!(<Present {app} {show} {board} {panel} />)
        }
        _ => html!(<Gallery {app} />),
    }
}

/// With its floor, if it has one.
fn board(app: &AppState, show: Show) -> Html {
    let (replay, step) = (show.player.replay.clone(), show.player.step());
    let Some(bands) = app.views.gallery.exhibit.floor_bands(step) else {
        return html!(<Board {show} lit_line={app.lit_line} />);
    };
    html! {
        <div class="floored">
            <Board {show} lit_line={app.lit_line}><Floor {replay} {step} frame={Cell::new(0, 0)} former={Cell::new(0, 0)} {bands} /></Board>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LabelProps {
    exhibit: &'static Exhibit,
    has_story: bool,
}

#[component]
fn Label(LabelProps { exhibit, has_story }: &LabelProps) -> Html {
    let words = use_page().words;
    html! {
        <div class="plaque">
            { drawing(exhibit.id) }
            <h2>{ words.say(exhibit.about("heading")) }</h2>
            <p>{ words.say(exhibit.about("place")) }</p>
            if *has_story {
                <p class="story">{ words.say(exhibit.about("story")) }</p>
            }
        </div>
    }
}

#[component]
fn Gallery(AppProps { app }: &AppProps) -> Html {
    let (page, gallery) = (use_page(), &app.views.gallery);
    let (words, exhibit, player) = (&page.words, gallery.exhibit, &gallery.player);
    let checked = use_memo(exhibit.id, |_| finish(check::check_square(exhibit.square())));
    let shown: UseStateHandle<Shown> = use_state_eq(|| None);
    let on_show = use_callback(shown.setter(), |now, shown| shown.set(now));
    use_effect_with((shown.setter(), exhibit.id, player.step()), |(shown, ..)| shown.set(None));
    let tab = use_node_ref();
    use_effect_with((tab.clone(), exhibit.id), |(tab, _)| scroll::reveal(tab));
    let show = match *shown {
        Some((property, turn)) => gallery.showing_sets(&property.examples(player.replay.order(), turn)),
        None => player.clone().into(),
    };
    let model =
        if checked.diagnosis.finding == Finding::Construction { checked.diagnosis.model.as_ref() } else { None };
    html! {
        <main class="with-controls">
            <div class="gallery desk stepped">
                { subtabs(&page, app) }
                if page.has_settings() {
                    <nav class="exhibits off-paper" aria-label={words.say("part-gallery")}>
                        for other in &EXHIBITS {
                            <a ref={if other == exhibit { tab.clone() } else { NodeRef::default() }} class="button"
                                href={page.href(Route::from(other).link())} aria-current={(other == exhibit).then_some("true")}>
                                { words.say(other.about("name")) }
                            </a>
                        }
                    </nav>
                }
                <div class="desk-notes"><Problems problems={app.problems.clone()} /></div>
                { board(app, show.showing(page.layers)) }
                <div class="rest">
                    <p class={classes!("caption", "pattern", shown.is_some().then_some("covered"))} data-testid="caption" aria-live="polite">
                        { slide_caption(words, player, app.lit_line) }
                    </p>
                    <article>
                        <Label {exhibit} has_story=true />
                        <p class="small-print">{ words.say(exhibit.about("source")) }</p>
                    </article>
                    if page.layers.shows(Layer::Goal) {
                        <Verdict result={Ok(checked.clone())} shown={*shown} {on_show} />
                    }
                    <div class="actions setup-actions off-paper" hidden={!page.has_settings()}>
                        { reveal_button(&page) }
                        <button type="button" class="button" aria-pressed={gallery.has_path.to_string()}
                            onclick={page.on(Command::ShowPath(!gallery.has_path))}>{ words.say("gallery-path") }</button>
                        if let Some(link) = change_link(&exhibit.square(), &[]) {
                            <a class="button" href={page.href(link)}>{ words.say("offer-change") }</a>
                        }
                        <a class="button" href={page.href(gallery.check_link())}>{ words.say("gallery-check") }</a>
                        if let Some(model) = model {
                            <a class="button" href={page.href(watch_link(&model.trace.turned(model.turn).into()))}>{ words.say("gallery-build") }</a>
                        }
                    </div>
                </div>
            </div>
            <Controls player={player.clone()} />
        </main>
    }
}
