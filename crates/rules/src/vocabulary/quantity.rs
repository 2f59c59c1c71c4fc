use super::{
    Area, Aspects, Need, Selector, Whose,
    grammar::{Form, form},
};

/// Something that can be counted for a seat in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// Such face-up tiles in the area.
    Tiles(Whose, Area),
    /// The face-down tiles in the area.
    FaceDown(Area),
    /// The empty cells in both the area and the seat's playing area.
    FreeCells(Area),
    /// The pairs of tiles that clash.
    Clashes,
    /// The sum of the digits that face free cells of the seat's playing area.
    OpenNotches,
    /// The tiles in the seat's hand.
    Hand,
    /// The tiles in the stock that the seat draws from.
    Stock,
    /// The score of the seat's side.
    Points,
    /// How much better that score is than the best rival's, or 0.
    Lead,
    /// The turns that all seats have played. An extra turn is not counted.
    Turns,
    /// Those turns, divided by the number of seats.
    Rounds,
    /// The extra turns that the seat to move has had in a row.
    ExtraTurns,
    /// The tiles that the last move took.
    Taken,
    /// The sides by which the last move's tile matched as it landed.
    Matches,
    /// Tiles that now stand so to the one that the last move landed.
    Selected(Selector),
}

pub(super) const FORMS: &[Form<Quantity>] = &[
    form("{tiles} tiles {on}", "own tiles on goal", |slots| Ok(Quantity::Tiles(slots.whose(), slots.on()?))),
    form("face-down tiles {on}", "face-down tiles", |slots| slots.on().map(Quantity::FaceDown)),
    form("free cells {on}", "free cells", |slots| slots.on().map(Quantity::FreeCells)),
    form("clashes", "", |_| Ok(Quantity::Clashes)),
    form("open notches", "", |_| Ok(Quantity::OpenNotches)),
    form("tiles in hand", "", |_| Ok(Quantity::Hand)),
    form("tiles in stock", "", |_| Ok(Quantity::Stock)),
    form("points", "", |_| Ok(Quantity::Points)),
    form("points ahead", "", |_| Ok(Quantity::Lead)),
    form("turns", "", |_| Ok(Quantity::Turns)),
    form("rounds", "", |_| Ok(Quantity::Rounds)),
    form("extra turns", "", |_| Ok(Quantity::ExtraTurns)),
    form("tiles taken", "", |_| Ok(Quantity::Taken)),
    form("matches", "", |_| Ok(Quantity::Matches)),
    form("{which} {tiles} tiles", "touched enemy tiles", |slots| {
        Ok(Quantity::Selected(Selector { relation: slots.relation()?, whose: slots.whose() }))
    }),
];

impl Quantity {
    /// What it depends on.
    pub fn reads(&self) -> Aspects {
        match self {
            Self::Tiles(whose, area) => Aspects::TILES | whose.reads() | area.reads(),
            Self::FaceDown(area) => Aspects::TILES | area.reads(),
            Self::FreeCells(area) => Aspects::TILES | Aspects::PLACES | area.reads(),
            Self::Clashes | Self::OpenNotches => Aspects::CONTACTS,
            Self::Hand => Aspects::HANDS | Aspects::SEAT,
            Self::Stock => Aspects::STOCK,
            Self::Points | Self::Lead => Aspects::SCORE | Aspects::SEAT,
            Self::Turns | Self::Rounds | Self::ExtraTurns => Aspects::TURN_COUNT,
            Self::Taken => Aspects::LAST_MOVE,
            Self::Matches => Aspects::LAST_MOVE | Aspects::DIGITS,
            Self::Selected(selector) => Aspects::LAST_MOVE | selector.reads(),
        }
    }

    pub(super) fn needs(&self) -> Vec<Need> {
        match self {
            Self::Tiles(whose, _) => whose.needs(),
            Self::Stock => vec![Need::Stock],
            Self::Points => vec![Need::Score],
            Self::Lead => vec![Need::Rivals, Need::Score],
            Self::ExtraTurns => vec![Need::Company],
            Self::Selected(selector) => selector.needs(),
            Self::FaceDown(_) | Self::FreeCells(_) | Self::Clashes | Self::OpenNotches | Self::Hand => Vec::new(),
            Self::Turns | Self::Rounds | Self::Taken | Self::Matches => Vec::new(),
        }
    }
}

/// How a count is compared with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Comparison {
    /// That number or more.
    AtLeast(u16),
    /// That number or fewer.
    AtMost(u16),
    /// Just that number.
    Exactly(u16),
    /// A multiple of that number, which is not 0.
    MultipleOf(u16),
}

impl Comparison {
    /// The number compared with.
    pub const fn number(self) -> u16 {
        let (Self::AtLeast(number) | Self::AtMost(number) | Self::Exactly(number) | Self::MultipleOf(number)) = self;
        number
    }

    /// How far `count` is from passing.
    #[inline]
    pub(crate) fn shortfall(self, count: u32) -> u32 {
        match self {
            Self::AtLeast(least) => u32::from(least).saturating_sub(count),
            Self::AtMost(most) => count.saturating_sub(most.into()),
            Self::Exactly(number) => count.abs_diff(number.into()),
            Self::MultipleOf(number) => (!count.is_multiple_of(number.into())).into(),
        }
    }
}
