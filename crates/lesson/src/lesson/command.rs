//! Everything that a user can ask of the page.

use magic_squares_core::{Cell, Line, Method, Turn};

use crate::{
    check::{self},
    exercise::Exercise,
    gallery::Showing,
    language::Language,
    link::Link,
    map::Shading,
    numbers::Numbers,
    own_rule,
    settings::{Array, Layer, Pace, Panel, Speed},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    First,
    Back,
    Next,
    Last,
    BackPhase,
    NextPhase,
    TogglePlay,
    Pause,
    /// Time has passed.
    Tick,
    /// Jump to this step.
    Seek(u64),
    /// Jump to this step, on the way to another.
    Drag(u64),
    /// Jump to this step, and make the move that follows it.
    Enter(u64),
    SetPace(Pace),
    SetSpeed(Speed),
    SetPanel(Panel),
    SetArray(Array),
    /// On this line of the listing, counted from 0.
    SetBreakpoint(usize, bool),
    SetLanguage(Language),
    ShowLayer(Layer, bool),
    AskFirst(bool),
    Present(bool),
    /// Blank the screen while presenting, or bring it back.
    ToggleBlank,
    TypeOrder(String),
    /// The order this much larger or smaller.
    NudgeOrder(i32),
    ChooseMethod(&'static Method),
    SetOption(&'static str, &'static str),
    SetParameters(own_rule::Pairs),
    /// One of a parameter's two numbers, as it was typed.
    TypeParameter(&'static str, usize, String),
    /// The next cell that is picked sets this parameter.
    StartPointing(Option<&'static str>),
    Pick(Cell),
    ShowStarts(bool),
    Select(Option<Cell>),
    SetShading(Shading),
    Follow(bool),
    /// Shows a small board as a map, or whole again.
    Zoom(bool),
    Show(Showing),
    SetNumbers(Numbers),
    SetTurn(Turn),
    SetExercise(Exercise),
    Check(check::Change),
    /// Take an offer.
    Open(Box<Link>),
    /// The address has changed to this fragment.
    Visit(String),
    /// Point at a line's sum, or away from it.
    Point(Option<Line>),
    /// Close the problems and the addition.
    Dismiss,
}

impl Command {
    /// Whether it only moves through the construction, or points at it.
    pub fn is_playback(&self) -> bool {
        use Command::*;
        matches!(self, First | Back | Next | Last | BackPhase | NextPhase | TogglePlay | Pause | Tick)
            || matches!(self, Seek(_) | Drag(_) | Enter(_) | SetPace(_) | SetSpeed(_) | Point(_) | Dismiss)
    }
}
