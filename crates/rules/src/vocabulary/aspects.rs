bitflags::bitflags! {
    /// The parts of a game that a word can read or change.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Aspects: u32 {
        /// Which tiles are on the board, and which way up.
        const TILES = 1;
        /// The cells on which they stand.
        const PLACES = 1 << 1;
        /// The digits that they show to each side.
        const DIGITS = 1 << 2;
        /// Where their arrows point.
        const ARROWS = 1 << 3;
        /// Their colours, which nothing changes.
        const COLOURS = 1 << 4;
        /// Whose they are.
        const OWNERS = 1 << 5;
        /// The hands, and the held tile.
        const HANDS = 1 << 6;
        /// The stocks.
        const STOCK = 1 << 7;
        /// The scores.
        const SCORE = 1 << 8;
        /// Whose turn it is, and whether play has begun.
        const TURN = 1 << 9;
        /// How many turns have been played.
        const TURN_COUNT = 1 << 10;
        /// What the last move was, and what it did.
        const LAST_MOVE = 1 << 11;
        /// Who is still playing, and who has won.
        const RESULT = 1 << 12;
        /// Which seat asks. A condition that does not read it holds for every seat or for none.
        const SEAT = 1 << 13;
        /// The crowns and coins on tiles.
        const MARKS = 1 << 14;
        /// The seats' counters.
        const COUNTERS = 1 << 15;
        /// Which tile landed before this one.
        const PREVIOUS_TILE = 1 << 16;
    }
}

impl Aspects {
    /// What every move changes, even a pass.
    pub(crate) const TIME: Self = Self::TURN.union(Self::TURN_COUNT).union(Self::LAST_MOVE).union(Self::PREVIOUS_TILE);
    /// What tells whether two tiles match.
    pub(crate) const CONTACTS: Self = Self::TILES.union(Self::PLACES).union(Self::DIGITS);
    /// What giving a tile another direction changes.
    pub(crate) const TURNING: Self = Self::ARROWS.union(Self::DIGITS);
}

/// What a word asks of the file, or of the move, in which it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Owners,
    /// No more seats than there are kinds of coin.
    Coins,
    Stock,
    Goal,
    Score,
    /// A score that counts points.
    Points,
    /// More than one seat.
    Company,
    /// More than one side.
    Rivals,
    /// Just one seat.
    Solitude,
    /// A move that puts a tile on a cell, or chooses one there.
    ThisTile,
    /// A move that removes one tile.
    Taking,
    /// A move that can go over tiles.
    Jumping,
    /// An ending, and not a move.
    Ending,
}
