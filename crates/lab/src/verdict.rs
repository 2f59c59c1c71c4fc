//! From numbers to judgements. Every threshold is here.

use quadradomino_bots::Estimate;
use serde::{Deserialize, Serialize};

use crate::Report;

/// A side with this many times another's points has an unfair start: 60 to 40 between two.
const UNFAIR_RATIO: f64 = 1.5;
/// Draws, or games without progress, are a flaw from this share on.
const TOO_OFTEN: f64 = 0.4;
/// The bot's score against a beginner, below which luck decides and from which skill does.
const LUCK_BELOW: f64 = 0.62;
const SKILL_FROM: f64 = 0.85;
/// An interval wider than this supports no judgement.
const WIDEST: f64 = 0.35;
/// A patience that the bot solves this rarely, or gives up this often, says nothing of luck and skill.
const RARELY: f64 = 0.1;
const OFTEN_GIVEN_UP: f64 = 0.25;

/// What a report comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the seat matters. A patience has none.
    pub balance: Option<Balance>,
    /// Whether thinking matters.
    pub decider: Decider,
    /// What is wrong, if anything.
    pub flaws: Vec<Flaw>,
}

/// Whether the seats have equal chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Balance {
    /// No seat is shown to be better, and none can be much better.
    Fair,
    /// One is better, but not by much.
    Edge,
    /// One takes at least half as many points again as another.
    Unfair,
    /// There were too few games to tell.
    Unclear,
}

/// What decides who wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Decider {
    /// A beginner does nearly as well as the bot.
    Luck,
    /// The bot does better, but a beginner often wins.
    Both,
    /// The bot nearly always does better.
    Skill,
    /// A beginner does nearly as well because the seat decides, or nothing does.
    Neither,
    /// A patience that the bot seldom solves or often gives up.
    TooHard,
    /// There were too few games to tell.
    #[default]
    Unclear,
}

/// Something that spoils a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Flaw {
    /// The balance is unfair.
    Lopsided,
    /// Many games are drawn.
    Drawish,
    /// Many games go on without progress until they stall.
    DrawnOut,
}

impl Verdict {
    pub(crate) fn on(report: &Report, has_secrets: bool) -> Self {
        let Some(stronger) = report.stronger_bot else {
            let decider = report.beginner_solves.map(|weak| patience_decider(report, weak, has_secrets));
            return Self { decider: decider.unwrap_or_default(), ..Self::default() };
        };
        let balance = balance(report);
        let is_often = |share: Estimate| share.mean >= TOO_OFTEN && !is_wide(share);
        let found = [
            (Flaw::Lopsided, balance == Balance::Unfair),
            (Flaw::Drawish, is_often(report.draws)),
            (Flaw::DrawnOut, is_often(report.drawn_out)),
        ];
        let flaws: Vec<Flaw> = found.into_iter().filter_map(|(flaw, is_found)| is_found.then_some(flaw)).collect();
        let decider = match stronger.mean {
            _ if is_wide(stronger) => Decider::Unclear,
            SKILL_FROM.. => Decider::Skill,
            LUCK_BELOW.. => Decider::Both,
            _ if flaws.iter().any(|&flaw| flaw != Flaw::DrawnOut) => Decider::Neither,
            _ => Decider::Luck,
        };
        Self { balance: Some(balance), decider, flaws }
    }
}

/// Whether the 95% interval for the difference of two separate measurements lies above zero (Newcombe's method).
pub(crate) fn is_above(one: Estimate, other: Estimate) -> bool {
    one.mean - other.mean > (one.mean - one.low).hypot(other.high - other.mean)
}

fn is_wide(share: Estimate) -> bool {
    share.high - share.low > WIDEST
}

fn balance(report: &Report) -> Balance {
    let (best, worst) = report.best_and_worst();
    let (best, worst) = (best.points, worst.points);
    // One side's gain is another's loss, so these are not separate measurements: the intervals must not even touch.
    match best.low > worst.high {
        true if best.mean >= UNFAIR_RATIO * worst.mean => Balance::Unfair,
        true => Balance::Edge,
        false if best.high < UNFAIR_RATIO * worst.low => Balance::Fair,
        false => Balance::Unclear,
    }
}

fn patience_decider(report: &Report, beginner: Estimate, has_secrets: bool) -> Decider {
    let bot = report.sides[0].wins;
    match is_above(bot, beginner) {
        true if has_secrets && bot.mean < SKILL_FROM => Decider::Both,
        true => Decider::Skill,
        false if is_wide(bot) || is_wide(beginner) => Decider::Unclear,
        false if bot.mean < RARELY || report.stalls.mean > OFTEN_GIVEN_UP => Decider::TooHard,
        false if beginner.mean >= SKILL_FROM => Decider::Neither,
        false => Decider::Luck,
    }
}

impl Flaw {
    /// How bad it is in `report`: the gap in points between the best side and the worst, or the share of games.
    pub(crate) fn extent(self, report: &Report) -> Estimate {
        match self {
            Self::Drawish => report.draws,
            Self::DrawnOut => report.drawn_out,
            Self::Lopsided => {
                let (best, worst) = report.best_and_worst();
                let (mut gap, worst) = (best.points, worst.points);
                // The sides' points add up to 1, so an error in one is made up for among the others.
                let opposed = 1.0 / (report.sides.len() - 1).max(1) as f64;
                let joint = |one: f64, other: f64| (one * one + other * other + 2.0 * opposed * one * other).sqrt();
                let below = joint(gap.mean - gap.low, worst.high - worst.mean);
                let above = joint(gap.high - gap.mean, worst.mean - worst.low);
                gap.mean -= worst.mean;
                (gap.low, gap.high) = (gap.mean - below, gap.mean + above);
                gap
            }
        }
    }
}

impl Report {
    /// Whether this ruleset has none of the flaws of `other` nor any new one, and at least one gain is significant.
    /// Making a game fair by turning it into a lottery does not count.
    pub fn mends(&self, other: &Self) -> bool {
        let is_less = |flaw: &Flaw| is_above(flaw.extent(other), flaw.extent(self));
        let (now, was) = (&self.verdict, &other.verdict);
        let loses_skill = now.decider == Decider::Luck && matches!(was.decider, Decider::Both | Decider::Skill);
        now.flaws.is_empty() && was.flaws.iter().any(is_less) && !loses_skill
    }
}
