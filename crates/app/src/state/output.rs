//! What is printed, what is saved as a picture, and what becomes a slide.

use model::player::{Pacing, Player};
use scene::{
    export::{self, Picture},
    show::Show,
};
use words::{Message, Words};

use super::page::AppState;
use crate::{
    route::Link,
    setup::opening_construction,
    spec::Paper,
    views::{View, lessons::slide_link},
};

/// What a view was left showing, as a slide.
pub struct NewSlide {
    pub title: Message,
    /// Or why it cannot be one.
    pub link: Result<Link, Message>,
    pub left_out: Option<Message>,
}

impl AppState {
    pub fn picture(&self, words: &Words) -> Option<Picture> {
        if self.is_at_door() {
            let finished = Player::new(opening_construction(), u64::MAX, Pacing::default());
            return Some(Picture::Steps(Show::from(finished)));
        }
        self.activity().picture(words, self.layers())
    }

    /// The steps as a page of HTML, or why they are too large for one. `None` if the view offers no handout.
    pub fn handout(&self, words: &Words) -> Option<Result<String, Message>> {
        let Picture::Steps(show) = self.picture(words)? else { return None };
        if self.spec().paper == Paper::PageOnly || show.player.replay.step_count() == 0 {
            return None;
        }
        Some(export::handout(&words.clone().counting_from(1), &*show.player.replay, show.layers))
    }

    /// Whether Print prints the handout, and not the page.
    pub fn prints_handout(&self) -> bool {
        self.spec().paper == Paper::Handout && !self.is_at_door() && self.running.is_none()
    }

    /// `None` if the view is never a slide.
    pub fn slide_of(&self, view: View) -> Option<NewSlide> {
        let activity = self.views.get(view).activity();
        let spec = activity.spec();
        let mut link = self.display.for_others(activity.shared_link());
        if self.is_at_door() && view == self.view {
            link.push("step", "end");
        }
        let link = slide_link(&link.fragment());
        spec.role.can_be_slide().then(|| NewSlide { title: spec.title, link, left_out: activity.left_out_of_slide() })
    }
}
