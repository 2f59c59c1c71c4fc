use std::fmt;

use serde::Serialize;

use super::{
    endings::End,
    history::{History, Modes},
    conditions::Question,
    selecting::Outlook,
    stocks::Stocks,
    turns::Turn,
};
use crate::{
    Board, Cells, Deal, DealError, Dealt, Group, Rules, Seat, Seats, Tile, Tiles,
    random::scramble,
    vocabulary::{Best, Condition, Count, Joining, Scoring, Whose},
};

/// Where a seat stands in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// It takes its turns.
    Playing,
    /// It has won, and waits for the others.
    Finished,
    /// It has lost.
    PutOut,
    /// It has no tile to move, and keeps its score.
    NoTiles,
}

/// Everything about a game at one moment. It is small, `Copy`, and never allocates.
///
/// A position holds the secrets but shows none except through [`Position::stock`] and [`Position::face_down_tile`],
/// secret hands, and by having a tile drawn or opened. Search that must not cheat starts from [`Position::redealt`].
///
/// Methods that take [`Rules`] must be given the rules that the position was made with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) hands: [Tiles; Seat::MAX],
    pub(super) stocks: Stocks,
    pub(super) held: Option<Tile>,
    /// Every tile whose face has been shown.
    pub(super) seen: Tiles,
    /// Scores that are earned or given at the start, rather than counted from the position.
    pub(super) earned: [u16; Seat::MAX],
    /// Each seat's highest score so far, where a new one is progress.
    pub(super) highest: [u16; Seat::MAX],
    pub(super) seat: Seat,
    pub(super) seats: Seats,
    pub(super) playing: Seats,
    pub(super) finished: Seats,
    pub(super) put_out: Seats,
    pub(super) turn: Turn,
    /// Lone passes in a row.
    pub(super) passes: u8,
    /// Turns since the last one with progress.
    pub(super) idle_turns: u16,
    /// How many of those stall the game.
    pub(super) most_idle_turns: u16,
    /// Turns with progress, in all.
    pub(super) busy_turns: u16,
    pub(super) started: bool,
    pub(super) end: Option<End>,
    pub(super) modes: Modes,
    pub(super) history: History,
}

impl Position {
    /// The start of a game: seat 1 to move, and no score.
    pub fn new(rules: &Rules, players: usize, deal: &Deal) -> Result<Self, DealError> {
        deal.check(rules, players)?;
        Ok(Self::start(rules, players, deal))
    }

    /// As [`Position::new`], for a deal that is known to suit the rules.
    pub(crate) fn start(rules: &Rules, players: usize, deal: &Deal) -> Self {
        let seats = Seats::up_to(players);
        let mut position = Self {
            board: Board::EMPTY,
            hands: [Tiles::EMPTY; Seat::MAX],
            stocks: Stocks::new(&deal.stocks),
            held: None,
            seen: Tiles::EMPTY,
            earned: std::array::from_fn(|seat| {
                rules.scoring().filter(|_| seat < players).map_or(0, |score| score.start[seat])
            }),
            highest: [0; Seat::MAX],
            seat: Seat::FIRST,
            seats,
            playing: seats,
            finished: Seats::EMPTY,
            put_out: Seats::EMPTY,
            turn: Turn::default(),
            passes: 0,
            idle_turns: 0,
            most_idle_turns: rules.stall_after() * players as u16,
            busy_turns: 0,
            started: false,
            end: None,
            modes: if rules.footprint.is_elaborate { Modes::ELABORATE } else { Modes::empty() },
            history: History::default(),
        };
        for (&cell, &dealt) in &deal.board {
            match dealt {
                Dealt::Up(piece) => {
                    position.board.put(cell, piece);
                    position.seen |= piece.tile().into();
                }
                Dealt::Down(tile) => position.board.put_face_down(cell, tile),
            }
        }
        for spread in rules.spreads() {
            let cells = spread.cells.iter().copied().collect::<Cells>() & position.board.face_up();
            position.board.marks.crowned |= if spread.is_crowned { cells } else { Cells::EMPTY };
            spread.claimed_by.inspect(|&seat| position.claim(rules, seat, cells));
        }
        for seat in seats {
            for (value, counter) in position.history.counters[seat.index()].iter_mut().zip(rules.counters()) {
                *value = counter.start;
            }
        }
        for seat in seats {
            let stock = rules.stock_of(seat);
            position.hands[seat.index()] = (0..rules.setup.hand).map_while(|_| position.stocks.draw(stock)).collect();
            position.seen |= position.hand(seat);
            if rules.has_secret_hands() {
                position.history.private |= position.hand(seat);
            }
            position.highest[seat.index()] = position.score(rules, seat);
        }
        position.settle_deal(rules);
        position
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The seat to move. Once the game is over, the seat that moved last.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// All the seats at the table.
    #[inline]
    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// The seats that still take turns.
    #[inline]
    pub fn playing(&self) -> Seats {
        self.playing
    }

    /// Where `seat` stands.
    #[inline]
    pub fn status(&self, seat: Seat) -> Status {
        match seat {
            _ if self.playing.contains(seat) => Status::Playing,
            _ if self.finished.contains(seat) => Status::Finished,
            _ if self.put_out.contains(seat) => Status::PutOut,
            _ => Status::NoTiles,
        }
    }

    /// The tile just drawn or opened.
    #[inline]
    pub fn held(&self) -> Option<Tile> {
        self.held
    }

    /// Whether the seat to move has already made a move in this turn.
    #[inline]
    pub fn is_mid_turn(&self) -> bool {
        self.turn.begun
    }

    /// A seat's hand. **Secret** from the others if [`Rules::has_secret_hands`], as is the held tile.
    #[inline]
    pub fn hand(&self, seat: Seat) -> Tiles {
        self.hands[seat.index()]
    }

    /// Every tile whose face has been shown to anyone, wherever it is now.
    #[inline]
    pub fn seen(&self) -> Tiles {
        self.seen
    }

    /// How many tiles a stock has.
    #[inline]
    pub fn stock_size(&self, index: usize) -> usize {
        self.stocks.pile(index).len()
    }

    /// The back of a stock's top tile.
    pub fn stock_back(&self, index: usize) -> Option<Group> {
        self.stocks.pile(index).first().map(|tile| tile.group())
    }

    /// **Secret:** a stock's tiles, top first.
    #[inline]
    pub fn stock(&self, index: usize) -> &[Tile] {
        self.stocks.pile(index)
    }

    /// **Secret:** the tile that lies face-down on `cell`.
    #[inline]
    pub fn face_down_tile(&self, cell: crate::Cell) -> Option<Tile> {
        self.board.face_down().contains(cell).then(|| self.board.stored(cell).tile())
    }

    /// The face-down tiles whose faces have never been shown.
    pub(super) fn unopened(&self) -> Cells {
        self.board.face_down().into_iter().filter(|&cell| !self.seen.contains(self.board.stored(cell).tile())).collect()
    }

    /// Whether any tile in play has yet to be shown to everyone.
    pub fn has_secrets(&self) -> bool {
        !self.stocks.are_empty() || !self.unopened().is_empty() || !self.history.private.is_empty()
    }

    /// A seat's own score, or 0 if the game keeps none.
    #[inline]
    pub fn score(&self, rules: &Rules, seat: Seat) -> u16 {
        match rules.scoring() {
            None => 0,
            Some(Scoring { count: Count::Taken | Count::Exits | Count::Points, plus: None, .. }) => {
                self.earned[seat.index()]
            }
            Some(_) => self.earned[seat.index()].saturating_add(self.counted_score(rules.in_force(self), seat)),
        }
    }

    /// The part of a score that is counted from the position.
    fn counted_score(&self, rules: &Rules, seat: Seat) -> u16 {
        let Some(scoring) = rules.scoring() else { return 0 };
        let outlook = Outlook { rules, board: &self.board, seat };
        let own = || outlook.tiles(Whose::Own) & scoring.on.of(seat);
        let counted = match scoring.count {
            Count::Hand => self.hand(seat).len(),
            Count::Notches => self.hand(seat).notches(),
            Count::Tiles => own().len(),
            Count::Chain => outlook.largest_cluster(own(), Joining::Matching),
            Count::Taken | Count::Exits | Count::Points => 0,
        };
        let added = scoring.plus.as_ref().map_or(0, |plus| Question::new(self, rules, seat).count(plus));
        (counted as u32 + added).try_into().unwrap_or(u16::MAX)
    }

    /// The value that `seat` has of the counter with this index among [`Rules::counters`], or 0 if there is none.
    #[inline]
    pub fn counter(&self, seat: Seat, index: usize) -> u8 {
        self.history.counters[seat.index()].get(index).copied().unwrap_or(0)
    }

    /// Whether `condition` is so for `seat`.
    pub fn holds(&self, rules: &Rules, condition: &Condition, seat: Seat) -> bool {
        Question::new(self, rules.in_force(self), seat).holds(condition)
    }

    /// Roughly how many tiles, points, steps or turns stand between `seat` and `condition`. It is 0 just if that holds.
    pub fn shortfall(&self, rules: &Rules, condition: &Condition, seat: Seat) -> u32 {
        Question::new(self, rules.in_force(self), seat).shortfall(condition)
    }

    /// The way to ask conditions and counts for the seat to move, of rules that are in force.
    #[inline(always)]
    pub(super) fn ask<'a>(&'a self, rules: &'a Rules) -> Question<'a> {
        Question::new(self, rules, self.seat)
    }

    /// The total score of `seat` and its partners.
    #[inline]
    pub fn team_score(&self, rules: &Rules, seat: Seat) -> u32 {
        rules.team(seat).into_iter().map(|member| u32::from(self.score(rules, member))).sum()
    }

    /// The team's score, negated where fewer is better, so that higher is always better.
    #[inline]
    pub fn merit(&self, rules: &Rules, seat: Seat) -> i32 {
        let score = self.team_score(rules, seat) as i32;
        if rules.scoring().is_some_and(|scoring| scoring.best == Best::Fewest) { -score } else { score }
    }

    /// A hash for tables of positions that come from one deal. It ignores how near a stall is, except for passes.
    #[inline]
    pub fn key(&self) -> u64 {
        let flags = [
            self.seat.index() as u8,
            self.held.map_or(u8::MAX, |tile| tile.index() as u8),
            self.turn.step.map_or(u8::MAX, |place| place.list),
            self.finished.0,
            self.put_out.0,
            self.passes,
            u8::from(self.started),
            u8::from(self.end.is_some()),
        ];
        let table = scramble(u64::from_le_bytes(flags) ^ scramble(self.stocks.key()));
        let with_seat =
            |key, seat: Seat| scramble(key ^ self.hand(seat).0 ^ u64::from(self.earned[seat.index()]) << 48);
        self.board.key() ^ self.seats.into_iter().fold(table, with_seat) ^ self.history_key()
    }

    /// A hash of what the rules remember of earlier moves, such as the last one or their number. It is 0 if nothing.
    #[inline]
    pub fn history_key(&self) -> u64 {
        let flags = || self.modes.bits() | u8::from(self.turn.again) << 6 | u8::from(self.turn.skips) << 7;
        match self.modes.contains(Modes::ELABORATE) {
            true => self.history.key(flags()) ^ self.board.marks.key() ^ self.turn.key_of_steps(),
            false => 0,
        }
    }
}

/// Shows no secret, so that logging a position is safe.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("seat", &self.seat)
            .field("held", &self.held)
            .field("board", &self.board)
            .field("hands", &&self.hands[..self.seats.len()])
            .finish_non_exhaustive()
    }
}
