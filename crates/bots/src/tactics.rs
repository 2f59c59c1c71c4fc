//! Wins and losses in one move, found by trying every move. No search can overlook these, whatever the ruleset.

use quadradomino_rules::{Budget, LegalMove, Position, Rng, Rules, Seat, Status};

use crate::chances::shares;

/// The most replies that are tried in looking for a safe move: a millisecond or two of work.
const MOST_REPLIES: usize = 20_000;
/// A result that may depend on a secret is believed only if it follows in so many guesses.
const GUESSES: u64 = 64;

/// Whether `legal` has this result for `seat`, whatever the mover cannot see.
pub(crate) fn is_sure_to(
    has_result: fn(&Rules, &Position, Seat) -> bool,
    rules: &Rules,
    position: &Position,
    legal: LegalMove,
    seat: Seat,
) -> bool {
    let after = position.after(rules, legal);
    let follows_in_guess = |seed| {
        let mut guess = position.redealt(rules, &mut Rng::new(seed));
        guess.try_play(rules, legal.written()).is_ok() && has_result(rules, &guess, seat)
    };
    let is_certain = || !rules.has_secret_hands() && !position.shows_secret(rules, &after);
    has_result(rules, &after, seat) && (is_certain() || (1..GUESSES).all(follows_in_guess))
}

pub(crate) fn is_sure_to_win(rules: &Rules, position: &Position, legal: LegalMove) -> bool {
    is_sure_to(has_won, rules, position, legal, position.seat())
}

/// Whether nothing better could have happened to `seat`.
pub(crate) fn has_won(rules: &Rules, position: &Position, seat: Seat) -> bool {
    let has_finished =
        || (rules.team(seat) & position.seats()).into_iter().all(|member| position.status(member) == Status::Finished);
    match position.has_ended().then(|| position.standings(rules)) {
        Some(outcome) => {
            shares(rules, &outcome)[seat.index()] == 1.0 || (has_finished() && outcome.firsts().contains(seat))
        }
        None => has_finished() && rules.has_rivals(),
    }
}

pub(crate) fn has_lost(rules: &Rules, position: &Position, seat: Seat) -> bool {
    position.has_ended() && !position.standings(rules).firsts().contains(seat)
}

/// Whether a rival who moves next can end the game with `seat` beaten, or the game has ended so already.
pub(crate) fn is_about_to_lose(rules: &Rules, position: &Position, seat: Seat) -> bool {
    refutation(rules, position, seat, &mut { usize::MAX }, &Budget::nodes(u64::MAX)).is_some()
        || has_lost(rules, position, seat)
}

fn refutation(
    rules: &Rules,
    position: &Position,
    seat: Seat,
    allowance: &mut usize,
    budget: &Budget,
) -> Option<LegalMove> {
    if rules.team(seat).contains(position.seat()) {
        return None;
    }
    let replies = position.legal_moves(rules);
    *allowance = allowance.saturating_sub(replies.len());
    budget.in_time(replies).find(|&reply| is_sure_to(has_lost, rules, position, reply, seat))
}

/// The first of `moves` that does not lose at once or to the next move.
pub(crate) fn first_safe(
    rules: &Rules,
    position: &Position,
    moves: &[LegalMove],
    budget: &Budget,
) -> Option<LegalMove> {
    let seat = position.seat();
    let mut allowance = MOST_REPLIES;
    let mut last_refutation = None::<LegalMove>;
    for &legal in moves.iter().take_while(|_| !budget.is_overdue()) {
        let next = position.after(rules, legal);
        // One reply usually refutes nearly every move, and trying it first saves listing the others.
        let same_reply = last_refutation.and_then(|reply| next.find(rules, reply.written()));
        let is_refuted =
            |reply| !rules.team(seat).contains(next.seat()) && is_sure_to(has_lost, rules, &next, reply, seat);
        if is_sure_to(has_lost, rules, position, legal, seat) || same_reply.is_some_and(is_refuted) {
            continue;
        }
        match refutation(rules, &next, seat, &mut allowance, budget) {
            None => return Some(legal),
            Some(_) if allowance == 0 => return None,
            reply => last_refutation = reply,
        }
    }
    None
}
