//! What a ruleset asks of the player, read from its endings.

use quadradomino_rules::{
    Cells, Position, Rules, Seat, Tiles,
    vocabulary::{Action, Aspects, Condition, Count, Effect, MoveRule, Whose},
};

/// The one seat of a patience.
pub(crate) const PLAYER: Seat = Seat::FIRST;

pub(crate) fn is_won(rules: &Rules, position: &Position) -> bool {
    position.has_ended() && position.outcome(rules).and_then(|outcome| outcome.solved()) == Some(true)
}

/// The moves that win by their own effect, whatever the endings say.
pub(crate) fn winning_moves(rules: &Rules) -> impl Iterator<Item = &MoveRule> {
    rules.moves().iter().filter(|rule| rule.effects().any(|effect| effect == Effect::Win))
}

/// One ending that solves the patience.
#[derive(Clone, Copy)]
pub(crate) struct Goal<'r> {
    pub rules: &'r Rules,
    pub conditions: &'r [Condition],
}

impl<'r> Goal<'r> {
    pub fn all(rules: &'r Rules) -> impl Iterator<Item = Self> {
        let solving = rules.endings().iter().filter(|ending| ending.result.is_success());
        solving.map(move |ending| Self { rules, conditions: &ending.when })
    }

    pub fn asks(&self, condition: &Condition) -> bool {
        self.conditions.contains(condition)
    }

    /// Tiles, and the cells on which they may not be left face-up.
    pub fn bans(&self) -> impl Iterator<Item = (Whose, Cells)> + use<'r> {
        self.conditions.iter().filter_map(|condition| match condition {
            Condition::NoTile(whose, area) => Some((*whose, area.of(PLAYER))),
            Condition::EveryTile(whose, area, _) => Some((*whose, !area.of(PLAYER))),
            _ => None,
        })
    }

    /// The score that must stay at nothing, if it is one that can never go down again.
    fn forbidden_score(&self) -> Option<Count> {
        let count = self.rules.scoring().filter(|scoring| scoring.plus.is_none())?.count;
        let can_fall = self.rules.effects().any(|effect| effect.changes() == Aspects::SCORE && !effect.scores());
        (matches!(count, Count::Taken | Count::Exits | Count::Points) && !can_fall && self.asks(&Condition::NO_SCORE))
            .then_some(count)
    }

    pub fn is_forfeited(&self, position: &Position) -> bool {
        self.forbidden_score().is_some() && position.score(self.rules, PLAYER) > 0
    }

    /// Every rule that a way from `position` to this goal could use.
    pub fn usable_rules(&self, position: &Position) -> Vec<&'r MoveRule> {
        let has_begun = !position.holds(self.rules, &Condition::FirstMove, PLAYER);
        let forfeits = |rule: &MoveRule| match self.forbidden_score() {
            Some(Count::Taken) => matches!(rule.action, Action::Take | Action::TakePair),
            Some(Count::Exits) => rule.action == Action::Exit,
            Some(Count::Points) => rule.then.iter().any(|effect| matches!(effect, Effect::Score(1..))),
            _ => false,
        };
        let is_past = |rule: &MoveRule| has_begun && rule.when.contains(&Condition::FirstMove);
        self.rules.moves().iter().filter(|rule| !forfeits(rule) && !is_past(rule)).collect()
    }
}

pub(crate) fn stock(rules: &Rules, position: &Position) -> Tiles {
    (0..rules.stocks()).flat_map(|index| position.stock(index)).copied().collect()
}

/// The tiles in play that are not on the board.
pub(crate) fn off_board(rules: &Rules, position: &Position) -> Tiles {
    stock(rules, position) | position.hand(PLAYER) | position.held().into_iter().collect()
}
