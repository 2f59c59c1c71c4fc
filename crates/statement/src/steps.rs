//! A turn that is more than one move.

use quadradomino_rules::vocabulary::{
    Action, Comparison, Condition, Consequence, Effect, MoveRule, Quantity, Relation, Step, StepTile, Verb,
};

use crate::{
    effects::is_one_extra_turn,
    nouns::Amount,
    teller::{Line, Moment, Teller, kebab, say, sentence},
};

/// Whether the conditions ask just that the game's first turn be over.
fn is_after_first_turn(conditions: &[&Condition]) -> bool {
    let amount = |comparison: Comparison, holds| Amount::of(comparison, holds) == Some(Amount::Some);
    match conditions {
        [only] => matches!(*only.affirmed(), Condition::Count(Quantity::Turns, comparison)
            if amount(comparison, only.affirmed() == *only)),
        _ => false,
    }
}

/// Whether the step asks for just one move, in every turn and with any tile.
pub fn is_owed_once(step: &Step) -> bool {
    !step.is_optional && step.times == Some(1) && step.with.is_none() && step.when.is_empty()
}

fn conditions_besides_once(consequence: &Consequence) -> Vec<&Condition> {
    consequence.when.iter().filter(|&when| *when != Condition::NO_EXTRA_TURN).collect()
}

impl<'a> Teller<'a> {
    /// The effect by which every move earns one extra turn, if that comes to a turn of two moves.
    pub fn second_move(self) -> Option<&'a Consequence> {
        let moves = self.rules.moves();
        let mut last_moves = moves.iter().filter(|rule| rule.action.keys().contains(&"then"));
        let shared = last_moves.next()?.consequences.iter().find(|it| is_one_extra_turn(it) && !it.on_goal)?;
        let conditions = conditions_besides_once(shared);
        // These tell the second move from the first in a way that steps would not.
        let tells_apart =
            |it: &Condition| matches!(it.affirmed(), Condition::NoMove | Condition::Count(Quantity::ExtraTurns, _));
        let lists = moves.iter().map(|rule| &rule.when).chain(self.rules.endings().iter().map(|ending| &ending.when));
        let is_plain = self.rules.turn().is_empty()
            && (conditions.is_empty() || is_after_first_turn(&conditions))
            && !lists.flatten().any(tells_apart);
        (is_plain && last_moves.all(|rule| rule.consequences.contains(shared))).then_some(shared)
    }

    /// Nothing, if a turn is one move.
    pub fn turn(self) -> Vec<Line> {
        let steps = self.rules.turn();
        let text = match self.second_move() {
            Some(effect) => say!(self, "moves-a-turn", moves = 2, first = 1, is_first_shorter = effect.when.len() > 1),
            None if steps.is_empty() => return Vec::new(),
            None if self.is_each_move_once(steps) => self.word("moves-in-order"),
            None => self.moves_a_turn(steps).unwrap_or_else(|| {
                let teller = self.at(Moment::BeforeMove);
                sentence(&self.in_order(steps.iter().map(|step| (teller.step(step, None), !step.when.is_empty()))))
            }),
        };
        vec![("turn".into(), text)]
    }

    /// Whether the steps are just the moves as they are listed, so that naming them would tell each twice.
    fn is_each_move_once(self, steps: &[Step]) -> bool {
        let is_plain =
            |(index, step): (usize, &Step)| is_owed_once(step) && !step.is_vital && self.moves_of(step) == [index];
        steps.len() > 1 && steps.len() == self.rules.moves().len() && steps.iter().enumerate().all(is_plain)
    }

    /// "Make two moves a turn", if the steps say no more than that.
    fn moves_a_turn(self, steps: &[Step]) -> Option<String> {
        let mut moves: u8 = 0;
        let mut first = 0;
        for step in steps {
            let is_plain = !step.is_optional && !step.is_vital && step.with.is_none() && self.is_any_move(step);
            let is_ever_made = step.when.is_empty() || is_after_first_turn(&Vec::from_iter(&step.when));
            let times = step.times.filter(|_| is_plain && is_ever_made)?;
            moves += times;
            first += if step.when.is_empty() { times } else { 0 };
        }
        (first > 0).then(|| say!(self, "moves-a-turn", moves, first, is_first_shorter = first < moves))
    }

    /// The moves that a step allows. One for a held tile only ever follows a draw, within the same step.
    pub fn moves_of(self, step: &Step) -> Vec<usize> {
        let moves = self.rules.moves();
        (0..moves.len()).filter(|&index| step.allows(index) && !moves[index].is_made_holding()).collect()
    }

    fn is_any_move(self, step: &Step) -> bool {
        self.rules.moves().iter().enumerate().all(|(index, rule)| step.allows(index) || rule.is_made_holding())
    }

    /// Whether a step after the move with this index can only be that same move again.
    pub fn is_repeat(self, step: &Step, index: usize) -> bool {
        self.moves_of(step) == [index]
    }

    /// One step as a clause. `after` is the index of the move whose `next` it is in.
    pub fn step(self, step: &Step, after: Option<usize>) -> String {
        let moves = self.moves_of(step);
        let deeds = match after {
            _ if moves.is_empty() => return self.word("step-without-moves"),
            Some(index) if self.is_repeat(step, index) => {
                say!(self, "same-move", is_jump = self.rules.moves()[index].action == Action::Jump)
            }
            _ if moves.len() > 1 && self.is_any_move(step) => self.word("any-move"),
            _ => self.deeds_named(&moves),
        };
        let has_tile = moves.iter().any(|&index| self.rules.moves()[index].action.has_source());
        let with = match step.with {
            Some(StepTile::Onward) if !has_tile => Some("ahead".to_owned()),
            with => with.filter(|_| has_tile).map(kebab),
        };
        let times = step.times.unwrap_or(0);
        let is_repeat = after.is_some_and(|index| self.is_repeat(step, index));
        let clause = say!(self, "step", deeds, with, times, is_repeat, is_optional = step.is_optional);
        let clause = if step.is_vital {
            say!(self, "or-else-lose", clause, has_rivals = self.rules.has_rivals())
        } else {
            clause
        };
        match &step.when[..] {
            [] => clause,
            when => say!(self, "effect-if", effect = clause, conditions = self.conditions(when)),
        }
    }

    /// Whether a chain of this move stops when the tile gets a crown, since the move is only for tiles without one.
    pub fn is_stopped_by_crown(self, rule: &MoveRule, step: &Step, index: usize) -> bool {
        let crowns = |effect: Effect| matches!(effect, Effect::Apply(Verb::Crown, it) if it.relation == Relation::This);
        let goes_on = self.is_repeat(step, index) && matches!(step.with, Some(StepTile::Same | StepTile::Onward));
        goes_on && rule.tiles.split().1 == Some(false) && rule.effects().any(crowns)
    }
}
