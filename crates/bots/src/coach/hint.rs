use quadradomino_rules::{
    Cell, LegalMove, Move, Position, Rng, Rules, Seat, Status,
    vocabulary::{Best, Count, Whose},
};
use serde::Serialize;

use crate::{
    judge::Judge,
    tactics::{has_lost, has_won, is_about_to_lose, is_sure_to, is_sure_to_win},
};

/// A move, and why it is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    /// The move.
    #[serde(rename = "move")]
    pub written: Move,
    /// The plainest true thing to be said for it.
    pub why: HintReason,
}

/// What a move does for its player. Each is checked on the board, and the first that holds is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the fields are named for what they are")]
pub enum HintReason {
    /// It wins at once, or solves a patience.
    Wins,
    /// There is no other.
    OnlyMove,
    /// It loses at once.
    Loses,
    /// A rival can win with the next move.
    AllowsWin,
    /// A rival could have won with its next move, and now cannot.
    StopsWin,
    /// It captures tiles of rivals.
    Captures { tiles: usize },
    /// It takes other tiles off the board.
    Takes { tiles: usize },
    /// It moves a tile off the board.
    Exits,
    /// It raises a score that should be high.
    Scores { points: u32 },
    /// It gets a tile out of the hand.
    Sheds,
    /// It lets the player win with the next move, unless a rival prevents it.
    ThreatensWin,
    /// The player may now lay a tile from the hand in the same turn.
    MakesRoom,
    /// It lowers the most tiles that the next rival can take in one move.
    Defends,
    /// It raises the most tiles that the player could take with the next move.
    Attacks,
    /// It turns up a tile.
    Reveals,
    /// It is a pass, where moving would do no better.
    Waits,
    /// It brings a tile nearer to the player's goal.
    Advances,
    /// None of these holds, but it did best when the bot looked ahead.
    LooksAhead,
}

impl Hint {
    /// What is to be said for a move of `position`.
    pub fn explaining(rules: &Rules, position: &Position, legal: LegalMove) -> Self {
        // What a move would show is a secret until it is made.
        let position = &position.redealt(rules, &mut Rng::new(0));
        let rules = rules.in_force(position);
        let step = Step { rules, before: position, after: position.after(rules, legal), legal, seat: position.seat() };
        let why = match position.count_moves(rules) {
            _ if step.is_sure_to(has_won) => HintReason::Wins,
            1 => HintReason::OnlyMove,
            _ if step.is_sure_to(has_lost) => HintReason::Loses,
            // Whatever rests on a guess at the other hands may be untrue.
            _ if rules.has_secret_hands() && !step.is_a_gamble() => step.gain().unwrap_or(HintReason::LooksAhead),
            // So may whatever is said of a tile that has yet to be seen.
            _ if legal.picks_up(rules) || step.is_a_gamble() => HintReason::Reveals,
            _ if legal.written() == Move::Swap => HintReason::LooksAhead,
            _ if is_about_to_lose(rules, &step.after, step.seat) => HintReason::AllowsWin,
            _ if step.stops_win() => HintReason::StopsWin,
            _ => step.gain().or_else(|| step.prospect()).unwrap_or(HintReason::LooksAhead),
        };
        Self { written: legal.written(), why }
    }
}

struct Step<'a> {
    rules: &'a Rules,
    before: &'a Position,
    after: Position,
    legal: LegalMove,
    seat: Seat,
}

impl Step<'_> {
    /// Whether the move has this result, whatever the mover cannot see.
    fn is_sure_to(&self, has_result: fn(&Rules, &Position, Seat) -> bool) -> bool {
        is_sure_to(has_result, self.rules, self.before, self.legal, self.seat)
    }

    /// Whether the move lays or turns up a tile whose face will decide what it does.
    fn is_a_gamble(&self) -> bool {
        let is_blind =
            self.legal.rule(self.rules).is_some_and(|rule| rule.action.reveals() && rule.action.has_this_tile());
        is_blind && self.before.shows_secret(self.rules, &self.after)
    }

    /// Whether the move leaves the next one to a rival, as opposed to a partner or a further step of the turn.
    fn leaves_it_to_a_rival(&self) -> bool {
        self.after.status(self.seat) == Status::Playing && !self.rules.team(self.seat).contains(self.after.seat())
    }

    /// The position if the mover had done nothing.
    fn unmoved(&self) -> Option<Position> {
        let next = self.before.playing().after(self.seat).filter(|&next| !self.rules.team(self.seat).contains(next))?;
        self.before.with_turn(next)
    }

    fn stops_win(&self) -> bool {
        let is_lost = |position: &Position| is_about_to_lose(self.rules, position, self.seat);
        let passing_loses = |unmoved: Position| is_lost(&unmoved) || self.rival_wins_by_standing();
        self.leaves_it_to_a_rival() && self.unmoved().is_some_and(passing_loses) && !is_lost(&self.after)
    }

    /// Where an arrival must survive one reply, the loss comes with the mover's own move.
    fn rival_wins_by_standing(&self) -> bool {
        let judge = Judge::new(self.rules, self.before);
        let rivals = self.before.seats() - self.rules.team(self.seat);
        rivals.into_iter().any(|rival| !judge.arrived(self.before, rival).is_empty())
    }

    fn gain(&self) -> Option<HintReason> {
        let rules = self.rules;
        let written = self.legal.written();
        let gone = self.before.taken_by(written, &self.after);
        let enemies = rules.tiles_on(self.before.board(), self.seat, Whose::Enemy);
        let points = self.after.team_score(rules, self.seat).saturating_sub(self.before.team_score(rules, self.seat));
        let wants = |count, best| rules.scoring().is_some_and(|scoring| (scoring.count, scoring.best) == (count, best));
        Some(match written {
            Move::Exit(_) => HintReason::Exits,
            _ if points > 0 && wants(Count::Points, Best::Most) => HintReason::Scores { points },
            _ if !gone.is_empty() && (gone - enemies).is_empty() => HintReason::Captures { tiles: gone.len() },
            _ if !gone.is_empty() => HintReason::Takes { tiles: gone.len() },
            _ if points > 0 && (wants(Count::Tiles, Best::Most) || wants(Count::Chain, Best::Most)) => {
                HintReason::Scores { points }
            }
            Move::LayFromHand { .. } if wants(Count::Hand, Best::Fewest) || wants(Count::Notches, Best::Fewest) => {
                HintReason::Sheds
            }
            _ => return None,
        })
    }

    fn prospect(&self) -> Option<HintReason> {
        let rules = self.rules;
        let seat = self.seat;
        let written = self.legal.written();
        let again = self.after.with_turn(seat).filter(|_| !rules.is_patience());
        let can_win = |at: &Position| at.legal_moves(rules).into_iter().any(|next| is_sure_to_win(rules, at, next));
        let lays_next =
            || self.after.legal_moves(rules).iter().any(|next| matches!(next.written(), Move::LayFromHand { .. }));
        let has_captures = rules.has_captures() && Judge::new(rules, self.before).moving_never_hurts();
        Some(match written {
            Move::Pass => HintReason::Waits,
            _ if again.as_ref().is_some_and(can_win) => HintReason::ThreatensWin,
            _ if self.after.is_mid_turn() && self.after.held().is_none() && lays_next() => HintReason::MakesRoom,
            _ if has_captures
                && self.leaves_it_to_a_rival()
                && self.unmoved().is_some_and(|at| self.haul(&self.after) < self.haul(&at)) =>
            {
                HintReason::Defends
            }
            _ if has_captures && again.is_some_and(|at| self.haul(&at) > self.haul(self.before)) => HintReason::Attacks,
            _ if self.advances() => HintReason::Advances,
            _ => return None,
        })
    }

    /// The most tiles that the seat to move can take with one move.
    fn haul(&self, position: &Position) -> usize {
        let takes = |legal: LegalMove| {
            let step = Step { before: position, after: position.after(self.rules, legal), legal, ..*self };
            if step.is_a_gamble() { 0 } else { position.taken_by(legal.written(), &step.after).len() }
        };
        position.legal_moves(self.rules).into_iter().map(takes).max().unwrap_or(0)
    }

    fn advances(&self) -> bool {
        let goal = self.rules.goal(self.seat);
        let written = self.legal.written();
        let distance = |from: Cell| {
            goal.into_iter().map(|to| to.file().abs_diff(from.file()).max(to.rank().abs_diff(from.rank()))).min()
        };
        written.source().zip(written.destination()).is_some_and(|(from, to)| distance(to) < distance(from))
    }
}
