//! The switches that work in every view: the theme, what is hidden, and whether it is a pupil's page.

use model::choice::Choice;
use scene::layers::{Layer, Layers};

use crate::{
    route::{Keys, Link, Offer, items, nearest_first},
    views::View,
};

const PUPIL: &str = "pupil";
pub const EMBED: &str = "embed";
/// Released links have these keys after `hide`.
const AFTER_HIDE: [&str; 4] = ["starts", "follow", "ask", "answered"];

model::choice! {
    Theme, "theme": Device = "device", Light = "light", Dark = "dark"
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DisplaySettings {
    pub theme: Theme,
    /// The task alone, without settings, tabs or answer key.
    pub is_pupil: bool,
    /// Each view has its own, so that hiding the sums in one does not hide them in the next.
    layers: [Layers; View::ALL.len()],
}

impl DisplaySettings {
    pub fn layers(&self, view: View) -> Layers {
        self.layers[view as usize]
    }

    pub(crate) fn layers_mut(&mut self, view: View) -> &mut Layers {
        &mut self.layers[view as usize]
    }

    pub(crate) fn with_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Like the language, the theme stays if a link names none.
    pub(crate) fn open(&mut self, view: View, keys: &mut Keys) {
        *self.layers_mut(view) = read_layers(keys);
        self.is_pupil = false;
        keys.switch(PUPIL, &mut self.is_pupil);
        keys.choice(&mut self.theme);
    }

    /// A link within the page, which leaves these switches as they are.
    pub fn onward(&self, link: Link) -> Link {
        let link = self.for_others(link);
        if self.theme == Theme::Device { link } else { link.with(Theme::KEY, self.theme.id()) }
    }

    /// The same for another device, which has a theme of its own.
    pub fn for_others(&self, mut link: Link) -> Link {
        let hidden = names(self.layers(View::from_id(&link.view).unwrap_or_default()));
        if !hidden.is_empty() {
            link.insert(Layer::KEY, hidden.join(","), &AFTER_HIDE);
        }
        if self.is_pupil { for_pupils(link) } else { link }
    }
}

pub fn for_pupils(link: Link) -> Link {
    link.without(PUPIL).with(PUPIL, 1)
}

fn names(layers: Layers) -> Vec<&'static str> {
    layers.hidden().map(Layer::id).collect()
}

fn read_layers(keys: &mut Keys) -> Layers {
    let (list, mut layers) = (keys.value(Layer::KEY).unwrap_or_default(), Layers::default());
    items(&list).filter_map(Layer::from_id).for_each(|layer| layers.set(layer, false));
    let hidden = names(layers);
    if let Some(wrong) = items(&list).find(|id| Layer::from_id(id).is_none()) {
        let offer = |layer: Layer| {
            Offer::new(layer.label(), Link::change(Layer::KEY, [&hidden[..], &[layer.id()]].concat().join(",")))
        };
        keys.refuse(
            Layer::KEY,
            wrong,
            nearest_first(Layer::ALL.iter().copied(), Layer::id, wrong).into_iter().map(offer),
        );
    }
    keys.write(Layer::KEY, hidden.join(","));
    layers
}
