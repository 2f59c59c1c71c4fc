//! Plays bots against each other. Deals are independent, so the caller may spread them over threads.

use std::sync::Arc;

use quadradomino_rules::{DealError, Game, Rng, Rules, Seats};

use crate::{Bot, Estimate, chances::shares};

/// A patience never stalls, so a bot gives one up after this many moves.
const LONGEST_PATIENCE: usize = 400;
/// House rules can put off a stall for a very long time, and whoever waits for a game cannot interrupt it.
const LONGEST_GAME: usize = 5000;

/// Plays `game` to its end, `bots` taking the seats in order and starting over if they are too few.
///
/// Each move gets its own seed, drawn from `seed`. A patience is left unfinished after 400 moves,
/// and any other game after 5,000.
pub fn play_game(game: &mut Game, bots: &[Bot], seed: u64) {
    let mut seeds = Rng::new(seed);
    let longest = if game.rules().is_patience() { LONGEST_PATIENCE } else { LONGEST_GAME };
    while game.moves().len() < longest {
        let Some(bot) = bots.iter().cycle().nth(game.position().seat().index()) else { return };
        let chosen = bot.seed(seeds.next_u64()).choose(game.rules(), game.position());
        if chosen.is_none_or(|chosen| game.play(chosen.written()).is_err()) {
            return;
        }
    }
}

/// One bot against another, on the same deals with seats rotated.
///
/// ```
/// use quadradomino_bots::{Bot, Level, Match, Tally};
/// use quadradomino_rules::Rules;
///
/// let [weak, _, strong, ..] = Level::ALL.map(Bot::new);
/// let contest = Match::new(Rules::named("14")?, 2, strong, weak);
/// let tally: Tally = (0..5).map(|seed| contest.play(seed)).sum::<Result<_, _>>()?;
/// assert_eq!(tally.games(), 10);
/// assert!(tally.score().low > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    rules: Arc<Rules>,
    players: usize,
    challenger: Bot,
    opponent: Bot,
}

impl Match {
    /// The challenger takes one seat, with its partner if it has one, and the opponent takes all the others.
    pub fn new(rules: impl Into<Arc<Rules>>, players: usize, challenger: Bot, opponent: Bot) -> Self {
        Self { rules: rules.into(), players, challenger, opponent }
    }

    /// Plays the deal that `seed` names once for each side that the challenger can take.
    /// In a game without rivals it takes every seat, and wins by solving it.
    pub fn play(&self, seed: u64) -> Result<Tally, DealError> {
        let rules = &self.rules;
        let start = Game::new(rules.clone(), self.players, rules.deal(seed))?;
        let seats = start.position().seats();
        let (mut tally, mut total) = (Tally::default(), 0.0);
        for seat in rules.teams(seats).filter_map(Seats::first) {
            let bot_for = |other| if rules.team(seat).contains(other) { self.challenger } else { self.opponent };
            let mut game = start.clone();
            play_game(&mut game, &seats.into_iter().map(bot_for).collect::<Vec<_>>(), seed);
            let outcome = game.position().standings(rules);
            total += f64::from(shares(rules, &outcome)[seat.index()]);
            match outcome.firsts() {
                firsts if !firsts.contains(seat) => tally.losses += 1,
                firsts if firsts == seats && rules.has_rivals() => tally.draws += 1,
                _ => tally.wins += 1,
            }
        }
        tally.scores.push(total / f64::from(tally.games()));
        Ok(tally)
    }
}

/// How the challenger did. Tallies add up with [`Iterator::sum`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// Games in which it took first place and some seat did not.
    pub wins: u32,
    /// Games in which every seat took first place.
    pub draws: u32,
    /// Games in which it missed first place.
    pub losses: u32,
    /// Its mean score on each deal. The games of one deal are not independent, so they make one sample.
    scores: Vec<f64>,
}

impl Tally {
    /// The number of games.
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of its rivals that the challenger outranked, a tie counting half. Equal bots score 0.5.
    pub fn score(&self) -> Estimate {
        Estimate::of_share(&self.scores)
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |mut sum, tally| {
            sum.wins += tally.wins;
            sum.draws += tally.draws;
            sum.losses += tally.losses;
            sum.scores.extend(tally.scores);
            sum
        })
    }
}
