//! Tiles, amounts and directions, each in the grammatical form that its sentence needs.

use quadradomino_rules::{
    Tiles,
    vocabulary::{Comparison, Directions, Whose},
};

use crate::teller::{Teller, kebab, say};

/// Something that can be counted one by one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Noun {
    Tile(Whose),
    TileOfOneColour,
    TileOfItsColour,
    FaceUpTile,
    FaceDownTile,
    FreeCell,
    Clash,
    Match,
}

/// The part that a noun plays in a sentence. Each language says which of its forms that takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// "one of your tiles"
    One,
    /// "the enemy tiles"
    All,
    /// "for each *enemy tile*"
    Each,
    /// "the number of *enemy tiles*"
    Of,
    /// "at least 3 *enemy tiles*"
    After(Amount),
}

/// How many of something there are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    None,
    Some,
    AtLeast(u16),
    AtMost(u16),
    Exactly(u16),
    /// The bare number.
    Just(u16),
    /// The bare number, after "of".
    Of(u16),
}

impl Amount {
    /// The amount that passes a comparison, or that fails it; `None` if no amount says that.
    pub fn of(comparison: Comparison, holds: bool) -> Option<Self> {
        Some(match (comparison, holds) {
            (Comparison::Exactly(0) | Comparison::AtMost(0), true) | (Comparison::AtLeast(1), false) => Self::None,
            (Comparison::Exactly(0) | Comparison::AtMost(0), false) | (Comparison::AtLeast(1), true) => Self::Some,
            (Comparison::AtLeast(0) | Comparison::MultipleOf(_), _) | (Comparison::Exactly(_), false) => return None,
            (Comparison::AtLeast(number), true) => Self::AtLeast(number),
            (Comparison::AtLeast(number), false) => Self::AtMost(number - 1),
            (Comparison::AtMost(number), true) => Self::AtMost(number),
            (Comparison::AtMost(number), false) => Self::AtLeast(number + 1),
            (Comparison::Exactly(number), true) => Self::Exactly(number),
        })
    }

    /// Its name in messages, and its number.
    pub fn parts(self) -> (&'static str, u16) {
        match self {
            Self::None => ("none", 0),
            Self::Some => ("some", 1),
            Self::AtLeast(number) => ("at-least", number),
            Self::AtMost(number) => ("at-most", number),
            Self::Exactly(number) => ("exactly", number),
            Self::Just(number) => ("just", number),
            Self::Of(number) => ("of-number", number),
        }
    }
}

impl Noun {
    /// Such tiles, or with `None` those of any one colour.
    pub fn alike(whose: Option<Whose>) -> Self {
        whose.map_or(Self::TileOfOneColour, Self::Tile)
    }

    fn key(self) -> String {
        match self {
            Self::Tile(whose) => kebab(whose.split().0),
            Self::TileOfOneColour => "one-colour".into(),
            Self::TileOfItsColour => "its-colour".into(),
            Self::FaceUpTile => "face-up".into(),
            Self::FaceDownTile => "face-down".into(),
            Self::FreeCell => "free-cell".into(),
            Self::Clash => "clash".into(),
            Self::Match => "match".into(),
        }
    }
}

impl Teller<'_> {
    /// The language's own name for the form that a noun takes in this role.
    pub fn form(self, role: Role) -> String {
        let (role, number) = match role {
            Role::One => ("a", 1),
            Role::All => ("the", 0),
            Role::Each => ("each", 1),
            Role::Of => ("of", 0),
            Role::After(amount) => amount.parts(),
        };
        say!(self, "grammar.form", role, number)
    }

    pub fn gender(self, noun: Noun) -> String {
        say!(self, "grammar.gender", noun = noun.key())
    }

    pub fn noun(self, noun: Noun, role: Role) -> String {
        let crown = if let Noun::Tile(whose) = noun { whose.split().1 } else { None };
        say!(self, format!("noun.{}", noun.key()), form = self.form(role), crown)
    }

    pub fn whose(self, whose: Whose, role: Role) -> String {
        self.noun(Noun::Tile(whose), role)
    }

    /// Puts the amount before `things`, which are such nouns in the form that follows it.
    pub fn amount(self, amount: Amount, noun: Noun, things: &str) -> String {
        let (bound, number) = amount.parts();
        say!(self, format!("amount.{bound}"), number, things, gender = self.gender(noun))
    }

    pub fn counted(self, amount: Amount, noun: Noun) -> String {
        self.amount(amount, noun, &self.noun(noun, Role::After(amount)))
    }

    /// "at least 3", with no noun.
    pub fn bound(self, comparison: Comparison, holds: bool) -> String {
        let (key, number) = match (Amount::of(comparison, holds), comparison) {
            (Some(amount), _) => amount.parts(),
            (None, Comparison::MultipleOf(number)) => (if holds { "multiple" } else { "no-multiple" }, number),
            (None, Comparison::Exactly(number)) => ("other-than", number),
            (None, _) => (if holds { "at-least" } else { "below" }, 0),
        };
        say!(self, format!("bound.{key}"), number)
    }

    /// Whole sets and colours by name, and other tiles one by one.
    pub fn tiles(self, mut tiles: Tiles) -> String {
        let mut parts = Vec::new();
        for (name, set) in Tiles::NAMED {
            if (set - tiles).is_empty() {
                tiles -= set;
                parts.push(say!(self, format!("noun.{name}"), form = self.form(Role::All)));
            }
        }
        parts.extend(tiles.into_iter().map(|tile| tile.to_string()));
        if parts.is_empty() { self.word("no-tiles") } else { self.list(parts, "and") }
    }

    /// "diagonally forward or sideways"
    pub fn ways(self, directions: Directions) -> String {
        self.list(directions.ways().into_iter().map(|way| self.word(&format!("way.{}", kebab(way)))), "or")
    }

    /// The directions as those in which a line runs.
    pub fn along(self, directions: Directions) -> String {
        if directions == Directions::ALL { self.word("along-any-line") } else { self.ways(directions) }
    }
}
