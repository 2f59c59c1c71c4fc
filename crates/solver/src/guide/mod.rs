//! Guesses how far a position is from a win, from what the goal asks and what the moves can do.

mod clearing;
mod conditions;
mod holes;
mod last_line;
mod rows;
mod strays;

use quadradomino_rules::{
    Board, Cells, LegalMove, Position, Rng, Rules,
    vocabulary::{Action, Aspects, Condition, Effect, MoveRule},
};

use crate::{
    goal::{Goal, PLAYER, winning_moves},
    pieces::plainest,
    proof::{Plan, arrows_are_idle},
};
use clearing::Clearing;
use holes::Holes;
use rows::Row;
use strays::Strays;

/// In hundredths of a move, roughly. Whole numbers keep a search the same on every machine.
/// The weights in this module were fitted by playing seeded deals with narrow beams.
pub(crate) type Cost = i32;
const MOVE: Cost = 100;
/// More than a stray, so that leaving the wrong cell is a gain.
const USURPER: Cost = 600;

fn count(cells: Cells) -> Cost {
    cells.len() as Cost
}

pub(crate) struct Guide<'r> {
    rules: &'r Rules,
    aims: Vec<Aim<'r>>,
    arrows_are_idle: bool,
    /// The one finished picture to make for, if one has been chosen.
    plan: Plan,
}

/// One way to win, and the measures that apply to it.
struct Aim<'r> {
    goal: Goal<'r>,
    strays: Vec<Strays>,
    rows: Vec<Row>,
    holes: Option<Holes>,
    clearing: Option<Clearing>,
    /// Cells of which some tile has to reach one.
    finish: Option<Cells>,
}

impl<'r> Guide<'r> {
    pub fn new(rules: &'r Rules, start: &Position) -> Self {
        let by_move = winning_moves(rules).map(|rule| {
            let finish = match rule.action.lands() {
                true if rule.then.contains(&Effect::Win) => rule.to.of(PLAYER),
                true => rules.goal(PLAYER),
                false => rule.from.of(PLAYER),
            };
            Aim { finish: Some(finish), holes: None, ..Aim::new(Goal { rules, conditions: &rule.when }, start) }
        });
        let aims = Goal::all(rules).map(|goal| Aim::new(goal, start)).chain(by_move).collect();
        Self { rules, aims, arrows_are_idle: arrows_are_idle(rules), plan: Plan::new() }
    }

    pub fn toward(self, plan: Plan) -> Self {
        Self { plan, ..self }
    }

    /// The cost of the tiles that stand where the plan wants others.
    #[inline]
    fn usurpers(&self, board: &Board) -> Cost {
        let is_usurped = |&&(cell, planned): &&(_, _)| board.piece(cell).is_some_and(|piece| piece != planned);
        USURPER * self.plan.iter().filter(is_usurped).count() as Cost
    }

    /// A quick estimate, or `None` for a position not worth going on from.
    #[inline]
    pub fn static_eval(&self, position: &Position) -> Option<Cost> {
        Some(self.aims.iter().filter_map(|aim| aim.static_eval(position)).min()? + self.usurpers(position.board()))
    }

    /// A better estimate, which looks at what fits where.
    /// With it comes a hash of the position's core: the tiles that are where the goal wants them.
    pub fn study(&self, position: &Position) -> Option<(Cost, u64)> {
        let studies = self.aims.iter().filter_map(|aim| aim.study(position));
        let (cost, core) = studies.min_by_key(|&(cost, _)| cost)?;
        let board = position.board();
        let pieces = core.into_iter().filter_map(|cell| Some(cell.index() << 8 | board.piece(cell)?.index()));
        let word =
            pieces.fold(board.occupied().len() as u64, |word, piece| word.wrapping_mul(1_000_003) ^ piece as u64);
        Some((cost + self.usurpers(board), Rng::new(word).next_u64()))
    }

    pub fn nodes_to_evaluate(&self) -> u64 {
        let places = |aim: &Aim| aim.rows.iter().map(|row| row.places.len() as u64).sum::<u64>();
        self.aims.iter().map(|aim| places(aim) / 32 + if aim.clearing.is_some() { 4 } else { 1 }).sum::<u64>().max(1)
    }

    pub fn nodes_to_study(&self) -> u64 {
        4 + 4 * self.nodes_to_evaluate()
    }

    /// A length that a solution is not expected to beat.
    pub fn fewest_moves(&self, position: &Position) -> usize {
        self.aims.iter().map(|aim| aim.fewest_moves(position)).min().unwrap_or(0).max(1)
    }

    /// Adds the legal moves to `moves`, less some that are alike or beside the point.
    pub fn worthwhile_moves(&self, position: &Position, rng: &mut Rng, moves: &mut Vec<LegalMove>) {
        if let [Aim { clearing: Some(clearing), .. }] = &self.aims[..] {
            return clearing.worthwhile_moves(self.rules, position, rng, moves);
        }
        position.for_each_group(self.rules, |group| {
            let chooses_facing = self.arrows_are_idle && !group.action().keeps_facing();
            if !chooses_facing || group.piece().is_none_or(|piece| piece == plainest(piece)) {
                moves.extend(group.moves());
            }
        });
    }
}

impl<'r> Aim<'r> {
    fn new(goal: Goal<'r>, start: &Position) -> Self {
        let clearing = Clearing::new(goal);
        let strays = goal.bans().filter(|_| clearing.is_none()).map(|ban| Strays::new(goal, start, ban)).collect();
        let rows = goal.conditions.iter().filter_map(|condition| Row::new(goal.rules, condition)).collect();
        Self { goal, strays, rows, holes: Holes::new(goal, start), clearing, finish: None }
    }

    #[inline]
    fn static_eval(&self, position: &Position) -> Option<Cost> {
        let rules = self.goal.rules;
        let board = position.board();
        let mut cost = 0;
        for condition in self.goal.conditions {
            cost += match *condition {
                Condition::NO_SCORE if self.goal.is_forfeited(position) => return None,
                Condition::NO_CLASH => conditions::clashes(board, self.stray_cells(board)),
                _ => conditions::cost(rules, position, condition),
            };
        }
        cost += MOVE * Cost::from(position.held().is_some());
        cost += self.finish.map_or(0, |finish| conditions::approach(board.face_up(), finish));
        cost += self.strays.iter().map(|strays| strays.static_eval(rules, board)).sum::<Cost>();
        cost += self.rows.iter().map(|row| row.static_eval(rules, board)).sum::<Cost>();
        cost += self.holes.as_ref().map_or(0, |holes| holes.static_eval(board));
        Some(cost + self.clearing.as_ref().map_or(Some(0), |clearing| clearing.static_eval(position))?)
    }

    fn study(&self, position: &Position) -> Option<(Cost, Cells)> {
        let rules = self.goal.rules;
        let board = position.board();
        let mut cost = self.static_eval(position)?;
        cost += self.strays.iter().map(|strays| strays.study(rules, position)).sum::<Cost>();
        cost += self.holes.as_ref().map_or(0, |holes| holes.study(rules, position));
        match &self.clearing {
            Some(clearing) => clearing.study(rules, position).map(|(more, core)| (cost + more, core)),
            None => Some((cost, board.face_up() - self.stray_cells(board))),
        }
    }

    fn fewest_moves(&self, position: &Position) -> usize {
        let rules = self.goal.rules;
        let board = position.board();
        let does_more = |rule: &MoveRule| {
            rule.action == Action::TakePair || !(Aspects::SCORE | Aspects::HANDS).contains(rule.effects_change())
        };
        if rules.refills_hands() || rules.moves().iter().any(does_more) {
            return 0;
        }
        let fetched = self.goal.conditions.iter().map(|condition| conditions::fewest_moves(rules, position, condition));
        fetched.sum::<usize>() + usize::from(position.held().is_some()) + self.stray_cells(board).len()
    }

    #[inline]
    fn stray_cells(&self, board: &Board) -> Cells {
        self.strays.iter().fold(Cells::EMPTY, |all, strays| all | strays.on(self.goal.rules, board))
    }
}
