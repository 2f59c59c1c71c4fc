//! What is played, and on how many threads.

use std::{
    ops::RangeInclusive,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use quadradomino_bots::{Bot, Level, Match, PlayedMatch};
use quadradomino_rules::{DealError, Game, Rng, Rules, ScoreSheet, vocabulary::MatchPlan};
use rayon::{ThreadPoolBuilder, prelude::*};
use serde::Serialize;

use crate::{
    Report,
    trial::{Trial, sides},
};

/// A series of games between bots. Its reports depend on every field but `threads`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Experiment {
    /// Games between equal bots, from 2 to 100,000. About half as many again are played against a beginner.
    pub games: u64,
    /// Names the deals and the bots' choices among equal moves.
    pub seed: u64,
    /// How many positions a bot looks at for each move, from 30 to ten million.
    pub nodes: u64,
    /// The number of seats. The default is the fewest that the ruleset allows.
    pub players: Option<usize>,
    /// How many games are played at once. With one, no thread is started.
    pub threads: usize,
    /// Each game is a whole match of this length. The default is what the ruleset asks for.
    pub plan: Option<MatchPlan>,
}

impl Default for Experiment {
    fn default() -> Self {
        Self { games: 400, seed: 1, nodes: 300, players: None, threads: 1, plan: None }
    }
}

/// Why an experiment gave no report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it all")]
pub enum LabError {
    #[error("`{setting}` must be from {least} to {most}")]
    LabSetting { setting: &'static str, least: u64, most: u64 },
    #[error("the experiment was stopped")]
    LabStopped,
    #[error(transparent)]
    #[serde(untagged)]
    Deal(#[from] DealError),
}

impl Experiment {
    /// One game would give no interval.
    const GAMES: RangeInclusive<u64> = 2..=100_000;
    /// With fewer nodes the bot would be no stronger than the beginner that it is measured against.
    const NODES: RangeInclusive<u64> = 30..=10_000_000;

    /// Refuses an experiment that is larger than this, or than any experiment may be, or too small.
    pub fn check_within(&self, most_games: u64, most_nodes: u64) -> Result<(), LabError> {
        let check = |setting, value, range: RangeInclusive<u64>, most: u64| {
            let (least, most) = (*range.start(), most.min(*range.end()));
            if (least..=most).contains(&value) { Ok(()) } else { Err(LabError::LabSetting { setting, least, most }) }
        };
        check("games", self.games, Self::GAMES, most_games)?;
        check("nodes", self.nodes, Self::NODES, most_nodes)
    }

    /// A report on each ruleset, all from the same seeds.
    ///
    /// After each deal `progress` gets the share that is done, and answers whether to go on.
    pub fn run(&self, rulesets: &[Rules], progress: &(dyn Fn(f32) -> bool + Sync)) -> Result<Vec<Report>, LabError> {
        self.check_within(u64::MAX, u64::MAX)?;
        let samples: Vec<Game> = rulesets.iter().map(|rules| self.sample(rules)).collect::<Result<_, _>>()?;
        let mut rng = Rng::new(self.seed);
        let deals: Vec<(usize, u64)> = (0..self.games as usize).map(|index| (index, rng.next_u64())).collect();
        let (done, total) = (AtomicUsize::new(0), deals.len() * samples.len());
        let pool = (self.threads > 1).then(|| ThreadPoolBuilder::new().num_threads(self.threads).build());
        let report = |sample: &Game| {
            let play = |&(index, seed): &(usize, u64)| {
                let trial = self.trial(sample, index, seed)?;
                let share = (done.fetch_add(1, Ordering::Relaxed) + 1) as f32 / total as f32;
                progress(share).then_some(trial).ok_or(LabError::LabStopped)
            };
            // Either way the trials come back in the order of their deals, so their sums are the same to the last bit.
            let trials: Result<Vec<Trial>, LabError> = match &pool {
                Some(Ok(pool)) => pool.install(|| deals.par_iter().map(play).collect()),
                _ => deals.iter().map(play).collect(),
            };
            Ok(Report::new(self, sample, trials?))
        };
        samples.iter().map(report).collect()
    }

    /// A game that shows, before any work is done, whether the ruleset suits the number of players.
    fn sample(&self, rules: &Rules) -> Result<Game, DealError> {
        let game =
            Game::new(Arc::new(rules.clone()), self.players.unwrap_or(rules.fewest_seats()), rules.deal(self.seed))?;
        ScoreSheet::new(rules, game.players(), self.plan_for(rules)).map(|_| game)
    }

    pub(crate) fn plan_for(&self, rules: &Rules) -> MatchPlan {
        self.plan.unwrap_or(rules.match_plan())
    }

    fn trial(&self, sample: &Game, index: usize, seed: u64) -> Result<Trial, DealError> {
        let (rules, players) = (sample.rules(), sample.players());
        let (bot, beginner) = (Bot::strongest().nodes(self.nodes), Bot::new(Level::ALL[0]));
        let plan = self.plan_for(rules);
        let mut trial = Trial::of(&PlayedMatch::play(rules, players, plan, &[bot], seed)?, bot.seed(seed));
        // A match plays its deal once for each side, so it is due only now and then.
        if index.is_multiple_of(2 * sides(sample).len()) {
            let (challenger, opponent) = if rules.has_rivals() { (bot, beginner) } else { (beginner, bot) };
            trial.uneven = Match::new(rules.clone(), players, challenger, opponent).over(plan).play(seed)?;
        }
        Ok(trial)
    }
}
