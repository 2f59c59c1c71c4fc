//! Plays bots against each other. Deals are independent, so the caller may spread them over threads.

use std::{convert::Infallible, sync::Arc};

use quadradomino_rules::{
    DealError, Game, GameResult, LegalMove, Move, Rng, Rules, ScoreSheet, Seat, Seats, vocabulary::MatchPlan,
};

use crate::{Bot, Estimate, chances::Finish, planning, seeded_deal};

/// A patience never stalls, so a bot gives one up after this many moves.
const LONGEST_PATIENCE: usize = 400;
/// House rules can put off a stall for a very long time, and whoever waits for a game cannot interrupt it.
const LONGEST_GAME: usize = 5000;

/// Plays `game` to its end, `bots` taking the seats in order and starting over if they are too few.
///
/// Each move gets its own seed, drawn from `seed`. A patience is left unfinished after 400 moves,
/// and any other game after 5,000.
pub fn play_game(game: &mut Game, bots: &[Bot], seed: u64) {
    let Ok(()) = play_game_by::<Infallible>(game, seed, |game, seed| {
        let bot = bots.iter().cycle().nth(game.position().seat().index());
        Ok(bot.map_or_else(Vec::new, |bot| next_moves(&bot.seed(seed), game)))
    });
}

/// As [`play_game`], with `choose` giving the next moves from a seed. It stops at an error, or if none can be played.
pub fn play_game_by<E>(
    game: &mut Game,
    seed: u64,
    mut choose: impl FnMut(&Game, u64) -> Result<Vec<Move>, E>,
) -> Result<(), E> {
    let mut seeds = Rng::new(seed);
    let longest = if game.rules().is_patience() { LONGEST_PATIENCE } else { LONGEST_GAME };
    while game.moves().len() < longest && !game.position().has_ended() {
        let moves = choose(game, seeds.next_u64())?;
        if moves.is_empty() || moves.into_iter().any(|written| game.play(written).is_err()) {
            break;
        }
    }
    Ok(())
}

/// One move, or the whole solution of a patience, which would otherwise be found again for each of its moves.
fn next_moves(bot: &Bot, game: &Game) -> Vec<Move> {
    let (rules, position) = (game.rules().in_force(game.position()), game.position());
    if bot.follows_plans(rules) && !position.has_secrets() {
        let advice = planning::advice(bot, rules, position);
        return advice.map_or_else(Vec::new, |advice| advice.solution.unwrap_or_else(|| vec![advice.best.written()]));
    }
    bot.choose_in(game).map(LegalMove::written).into_iter().collect()
}

/// The games of a match, and how it came out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayedMatch {
    /// One for each deal.
    pub games: Vec<Game>,
    /// By the seats of the first deal.
    pub result: GameResult,
}

impl PlayedMatch {
    /// Plays a whole match, each of `bots` starting in its seat as in [`play_game`]. The first deal is that of `seed`.
    pub fn play(
        rules: &Arc<Rules>,
        players: usize,
        plan: MatchPlan,
        bots: &[Bot],
        seed: u64,
    ) -> Result<Self, DealError> {
        let (mut sheet, mut seeds) = (ScoreSheet::new(rules, players, plan)?, Rng::new(!seed));
        let (mut games, mut deal) = (Vec::<Game>::new(), seed);
        while !sheet.is_over() {
            let mut game = Game::new(
                rules.clone(),
                players,
                seeded_deal(rules, if plan == MatchPlan::Pair { seed } else { deal }).deal,
            )?;
            let seating = sheet.seating(games.len());
            let seated: Vec<Bot> =
                seating.iter().filter_map(|player| bots.iter().cycle().nth(player.index())).copied().collect();
            play_game(&mut game, &seated, deal);
            sheet.add(rules, game.position());
            games.push(game);
            deal = seeds.next_u64();
        }
        let result = match &games[..] {
            [game] if plan == MatchPlan::SINGLE => game.position().standings(rules).into(),
            _ => sheet.result(rules),
        };
        Ok(Self { games, result })
    }

    /// The seats of the first deal whose players came first, or solved it.
    pub fn firsts(&self) -> Seats {
        let seats = self.games[0].position().seats();
        match &self.result {
            GameResult::Places(places) => seats.such_that(|seat: Seat| places[seat.index()] == 1),
            result => seats.such_that(|_| *result == GameResult::Solved(true)),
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
    plan: MatchPlan,
}

impl Match {
    /// The challenger takes one seat, with its partner if it has one, and the opponent takes all the others.
    pub fn new(rules: impl Into<Arc<Rules>>, players: usize, challenger: Bot, opponent: Bot) -> Self {
        Self { rules: rules.into(), players, challenger, opponent, plan: MatchPlan::SINGLE }
    }

    /// Each game is a whole match of several deals.
    #[must_use]
    pub fn over(self, plan: MatchPlan) -> Self {
        Self { plan, ..self }
    }

    /// Plays the deal that `seed` names once for each side that the challenger can take.
    /// In a game without rivals it takes every seat, and wins by solving it.
    pub fn play(&self, seed: u64) -> Result<Tally, DealError> {
        let rules = &self.rules;
        let seats = Game::new(rules.clone(), self.players, seeded_deal(rules, seed).deal)?.position().seats();
        let (mut tally, mut total) = (Tally::default(), 0.0);
        for seat in rules.teams(seats).filter_map(Seats::first) {
            let bot_for = |other| if rules.team(seat).contains(other) { self.challenger } else { self.opponent };
            let bots: Vec<Bot> = seats.into_iter().map(bot_for).collect();
            let played = PlayedMatch::play(rules, self.players, self.plan, &bots, seed)?;
            let (finish, score) = Finish::of(rules, &played.result, seat);
            total += score;
            match finish {
                Finish::Win => tally.wins += 1,
                Finish::Draw => tally.draws += 1,
                Finish::Loss => tally.losses += 1,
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
