//! The swap rule: the second seat takes the better side, so the first should leave the two as even as it can.

use quadradomino_rules::{LegalMove, Move, Position, Rules, Seat};

use crate::Bot;

/// How many first moves are weighed, besides the best one.
const OPENINGS: usize = 11;

/// The chances of the side that began, with the sides as they stand.
fn first_sides(bot: Bot, rules: &Rules, position: &Position) -> f32 {
    bot.chances(rules, &position.without_swap())[0]
}

fn plain_move(bot: Bot, rules: &Rules, position: &Position) -> Option<LegalMove> {
    bot.choose(rules, &position.without_swap())
}

pub(crate) fn choose(bot: &Bot, rules: &Rules, position: &Position) -> Option<LegalMove> {
    if position.seat() != Seat::FIRST {
        let swap = position.find(rules, Move::Swap).filter(|_| first_sides(bot.divided(2), rules, position) > 0.5);
        // Where a swap must come first, the moves that it rules out are no choice.
        let plain = || position.find(rules, plain_move(bot.divided(2), rules, position)?.written());
        return swap.or_else(plain).or_else(|| position.legal_moves(rules).pop());
    }
    let mut rng = bot.rng();
    let share = bot.divided(OPENINGS as u32 + 2);
    let root = position.redealt(rules, &mut rng);
    let best = plain_move(share, rules, position)?;
    let mut openings = root.legal_moves(rules);
    rng.shuffle(&mut openings);
    let unevenness = |legal: LegalMove| {
        let after = root.after(rules, legal);
        let chance = first_sides(share, rules, &after);
        // A game that is over is not swapped.
        if after.has_ended() { 0.5 - chance } else { (chance - 0.5).abs() }
    };
    let weighed =
        std::iter::once(best).chain(openings.into_iter().take(OPENINGS)).map(|legal| (unevenness(legal), legal));
    weighed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, legal)| legal)
}

pub(crate) fn chances(bot: &Bot, rules: &Rules, position: &Position) -> Vec<f32> {
    let first = if position.seat() == Seat::FIRST { 0.5 } else { first_sides(*bot, rules, position) };
    vec![first.min(1.0 - first), first.max(1.0 - first)]
}
