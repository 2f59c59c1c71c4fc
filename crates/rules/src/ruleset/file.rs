//! A ruleset file as it is written, before anything but its shape is checked.
//!
//! The comments here are the descriptions in the JSON Schema, which editors show to whoever writes a file.

use indexmap::IndexMap;
use serde::{Deserialize, de::IgnoredAny};

use super::spanned::Spanned;
use crate::{
    Line,
    vocabulary::{
        Action, Award, Bearing, Best, Count, DealtFacing, Directions, Fate, Hands, Landing, Pairing, Pick, Place,
        Ranking, Whose,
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
    /// Each seat's colours or set, such as ["red", "yellow"]; or "arrows" if a seat owns the tiles that point forward.
    pub owners: Option<Spanned<OneOrEach>>,
    /// What a seat does when it has no face-up tile of its own on the board.
    #[serde(default)]
    pub without_tiles: WithoutTiles,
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
    /// The kinds of move, in entries with any names.
    pub moves: Entries<MoveEntry>,
    /// What ranks the seats when nobody wins outright.
    pub score: Option<Spanned<Score>>,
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

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum WithoutTiles {
    /// It takes no more turns, and keeps its score.
    #[default]
    Stops,
    /// It goes on taking turns.
    PlaysOn,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct DealEntry {
    /// The tiles to shuffle and deal from: all, set-1, set-2, red, yellow, green, blue, or names such as R1312.
    pub tiles: Option<Text>,
    /// In place of `tiles`: the tile for each cell, row by row from the north-west.
    pub layout: Option<Spanned<Vec<String>>>,
    /// The cells to fill.
    pub cells: Text,
    /// How the tiles lie.
    pub facing: DealtFacing,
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
    /// With which tiles. By default, any.
    pub tiles: Option<Spanned<Whose>>,
    /// Where the tile must stand.
    pub from: Option<Spanned<OneOrEach>>,
    /// What else must be true of the tile.
    pub pick: Option<Spanned<Pick>>,
    /// The cells in play for this move, in place of the file's own `area`.
    pub area: Option<Spanned<OneOrEach>>,
    /// Where in the area the tile may land.
    pub to: Option<Spanned<OneOrEach>>,
    /// What else must be true of the cell on which it lands.
    pub place: Option<Spanned<Place>>,
    /// The most cells that a slide may go, or the most jumps in one move.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 9)))]
    pub range: Option<Spanned<u8>>,
    /// The tiles that a jump may go over. By default, the mover's own.
    pub over: Option<Spanned<Whose>>,
    /// What makes two tiles a pair. By default, they touch and match.
    pub pair: Option<Spanned<Pairing>>,
    /// Which ways a slide, step or jump may go. By default, all.
    pub directions: Option<Spanned<Directions>>,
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
