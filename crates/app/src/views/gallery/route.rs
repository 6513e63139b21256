//! What the gallery keeps in its link.

use super::exhibits::{EXHIBITS, Exhibit};
use crate::route::{self, Keys, Link, Offer, nearest_first};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Route {
    pub exhibit: &'static Exhibit,
    /// 0 for the plain square.
    pub pattern: u64,
    pub has_path: bool,
}

impl From<&'static Exhibit> for Route {
    fn from(exhibit: &'static Exhibit) -> Self {
        Self { exhibit, pattern: 0, has_path: false }
    }
}

impl Default for Route {
    fn default() -> Self {
        (&EXHIBITS[0]).into()
    }
}

impl route::Route for Route {
    const VIEW: &str = "gallery";

    fn keys(&mut self, keys: &mut Keys) {
        if let Some(id) = keys.value("square") {
            let nearest = nearest_first(EXHIBITS.iter(), |exhibit| exhibit.id, &id)[0];
            if nearest.id == id {
                self.exhibit = nearest;
            } else {
                keys.refuse("square", &id, [Offer::new(nearest.about("name"), Link::change("square", nearest.id))]);
            }
        }
        keys.write("square", self.exhibit.id);
        keys.slide(&mut self.pattern, self.exhibit.pattern_count());
        keys.switch("path", &mut self.has_path);
    }
}
