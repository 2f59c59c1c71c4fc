//! The computer's part in ending a game that is going nowhere.

use std::cmp::Ordering;

use quadradomino_bots::Bot;
use quadradomino_rules::{Position, Rules, Seat, Seats};

use crate::{Table, chair::Chair, offers::Proposal};

/// Enough to see a win coming, at any level.
const NODES: u64 = 40_000;
/// A smaller gain in chances is not worth playing on for.
const WORTH_PLAYING: f32 = 0.1;
/// After so many rounds without progress the computer no longer believes in a gain that it cannot prove.
const HOPELESS_ROUNDS: f32 = 20.0;
/// It offers to stop after so many rounds without progress, and again no sooner than that.
const QUIET_ROUNDS: usize = 10;

/// Whether the computer, in these seats, would take the result as it stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StopQuestion {
    pub seats: Seats,
    quiet_rounds: usize,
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

impl Table {
    /// The computer's seats that have a say in stopping. People at several devices settle it among themselves.
    pub(crate) fn computers_with_a_say(&self) -> Seats {
        let rules = self.game.rules();
        let people = self.affected_by(Proposal::Stop);
        // The computer's answer would tell of its hand.
        if rules.has_secret_hands()
            || people.is_empty()
            || (people.len() > 1 && !self.setup.local)
            || self.chairs.iter().any(Chair::is_open)
        {
            return Seats::EMPTY;
        }
        self.game.position().playing().such_that(|seat| !rules.team(seat).intersects(people))
    }

    fn stop_question(&self) -> Option<StopQuestion> {
        let [allowed, left] = [self.game.positions().next()?, *self.game.position()].map(|at| at.turns_to_stall());
        let quiet_rounds = usize::from(allowed?.saturating_sub(left?)) / self.chairs.len();
        Some(StopQuestion { seats: self.computers_with_a_say(), quiet_rounds })
            .filter(|question| !question.seats.is_empty())
    }

    /// The question, if a person's offer waits for the computer.
    pub(crate) fn stop_asked(&self) -> Option<StopQuestion> {
        let awaited = self.awaited_by(self.offer.as_ref()?);
        self.stop_question().filter(|question| awaited == question.seats)
    }

    /// The question, if it is time for the computer to think of offering.
    pub(crate) fn stop_due(&self) -> Option<StopQuestion> {
        let has_rested = self.played.len().abs_diff(self.last_stop_offer) >= QUIET_ROUNDS * self.chairs.len();
        let question = self.stop_question().filter(|_| self.offer.is_none() && has_rested)?;
        (question.quiet_rounds >= QUIET_ROUNDS).then_some(question)
    }
}
