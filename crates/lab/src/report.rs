//! The numbers that an experiment gives.

use std::collections::BTreeMap;

use quadradomino_bots::Estimate;
use quadradomino_rules::{Cause, Cell, Cells, Game, Rules, Seat, Seats, vocabulary::MatchPlan};
use serde::Serialize;

use crate::{
    Assessment, EndingUse, Experiment, Flaw, MoveUse, SampleGame, Solution,
    evidence::{Shelf, ending_uses, move_uses},
    exact::Kinds,
    trial::{Trial, sides},
};

/// What the games of one ruleset showed. Shares run from 0 to 1, and each estimate has a 95% interval.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The name of a built-in ruleset.
    pub game: Option<String>,
    /// The title of house rules.
    pub title: Option<String>,
    /// The number of seats.
    pub players: usize,
    /// The number of games between equal bots.
    pub games: u64,
    /// How long each was, if they were whole matches. A side is then known by its seats in the first deal.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub plan: Option<MatchPlan>,
    /// The deals in a match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deals: Option<Estimate>,
    /// The experiment's seed.
    pub seed: u64,
    /// The positions that a bot looked at for each move.
    pub nodes: u64,
    /// Each seat, or each pair of partners.
    pub sides: Vec<Side>,
    /// Games in which everyone took first place. With the sides' wins they add up to 1, except in a patience.
    pub draws: Estimate,
    /// Games that ended by stalling, and patiences that the bot gave up.
    pub stalls: Estimate,
    /// Those stalls that came of many turns without progress, and not of everyone passing.
    pub drawn_out: Estimate,
    /// Games that were over before there had been a turn for each seat, or three turns of a patience.
    pub cut_short: Estimate,
    /// Turns in a game, all seats together.
    pub turns: Estimate,
    /// The middle game's turns, leaving out patiences that were given up unless all were.
    pub median_turns: usize,
    /// How many games took each number of turns.
    pub lengths: BTreeMap<usize, usize>,
    /// Legal moves at a turn's widest decision.
    pub choices: Estimate,
    /// How often in a game the lead passed from one side to another.
    pub lead_changes: Estimate,
    /// The share of beginners that the bot outranked, a tie counting half. A patience has none.
    pub stronger_bot: Option<Estimate>,
    /// For a game without rivals, the share of deals that a beginner solved.
    pub beginner_solves: Option<Estimate>,
    /// How often in a game a tile was put on each cell or taken from it.
    pub heat: BTreeMap<Cell, Estimate>,
    /// How often each of the ruleset's moves was made.
    pub moves: Vec<MoveUse>,
    /// How often each of its endings applied, and how else games ended.
    pub endings: Vec<EndingUse>,
    /// A typical game, the shortest, and one that stalled if any did.
    pub samples: Vec<SampleGame>,
    /// Whether the shuffle can change anything that a rule reads.
    pub has_chance: bool,
    /// What best play comes to, if the game is small enough to tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Solution>,
    /// What it all comes to. Best play overrules the bots, and the stronger bots the weaker.
    pub verdict: Assessment,
    /// Why no more games were played, at either strength.
    pub ending: StopReason,
    /// The same ruleset between stronger bots.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deeper: Option<Box<Report>>,
}

/// Why an experiment played no more games. The later cases say less for its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StopReason {
    /// It played the number that it was asked to.
    Fixed,
    /// Every flaw was shown or ruled out.
    Settled,
    /// It reached its limit first.
    Limit,
    /// It was interrupted.
    Stopped,
}

/// How a seat did, with its partner if it has one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Side {
    /// Its seats.
    pub seats: Vec<Seat>,
    /// The games that it won, a shared first place being divided among the winners. For a patience, those solved.
    pub wins: Estimate,
    /// Its wins, and an equal part of the draws.
    pub points: Estimate,
}

impl Report {
    pub(crate) fn new(
        experiment: &Experiment,
        sample: &Game,
        trials: &[Trial],
        shelf: &Shelf,
        ending: StopReason,
    ) -> Self {
        let estimate = if ending == StopReason::Fixed { Estimate::of_share } else { Estimate::of_running_share };
        let share = |of: &dyn Fn(&Trial) -> f64| estimate(&trials.iter().map(of).collect::<Vec<_>>());
        let rules = sample.rules();
        let teams = sides(sample);
        let is_draw = |trial: &Trial| rules.has_rivals() && trial.firsts == sample.position().seats();
        let points = |trial: &Trial, side: Seats| {
            let is_first = |side: Seats| trial.firsts.intersects(side);
            if is_first(side) { 1.0 / teams.iter().filter(|&&team| is_first(team)).count() as f64 } else { 0.0 }
        };
        let side = |&side: &Seats| Side {
            seats: side.into_iter().collect(),
            wins: share(&|trial| if is_draw(trial) { 0.0 } else { points(trial, side) }),
            points: share(&|trial| points(trial, side)),
        };
        let turns = sorted_turns(trials.iter());
        let ended = sorted_turns(trials.iter().filter(|trial| !(rules.is_patience() && trial.cause.is_stall())));
        let typical = if ended.is_empty() { &turns } else { &ended };
        let uneven = estimate(&trials.iter().filter_map(|trial| trial.uneven).collect::<Vec<_>>());
        let heat = |cell: Cell| (cell, mean(trials, |trial| trial.visits[cell.index()].into()));
        let plan = Some(experiment.plan_for(rules)).filter(|&plan| plan != MatchPlan::SINGLE);
        let median_turns = typical[typical.len() / 2];
        let mut report = Self {
            plan,
            deals: plan.map(|_| mean(trials, |trial| trial.deals as f64)),
            game: rules.name().map(str::to_owned),
            title: rules.title().map(str::to_owned),
            players: sample.players(),
            games: trials.len() as u64,
            seed: experiment.seed,
            nodes: experiment.nodes,
            sides: teams.iter().map(side).collect(),
            draws: share(&|trial| is_draw(trial).into()),
            stalls: share(&|trial| trial.cause.is_stall().into()),
            drawn_out: share(&|trial| matches!(trial.cause, Cause::NoProgress | Cause::TurnLimit).into()),
            turns: mean(trials, |trial| trial.turns as f64),
            median_turns,
            cut_short: share(&|trial| trial.is_cut_short.into()),
            lengths: turns.chunk_by(usize::eq).map(|same| (same[0], same.len())).collect(),
            choices: mean(trials, |trial| trial.choices),
            lead_changes: mean(trials, |trial| trial.lead_changes as f64),
            stronger_bot: rules.has_rivals().then_some(uneven),
            beginner_solves: (!rules.has_rivals()).then_some(uneven),
            heat: Cells::ALL.into_iter().map(heat).collect(),
            moves: move_uses(rules, trials),
            endings: ending_uses(rules, trials),
            samples: shelf.samples(median_turns),
            has_chance: Kinds::of(rules).deals_differ(),
            solution: None,
            verdict: Assessment::default(),
            ending,
            deeper: None,
        };
        report.verdict = Assessment::on(&report, rules.secrets_matter());
        report
    }

    /// Takes in what the stronger bots found, if they were to play. They may have been stopped before they could.
    pub(crate) fn beside(mut self, deeper: Option<Option<Self>>) -> Self {
        let Some(deeper) = deeper else { return self };
        self.ending = self.ending.max(deeper.as_ref().map_or(StopReason::Stopped, |deeper| deeper.ending));
        // Perhaps only their games stalled.
        self.samples.extend(deeper.iter().flat_map(|deeper| &deeper.samples).skip(self.samples.len()).cloned());
        Self { deeper: deeper.map(Box::new), ..self }
    }

    /// With the verdict that both strengths and best play come to.
    pub(crate) fn concluded(mut self, solution: Option<Solution>) -> Self {
        self.solution = solution;
        if self.stronger_bot.is_some() {
            self.verdict = Assessment::on_contest(&self);
        }
        self
    }

    /// The rules that were played.
    pub(crate) fn rules(&self) -> Option<Rules> {
        let record = &self.samples.first()?.record;
        Rules::named_or_written(record.game.as_deref(), record.rules.as_deref()).ok()
    }

    /// Whether any of the ruleset's moves was ever made.
    pub(crate) fn has_moves(&self) -> bool {
        self.moves.iter().any(|used| used.share > 0.0)
    }

    /// This report, and the stronger bots' if there is one.
    pub(crate) fn strengths(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.deeper.as_deref())
    }

    /// The strength at which `flaw` is worse.
    pub fn worst_for(&self, flaw: Flaw) -> &Self {
        self.deeper.as_deref().filter(|deeper| flaw.extent(deeper).mean > flaw.extent(self).mean).unwrap_or(self)
    }

    /// The sides with the most points and the fewest.
    pub fn best_and_worst(&self) -> (&Side, &Side) {
        let mut ranked: Vec<&Side> = self.sides.iter().collect();
        ranked.sort_by(|one, other| other.points.mean.total_cmp(&one.points.mean));
        (ranked[0], ranked[ranked.len() - 1])
    }
}

fn sorted_turns<'a>(trials: impl Iterator<Item = &'a Trial>) -> Vec<usize> {
    let mut turns: Vec<usize> = trials.map(|trial| trial.turns).collect();
    turns.sort_unstable();
    turns
}

/// The mean of a count, which cannot be below zero.
fn mean(trials: &[Trial], of: impl Fn(&Trial) -> f64) -> Estimate {
    let mut estimate = Estimate::of_mean(&trials.iter().map(of).collect::<Vec<_>>());
    estimate.low = estimate.low.max(0.0);
    estimate
}
