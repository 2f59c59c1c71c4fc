use super::{Area, Whose};

/// Something that is or is not so for a seat in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// No move has been made.
    FirstMove,
    /// Some move has been made.
    AfterFirstMove,
    /// Some stock has a tile.
    StockLeft,
    /// No stock has a tile.
    StockEmpty,
    /// There is a face-down tile that some playing seat may open.
    TilesToOpen,
    /// There is none.
    NothingToOpen,
    /// The seat's hand is empty.
    HandEmpty,
    /// Such a tile is held. Moves with this condition are made while it is.
    Holding(Whose),
    /// The seat's side has a strictly better score than every other.
    Ahead,
    /// The seat's side has scored nothing.
    NoScore,
    /// The seat's side has at least this score.
    ScoreAtLeast(u16),
    /// No two tiles clash.
    NoClash,
    /// Every goal cell of every playing seat has a face-down tile on it.
    GoalsTaken,
    /// At most one seat, or one pair of partners, is still playing.
    OneSideLeft,
    /// The move just made was an opponent's.
    AfterReply,
    /// No such face-up tile stands in the area.
    NoTile(Whose, Area),
    /// Some such face-up tile stands in the area.
    SomeTile(Whose, Area),
    /// Every such face-up tile stands in the area.
    EveryTile(Whose, Area),
    /// So many such face-up tiles stand in a row.
    TilesInRow(Whose, u8),
    /// So many face-up tiles in a row point in the seat's forward direction.
    ArrowsInRow(u8),
}
