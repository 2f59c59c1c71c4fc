//! A ruleset file as it is written, before anything but its shape is checked.

use indexmap::IndexMap;
use serde::{Deserialize, de::IgnoredAny};
use serde_spanned::Spanned;

use crate::{
    Line,
    vocabulary::{Action, Bearing, Best, Count, Directions, Landing, Pick, Verdict, Whose},
};

pub(super) type Text = Spanned<String>;
pub(super) type Entries<T> = IndexMap<String, Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct File {
    #[serde(rename = "format")]
    _format: Option<IgnoredAny>,
    pub title: Option<Text>,
    pub based_on: Option<Text>,
    pub seats: Spanned<SeatCount>,
    pub seating: Option<Spanned<Seating>>,
    pub partners: Option<Spanned<Vec<Vec<usize>>>>,
    pub owners: Option<Spanned<OneOrEach>>,
    #[serde(default)]
    pub without_tiles: WithoutTiles,
    pub area: Option<Spanned<OneOrEach>>,
    pub goal: Option<Spanned<OneOrEach>>,
    #[serde(default)]
    pub deal: Entries<DealEntry>,
    pub deal_until: Option<Text>,
    pub stock: Option<Spanned<Stock>>,
    pub moves: Entries<MoveEntry>,
    pub score: Option<Spanned<Score>>,
    #[serde(default)]
    pub ends: Entries<EndEntry>,
    #[serde(rename = "variants")]
    _variants: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number of seats such as 2, or a range such as \"2..8\"")]
pub(super) enum SeatCount {
    Exactly(usize),
    Range(String),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected one text, or a list with a text for each seat")]
pub(super) enum OneOrEach {
    One(String),
    Each(Vec<String>),
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Seating {
    #[default]
    Sides,
    Quarters,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum WithoutTiles {
    #[default]
    Stops,
    PlaysOn,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DealEntry {
    pub tiles: Option<Text>,
    pub layout: Option<Spanned<Vec<String>>>,
    pub cells: Text,
    pub facing: DealtFacing,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DealtFacing {
    North,
    East,
    South,
    West,
    Random,
    FaceDown,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stock {
    pub shared: Option<Vec<Text>>,
    pub each: Option<Spanned<Vec<Text>>>,
    pub hand: Option<Spanned<usize>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct MoveEntry {
    #[serde(rename = "do")]
    pub action: Action,
    pub tiles: Option<Spanned<Whose>>,
    pub from: Option<Spanned<OneOrEach>>,
    pub pick: Option<Spanned<Pick>>,
    pub area: Option<Spanned<OneOrEach>>,
    pub to: Option<Spanned<OneOrEach>>,
    pub directions: Option<Spanned<Directions>>,
    pub facing: Option<Spanned<Vec<Bearing>>>,
    pub landing: Option<Spanned<Landing>>,
    pub rim: Option<Spanned<u8>>,
    #[serde(default)]
    pub when: Vec<Text>,
    #[serde(default)]
    pub unless: Vec<Text>,
    #[serde(default)]
    pub then: Vec<Text>,
    #[serde(default)]
    pub on_goal: Vec<Text>,
    pub lanes: Option<Spanned<Vec<Line>>>,
    pub followed_by: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    pub count: Count,
    pub on: Option<Spanned<OneOrEach>>,
    #[serde(default)]
    pub best: Best,
    #[serde(default)]
    pub progress: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EndEntry {
    pub when: Spanned<Vec<Text>>,
    pub result: Verdict,
}
