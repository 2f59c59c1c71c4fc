use std::fmt;

use serde::Serialize;

use super::{
    endings::End,
    history::{History, Modes},
    stocks::Stocks,
};
use crate::{
    Board, Cells, Deal, DealError, Dealt, Group, Rules, Seat, Seats, Tile, Tiles,
    random::scramble,
    vocabulary::{Best, Count, Whose},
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
    /// Turns with progress, in all.
    pub(super) busy_turns: u16,
    pub(super) started: bool,
    pub(super) end: Option<End>,
    pub(super) modes: Modes,
    pub(super) history: History,
}

/// The part of the present turn that has been played.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Turn {
    pub begun: bool,
    pub progress: bool,
    /// The move that may be added to this turn.
    pub offer: Option<u8>,
    /// Whether a move has been added already; a turn takes only one.
    pub extended: bool,
    /// The seat has earned another turn.
    pub again: bool,
    /// The next seat is to miss its turn.
    pub skips: bool,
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
        let Some(scoring) = rules.scoring() else { return 0 };
        let own = || {
            let rules = rules.in_force(self);
            rules.tiles_on(&self.board, seat, Whose::Own) & rules.scoring().unwrap_or(scoring).on.of(seat)
        };
        let counted = match scoring.count {
            Count::Hand => self.hand(seat).len(),
            Count::Notches => self.hand(seat).notches(),
            Count::Tiles => own().len(),
            Count::Chain => self.board.largest_chain(own()),
            Count::Taken | Count::Exits | Count::Points => 0,
        };
        self.earned[seat.index()] + counted as u16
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
            self.turn.offer.unwrap_or(u8::MAX),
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
        if self.modes.contains(Modes::ELABORATE) { self.history.key(flags()) } else { 0 }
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
