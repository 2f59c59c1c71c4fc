//! Finds how far a kind of move gets through its own conditions, so that a caution can name the one that blocks it.

use super::{Position, conditions::Question, generate::Generator, selecting::ThisTile};
use crate::{Rules, vocabulary::Condition};

/// What a list of conditions has shown when it was asked.
#[derive(Clone, Copy, Default)]
pub(crate) struct Answers {
    was_asked: bool,
    /// The conditions that have held, one bit each.
    held: u8,
    have_all_held: bool,
}

impl Answers {
    /// Says whether they all hold.
    fn note(&mut self, question: Question, conditions: &[Condition]) -> bool {
        let held = conditions.iter().zip(0..).fold(0u8, |all, (it, at)| all | u8::from(question.holds(it)) << at);
        let all_hold = held.count_ones() as usize == conditions.len();
        *self = Self { was_asked: true, held: self.held | held, have_all_held: self.have_all_held || all_hold };
        all_hold
    }

    /// The index of a condition that never held, or one past the last if they only never held together.
    pub fn blocker(self) -> Option<usize> {
        (self.was_asked && !self.have_all_held).then(|| self.held.trailing_ones() as usize)
    }
}

/// The answers to each list of a move's conditions. A list is asked only of what has passed those before it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Blockers {
    pub when: Answers,
    pub having: Answers,
    pub provided: Answers,
}

impl Blockers {
    /// Tries the move with this index in one more position.
    pub fn note(&mut self, position: &Position, rules: &Rules, index: usize) {
        let generator = Generator::new(position, rules);
        let rule = &rules.moves()[index];
        if generator.rules_in_question() >> index & 1 == 0 || !self.when.note(generator.ask(), &rule.when) {
            return;
        }
        if rule.having.is_empty() && rule.provided.is_empty() {
            return;
        }
        generator.groups_of(index, |group| {
            for legal in group.only(generator.places(rule, group.source())).moves() {
                let tile = legal.written.source().and_then(|cell| Some((cell, position.board.piece(cell)?)));
                let about = tile.map(|(cell, piece)| generator.ask().about(ThisTile::standing(cell, piece)));
                if about.is_none_or(|question| self.having.note(question, &rule.having)) {
                    let mut after = *position;
                    after.make_elaborately(rules, legal);
                    self.provided.note(Question::new(&after, rules, position.seat), &rule.provided);
                }
            }
        });
    }
}
