model::choice! {
    /// What a diagnosis says. docs/reference/check.md explains each id, and the words are under `found-ID`.
    Finding, "found":
    NothingClose = "nothing-close",
    Construction = "construction",
    Renumbered = "renumbered",
    OnTrack = "on-track",
    OtherSquare = "other-square",
    Primes = "primes",
    Franklin = "franklin",
    SemiMagic = "semi-magic",
    Repeats = "repeats",
    InOrder = "in-order",
    OtherMethod = "other-method",
    OrderOne = "order-one",
    OrderTwo = "order-two",
    TooFew = "too-few",
    NeverFilled = "never-filled",
    EqualProducts = "equal-products",
    NearProducts = "near-products",
    Letters = "letters",
    WrongStep = "wrong-step",
    FromZero = "from-zero",
    WrongCount = "wrong-count",
    Departs = "departs",
    PhaseMissing = "phase-missing",
    WrongCell = "wrong-cell",
    Exchanged = "exchanged",
    Unfilled = "unfilled",
    PrintOffset = "print-offset",
    SameRows = "same-rows",
    WrongStart = "wrong-start",
    MissedWrap = "missed-wrap",
    NegativeModulo = "negative-modulo",
    Overwritten = "overwritten",
    Circling = "circling",
    NotZeroed = "not-zeroed",
    Corner = "corner",
    WrongDrop = "wrong-drop",
    EarlyDrop = "early-drop",
    WrongMove = "wrong-move",
    Lost = "lost",
    Stops = "stops",
    EvenOrder = "even-order",
    NotDoublyEven = "not-doubly-even",
    NoSwaps = "no-swaps",
    SwapCopies = "swap-copies",
    DiagonalTest = "diagonal-test",
    WrongComplement = "wrong-complement",
    QuadrantOrder = "quadrant-order",
    QuadrantOffset = "quadrant-offset",
    MiddleRow = "middle-row",
    BdForgotten = "bd-forgotten",
    WrongSwaps = "wrong-swaps"
}

impl Finding {
    /// Whether it only describes a square that is not magic. Running the program tells more.
    pub fn lacks_cause(self) -> bool {
        matches!(self, Self::NothingClose | Self::Departs | Self::SemiMagic | Self::Repeats | Self::InOrder)
    }
}
