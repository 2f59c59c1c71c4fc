//! From numbers to judgements. Every threshold is here.

use quadradomino_bots::Estimate;
use serde::{Deserialize, Serialize};

use crate::{Report, StopReason};

/// A side with this many times another's points has an unfair start: 60 to 40 between two.
const UNFAIR_RATIO: f64 = 1.5;
/// Draws, or games without progress, are a flaw from this share on.
const TOO_OFTEN: f64 = 0.4;
/// A flaw whose [gravity](Flaw::gravity) is above this is near enough to be worth an edit.
const LOOMING: f64 = 0.7;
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
pub struct Assessment {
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

impl Assessment {
    pub(crate) fn on(report: &Report, has_secrets: bool) -> Self {
        let Some(stronger) = report.stronger_bot else {
            let decider = report.beginner_solves.map(|weak| patience_decider(report, weak, has_secrets));
            return Self { decider: decider.unwrap_or_default(), ..Self::default() };
        };
        let balance = balance(report);
        let flaws = report.own_flaws();
        let decider = match stronger.mean {
            _ if is_wide(stronger) => Decider::Unclear,
            SKILL_FROM.. => Decider::Skill,
            LUCK_BELOW.. => Decider::Both,
            _ if flaws.iter().any(|&flaw| flaw != Flaw::DrawnOut) => Decider::Neither,
            _ => Decider::Luck,
        };
        Self { balance: Some(balance), decider, flaws }
    }

    /// Adds the flaws that were found at another strength.
    pub(crate) fn take_in(&mut self, other: &Self) {
        let is_found = |flaw: &Flaw| self.flaws.contains(flaw) || other.flaws.contains(flaw);
        self.flaws = Flaw::ALL.into_iter().filter(is_found).collect();
        if other.balance == Some(Balance::Unfair) {
            self.balance = other.balance;
        }
    }
}

/// Whether the 95% interval for the difference of two separate measurements lies above zero (Newcombe's method).
pub(crate) fn is_above(one: Estimate, other: Estimate) -> bool {
    one.mean - other.mean > (one.mean - one.low).hypot(other.high - other.mean)
}

fn is_wide(share: Estimate) -> bool {
    share.high - share.low > WIDEST
}

pub(crate) fn balance(report: &Report) -> Balance {
    let (best, worst) = report.best_and_worst();
    let best = best.points;
    let worst = worst.points;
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
    pub(crate) const ALL: [Self; 3] = [Self::Lopsided, Self::Drawish, Self::DrawnOut];

    /// Whether the intervals of `report` prove it or rule it out, at that one strength.
    fn certainty(self, report: &Report) -> Option<bool> {
        let points = || report.sides.iter().map(|side| side.points);
        let (is_proved, is_ruled_out) = match self {
            Self::Lopsided => (
                points().any(|one| points().any(|other| one.low >= UNFAIR_RATIO * other.high)),
                points().enumerate().all(|(index, one)| {
                    points().enumerate().all(|(at, other)| at == index || one.high < UNFAIR_RATIO * other.low)
                }),
            ),
            _ => (self.extent(report).low >= TOO_OFTEN, self.extent(report).high < TOO_OFTEN),
        };
        (is_proved || is_ruled_out).then_some(is_proved)
    }

    /// How near `report` comes to it: 1 on the threshold, and more beyond.
    pub(crate) fn gravity(self, report: &Report) -> f64 {
        let (best, worst) = report.best_and_worst();
        let tilt = |most: f64, least: f64| (most - least) / (most + least).max(f64::MIN_POSITIVE);
        match self {
            Self::Lopsided => tilt(best.points.mean, worst.points.mean) / tilt(UNFAIR_RATIO, 1.0),
            _ => self.extent(report).mean / TOO_OFTEN,
        }
    }

    /// How bad it is in `report`: the gap in points between the best side and the worst, or the share of games.
    pub(crate) fn extent(self, report: &Report) -> Estimate {
        match self {
            Self::Drawish => report.draws,
            Self::DrawnOut => report.drawn_out,
            Self::Lopsided => {
                let (best, worst) = report.best_and_worst();
                let mut gap = best.points;
                let worst = worst.points;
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
    /// The flaws at this report's own strength.
    pub(crate) fn own_flaws(&self) -> Vec<Flaw> {
        let is_found = |&flaw: &Flaw| match flaw {
            Flaw::Lopsided => balance(self) == Balance::Unfair,
            _ => flaw.extent(self).mean >= TOO_OFTEN && !is_wide(flaw.extent(self)),
        };
        Flaw::ALL.into_iter().filter(|_| self.stronger_bot.is_some()).filter(is_found).collect()
    }

    pub(crate) fn is_near(&self, flaw: Flaw) -> bool {
        flaw.gravity(self.worst_for(flaw)) > LOOMING
    }

    /// The flaws that were found, or else those that the games came near to and were too few to rule out.
    pub(crate) fn flaws_to_mend(&self) -> Vec<Flaw> {
        let is_suspected = |&flaw: &Flaw| {
            self.stronger_bot.is_some() && self.is_near(flaw) && flaw.certainty(self.worst_for(flaw)) != Some(false)
        };
        match self.verdict.flaws.is_empty() {
            true => Flaw::ALL.into_iter().filter(is_suspected).collect(),
            false => self.verdict.flaws.clone(),
        }
    }

    pub(crate) fn are_flaws_settled(&self) -> bool {
        let flaws = self.own_flaws();
        self.stronger_bot.is_none() || Flaw::ALL.iter().all(|flaw| flaw.certainty(self) == Some(flaws.contains(flaw)))
    }

    /// Whether more games could not well change what is said of luck and skill.
    pub(crate) fn is_decided(&self) -> bool {
        let Some(score) = self.stronger_bot else {
            return !is_wide(self.sides[0].wins) && self.beginner_solves.is_some_and(|share| !is_wide(share));
        };
        !is_wide(score) && [LUCK_BELOW, SKILL_FROM].iter().all(|line| !(score.low..score.high).contains(line))
    }

    /// Whether this ruleset has none of the flaws of `other` nor any new one, and at least one gain is significant.
    /// Making a game fair by turning it into a lottery does not count.
    pub fn mends(&self, other: &Self) -> bool {
        self.is_rid_of(&other.verdict.flaws, other)
    }

    /// As [`Report::mends`], for flaws that `other` has or is suspected of.
    pub(crate) fn is_rid_of(&self, flaws: &[Flaw], other: &Self) -> bool {
        let is_gone = |flaw: Flaw| {
            self.ending != StopReason::Fixed && self.strengths().all(|report| flaw.certainty(report) == Some(false))
        };
        let is_less = |&flaw: &Flaw| {
            is_gone(flaw) || is_above(flaw.extent(other.worst_for(flaw)), flaw.extent(self.worst_for(flaw)))
        };
        let now = &self.verdict;
        let was = &other.verdict;
        let loses_skill = now.decider == Decider::Luck && matches!(was.decider, Decider::Both | Decider::Skill);
        now.flaws.is_empty() && flaws.iter().any(is_less) && !loses_skill
    }
}
