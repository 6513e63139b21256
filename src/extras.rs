//! Everything beyond stepping through a plain board. A first visit fetches it while the board is in use.
//!
//! The splitter moves whatever is reached only through this table. So nothing here can be called
//! before it has come, and a direct call from elsewhere costs bytes but breaks nothing.

use magic_squares_lesson::{export, lesson::Lesson, scene::svg::escape, settings::View, words::Words};

use crate::{
    components::{Extras, Overlay, extra_panel},
    views,
};

static EXTRAS: Extras = Extras {
    open: Lesson::open,
    apply: Lesson::apply,
    words: Lesson::words,
    view: views::any,
    board: views::any_board,
    panel: extra_panel,
    overlay: Overlay::view,
    handout,
};

/// `None` if the file could not be fetched. Another call tries again.
#[cfg(feature = "split")]
pub async fn load() -> Option<&'static Extras> {
    #[wasm_split_helpers::wasm_split(extras, fallible)]
    fn table() -> Result<&'static Extras, wasm_split_helpers::SplitLoaderError> {
        Ok(&EXTRAS)
    }
    table().await.ok()
}

#[cfg(not(feature = "split"))]
pub async fn load() -> Option<&'static Extras> {
    Some(&EXTRAS)
}

fn handout(lesson: &Lesson) -> String {
    if lesson.view != View::Watch {
        return String::new();
    }
    let words = Words::new(lesson.language);
    export::handout(&words, &lesson.trace, lesson.settings.layers).unwrap_or_else(|refusal| {
        format!("<h1>{}</h1><p>{}</p>", escape(&words.say("export-handout")), escape(&words.say(refusal)))
    })
}
