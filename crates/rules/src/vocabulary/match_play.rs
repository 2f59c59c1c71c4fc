use serde::{Deserialize, Serialize};

/// Who may see a hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Hands {
    /// Everyone.
    #[default]
    Open,
    /// Only its owner, who alone also sees a tile that it draws or opens. The others see the backs.
    Secret,
}

/// How long a match is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum MatchPlan {
    /// So many deals. One deal is no match.
    Deals(u32),
    /// Until somebody has this many points.
    Total(u32),
    /// Two sides play one deal twice, and change seats in between.
    Pair,
}

impl MatchPlan {
    /// No match has more deals, even if its total has not been reached.
    pub const MOST_DEALS: u32 = 100;
    /// The highest total to play to.
    pub const HIGHEST_TOTAL: u32 = 10_000;
    /// A game on its own.
    pub const SINGLE: Self = Self::Deals(1);
}

/// What a deal adds to a side's total in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Award {
    /// A point for first place, unless the deal is drawn.
    Win,
    /// Its score in the deal.
    Score,
    /// For first place, the sum of the digits on the tiles left in the losers' hands.
    RivalNotches,
    /// For first place, the number of those tiles.
    RivalTiles,
}
