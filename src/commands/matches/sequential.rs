//! A test that may be looked at after every deal, and stops the match once its answer is clear.

use std::str::FromStr;

use quadradomino_bots::Estimate;
use serde::Serialize;

/// `LOW,HIGH`, in Elo.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    AboveLow,
    BelowHigh,
}

impl FromStr for Bounds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read =
            |(low, high): (&str, &str)| Some(Self { low: low.trim().parse().ok()?, high: high.trim().parse().ok()? });
        let bounds =
            text.split_once(',').and_then(read).filter(|it| -1000.0 <= it.low && it.low < it.high && it.high <= 1000.0);
        bounds.ok_or("give two Elo differences from -1000 to 1000, the lower first, such as 0,50")
    }
}

impl Bounds {
    /// Either answer is wrong with a chance of 2.5% at most, whenever the match stops.
    pub fn answer(self, scores: &[f64]) -> Option<Decision> {
        match Estimate::of_running_share(scores) {
            score if elo(score.low) > self.low => Some(Decision::AboveLow),
            score => (elo(score.high) < self.high).then_some(Decision::BelowHigh),
        }
    }
}

/// The difference in rating at which this score is expected. It is infinite for 0 and 1.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}
