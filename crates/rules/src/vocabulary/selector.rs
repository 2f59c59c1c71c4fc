//! Picking out tiles by how they stand to "this tile", and what can be done to them.

use serde::{Deserialize, Serialize};

use super::{
    Area, Aspects, Comparison, Directions, Need, Whose,
    grammar::{Form, Slots, form},
};
use crate::Mistake;

/// How tiles stand to this tile: the one that has just landed or been chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Relation {
    /// They share a side with it, and match it.
    Matched,
    /// They share a side with it, and clash with it.
    Clashing,
    /// They are its neighbours.
    Touched,
    /// They share a side with it, and show it a lower digit than it shows them.
    Lower,
    /// They share a side with it, and show it a higher digit than it shows them.
    Higher,
    /// A chain of matches among such tiles leads to it.
    Chained,
    /// They fill a line between it and one of the mover's tiles.
    Flanked,
    /// They are its neighbours, and have no free cell beside them.
    Surrounded,
    /// They make up a group that is beside it and has no free cell beside any of its tiles.
    Enclosed,
    /// Only free cells lie on the line between them and it.
    Visible,
    /// It went over them.
    Jumped,
    /// It is the tile itself.
    This,
    /// They make an unbroken line through it.
    Line,
    /// They are joined to it through neighbours among such tiles.
    Group,
    /// They are joined to it through matching sides among such tiles.
    Chain,
    /// It is the tile that landed, was revealed or was chosen before it.
    Previous,
    /// They stand anywhere.
    Anywhere,
}

impl Relation {
    /// Those that are written as one word before the tiles. None of them selects this tile itself.
    pub(super) const ADJECTIVES: [Self; 11] = [
        Self::Matched,
        Self::Clashing,
        Self::Touched,
        Self::Lower,
        Self::Higher,
        Self::Chained,
        Self::Flanked,
        Self::Surrounded,
        Self::Enclosed,
        Self::Visible,
        Self::Jumped,
    ];

    /// The directions in which it looks unless others are named.
    pub const fn usual_directions(self) -> Directions {
        match self {
            Self::Flanked | Self::Visible | Self::Jumped | Self::Line => Directions::ALL,
            _ => Directions::STRAIGHT,
        }
    }
}

/// Face-up tiles, picked out by how they stand to this tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selector {
    /// How they stand to it.
    pub relation: Relation,
    /// Which tiles count.
    pub whose: Whose,
    /// They must also have the colour of this tile.
    pub is_same_colour: bool,
    /// The directions in which they are looked for.
    pub directions: Directions,
    /// The length of a flanked line or of the line through it, the distance to a visible tile, or else their number.
    pub length: Option<Comparison>,
    /// It still selects when an earlier effect has taken this tile or turned it over, as `capture` does.
    pub(crate) outlasts_tile: bool,
}

impl Selector {
    /// Such tiles in the usual directions, however many they are.
    pub const fn new(relation: Relation, whose: Whose) -> Self {
        let directions = relation.usual_directions();
        Self { relation, whose, is_same_colour: false, directions, length: None, outlasts_tile: false }
    }

    /// Whether it names no directions, length or colour of its own.
    pub fn is_usual(self) -> bool {
        Self { outlasts_tile: false, ..self } == Self::new(self.relation, self.whose)
    }

    pub(crate) fn reads(self) -> Aspects {
        let relation = match self.relation {
            Relation::Matched | Relation::Clashing | Relation::Lower | Relation::Higher => Aspects::DIGITS,
            Relation::Chained | Relation::Chain => Aspects::DIGITS,
            Relation::Flanked => Whose::Own.reads(),
            Relation::Previous => Aspects::PREVIOUS_TILE,
            Relation::Touched | Relation::Surrounded | Relation::Enclosed | Relation::Visible => Aspects::empty(),
            Relation::Jumped | Relation::This | Relation::Line | Relation::Group | Relation::Anywhere => {
                Aspects::empty()
            }
        };
        let colour = if self.is_same_colour { Aspects::COLOURS } else { Aspects::empty() };
        relation | colour | self.directions.reads() | self.whose.reads() | Aspects::TILES | Aspects::PLACES
    }

    pub(super) fn needs(self) -> Vec<Need> {
        let relation = (self.relation == Relation::Flanked).then_some(Need::Owners);
        self.whose.needs().into_iter().chain(relation).collect()
    }
}

impl Directions {
    pub(super) const fn reads(self) -> Aspects {
        let of_seat = if self.suits_every_seat() { Aspects::empty() } else { Aspects::SEAT };
        if self.has_arrow() { of_seat.union(Aspects::ARROWS) } else { of_seat }
    }
}

/// A selector, and the area in which its tiles must stand if that is not the whole board.
pub(super) type Selected = (Selector, Option<Area>);

fn alike(slots: &mut Slots, relation: Relation) -> Selector {
    let whose = slots.alike();
    Selector { is_same_colour: whose.is_none(), ..Selector::new(relation, whose.unwrap_or(Whose::Any)) }
}

fn narrowed(slots: &mut Slots, selector: Selector) -> Result<Selected, Mistake> {
    let directions = match selector.relation {
        Relation::Line | Relation::Chained => slots.lines(selector.directions)?,
        _ => slots.directions(selector.directions),
    };
    Ok((Selector { directions, length: slots.length()?, ..selector }, None))
}

fn area(slots: &mut Slots) -> Result<Option<Area>, Mistake> {
    Ok(Some(slots.on()?).filter(|area| !area.is_whole_board()))
}

pub(super) static FORMS: &[Form<Selected>] = &[
    form("this tile", "", |_| Ok((Selector::new(Relation::This, Whose::Any), None))),
    form("previous {alike} tile", "previous tile", |slots| Ok((alike(slots, Relation::Previous), None))),
    form("{which} {alike} tiles {ways} {length} {on}", "touched enemy tiles", |slots| {
        let relation = slots.word()?;
        let selector = alike(slots, relation);
        Ok((narrowed(slots, selector)?.0, area(slots)?))
    }),
    form("{alike} tiles in its {way} line {length}", "own tiles in its line", |slots| {
        let selector = alike(slots, Relation::Line);
        narrowed(slots, selector)
    }),
    form("{alike} tiles in its group {length} {ways}", "own tiles in its group", |slots| {
        let selector = alike(slots, Relation::Group);
        let length = slots.length()?;
        Ok((Selector { length, directions: slots.lines(selector.directions)?, ..selector }, None))
    }),
    form("{alike} tiles in its chain {length}", "own tiles in its chain", |slots| {
        let selector = alike(slots, Relation::Chain);
        Ok((Selector { length: slots.length()?, ..selector }, None))
    }),
    form("all {tiles} tiles {on}", "all enemy tiles on goal", |slots| {
        let selector = Selector::new(Relation::Anywhere, slots.whose());
        Ok((selector, area(slots)?))
    }),
];

/// What is done to selected tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// They are taken.
    Capture,
    /// They are taken into the mover's hand.
    Keep,
    /// They leave the game, and count for nobody.
    Remove,
    /// They are turned face-down.
    TurnDown,
    /// They are turned to point away from the mover.
    TurnForward,
    /// They are given a quarter of a turn clockwise.
    TurnRight,
    /// They are given a quarter of a turn anticlockwise.
    TurnLeft,
    /// They are given half a turn.
    TurnRound,
    /// They become the mover's, which a coin shows.
    Claim,
    /// They get a crown.
    Crown,
    /// They lose their crowns.
    Uncrown,
}

impl Verb {
    /// What it can change.
    pub const fn changes(self) -> Aspects {
        match self {
            Self::Capture => Aspects::TILES.union(Aspects::SCORE),
            Self::Keep => Aspects::TILES.union(Aspects::SCORE).union(Aspects::HANDS),
            Self::Remove | Self::TurnDown => Aspects::TILES,
            Self::TurnForward | Self::TurnRight | Self::TurnLeft | Self::TurnRound => Aspects::TURNING,
            Self::Claim => Aspects::MARKS.union(Aspects::OWNERS),
            Self::Crown | Self::Uncrown => Aspects::MARKS,
        }
    }
}
