//! One game or match between equal bots, and what is noted about it.

use quadradomino_bots::{Bot, PlayedMatch};
use quadradomino_rules::{Cause, Cell, Game, Move, Position, Seat, Seats, Signal};

use crate::evidence::Uses;

/// A side leads when its chances are this good and nobody's are better. The margin keeps noise from counting.
const CLEAR_LEAD: f32 = 0.6;
/// A game without rivals that has fewer turns than this is over before it has begun.
const FEWEST_TURNS_ALONE: usize = 3;

pub(crate) struct Trial {
    /// The seats in first place.
    pub firsts: Seats,
    /// A game that the bots gave up counts as having made no progress.
    pub cause: Cause,
    pub deals: usize,
    pub turns: usize,
    /// It was over before there had been a turn for each seat, not counting passes.
    pub is_cut_short: bool,
    pub uses: Uses,
    /// The mean, over turns, of the legal moves at the turn's widest decision.
    pub choices: f64,
    pub lead_changes: usize,
    /// How often a tile was put on each cell, or taken from it.
    pub visits: [u16; Cell::COUNT],
    /// The bot's score against a beginner on this deal, if they played it. For a patience, the beginner's.
    pub uneven: Option<f64>,
}

impl Trial {
    /// A match is noted as one long game, which ended as its last deal did.
    pub fn of(played: &PlayedMatch, judge: Option<Bot>, signal: Signal) -> Self {
        let games = &played.games;
        let rules = games[0].rules();
        let last = games[games.len() - 1].position();
        let widths: Vec<usize> = games.iter().flat_map(|game| turn_widths(game, signal)).collect();
        let judge = judge.filter(|_| rules.has_rivals());
        let cause = last.outcome(rules).unwrap_or_else(|| last.standings(rules)).cause();
        let fewest_turns = if rules.has_rivals() { last.seats().len() } else { FEWEST_TURNS_ALONE };
        let made = games.iter().flat_map(Game::moves).filter(|legal| legal.written() != Move::Pass).count();
        Self {
            is_cut_short: widths.len().min(made) < fewest_turns * games.len(),
            uses: Uses::of(games, cause),
            firsts: played.firsts(),
            cause,
            deals: games.len(),
            turns: widths.len(),
            choices: widths.iter().sum::<usize>() as f64 / widths.len().max(1) as f64,
            lead_changes: judge.map_or(0, |judge| games.iter().map(|game| lead_changes(game, judge, signal)).sum()),
            visits: visits(games),
            uneven: None,
        }
    }
}

/// The seats at the table, partners together.
pub(crate) fn sides(game: &Game) -> Vec<Seats> {
    game.rules().teams(game.position().seats()).collect()
}

pub(crate) fn turn_widths(game: &Game, signal: Signal) -> Vec<usize> {
    let mut widths = Vec::new();
    let mut has_picked_up = false;
    for (position, legal) in game.positions().zip(game.moves()).take_while(|_| signal.check().is_ok()) {
        let width = position.count_moves(game.rules());
        // In a patience any number of moves may be made while a tile is held, and each is a turn to the player.
        let is_holding = game.rules().is_patience() && position.held().is_some();
        let goes_on = if is_holding { has_picked_up } else { position.is_mid_turn() };
        match widths.last_mut() {
            Some(widest) if goes_on => *widest = width.max(*widest),
            _ => widths.push(width),
        }
        has_picked_up = legal.picks_up(game.rules());
    }
    widths
}

/// Looks once a round and at the end, since a short search flatters whoever is to move.
fn lead_changes(game: &Game, judge: Bot, signal: Signal) -> usize {
    let mut last_seat: Option<Seat> = None;
    let begins_round = |position: &Position| {
        let seat = position.seat();
        !position.is_mid_turn() && last_seat.replace(seat).is_none_or(|last| seat.index() <= last.index())
    };
    let rounds = game.positions().take(game.moves().len()).filter(begins_round).chain([*game.position()]);
    let rounds = rounds.take_while(|_| signal.check().is_ok());
    let sides = sides(game);
    let mut leaders: Vec<Seats> =
        rounds.filter_map(|position| leader(&sides, &judge.chances(game.rules(), &position))).collect();
    leaders.dedup();
    leaders.len().saturating_sub(1)
}

fn leader(sides: &[Seats], chances: &[f32]) -> Option<Seats> {
    let of = |side: Seats| side.into_iter().map(|seat| chances[seat.index()]).fold(0.0, f32::max);
    let leads =
        |&side: &Seats| of(side) >= CLEAR_LEAD && sides.iter().all(|&other| other == side || of(other) < of(side));
    sides.iter().copied().find(leads)
}

fn visits(games: &[Game]) -> [u16; Cell::COUNT] {
    let mut visits = [0_u16; Cell::COUNT];
    for legal in games.iter().flat_map(Game::moves) {
        let cells = match legal.written() {
            Move::TakePair(one, other) => [Some(one), Some(other)],
            Move::Take(cell) | Move::Exit(cell) => [Some(cell), None],
            written => [written.destination(), None],
        };
        for cell in cells.into_iter().flatten() {
            visits[cell.index()] = visits[cell.index()].saturating_add(1);
        }
    }
    visits
}
