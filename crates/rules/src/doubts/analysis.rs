//! The flaws that follow from the rules alone.

use super::{Flaw, Obstacle, bounds::Bounds};
use crate::{
    Rules, Seat, Seats, Status,
    vocabulary::{
        Action, Aspects, Comparison, Condition, DealtFacing, Effect, Ending, Fate, MoveRule, Quantity, Relation, Verb,
        Whose,
    },
};

pub(super) fn flaws(rules: &Rules) -> Vec<Flaw> {
    let bounds = Bounds::of(rules);
    let idle = bounds.seats().such_that(|seat| bounds.never_has_tiles(seat));
    if !idle.is_empty() {
        return idle.into_iter().map(Flaw::NoTiles).collect();
    }
    let mut flaws: Vec<Flaw> = (0..rules.moves().len()).flat_map(|index| bounds.flaws_of_move(index)).collect();
    let can_put_down = bounds.live_moves().any(|rule| rule.action.uses_held());
    flaws.extend((!bounds.reach.held.is_empty() && !can_put_down).then_some(Flaw::CannotPutDown));
    flaws.extend(bounds.seats().such_that(|seat| bounds.misses_goal(seat)).into_iter().map(Flaw::GoalOutOfReach));
    let endings: Vec<Option<Flaw>> = (0..rules.endings().len()).map(|index| bounds.flaw_of_ending(index)).collect();
    flaws.extend(endings.iter().flatten());

    let can_lose = bounds.live_moves().flat_map(MoveRule::effects).any(|effect| matches!(effect, Effect::Lose(_)));
    let can_score = (bounds.seats().into_iter())
        .any(|seat| bounds.most_earned(seat) > 0 || (can_lose && bounds.most_score(seat) > 0));
    flaws.extend((rules.scoring().is_some() && !can_score).then_some(Flaw::NoScore));
    let decides = |(ending, flaw): (&Ending, &Option<Flaw>)| {
        let is_met = !matches!(flaw, Some(Flaw::EndingNeverMet { .. }));
        is_met && (ending.result.is_success() || (rules.has_rivals() && ending.result != Fate::Ends))
    };
    let can_win = rules.effects().any(|effect| {
        effect == Effect::Win || (matches!(effect, Effect::PutOut | Effect::LoseGame) && rules.has_rivals())
    }) || (rules.footprint.has_vital_steps && rules.has_rivals())
        || rules.endings().iter().zip(&endings).any(decides)
        || (rules.has_rivals() && (rules.scoring().is_some() || !rules.tie_breaks().is_empty()));
    flaws.extend((!can_win).then_some(Flaw::NoWinner));
    flaws
}

/// `None` if there is a seat for which nothing stands in the way; else the first seat's obstacle.
fn for_all(seats: Seats, obstacle: impl Fn(Seat) -> Option<Obstacle>) -> Option<Obstacle> {
    seats.into_iter().map(obstacle).collect::<Option<Vec<_>>>()?.first().copied()
}

/// A `provided` that asks for selected tiles which the last effect to touch any tile always takes out of the selection.
fn provided_too_late(rules: &Rules, rule: &MoveRule) -> Option<Obstacle> {
    let of_tiles = Aspects::TILES | Aspects::TURNING | Aspects::MARKS;
    let consequence = rule.consequences.iter().rposition(|it| it.effect.changes().intersects(of_tiles))?;
    let last = &rule.consequences[consequence];
    let (verb, done) = last.plain().filter(|_| !last.on_goal)?.selection()?;
    let changes_owner =
        verb == Verb::Claim || (verb == Verb::TurnForward && rules.owned_by_arrows() && !rules.has_coins());
    let is_gone = verb.changes().contains(Aspects::TILES) || (changes_owner && done.whose == Whose::Enemy);
    // Others can come into sight, and the tile itself may be what is left of its line.
    let stays_empty = !matches!(done.relation, Relation::Visible | Relation::Line | Relation::Group | Relation::Chain);
    let asks_for_them = |condition: &Condition| match *condition {
        Condition::Count(Quantity::Selected(asked, _), Comparison::AtLeast(1..) | Comparison::Exactly(1..)) => {
            asked == done
                || (asked.is_usual() && done.is_usual() && (asked.relation, asked.whose) == (done.relation, done.whose))
        }
        _ => false,
    };
    let condition = rule.provided.iter().position(asks_for_them).filter(|_| is_gone && stays_empty)?;
    Some(Obstacle::ProvidedTooLate { condition, consequence })
}

impl Bounds<'_> {
    fn never_has_tiles(&self, seat: Seat) -> bool {
        let may_be_own = |tiles| self.tiles(seat, Whose::Own).intersects(tiles);
        let is_certain = self.rules.spreads().iter().all(|spread| {
            let is_shuffled = spread.facing == DealtFacing::Random || !self.rules.owned_by_arrows();
            spread.cells.is_empty() || !is_shuffled || !may_be_own(spread.tiles)
        });
        is_certain && self.starts.last().is_some_and(|start| start.status(seat) == Status::NoTiles)
    }

    /// The seats that the conditions do not rule out by name, or all if they rule out every one.
    fn meant(&self, conditions: &[Condition]) -> Seats {
        let named = self.seats().such_that(|seat| conditions.iter().all(|c| c.is_fixed_for(seat) != Some(false)));
        if named.is_empty() { self.seats() } else { named }
    }

    fn flaws_of_move(&self, index: usize) -> Vec<Flaw> {
        let rule = &self.rules.moves()[index];
        let movers = self.reach.movers[index];
        // The bounds let such a move pass, so that what would follow from it is not reported as well.
        let first_move =
            rule.when.iter().position(|when| *when == Condition::FirstMove).filter(|_| rule.is_made_holding());
        let obstacle = for_all(self.meant(&rule.when), |seat| self.scope_of(index, seat).err())
            .or(first_move.map(Obstacle::FirstMoveIsPast))
            .or_else(|| for_all(movers, |seat| self.unmet(&rule.provided, seat).map(Obstacle::Provided)))
            .or_else(|| provided_too_late(self.rules, rule));
        if let Some(obstacle) = obstacle {
            return vec![Flaw::MoveNeverLegal { rule: index, obstacle }];
        }
        let idle = |consequence| {
            let obstacle = for_all(movers, |seat| self.hindrance(index, consequence, seat));
            // That is told as a goal out of reach.
            let obstacle = obstacle.filter(|&obstacle| obstacle != Obstacle::NoLanding)?;
            Some(Flaw::EffectNeverActs { rule: index, consequence, obstacle })
        };
        (0..rule.consequences.len()).filter_map(idle).collect()
    }

    fn misses_goal(&self, seat: Seat) -> bool {
        let rules = self.rules;
        let goal = self.rules.goal(seat);
        let mut aiming = (0..rules.moves().len()).filter(|&index| {
            self.reach.movers[index].contains(seat)
                && rules.moves()[index].consequences.iter().any(|effect| effect.on_goal)
        });
        let is_moving = self.live_moves().any(|rule| rule.action.lands() && rule.action != Action::Turn);
        aiming.any(|index| !self.reach.landings[index][seat.index()].intersects(goal))
            || (is_moving
                && !goal.is_empty()
                && !self.standing(seat, if rules.has_owners() { Whose::Own } else { Whose::Any }).intersects(goal))
    }

    fn flaw_of_ending(&self, index: usize) -> Option<Flaw> {
        let rules = self.rules;
        let ending = &self.rules.endings()[index];
        // Endings are checked after a move, and only with no tile held; or else at a deal that cannot be played.
        let is_untimely = |when: &Condition| matches!(when, Condition::FirstMove | Condition::Holding(_));
        let is_always_playable = !rules.is_patience() && !rules.skips_seats_without_tiles();
        let untimely = ending
            .when
            .iter()
            .position(|when| is_untimely(when) && (is_always_playable || *when != Condition::FirstMove));
        let comes_first = |earlier: &Ending| {
            let ends = rules.is_patience() || !matches!(earlier.result, Fate::Finishes | Fate::PutOut);
            ends && earlier.when.iter().all(|condition| ending.when.contains(condition))
        };
        let obstacle = untimely
            .map(Obstacle::Condition)
            .or_else(|| {
                for_all(self.meant(&ending.when), |seat| self.unmet(&ending.when, seat).map(Obstacle::Condition))
            })
            .or_else(|| rules.endings()[..index].iter().position(comes_first).map(Obstacle::Ending));
        let is_for_all =
            rules.has_rivals() && ending.result != Fate::Ends && !rules.reads_of(&ending.when).contains(Aspects::SEAT);
        let never = obstacle.map(|obstacle| Flaw::EndingNeverMet { ending: index, obstacle });
        never.or(is_for_all.then_some(Flaw::EndingMetByAll { ending: index }))
    }
}
