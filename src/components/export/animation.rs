use std::{cell::Cell, rc::Rc, time::Duration};

use magic_squares_lesson::export::{self, Film, GifWriter};
use yew::{
    platform::{spawn_local, time::sleep},
    prelude::*,
};

use super::{LessonProps, failure};
use crate::{
    browser::{canvas::Canvas, clock, files},
    components::use_page,
};

/// Milliseconds of work before the page gets a turn.
const SLICE: f64 = 30.0;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Idle,
    Making,
    Failed,
}

/// Makes the GIF a slice at a time. Cancel, or closing the dialog, stops it.
#[component]
pub fn Animation(LessonProps { lesson }: &LessonProps) -> Html {
    let words = use_page().words;
    let state = use_state_eq(|| State::Idle);
    let is_making = *state == State::Making;
    // Apart from the state, so that a report that comes just after Cancel cannot undo it.
    let done = use_state_eq(|| 0.0);

    let (language, lesson, setter, progress) = (words.clone(), lesson.clone(), state.setter(), done.setter());
    use_effect_with(is_making, move |&is_making| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(film) = is_making.then(|| Film::new(&language, &lesson.trace, lesson.settings).ok()).flatten() {
            let is_wanted = is_wanted.clone();
            spawn_local(async move {
                let gif = record(film, |done| is_wanted.get().then(|| progress.set(done)).is_some()).await;
                if is_wanted.get() {
                    let name = export::file_name(&lesson.trace, u64::MAX, "gif");
                    let saved = gif.and_then(|gif| files::save(&name, "image/gif", &gif).ok());
                    setter.set(if saved.is_some() { State::Idle } else { State::Failed });
                }
            });
        }
        move || is_wanted.set(false)
    });

    let (setter, progress) = (state.setter(), done.setter());
    let toggle = move |_| {
        progress.set(0.0);
        setter.set(if is_making { State::Idle } else { State::Making });
    };
    html! {
        <>
            // One button for both, so that the focus stays on it.
            <button type="button" class="button" onclick={toggle}>
                { words.say(if is_making { "export-cancel" } else { "export-gif" }) }
            </button>
            if is_making {
                <progress value={done.to_string()} aria-label={words.say("export-progress")} />
            }
            { failure(&words, *state == State::Failed) }
        </>
    }
}

/// `carry_on` hears the progress, and says whether to go on.
async fn record(mut film: Film, carry_on: impl Fn(f64) -> bool) -> Option<Vec<u8>> {
    let canvas = Canvas::new(Film::SIZE, 1.0).ok()?;
    let mut gif = GifWriter::new(Film::SIZE.x as u16, Film::SIZE.y as u16).ok()?;
    let mut slice_ends = clock::now() + SLICE;
    while let Some(frame) = film.next() {
        canvas.draw(&frame.shapes, 1.0).ok()?;
        frame.sprites.iter().try_for_each(|sprite| canvas.draw(&sprite.shapes, sprite.opacity)).ok()?;
        gif.add(canvas.pixels().ok()?, frame.milliseconds).ok()?;
        if clock::now() > slice_ends {
            sleep(Duration::ZERO).await;
            carry_on(film.progress()).then_some(())?;
            slice_ends = clock::now() + SLICE;
        }
    }
    gif.finish().ok()
}
