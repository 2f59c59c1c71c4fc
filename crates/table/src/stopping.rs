//! The computer's part in ending a game that is going nowhere.

use std::cmp::Ordering;

use quadradomino_bots::Bot;
use quadradomino_rules::{Position, Rules, Seat, Seats};

/// Enough to see a win coming, at any level.
const NODES: u64 = 40_000;
/// A smaller gain in chances is not worth playing on for.
const WORTH_PLAYING: f32 = 0.1;
/// After so many rounds without progress the computer no longer believes in a gain that it cannot prove.
const HOPELESS_ROUNDS: f32 = 20.0;

/// Whether the computer, in these seats, would take the result as it stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StopQuestion {
    pub seats: Seats,
    pub(crate) quiet_rounds: usize,
}

impl StopQuestion {
    pub(crate) fn is_content(self, bot: Bot, rules: &Rules, position: &Position) -> bool {
        let chances = bot.nodes(NODES).chances(rules, position);
        let standings = position.standings(rules);
        let belief = (1.0 - self.quiet_rounds as f32 / HOPELESS_ROUNDS).max(0.0);
        self.seats.into_iter().all(|seat| {
            let rivals = position.seats() - rules.team(seat);
            let duel = |rival: Seat| match standings.places()[seat.index()].cmp(&standings.places()[rival.index()]) {
                Ordering::Less => 1.0,
                Ordering::Equal => 0.5,
                Ordering::Greater => 0.0,
            };
            let now = rivals.into_iter().map(duel).sum::<f32>() / rivals.len() as f32;
            let later = chances[seat.index()];
            (later - now) * if later >= 1.0 { 1.0 } else { belief } <= WORTH_PLAYING
        })
    }
}
