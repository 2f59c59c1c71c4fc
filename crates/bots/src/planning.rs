//! A patience is played by asking the solver, which guesses the secrets.

use std::collections::HashSet;

use quadradomino_rules::{Game, LegalMove, Position, Rules};
use quadradomino_solver::{Advice, Solver};

use crate::{
    Bot,
    tactics::{has_won, is_sure_to_win},
};

/// Each move is chosen afresh, so each may begin the way to a different finished board. After so many, one must do.
const LONGEST_WANDER: usize = 100;

/// What the moves so far say of going round in circles. The default knows of no moves.
#[derive(Default)]
pub(crate) struct Wandering {
    is_long: bool,
    /// The keys of the positions that have lately come about more than once.
    worn: HashSet<u64>,
}

impl Wandering {
    pub fn of(game: &Game) -> Self {
        let Some(first) = game.moves().len().checked_sub(LONGEST_WANDER) else { return Self::default() };
        let mut met = HashSet::new();
        let keys = game.positions_from(first).map(|position| position.key());
        Self { is_long: true, worn: keys.filter(|&key| !met.insert(key)).collect() }
    }
}

/// The legal moves in the bot's own order, which settles ties.
fn shuffled_moves(bot: &Bot, rules: &Rules, position: &Position) -> Vec<LegalMove> {
    let mut moves = position.redealt(rules, &mut bot.rng()).legal_moves(rules);
    bot.rng().shuffle(&mut moves);
    moves
}

/// Leaves in `advice` what the solver said, if it was asked.
pub(crate) fn choose(
    bot: &Bot,
    rules: &Rules,
    position: &Position,
    wandering: &Wandering,
    advice: &mut Option<Advice>,
) -> Option<LegalMove> {
    let mut moves = shuffled_moves(bot, rules, position);
    let mut rng = bot.rng();
    let lapses = bot.lapses();
    if moves.len() <= 1 {
        return moves.pop();
    }
    let guess = position.redealt(rules, &mut rng);
    let wins = |&legal: &LegalMove| is_sure_to_win(rules, &guess, legal);
    if let Some(winning) = bot.budget().in_time(moves.iter().copied()).find(wins) {
        return Some(winning);
    }
    let is_fresh = |&legal: &LegalMove| !wandering.worn.contains(&guess.after(rules, legal).key());
    if !wandering.worn.is_empty() && moves.iter().any(is_fresh) {
        moves.retain(is_fresh);
    }
    moves.truncate(lapses.noticed(moves.len(), &mut rng));
    let solver = if rng.below(100) < lapses.hasty { Solver::nodes(0).heeding(bot.signal()) } else { bot.solver() };
    let solver = if wandering.is_long { solver.settled() } else { solver };
    Some(advice.insert(solver.advise(rules, position, &moves, rng.next_u64())?).best)
}

/// What the bot makes of the position without lapses, unless the game is over.
pub(crate) fn advice(bot: &Bot, rules: &Rules, position: &Position) -> Option<Advice> {
    bot.solver().first_solution().advise(rules, position, &shuffled_moves(bot, rules, position), bot.rng().next_u64())
}

pub(crate) fn nearness(bot: &Bot, rules: &Rules, position: &Position) -> f32 {
    advice(bot, rules, position).map_or_else(|| has_won(rules, position, position.seat()).into(), |it| it.nearness)
}

/// Up to `count` moves, each with the nearness that it leads to. `bot` has the nodes and time for one of them.
pub(crate) fn best_moves(bot: &Bot, rules: &Rules, position: &Position, count: usize) -> Vec<(LegalMove, f32)> {
    let mut moves = shuffled_moves(bot, rules, position);
    let mut best = Vec::new();
    let half = bot.divided(2);
    let guess = position.redealt(rules, &mut bot.rng());
    while best.len() < count
        && let Some(advice) = half.solver().advise(rules, position, &moves, bot.rng().next_u64())
    {
        // A guess at the tile that a move would show is no credit to it.
        let after = guess.after(rules, advice.best);
        let is_judged = advice.solution.is_some() || guess.shows_secret(rules, &after);
        let chance = if is_judged { advice.nearness } else { nearness(&half, rules, &after) };
        best.push((advice.best, chance));
        moves.retain(|&legal| legal != advice.best);
    }
    best
}
