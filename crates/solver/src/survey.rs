//! Sums up the verdicts on many deals.

use serde::Serialize;

use crate::Verdict;

/// The normal quantile for 95% confidence.
const Z: f64 = 1.959_963_984_540_054;

/// How many of some trials came out one way, with the 95% Wilson interval of that share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Share {
    /// How many came out so.
    pub count: usize,
    /// Their share, from 0 to 1.
    pub share: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Share {
    /// `count` out of `trials`, to four decimal places. With no trials, the interval is everything.
    pub fn of(count: usize, trials: usize) -> Self {
        let (hits, n) = (count as f64, trials as f64);
        let share = hits / n.max(1.0);
        let middle = (hits + Z * Z / 2.0) / (n + Z * Z);
        let reach = Z * (hits * (1.0 - share) + Z * Z / 4.0).sqrt() / (n + Z * Z);
        let rounded = |value: f64| (value.clamp(0.0, 1.0) * 1e4).round() / 1e4;
        Self { count, share: rounded(share), low: rounded(middle - reach), high: rounded(middle + reach) }
    }
}

/// The verdicts on a sample of deals.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// The size of the sample.
    pub deals: usize,
    /// Those solved.
    pub solved: Share,
    /// Those proved impossible.
    pub impossible: Share,
    /// The rest.
    pub unknown: Share,
}

impl<'a> FromIterator<&'a Verdict> for Tally {
    fn from_iter<I: IntoIterator<Item = &'a Verdict>>(verdicts: I) -> Self {
        let (mut solved, mut impossible, mut unknown) = (0, 0, 0);
        for verdict in verdicts {
            match verdict {
                Verdict::Solvable { .. } => solved += 1,
                Verdict::Unsolvable { .. } => impossible += 1,
                Verdict::Unknown => unknown += 1,
            }
        }
        let deals = solved + impossible + unknown;
        let [solved, impossible, unknown] = [solved, impossible, unknown].map(|count| Share::of(count, deals));
        Self { deals, solved, impossible, unknown }
    }
}
