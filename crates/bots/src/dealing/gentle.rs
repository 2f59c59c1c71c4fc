//! Small deals of a patience, which a newcomer can finish.

use std::sync::Arc;

use quadradomino_rules::{Deal, Dealt, Game, Position, Rng, Rules, Seat, Signal};
use quadradomino_solver::Solver;

use crate::{Bot, Level};

const NODES_TO_SOLVE: u64 = 300_000;
const DEALS_TRIED: usize = 6;
/// The lengths to try for the solver's way to the end, the longest first.
const MOVES_LEFT: [usize; 8] = [16, 12, 10, 8, 6, 5, 4, 3];
/// A deal is gentle if this level wins it in most of its tries, in no more than so many moves.
const NEWCOMER: Level = Level::ALL[1];
const TRIES: u64 = 5;
const LONGEST_TRY: usize = 40;

/// The position as a deal, unless a tile is held. The hand goes back on top of the stock, if there is one.
fn as_deal(rules: &Rules, position: &Position) -> Option<Deal> {
    let board = position.board();
    let dealt =
        |cell| Some((cell, board.piece(cell).map(Dealt::Up).or(position.face_down_tile(cell).map(Dealt::Down))?));
    let pile = |stock| position.hand(Seat::FIRST).into_iter().chain(position.stock(stock).iter().copied()).collect();
    let stocks = (0..rules.stocks()).map(pile);
    position
        .held()
        .is_none()
        .then(|| Deal { board: board.occupied().into_iter().filter_map(dealt).collect(), stocks: stocks.collect() })
}

fn is_gentle(rules: &Arc<Rules>, deal: &Deal, signal: Signal) -> bool {
    let Ok(start) = Game::new(rules.clone(), 1, deal.clone()) else { return false };
    let wins = |&seed: &u64| {
        let mut position = *start.position();
        let mut seeds = Rng::new(seed);
        for _ in 0..LONGEST_TRY {
            let Some(legal) = Bot::new(NEWCOMER).heeding(signal).seed(seeds.next_u64()).choose(rules, &position) else {
                break;
            };
            position.play(rules, legal);
        }
        position.outcome(rules).and_then(|outcome| outcome.solved()) == Some(true)
    };
    start.outcome().is_none() && 2 * (0..TRIES).filter(wins).count() as u64 > TRIES
}

/// A deal in which most of the work is done, and which the computer at level 2 usually finishes.
pub(super) fn gentle_deal(rules: &Arc<Rules>, seed: u64, signal: Signal) -> Option<Deal> {
    let mut seeds = Rng::new(seed);
    let from_one = |_| {
        let mut game = Game::new(rules.clone(), 1, rules.deal(seeds.next_u64())).ok()?;
        let verdict =
            Solver::nodes(NODES_TO_SOLVE).heeding(signal).first_solution().solve(rules, game.position()).ok()?;
        verdict.solution()?.iter().try_for_each(|&written| game.play(written).map(drop)).ok()?;
        let positions: Vec<Position> = game.positions().collect();
        let late = MOVES_LEFT.into_iter().filter_map(|left| positions.iter().rev().nth(left));
        late.filter_map(|position| as_deal(rules, position))
            .find(|deal| signal.check().is_ok() && is_gentle(rules, deal, signal))
    };
    (0..DEALS_TRIED).find_map(from_one)
}
