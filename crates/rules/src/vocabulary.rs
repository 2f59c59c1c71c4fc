//! The closed vocabulary in which every ruleset is written, as compiled into [`Rules`](crate::Rules).
//!
//! Bots, solvers and explanations read these values, and so never need to know which game they are looking at.

use serde::{Deserialize, Serialize};

pub use crate::ruleset::{DealtFacing, Outline, Part, Spread, Term};
use crate::{Cause, Cell, Cells, Line, Seat, ruleset::Paths};

/// A set of cells that may differ from seat to seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area(pub(crate) Box<[Cells; Seat::MAX]>);

impl Area {
    /// The cells as `seat` has them.
    #[inline]
    pub fn of(&self, seat: Seat) -> Cells {
        self.0[seat.index()]
    }

    pub(crate) fn by_seat(cells: impl FnMut(usize) -> Cells) -> Self {
        Self(Box::new(std::array::from_fn(cells)))
    }

    pub(crate) fn is_whole_board(&self) -> bool {
        self.0.iter().all(|&cells| cells == Cells::ALL)
    }
}

impl From<Cells> for Area {
    fn from(cells: Cells) -> Self {
        Self::by_seat(|_| cells)
    }
}

/// What a move does with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Turn up the top tile of the stock and hold it.
    Draw,
    /// Pick up a face-down tile and hold it.
    Open,
    /// Put the held tile on a free cell.
    Lay,
    /// Put the held tile in one's hand.
    Keep,
    /// Put the held tile out of play.
    Drop,
    /// Put a tile of one's hand on a free cell.
    LayFromHand,
    /// Lift a tile and put it on another free cell, in any direction.
    Transfer,
    /// Give a tile another direction on its own cell.
    Turn,
    /// A transfer that keeps the direction.
    Carry,
    /// Any distance in a straight line, over free cells.
    Slide,
    /// One cell, or one knight's move.
    Step,
    /// Over an own tile to the free cell beyond, once or several times.
    Jump,
    /// Off the board.
    Exit,
    /// Remove a tile.
    Take,
    /// Remove two tiles that match each other.
    TakePair,
    /// Do nothing.
    Pass,
}

impl Action {
    /// Whether the move puts a tile on a cell.
    pub const fn lands(self) -> bool {
        matches!(self, Self::Lay | Self::LayFromHand | Self::Transfer | Self::Turn) || self.keeps_facing()
    }

    /// Whether the move is written `B2-D4`.
    pub const fn keeps_facing(self) -> bool {
        matches!(self, Self::Carry | Self::Slide | Self::Step | Self::Jump)
    }

    /// Whether the move deals with the held tile.
    pub const fn uses_held(self) -> bool {
        matches!(self, Self::Lay | Self::Keep | Self::Drop)
    }

    /// Whether the move starts from a tile on the board.
    pub const fn has_source(self) -> bool {
        !matches!(self, Self::Draw | Self::LayFromHand | Self::Pass) && !self.uses_held()
    }
}

/// Which tiles are meant, from one seat's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Whose {
    /// Every tile.
    Any,
    /// The seat's own.
    Own,
    /// Those of seats other than the seat and its partner.
    Enemy,
    /// Enemy tiles, and tiles that belong to nobody.
    EnemyOrNeutral,
    /// Red and yellow.
    #[serde(rename = "set-1")]
    Set1,
    /// Green and blue.
    #[serde(rename = "set-2")]
    Set2,
    /// The red group.
    Red,
    /// The yellow group.
    Yellow,
    /// The green group.
    Green,
    /// The blue group.
    Blue,
}

/// What a tile must touch where it is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Landing {
    /// Anything: digits are not compared.
    Any,
    /// No clash.
    Clean,
    /// No clash, and at least one match.
    Joined,
    /// No clash, and a match with an own tile.
    JoinsOwn,
    /// No clash, and a match with an enemy tile.
    JoinsEnemy,
    /// No match.
    Unlike,
}

/// A further test that the tile to be moved must pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pick {
    /// It stands on the lowest rank that has such tiles.
    LowestRank,
    /// It shares a side with a face-up tile.
    BesideFaceUp,
    /// It matches one of the mover's own tiles.
    MatchingOwn,
}

/// The ways in which a tile may slide, step or jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Directions {
    /// All eight.
    All,
    /// Along ranks and files.
    Straight,
    /// Along diagonals.
    Diagonal,
    /// Straight or diagonally forward.
    Forward,
    /// As a knight in chess. Only a step can go so.
    Knight,
}

/// A direction as a seat sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Bearing {
    /// Away from the seat.
    Forward,
    /// To its right.
    Right,
    /// Toward it.
    Back,
    /// To its left.
    Left,
}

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

/// One kind of move that a ruleset allows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MoveRule {
    /// Its name in the file.
    pub name: String,
    /// What is done.
    pub action: Action,
    /// With which tiles.
    pub tiles: Whose,
    /// Where such a tile must stand.
    pub from: Area,
    /// What else must be true of it.
    pub pick: Option<Pick>,
    /// Where it may travel.
    pub area: Area,
    /// Where it may land; always within `area`.
    pub to: Area,
    /// Which ways it may slide, step or jump.
    pub directions: Directions,
    /// Which ways it may be made to point.
    pub facings: Vec<Bearing>,
    /// What it must touch.
    pub landing: Landing,
    /// The digit that it must show on any side that faces out of `area`.
    pub rim: Option<u8>,
    /// The conditions under which the move exists.
    pub when: Vec<Condition>,
    /// Indexes of earlier moves that come first: this one is legal only when none of them is.
    pub unless: Vec<usize>,
    /// What follows, in order.
    pub then: Vec<Effect>,
    /// What follows after that if the tile landed on the mover's goal.
    pub on_goal: Vec<Effect>,
    /// The one line along which each seat takes runs; empty for all four.
    pub lanes: Vec<Line>,
    /// The index of a move that the same seat may add to its turn, if it is then legal.
    pub followed_by: Option<usize>,
    pub(crate) paths: Paths,
}

impl MoveRule {
    /// The cells that a tile on `from` could reach by this move on some board, for `seat`.
    #[inline]
    pub fn reach(&self, seat: Seat, from: Cell) -> Cells {
        self.paths.reach(seat, from) & self.to.of(seat)
    }

    /// All its effects, on the goal or off it.
    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        self.then.iter().chain(&self.on_goal).copied()
    }
}

/// What happens to the seats for which an ending's conditions hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// They finish, sharing first place, and the others play on.
    Finishes,
    /// They win and the game ends. A patience is solved.
    #[serde(alias = "solved")]
    Wins,
    /// They lose and the game ends.
    Loses,
    /// The game ends, and the score decides.
    Ends,
}

/// One way in which a seat finishes or a game ends.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ending {
    /// Its name in the file.
    pub name: String,
    /// What must all be so.
    pub when: Vec<Condition>,
    /// What then happens.
    pub result: Verdict,
    /// How a result names it.
    pub cause: Cause,
    /// Only a move that is progress can bring it about, so other moves need not check it.
    pub(crate) needs_progress: bool,
}

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Count {
    /// Tiles taken or captured.
    Taken,
    /// Tiles moved off the board.
    Exits,
    /// Points given by effects.
    Points,
    /// Tiles in the hand.
    Hand,
    /// Own face-up tiles standing in the score's area.
    Tiles,
}

/// Which score is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Best {
    /// The higher.
    #[default]
    Most,
    /// The lower.
    Fewest,
}

/// How the seats that are still in the game at its end are ranked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scoring {
    /// What is counted.
    pub count: Count,
    /// Where tiles are counted.
    pub on: Area,
    /// Which way is better.
    pub best: Best,
    /// Whether a seat's new highest count is progress, which puts off a stall.
    pub progress: bool,
}
