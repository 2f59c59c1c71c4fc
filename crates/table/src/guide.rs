use std::collections::BTreeMap;

use quadradomino_rules::{
    Duty, LegalMove, Move, MoveGroup, Position, Rng, Rules,
    vocabulary::{Action, Condition, Landing, StepTile},
};
use serde::Serialize;

use crate::{aftermath::Aftermath, audience::Audience, foresight::is_foreseeable};

/// What the seat to move should know, so that a page can say it without holding a rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Guide {
    /// The kinds of move that are legal now.
    options: Vec<MoveKind>,
    /// The duties that now rule out other moves.
    duties: Vec<Duty>,
    /// What each legal move would do besides placing its tile, for those that would do anything.
    /// It leaves out those whose effects may depend on the digits of a tile that is still unseen.
    previews: BTreeMap<Move, Aftermath>,
    /// The seat has made a move in this turn, and has another to make.
    mid_turn: bool,
    /// How many more turns without progress would stall the game.
    turns_to_stall: Option<u16>,
    /// How many more passes in a row would.
    passes_to_stall: Option<usize>,
}

/// A kind of move, and what its tile must touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MoveKind {
    action: Action,
    landing: Landing,
    /// The index of its rule. A forced or declining pass has none.
    rule: Option<usize>,
    /// The tile that the present step of the turn asks for, if it names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    with: Option<WithTile>,
}

/// The tile with which a turn must go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum WithTile {
    /// The one that has just moved, by another kind of move.
    Same,
    /// The one that has just made this same kind of move.
    SameAgain,
    /// The one that has just moved, which keeps its direction.
    Onward,
    /// One that has not moved in this turn.
    Another,
}

impl MoveKind {
    fn of(group: &MoveGroup, position: &Position, rules: &Rules) -> Self {
        let rule = group.rule(rules);
        let index = group.moves().next().and_then(LegalMove::rule_index);
        let is_again =
            index.is_some_and(|index| position.holds(rules, &Condition::LastMoveWas(index), position.seat()));
        let step = position.step(rules).filter(|_| position.is_mid_turn() && group.action().has_source());
        let with = step.and_then(|step| step.with).map(|tile| match tile {
            StepTile::Same if is_again => WithTile::SameAgain,
            StepTile::Same => WithTile::Same,
            StepTile::Onward => WithTile::Onward,
            StepTile::Another => WithTile::Another,
        });
        Self { action: group.action(), landing: rule.map_or(Landing::Any, |rule| rule.landing), rule: index, with }
    }
}

impl Guide {
    pub(crate) fn of(position: &Position, rules: &Rules, audience: Audience) -> Self {
        let public = Self {
            mid_turn: position.is_mid_turn(),
            turns_to_stall: position.turns_to_stall(),
            passes_to_stall: position.passes_to_stall(),
            ..Self::default()
        };
        if !audience.sees_hand_of(position.seat()) {
            return public;
        }
        // What a move draws into the hand is a secret until it is made.
        let guess =
            (rules.draws_unasked() || rules.has_secret_hands()).then(|| position.redealt(rules, &mut Rng::new(0)));
        let position = guess.as_ref().unwrap_or(position);
        let mut options = Vec::new();
        let mut previews = BTreeMap::new();
        position.for_each_group(rules, |group| {
            let rule = group.rule(rules);
            let kind = MoveKind::of(&group, position, rules);
            if !options.contains(&kind) {
                options.push(kind);
            }
            let has_effects = rule.is_some_and(|rule| rule.prey.is_some() || rule.effects().next().is_some());
            if (has_effects || group.action() == Action::Pass) && is_foreseeable(rules, group.action()) {
                let preview =
                    |legal: LegalMove| Aftermath::between(rules, position, legal, &position.after(rules, legal));
                let all = group.moves().map(|legal| (legal.written(), preview(legal)));
                previews.extend(all.filter(|(_, aftermath)| *aftermath != Aftermath::default()));
            }
        });
        Self { options, duties: position.duties(rules), previews, ..public }
    }
}
