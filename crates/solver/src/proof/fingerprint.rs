//! Names positions for a proof. The referee's own key is too short for that, and ignores which tile lies face-down.

use std::sync::LazyLock;

use quadradomino_rules::{
    Cell, Piece, Position, Rng, Rules, Tile,
    vocabulary::{Aspects, Condition},
};

use crate::{goal::PLAYER, pieces::plainest};

/// A cell holds a piece or a face-down tile.
const CONTENTS: usize = Piece::COUNT + Tile::COUNT;
/// The hand, the held tile, the size of the stock, the score and the first move take this many bits together.
const BITS_OFF_BOARD: usize = 48 + 8 + 8 + 16 + 1;

static RANDOM: LazyLock<Vec<u128>> = LazyLock::new(|| {
    let mut rng = Rng::new(0);
    let words = Cell::COUNT * CONTENTS + BITS_OFF_BOARD;
    (0..words).map(|_| u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64())).collect()
});

/// Whether two directions of a tile that show the same digits may stand for each other.
///
/// The first test is enough for that. The others keep the search of some built-in patiences in the order on which
/// their daily deals depend.
pub(crate) fn arrows_are_idle(rules: &Rules) -> bool {
    !rules.reads().contains(Aspects::ARROWS)
        && rules.effects().all(|effect| !effect.changes().contains(Aspects::TILES))
        && rules.endings().iter().all(|ending| !rules.reads_of(&ending.when).contains(Aspects::SCORE))
}

/// 128 bits, equal for two positions of one deal that have the same future.
pub(super) fn fingerprint(rules: &Rules, position: &Position, arrows_are_idle: bool) -> u128 {
    let board = position.board();
    let (off_board, on_board) = RANDOM.split_at(BITS_OFF_BOARD);
    let content = |cell| match board.piece(cell) {
        Some(piece) if arrows_are_idle => plainest(piece).index(),
        Some(piece) => piece.index(),
        None => Piece::COUNT + position.face_down_tile(cell).map_or(0, Tile::index),
    };
    let counts = [
        position.held().map_or(0, |tile| tile.index() + 1) as u64,
        (position.stock_size(0) as u64) << 8,
        u64::from(position.score(rules, PLAYER)) << 16,
        u64::from(position.holds(rules, &Condition::FirstMove, PLAYER)) << 32,
    ];
    let counts: u64 = counts.iter().sum();
    let count_bits =
        (0..BITS_OFF_BOARD - Tile::COUNT).filter(|bit| counts >> bit & 1 == 1).map(|bit| Tile::COUNT + bit);
    let bits = position.hand(PLAYER).into_iter().map(Tile::index).chain(count_bits).map(|bit| off_board[bit]);
    let cells = board.occupied().into_iter().map(|cell| on_board[cell.index() * CONTENTS + content(cell)]);
    cells.chain(bits).fold(history(position), |all, word| all ^ word)
}

/// What the rules remember of earlier moves, spread over all the bits.
fn history(position: &Position) -> u128 {
    u128::from(position.history_key()).wrapping_mul(RANDOM[0] | 1)
}
