//! What a whole ruleset reads and changes, and from that what the referee must check and remember.

use super::Rules;
use crate::{
    Seat, Seats,
    vocabulary::{Action, Aspects, Comparison, Condition, Effect, Fate, MoveRule, Quantity, Ranking},
};

/// What is checked after a move: the endings, one bit each, and whether seats still have tiles.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Checks {
    pub endings: u16,
    pub owners: bool,
}

impl Checks {
    pub const ALL: Self = Self { endings: u16::MAX, owners: true };
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Footprint {
    reads: Aspects,
    pub after_bare_pass: Checks,
    /// The endings that hold for every seat or for none, one bit each.
    pub impersonal_endings: u16,
    /// The referee must keep a history, or has more to do at the end of a turn than to pass it on.
    pub is_elaborate: bool,
    /// The last move is read after its own effects are over.
    pub remembers_last_move: bool,
    /// No rule tells this many turns from more, so counting stops and positions can recur.
    pub most_turns: u16,
}

impl Rules {
    /// Everything that can decide what is legal or how a game ends.
    ///
    /// ```
    /// use quadradomino_rules::{Rules, vocabulary::Aspects};
    ///
    /// assert!(Rules::named("22")?.reads().contains(Aspects::ARROWS));
    /// assert!(!Rules::named("14")?.reads().contains(Aspects::ARROWS));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reads(&self) -> Aspects {
        self.footprint.reads
    }

    /// What these conditions depend on in this game.
    pub fn reads_of(&self, conditions: &[Condition]) -> Aspects {
        let seats = Seats::up_to(self.most_seats());
        let by_seat = |condition: &Condition| match condition.affirmed() {
            Condition::Count(Quantity::Stock, _) => self.stocks() > 1,
            Condition::Count(Quantity::FreeCells(_) | Quantity::OpenNotches, _) => {
                seats.into_iter().any(|s| self.area(s) != self.area(Seat::FIRST))
            }
            _ => false,
        };
        let seat = conditions.iter().any(by_seat).then_some(Aspects::SEAT);
        self.underlying(conditions.iter().map(Condition::reads).chain(seat).collect())
    }

    /// Whether some move takes tiles for how they stand to the one that lands.
    pub fn has_captures(&self) -> bool {
        self.effects().any(Effect::captures)
    }

    /// Whether a tile can be drawn unasked, so that moves other than a draw can show a secret.
    pub fn draws_unasked(&self) -> bool {
        self.refills_hands() || self.effects().any(|effect| effect.changes().contains(Aspects::STOCK))
    }

    /// Whether the others cannot tell a draw or a pass that the hand forced from one that was chosen.
    pub fn hides_forced_moves(&self) -> bool {
        let may_bluff = |rule: &MoveRule| {
            let mut lays = self
                .moves
                .iter()
                .enumerate()
                .filter(|(_, lay)| matches!(lay.action, Action::Lay | Action::LayFromHand));
            lays.any(|(index, lay)| {
                lay.is_made_holding() == rule.is_made_holding() && rule.paths.yields_to >> index & 1 == 0
            })
        };
        let is_telling = |rule: &MoveRule| {
            rule.followed_by.is_some() || (matches!(rule.action, Action::Draw | Action::Pass) && may_bluff(rule))
        };
        self.has_secret_hands() && self.moves.iter().any(is_telling)
    }

    /// The effects of all the moves.
    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        self.moves.iter().flat_map(MoveRule::effects)
    }

    /// `reads`, and what the scores and owners among them depend on in this game.
    fn underlying(&self, mut reads: Aspects) -> Aspects {
        if let Some(scoring) = self.scoring().filter(|_| reads.contains(Aspects::SCORE)) {
            reads |= scoring.reads();
        }
        if reads.contains(Aspects::OWNERS) && self.owned_by_arrows() {
            reads |= Aspects::ARROWS;
        }
        reads
    }

    fn checks_after(&self, changes: Aspects) -> Checks {
        let is_touched = |index: usize| self.reads_of(&self.endings[index].when).intersects(changes);
        Checks {
            endings: (0..self.endings.len()).fold(0, |all, index| all | u16::from(is_touched(index)) << index),
            owners: self.underlying(Aspects::OWNERS).intersects(changes),
        }
    }

    fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let of_endings = self.endings.iter().flat_map(|ending| &ending.when);
        self.moves.iter().flat_map(MoveRule::conditions).chain(of_endings)
    }

    fn most_turns(&self) -> u16 {
        let horizon = |condition: &Condition| match condition.affirmed() {
            Condition::Count(Quantity::Turns, comparison) => comparison.number() + 1,
            Condition::Count(Quantity::Rounds, comparison) => (comparison.number() + 1) * self.most_seats() as u16,
            _ => 0,
        };
        let mut multipliers = self.moves.iter().flat_map(|rule| &rule.consequences).flat_map(|effect| &effect.each);
        let is_periodic = |condition: &Condition| {
            matches!(
                condition.affirmed(),
                Condition::Count(Quantity::Turns | Quantity::Rounds, Comparison::MultipleOf(_))
            )
        };
        if multipliers.any(|each| each.reads().contains(Aspects::TURN_COUNT)) || self.conditions().any(is_periodic) {
            return u16::MAX;
        }
        // A swap is the second turn.
        let for_swap = if self.moves.iter().any(|rule| rule.action == Action::Swap) { 2 } else { 0 };
        self.conditions().map(horizon).fold(for_swap, u16::max)
    }

    pub(super) fn trace_footprint(&mut self) {
        for index in 0..self.moves.len() {
            // After progress everything is checked anyway.
            let quiet = self.moves[index].effects().filter(|effect| !effect.is_progress()).map(Effect::changes);
            self.moves[index].paths.checks = self.checks_after(self.moves[index].action.changes() | quiet.collect());
        }
        let of_endings = self.endings.iter().map(|ending| self.reads_of(&ending.when));
        let between_moves: Aspects = self.moves.iter().map(MoveRule::reads_before).chain(of_endings).collect();
        let owners = if self.has_owners() { Aspects::OWNERS } else { Aspects::empty() };
        let reads = between_moves | self.moves.iter().map(MoveRule::reads_after).collect() | owners | Aspects::SCORE;
        let is_plain = |rule: &MoveRule| {
            rule.consequences.len() == rule.then.len() + rule.on_goal.len() && rule.effects().all(Effect::is_plain)
        };
        self.footprint = Footprint {
            reads: self.underlying(reads),
            impersonal_endings: !self.checks_after(Aspects::SEAT).endings,
            after_bare_pass: self.checks_after(Aspects::TIME),
            is_elaborate: reads.intersects(Aspects::TURN_COUNT | Aspects::LAST_MOVE)
                || !self.moves.iter().all(is_plain)
                || self.conditions().any(|condition| *condition.affirmed() == Condition::NoMove)
                || self.endings.iter().any(|ending| ending.result == Fate::PutOut)
                || self.refills_hands()
                || self.has_secret_hands()
                || self.ranking != Ranking::Shared,
            remembers_last_move: between_moves.contains(Aspects::LAST_MOVE),
            most_turns: self.most_turns(),
        };
    }
}
