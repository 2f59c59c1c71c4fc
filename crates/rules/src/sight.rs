//! A position as one seat, or a spectator, may see it.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::{Cell, GameResult, Group, Move, Position, Rules, Seat, Spot, State, Tile, Tiles, state::Tokens};

/// A [`State`] for one viewer, written in the same way. Where hands are secret it has room for just one of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sight {
    /// The seat to move, unless the game is over.
    seat: Option<Seat>,
    /// Every legal move once, if the viewer may see the hand of the seat to move.
    legal: Vec<Move>,
    /// The tile just drawn or opened, or its back.
    held: Option<Glimpse>,
    /// The occupied cells.
    board: BTreeMap<Cell, Spot>,
    /// One hand a seat, of tiles or backs.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Vec<Glimpse>>"))]
    hands: Hands,
    #[serde(flatten)]
    tokens: Tokens,
    /// The result, once the game is over.
    result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Tile | `?${Group}`"))]
enum Glimpse {
    Face(Tile),
    Back(Group),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Hands {
    Open(Vec<Tiles>),
    /// The backs are counted by colour, so their order says nothing.
    Secret {
        own: Option<(Seat, Tiles)>,
        backs: Vec<[usize; 4]>,
    },
}

impl Serialize for Glimpse {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Face(tile) => tile.serialize(serializer),
            Self::Back(group) => serializer.collect_str(&format_args!("?{}", group.letter())),
        }
    }
}

impl Serialize for Hands {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (own, backs) = match self {
            Self::Open(hands) => return hands.serialize(serializer),
            Self::Secret { own, backs } => (own, backs),
        };
        let hand = |(index, counts): (usize, &[usize; 4])| -> Vec<Glimpse> {
            match own.filter(|(seat, _)| seat.index() == index) {
                Some((_, tiles)) => tiles.into_iter().map(Glimpse::Face).collect(),
                None => Group::ALL.into_iter().flat_map(|it| vec![Glimpse::Back(it); counts[it.index()]]).collect(),
            }
        };
        serializer.collect_seq(backs.iter().enumerate().map(hand))
    }
}

impl Sight {
    /// What `viewer`, or with `None` a spectator, may see. At the end of a game all hands are shown.
    pub fn of(position: &Position, rules: &Rules, viewer: Option<Seat>) -> Self {
        let open = Self::from(State::of(position, rules));
        if !rules.has_secret_hands() || open.result.is_some() {
            return open;
        }
        let backs = |seat| Group::ALL.map(|group| (position.hand(seat) & group.into()).len());
        let hands = Hands::Secret {
            own: viewer.map(|seat| (seat, position.hand(seat))),
            backs: position.seats().into_iter().map(backs).collect(),
        };
        if viewer == Some(position.seat()) {
            return Self { hands, ..open };
        }
        Self { hands, legal: Vec::new(), held: position.held().map(|tile| Glimpse::Back(tile.group())), ..open }
    }

    /// The same with no move on offer, for looking back at.
    #[must_use]
    pub fn without_moves(self) -> Self {
        Self { legal: Vec::new(), ..self }
    }

    /// The same, of a game that something outside its rules has ended or decided.
    #[must_use]
    pub fn ended(self, result: GameResult) -> Self {
        Self { seat: None, result: Some(result), ..self.without_moves() }
    }
}

/// With every hand shown.
impl From<State> for Sight {
    fn from(State { seat, legal, held, board, hands, tokens, result }: State) -> Self {
        Self { seat, legal, held: held.map(Glimpse::Face), board, hands: Hands::Open(hands), tokens, result }
    }
}

#[doc(hidden)]
impl Rules {
    /// Whether a score gives away something of its owner's secret hand.
    pub fn has_secret_scores(&self) -> bool {
        self.has_secret_hands()
            && self.scoring().is_some_and(|scoring| scoring.count == crate::vocabulary::Count::Notches)
    }
}
