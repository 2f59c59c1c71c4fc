//! A ruleset file as it is written, before anything but its shape is checked.
//!
//! The comments here are the descriptions in the JSON Schema, which editors show to whoever writes a file.

use indexmap::IndexMap;
use serde::{
    Deserialize, Deserializer,
    de::{self, IgnoredAny, IntoDeserializer},
};

use super::spanned::Spanned;
use crate::{
    Line,
    vocabulary::{
        Action, Award, Bearing, Best, Count, DealtFacing, Fate, Hands, Landing, Pairing, Pick, Place, Ranking, Way,
        Whose,
    },
};

pub(super) type Text = Spanned<String>;
pub(super) type Entries<T> = IndexMap<String, Spanned<T>>;

/// The rules of one Quadradomino game.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(title = "Quadradomino ruleset"))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct File {
    /// The version of this file format.
    #[serde(rename = "format")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<u8>", extend("const" = 1)))]
    _format: Option<IgnoredAny>,
    /// The game's name, in at most 80 characters.
    pub title: Option<Text>,
    /// Who invented it, in at most 80 characters.
    pub author: Option<Text>,
    /// What the game is about, in at most 400 characters. It stands above the rules.
    pub description: Option<Text>,
    /// Anything else that players should know, in at most 2,000 characters. It stands below the rules.
    pub notes: Option<Text>,
    /// The built-in ruleset that this one started from, such as "14+king". Players are shown what differs from it.
    pub based_on: Option<Text>,
    /// How many play: 1 for a patience, a number up to 8, or a range such as "2..8".
    pub seats: Spanned<SeatCount>,
    /// Where four seats sit.
    pub seating: Option<Spanned<Seating>>,
    /// The seats that play together, such as [[1, 3], [2, 4]]; or "all" if everyone wins or loses together.
    pub partners: Option<Spanned<Partners>>,
    /// How those who finish, and those who are put out, rank among themselves.
    pub ranking: Option<Spanned<Ranking>>,
    /// Each seat's colours or set, such as ["red", "yellow"]; "arrows" if a seat owns the tiles that point forward;
    /// or "coins" if it owns those that it lays or claims.
    pub owners: Option<Spanned<OneOrEach>>,
    /// What a seat does when it has no face-up tile of its own on the board. By default it stops, unless tiles are laid
    /// straight from a stock or owned by coins.
    pub without_tiles: Option<WithoutTiles>,
    /// The cells in play, such as "centre" or "B1..G8, E9". By default, the whole board.
    pub area: Option<Spanned<OneOrEach>>,
    /// The cells that a seat aims for. Other keys can then speak of "goal".
    pub goal: Option<Spanned<OneOrEach>>,
    /// The tiles that start on the board, in entries with any names.
    #[serde(default)]
    pub deal: Entries<DealEntry>,
    /// The name of a move that must be legal at the start, or the tiles are dealt again.
    pub deal_until: Option<Text>,
    /// For a patience: deal only what the solver can win.
    pub winnable: Option<Spanned<bool>>,
    /// For two sides without secrets: the deal can make up for the first move, so players are offered even deals.
    #[serde(default)]
    pub even_deals: bool,
    /// The tiles that start face-down beside the board.
    pub stock: Option<Spanned<Stock>>,
    /// Who may see a hand. By default, everyone.
    pub hands: Option<Spanned<Hands>>,
    /// Up to four numbers that each seat keeps, each with its name and what it starts at, such as { lives = 3 }.
    #[serde(default)]
    pub counters: Entries<usize>,
    /// The steps of a turn, in order, such as ["must step", "may lay"]. By default a turn is one move of any kind.
    #[serde(default)]
    pub turn: Vec<Text>,
    /// The kinds of move, in entries with any names.
    pub moves: Entries<MoveEntry>,
    /// What ranks the seats when nobody wins outright.
    pub score: Option<Spanned<Score>>,
    /// The turns for each seat without progress after which the game stalls. By default, 50.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 500)))]
    pub stall_after: Option<Spanned<usize>>,
    /// What decides, in order, between sides that would share a place, such as ["most own tiles", "just moved"].
    #[serde(default)]
    pub tie_breaks: Vec<Text>,
    /// The endings, in entries with any names. They are checked in order after every move.
    #[serde(default)]
    pub ends: Entries<EndEntry>,
    /// How the game is played over several deals.
    #[serde(rename = "match")]
    pub match_play: Option<Spanned<MatchEntry>>,
    /// Named changes to this file, each with any of its keys.
    #[serde(rename = "variants")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<IndexMap<String, super::Variant>>"))]
    _variants: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "seats")]
pub(super) enum SeatCount {
    Exactly(#[cfg_attr(feature = "schema", schemars(range(min = 1, max = 8)))] usize),
    Range(String),
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "partners")]
pub(super) enum Partners {
    Teams(Vec<Vec<usize>>),
    All(String),
}

/// One text for all seats, or a list with a text for each seat.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "texts")]
pub(super) enum OneOrEach {
    One(String),
    Each(Vec<String>),
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Seating {
    /// South, east, north and west.
    #[default]
    Sides,
    /// South-west, south-east, north-east and north-west.
    Quarters,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum WithoutTiles {
    /// It takes no more turns, and keeps its score.
    Stops,
    /// It goes on taking turns.
    PlaysOn,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct DealEntry {
    /// The tiles to shuffle and deal from: all, set-1, set-2, red, yellow, green, blue, or names such as R1312.
    pub tiles: Option<Text>,
    /// In place of `tiles`: the tile for each cell, row by row from the north-west.
    pub layout: Option<Spanned<Vec<String>>>,
    /// The cells to fill.
    pub cells: Text,
    /// How the tiles lie.
    pub facing: DealtFacing,
    /// Whether they start with crowns.
    pub crowned: Option<Spanned<bool>>,
    /// The seat whose coins they start with.
    pub claimed_by: Option<Spanned<usize>>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Stock {
    /// One stock for all, as shuffled layers from the top, such as ["all"] or ["set-1", "set-2"].
    pub shared: Option<Vec<Text>>,
    /// In place of `shared`: the tiles of each seat's own stock.
    pub each: Option<Spanned<Vec<Text>>>,
    /// How many tiles each seat takes from the stock before the first move.
    pub hand: Option<Spanned<usize>>,
    /// Whether a seat draws up to that many again at the end of each of its turns.
    pub refill: Option<Spanned<bool>>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct MoveEntry {
    /// What is done.
    #[serde(rename = "do")]
    pub action: Action,
    /// What players call this move, in at most 80 characters.
    pub title: Option<Text>,
    /// With which tiles. By default, any.
    pub tiles: Option<Spanned<Whose>>,
    /// Where the tile must stand.
    pub from: Option<Spanned<OneOrEach>>,
    /// What else must be true of the tile.
    pub pick: Option<Spanned<Pick>>,
    /// Conditions that the tile must meet where it stands, as "this tile".
    #[serde(default)]
    pub having: Vec<Text>,
    /// The cells in play for this move, in place of the file's own `area`.
    pub area: Option<Spanned<OneOrEach>>,
    /// Where in the area the tile may land.
    pub to: Option<Spanned<OneOrEach>>,
    /// What else must be true of the cell on which it lands.
    pub place: Option<Spanned<Place>>,
    /// The most cells that a slide may go, or the most jumps in one move. For another move, how far `place` looks.
    pub range: Option<Spanned<Amount>>,
    /// Exactly how many cells a slide goes.
    pub distance: Option<Spanned<Amount>>,
    /// The tiles that a jump or a slide may go over. By default, the mover's own for a jump and none for a slide.
    pub over: Option<Spanned<Whose>>,
    /// The tile must land on such a tile, and takes it.
    pub onto: Option<Spanned<Whose>>,
    /// The tile may land on such a tile and take it, as well as on a free cell.
    pub may_take: Option<Spanned<Whose>>,
    /// What makes two tiles a pair. By default, they touch and match.
    pub pair: Option<Spanned<Pairing>>,
    /// Which ways a slide, step or jump may go; by default, all. For another move, the ways in which `place` looks.
    #[cfg_attr(feature = "schema", schemars(with = "Option<WaysAsWritten>"))]
    pub directions: Option<Spanned<Ways>>,
    /// Which ways the tile may be made to point. By default, all four.
    pub facing: Option<Spanned<Vec<Bearing>>>,
    /// What the tile must touch where it lands.
    pub landing: Option<Spanned<Landing>>,
    /// The digit that the tile must show on every side that faces out of the area.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 3)))]
    pub rim: Option<Spanned<u8>>,
    /// Conditions that must all hold for the move to exist.
    #[serde(default)]
    pub when: Vec<Text>,
    /// Conditions that must all hold once the move and its effects are made.
    #[serde(default)]
    pub provided: Vec<Text>,
    /// The names of moves that come first: this one is legal only when none of them is.
    #[serde(default)]
    pub unless: Vec<Text>,
    /// What follows the move, in order.
    #[serde(default)]
    pub then: Vec<Text>,
    /// What follows after that if the tile landed on the mover's goal.
    #[serde(default)]
    pub on_goal: Vec<Text>,
    /// For each seat, the one line along which it takes runs.
    pub lanes: Option<Spanned<Vec<Line>>>,
    /// The name of a move that the seat may add to the same turn.
    pub followed_by: Option<Text>,
    /// The steps that follow this move in the same turn, such as ["must jump again while possible with the same tile"].
    #[serde(default)]
    pub next: Vec<Text>,
}

/// A number from 1 to 9, or for a slide a count such as "front digit".
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "u8")]
pub(super) enum Amount {
    Number(#[cfg_attr(feature = "schema", schemars(range(min = 1, max = 9)))] u8),
    Count(String),
}

/// One word for directions, or a list of them. An untagged enum would lose what is wrong with a misspelt word.
#[derive(Clone)]
pub(super) struct Ways(pub Vec<Way>);

#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[schemars(untagged, rename = "Ways")]
#[expect(dead_code, reason = "it only describes `Ways` in the schema")]
enum WaysAsWritten {
    One(Way),
    Several(Vec<Way>),
}

impl<'de> Deserialize<'de> for Ways {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct OneOrSeveral;

        impl<'de> de::Visitor<'de> for OneOrSeveral {
            type Value = Vec<Way>;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a string")
            }

            fn visit_str<E: de::Error>(self, word: &str) -> Result<Vec<Way>, E> {
                Way::deserialize(word.into_deserializer()).map(|way| vec![way])
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, words: A) -> Result<Vec<Way>, A::Error> {
                Vec::deserialize(de::value::SeqAccessDeserializer::new(words))
            }
        }
        deserializer.deserialize_any(OneOrSeveral).map(Self)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    /// What is counted.
    pub count: Count,
    /// Where tiles are counted. By default, everywhere.
    pub on: Option<Spanned<OneOrEach>>,
    /// Which score is better. By default, the most.
    #[serde(default)]
    pub best: Best,
    /// Whether a seat's new highest score is progress, which puts off a stall.
    #[serde(default)]
    pub progress: bool,
    /// The score with which each seat starts, such as [0, 2].
    pub start: Option<Spanned<Vec<usize>>>,
    /// A count that is added to the score, such as "largest group of own tiles".
    pub plus: Option<Text>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct EndEntry {
    /// Conditions that must all hold for some seat.
    pub when: Spanned<Vec<Text>>,
    /// What then happens to that seat.
    pub result: Fate,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct MatchEntry {
    /// The number of deals.
    pub deals: Option<Spanned<usize>>,
    /// In place of `deals`: the total that ends the match.
    pub total: Option<Spanned<usize>>,
    /// Whether a match goes on past its total until everyone has led equally often.
    #[serde(default)]
    pub equal_leads: bool,
    /// What a deal adds to a side's total. By default, a point for a win.
    pub score: Option<Spanned<Vec<Award>>>,
}
