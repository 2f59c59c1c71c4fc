use super::{
    Area, Aspects, Comparison, Names, Need, Phrase, PhraseKind, Quantity, Whose,
    grammar::{Form, Slots, form},
    quantity,
};
use crate::{Mistake, Seat, Tile};

pub(super) const LONGEST_ROW: usize = 10;
pub(super) const LARGEST_NUMBER: usize = 1000;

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
    /// The other condition does not hold.
    Not(Box<Condition>),
    /// A count compares so with a number.
    Count(Quantity, Comparison),
    /// Such face-up tiles, or with `None` those of any one colour, make this shape.
    Shape(Option<Whose>, Shape),
    /// The seat is this one.
    Seat(Seat),
    /// The seat made the last move.
    JustMoved,
    /// The seat moves next, and could only pass.
    NoMove,
    /// The last move put a tile in the area.
    LandedOn(Area),
    /// The last move was of the kind with this index.
    LastMoveWas(usize),
}

/// A figure that tiles can make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// So many on consecutive cells of a rank, file or diagonal.
    Row(u8),
    /// Two by two.
    Square,
    /// So many, each of which can be reached from any other through matching sides.
    Chain(u8),
    /// Such a chain with a tile in each of the two areas.
    Link(Area, Area),
}

fn counted(slots: &mut Slots, comparison: fn(u16) -> Comparison) -> Result<Condition, Mistake> {
    let comparison = comparison(slots.number("number", 0, LARGEST_NUMBER)?);
    Ok(Condition::Count(slots.phrase(quantity::FORMS)?, comparison))
}

pub(super) static FORMS: &[Form<Condition>] = &[
    form("no {tiles} tile {on}", "no enemy tile", |slots| Ok(Condition::NoTile(slots.whose(), slots.on()?))),
    form("some {tiles} tile {on}", "some own tile on goal", |slots| {
        Ok(Condition::SomeTile(slots.whose(), slots.on()?))
    }),
    form("every {tiles} tile {on}", "every own tile on goal", |slots| {
        Ok(Condition::EveryTile(slots.whose(), slots.on()?))
    }),
    form("{n} {alike} tiles in a row", "3 own tiles in a row", |slots| {
        let length = slots.number("row", 2, LONGEST_ROW)?;
        Ok(slots
            .alike()
            .map_or(Condition::Shape(None, Shape::Row(length)), |whose| Condition::TilesInRow(whose, length)))
    }),
    form("{n} forward arrows in a row", "3 forward arrows in a row", |slots| {
        slots.number("row", 2, LONGEST_ROW).map(Condition::ArrowsInRow)
    }),
    form("square of {alike} tiles", "square of same-colour tiles", |slots| {
        Ok(Condition::Shape(slots.alike(), Shape::Square))
    }),
    form("{n} {alike} tiles in a chain", "6 own tiles in a chain", |slots| {
        let size = slots.number("chain", 2, Tile::COUNT)?;
        Ok(Condition::Shape(slots.alike(), Shape::Chain(size)))
    }),
    form("chain of {alike} tiles from {area} to {area}", "chain of own tiles from near-edge to far-edge", |slots| {
        Ok(Condition::Shape(slots.alike(), Shape::Link(slots.area()?, slots.area()?)))
    }),
    form("no clash", "", |_| Ok(Condition::NoClash)),
    form("goals taken", "", |_| Ok(Condition::GoalsTaken)),
    form("score {n} or more", "score 10 or more", |slots| {
        slots.number("score", 1, LARGEST_NUMBER).map(Condition::ScoreAtLeast)
    }),
    form("no score", "", |_| Ok(Condition::NoScore)),
    form("ahead", "", |_| Ok(Condition::Ahead)),
    form("hand empty", "", |_| Ok(Condition::HandEmpty)),
    form("holding {whose} tile", "holding any tile", |slots| Ok(Condition::Holding(slots.whose()))),
    form("stock empty", "", |_| Ok(Condition::StockEmpty)),
    form("stock left", "", |_| Ok(Condition::StockLeft)),
    form("nothing to open", "", |_| Ok(Condition::NothingToOpen)),
    form("tiles to open", "", |_| Ok(Condition::TilesToOpen)),
    form("one side left", "", |_| Ok(Condition::OneSideLeft)),
    form("seat {n}", "seat 1", |slots| slots.seat().map(Condition::Seat)),
    form("just moved", "", |_| Ok(Condition::JustMoved)),
    form("after reply", "", |_| Ok(Condition::AfterReply)),
    form("no move", "", |_| Ok(Condition::NoMove)),
    form("landed on {area}", "landed on centre", |slots| slots.area().map(Condition::LandedOn)),
    form("last move was {move}", "last move was pass", |slots| slots.move_index().map(Condition::LastMoveWas)),
    form("first move", "", |_| Ok(Condition::FirstMove)),
    form("after first move", "", |_| Ok(Condition::AfterFirstMove)),
    form("first turn", "", |_| Ok(Condition::Count(Quantity::Turns, Comparison::Exactly(0)))),
    form("first round", "", |_| Ok(Condition::Count(Quantity::Rounds, Comparison::Exactly(0)))),
    form("{n} or more {count}", "20 or more turns", |slots| counted(slots, Comparison::AtLeast)),
    form("{n} or fewer {count}", "2 or fewer enemy tiles", |slots| counted(slots, Comparison::AtMost)),
    form("exactly {n} {count}", "exactly 2 matches", |slots| counted(slots, Comparison::Exactly)),
    form("multiple of {n} {count}", "multiple of 5 open notches", |slots| {
        let comparison = Comparison::MultipleOf(slots.number("number", 2, LARGEST_NUMBER)?);
        Ok(Condition::Count(slots.phrase(quantity::FORMS)?, comparison))
    }),
    form("no {count}", "no free cells", |slots| {
        Ok(Condition::Count(slots.phrase(quantity::FORMS)?, Comparison::Exactly(0)))
    }),
    form("not {condition}", "not ahead", |slots| {
        Ok(match slots.phrase(FORMS)? {
            Condition::Not(twice) => *twice,
            other => Condition::Not(Box::new(other)),
        })
    }),
];

impl Condition {
    /// `None` if the text is no condition at all.
    pub(crate) fn read(text: &str, file: &dyn Names) -> Option<Result<Self, Mistake>> {
        Phrase::read(PhraseKind::Condition, text).map(|phrase| phrase.build(FORMS, file))
    }

    /// What it depends on. [`Rules::reads_of`](crate::Rules::reads_of) adds what owners and scores depend on in a game.
    pub fn reads(&self) -> Aspects {
        let placed = Aspects::TILES | Aspects::PLACES;
        match self {
            Self::FirstMove | Self::AfterFirstMove => Aspects::TURN,
            Self::StockLeft | Self::StockEmpty => Aspects::STOCK,
            Self::TilesToOpen | Self::NothingToOpen | Self::GoalsTaken => Aspects::TILES | Aspects::RESULT,
            Self::HandEmpty => Aspects::HANDS | Aspects::SEAT,
            Self::Holding(whose) => Aspects::HANDS | whose.reads(),
            Self::Ahead | Self::NoScore | Self::ScoreAtLeast(_) => Aspects::SCORE | Aspects::SEAT,
            Self::NoClash => Aspects::CONTACTS,
            Self::OneSideLeft => Aspects::RESULT,
            Self::AfterReply | Self::JustMoved => Aspects::TURN | Aspects::SEAT,
            Self::NoTile(whose, area) | Self::SomeTile(whose, area) | Self::EveryTile(whose, area) => {
                Aspects::TILES | whose.reads() | area.reads()
            }
            Self::TilesInRow(whose, _) => placed | whose.reads(),
            Self::ArrowsInRow(_) => placed | Aspects::ARROWS | Aspects::SEAT,
            Self::Not(other) => other.reads(),
            Self::Count(quantity, _) => quantity.reads(),
            Self::Shape(whose, shape) => {
                let shape = match shape {
                    Shape::Row(_) | Shape::Square => placed,
                    Shape::Chain(_) => Aspects::CONTACTS,
                    Shape::Link(from, to) => Aspects::CONTACTS | from.reads() | to.reads(),
                };
                shape | whose.map_or(Aspects::COLOURS, Whose::reads)
            }
            Self::Seat(_) => Aspects::SEAT,
            // Whatever the moves read is read by them anyway, and the turn changes with every one.
            Self::NoMove => Aspects::TURN | Aspects::SEAT,
            Self::LandedOn(area) => Aspects::LAST_MOVE | area.reads(),
            Self::LastMoveWas(_) => Aspects::LAST_MOVE,
        }
    }

    pub(crate) fn needs(&self) -> Vec<Need> {
        match self {
            // With several seats, moves made while holding a tile could keep one turn going for ever.
            Self::Holding(whose) => [vec![Need::Solitude], whose.needs()].concat(),
            Self::NoTile(whose, _) | Self::SomeTile(whose, _) | Self::EveryTile(whose, _) => whose.needs(),
            Self::TilesInRow(whose, _) | Self::Shape(Some(whose), _) => whose.needs(),
            Self::Ahead => vec![Need::Rivals, Need::Score],
            Self::NoScore | Self::ScoreAtLeast(_) => vec![Need::Score],
            Self::OneSideLeft | Self::AfterReply => vec![Need::Rivals],
            Self::StockLeft | Self::StockEmpty => vec![Need::Stock],
            Self::GoalsTaken => vec![Need::Goal],
            Self::Not(other) => other.needs(),
            Self::Count(quantity, _) => quantity.needs(),
            Self::Seat(_) => vec![Need::Company],
            Self::JustMoved => vec![Need::Ending, Need::Company],
            Self::NoMove => vec![Need::Ending],
            Self::FirstMove | Self::AfterFirstMove | Self::TilesToOpen | Self::NothingToOpen => Vec::new(),
            Self::HandEmpty | Self::NoClash | Self::ArrowsInRow(_) | Self::Shape(None, _) => Vec::new(),
            Self::LandedOn(_) | Self::LastMoveWas(_) => Vec::new(),
        }
    }

    /// The condition without its `not`.
    pub(crate) fn affirmed(&self) -> &Self {
        if let Self::Not(other) = self { other } else { self }
    }

    /// Whether it is so, or not so, for `seat` throughout a game; `None` if that can change.
    pub fn is_fixed_for(&self, seat: Seat) -> Option<bool> {
        match self {
            Self::Seat(named) => Some(*named == seat),
            Self::Not(other) => other.is_fixed_for(seat).map(|holds| !holds),
            _ => None,
        }
    }
}
