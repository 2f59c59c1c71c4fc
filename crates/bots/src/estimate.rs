//! Means with confidence intervals.

use serde::Serialize;

/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.959_964;
/// The shares of their wealth that the gamblers of [`Estimate::of_running_share`] stake.
const STAKES: [f64; 5] = [0.05, 0.1, 0.2, 0.4, 0.8];
/// A fair bet multiplies a wealth by this much, at any time at all, with a chance of 2.5% at most (Ville's inequality).
const TOO_RICH: f64 = 40.0;

/// A measured value and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean of the samples.
    pub mean: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Estimate {
    /// The mean of independent samples of any size, by the normal approximation.
    pub fn of_mean(samples: &[f64]) -> Self {
        let (mean, variance) = moments(samples);
        let margin = Z * (variance / (samples.len() as f64 - 1.0).max(1.0)).sqrt();
        Self { mean, low: mean - margin, high: mean + margin }
    }

    /// The mean of independent samples from 0 to 1, such as wins, draws and losses. With none it could be anything.
    ///
    /// For samples that are all 0 or 1 this is Wilson's interval. Others vary less, and the interval narrows to match.
    pub fn of_share(samples: &[f64]) -> Self {
        if samples.is_empty() {
            return Self { mean: 0.5, low: 0.0, high: 1.0 };
        }
        let count = samples.len() as f64;
        let (mean, variance) = moments(samples);
        // Two imagined samples that vary fully keep a few equal ones from claiming certainty.
        let widest = mean * (1.0 - mean);
        let share_of_widest = if widest > 0.0 { (count * variance / widest + 2.0) / (count + 2.0) } else { 1.0 };
        let pull = Z * Z * share_of_widest / count;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let margin = (pull * widest + pull * pull / 4.0).sqrt() / (1.0 + pull);
        Self { mean, low: (centre - margin).max(0.0).min(mean), high: (centre + margin).min(1.0).max(mean) }
    }

    /// As [`Estimate::of_share`], with a wider interval that holds however often it is looked at, and whenever the
    /// sampling is stopped. This is the betting confidence sequence of Waudby-Smith and Ramdas, with fixed stakes.
    #[doc(hidden)]
    pub fn of_running_share(samples: &[f64]) -> Self {
        if samples.is_empty() {
            return Self::of_share(samples);
        }
        let mut sorted = samples.to_vec();
        sorted.sort_by(f64::total_cmp);
        let counts: Vec<(f64, f64)> = sorted.chunk_by(f64::eq).map(|same| (same[0], same.len() as f64)).collect();
        let mirrored: Vec<(f64, f64)> = counts.iter().map(|&(value, count)| (1.0 - value, count)).collect();
        let mean = moments(samples).0;
        Self { mean, low: least_credible(&counts, mean), high: (1.0 - least_credible(&mirrored, 1.0 - mean)).max(mean) }
    }
}

/// The least mean, up to `mean`, against which betting on higher samples has not made the gamblers too rich.
fn least_credible(counts: &[(f64, f64)], mean: f64) -> f64 {
    let wealth = |claim: f64| {
        let of = |stake: f64| {
            counts.iter().map(|&(value, count)| count * (1.0 - stake + stake * value / claim).ln()).sum::<f64>().exp()
        };
        STAKES.into_iter().map(of).sum::<f64>() / STAKES.len() as f64
    };
    let mut refuted = 0.0;
    let mut credible = mean;
    for _ in 0..20 {
        let middle = f64::midpoint(refuted, credible);
        *if wealth(middle) >= TOO_RICH { &mut refuted } else { &mut credible } = middle;
    }
    refuted
}

fn moments(samples: &[f64]) -> (f64, f64) {
    let count = samples.len().max(1) as f64;
    let mean = samples.iter().sum::<f64>() / count;
    (mean, samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / count)
}
