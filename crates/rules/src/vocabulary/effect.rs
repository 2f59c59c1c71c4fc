use super::Whose;

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Such tiles that the landing matches are taken.
    Capture(Whose),
    /// Enemy tiles that show the landing tile a lower digit than it shows them are taken.
    CaptureLower,
    /// The tiles that the landing matches are turned face-down.
    TurnMatchesDown,
    /// The landing tile is turned face-down.
    TurnDown,
    /// Face-down tiles in runs of this length or more are taken, in the seat's lane if the move has lanes.
    TakeRuns(u8),
    /// Each rank and file of the move's area that is full and points one way is taken.
    ClearLines,
    /// The tile just taken goes to the mover's hand.
    Keep,
    /// The mover gets points.
    Score(u16),
    /// The mover gets a point for each notch that the landing tile matches.
    ScoreDigits,
    /// The mover's side wins at once.
    Win,
    /// The mover is put out.
    PutOut,
}
