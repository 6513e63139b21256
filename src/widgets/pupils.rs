//! The pupils who share a device.

use app::{
    Command,
    store::{Badge, Pupil, Store},
};
use yew::prelude::*;

use super::page::Page;

const TINTS: usize = 4;

pub fn badge(badge: Option<Badge>) -> Html {
    let path = match badge {
        None => "M12 4a4 4 0 1 0 .01 0zM4.5 20a7.5 6.5 0 0 1 15 0z",
        Some(Badge::Star) => "M12 3l2.7 6 6.5.6-4.9 4.4 1.4 6.4-5.7-3.4-5.7 3.4 1.4-6.4-4.9-4.4 6.5-.6z",
        Some(Badge::Moon) => "M11 3.5a8.6 8.6 0 1 0 9.5 10.5A7 7 0 0 1 11 3.5z",
        Some(Badge::Heart) => "M12 20.5l-7.3-7.7a4.7 4.7 0 0 1 7.3-5.9 4.7 4.7 0 0 1 7.3 5.9z",
        Some(Badge::Leaf) => "M20 4C8 4 3 10 7 17c7 4 13-1 13-13zM4 20l10-10",
        Some(Badge::Fish) => "M2.5 12c3-6.5 10-6.5 14-1.5l5-3.5v10l-5-3.5c-4 5-11 5-14-1.5zM7.5 11h0",
        Some(Badge::Sun) => {
            "M12 7a5 5 0 1 0 .01 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4"
        }
        Some(Badge::Boat) => "M3 16h18l-3 4.5H6zM11 16V3l8 10h-8",
        Some(Badge::House) => "M12 3.5l9 8.5h-2.5v8.5H14V15h-4v5.5H5.5V12H3z",
    };
    let tint = badge.map_or(0, |badge| badge as usize + 1) % TINTS;
    html! {
        <svg class="badge" viewBox="0 0 24 24" aria-hidden="true" fill={format!("var(--tint-{tint})")} stroke={format!("var(--deep-{tint})")}>
            <path d={path} />
        </svg>
    }
}

/// One tap makes the device another pupil's. Someone who is alone on it sees none of this.
pub fn pupil_buttons(page: &Page, store: &Store) -> Html {
    let present = store.pupil().id;
    let button = |pupil: Pupil| {
        html! {
            <button type="button" class="button" aria-pressed={(pupil.id == present).to_string()} onclick={page.on(Command::SwitchPupil(pupil.id.clone()))}>
                { badge(pupil.badge) }<span>{ page.words.say(pupil.label()) }</span>
            </button>
        }
    };
    html! {
        <div class="pupils off-paper" role="group" data-testid="pupils" aria-label={page.words.say("pupils")} hidden={!store.is_shared() || page.is_in_lesson}>
            { for store.pupils().into_iter().map(button) }
        </div>
    }
}
