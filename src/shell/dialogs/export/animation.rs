use model::jobs::{Resumable, pause};
use scene::{
    export::{self, Film, GifWriter},
    show::Show,
};
use words::Words;
use yew::prelude::*;

use crate::{
    browser::{canvas::Canvas, files, slices},
    widgets::use_page,
};

#[derive(Properties, PartialEq)]
pub struct AnimationProps {
    pub show: Show,
}

/// Makes the GIF a slice at a time. Cancel, or closing the dialog, stops it.
#[component]
pub fn Animation(AnimationProps { show }: &AnimationProps) -> Html {
    let words = use_page().words;
    let (is_making, has_failed, done) = (use_state_eq(|| false), use_state_eq(|| false), use_state_eq(|| 0.0));
    let (language, show) = (words.clone(), show.clone());
    let (making, failed, progress) = (is_making.setter(), has_failed.setter(), done.setter());
    use_effect_with(*is_making, move |&is_making| {
        progress.set(0.0);
        let running = is_making.then(|| {
            failed.set(false);
            slices::start(0, Resumable::new(save_gif(language, show, progress)), move |saved| {
                failed.set(saved.is_none());
                making.set(false);
            })
        });
        move || drop(running)
    });
    let (making, will_make) = (is_making.setter(), !*is_making);
    html! {
        <>
            // One button for both, so that the focus stays on it.
            <button type="button" class="button" onclick={move |_| making.set(will_make)}>
                { words.say(if *is_making { "export-cancel" } else { "export-gif" }) }
            </button>
            if *is_making {
                <progress value={done.to_string()} aria-label={words.say("export-progress")} />
            }
            if *has_failed {
                <p class="refusal" role="alert">{ words.say("export-failed") }</p>
            }
        </>
    }
}

async fn save_gif(words: Words, show: Show, progress: UseStateSetter<f64>) -> Option<()> {
    let mut film = Film::new(&words, &show).ok()?;
    let canvas = Canvas::new(Film::SIZE, 1.0).ok()?;
    let mut gif = GifWriter::new(Film::SIZE.x as u16, Film::SIZE.y as u16).ok()?;
    while let Some(frame) = film.next() {
        canvas.draw(&frame.shapes, 1.0).ok()?;
        frame.sprites.iter().try_for_each(|sprite| canvas.draw(&sprite.shapes, sprite.opacity)).ok()?;
        gif.add(canvas.pixels().ok()?, frame.milliseconds).ok()?;
        progress.set(film.progress());
        pause().await;
    }
    files::save(&export::file_name(&*show.player.replay, u64::MAX, "gif"), "image/gif", &gif.finish().ok()?).ok()
}
