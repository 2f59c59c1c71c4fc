use super::{Cell, Cells, Seat, Selection};
use crate::random::scramble;

/// What lies on the face-up tiles: crowns, which give a rank, and the seats' coins, which give an owner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub(crate) crowned: Cells,
    coins: [Cells; Self::MOST_SEATS],
}

impl Marks {
    /// The most seats that can have coins of their own.
    pub const MOST_SEATS: usize = 4;
    pub(super) const NONE: Self = Self { crowned: Cells::EMPTY, coins: [Cells::EMPTY; Self::MOST_SEATS] };

    /// The cells whose tiles have a crown.
    pub fn crowned(&self) -> Cells {
        self.crowned
    }

    /// The cells whose tiles have a coin of `seat`.
    pub fn claimed_by(&self, seat: Seat) -> Cells {
        self.coins.get(seat.index()).copied().unwrap_or_default()
    }

    /// The cells whose tiles have anyone's coin.
    pub fn claimed(&self) -> Cells {
        self.coins.iter().fold(Cells::EMPTY, |all, &cells| all | cells)
    }

    fn planes(&mut self) -> impl Iterator<Item = &mut Cells> {
        self.coins.iter_mut().chain([&mut self.crowned])
    }

    /// Takes the coins off `cells`, and puts one of `seat` on each of `marked`.
    pub(crate) fn replace_coins(&mut self, cells: Cells, seat: Seat, marked: Cells) {
        for (index, coins) in self.coins.iter_mut().enumerate() {
            *coins = (*coins - cells) | if index == seat.index() { marked } else { Cells::EMPTY };
        }
    }

    /// Gives the tile that lands on `to` the marks that it had on `from`, or none if it was off the board.
    pub(crate) fn carry(&mut self, from: Option<Cell>, to: Cell) {
        for plane in self.planes() {
            let carried = if from.is_some_and(|from| plane.contains(from)) { to.into() } else { Cells::EMPTY };
            *plane = (*plane - Cells::from_iter(from) - to.into()) | carried;
        }
    }

    pub(crate) fn keep_only(&mut self, cells: Cells) {
        self.planes().for_each(|plane| *plane &= cells);
    }

    pub(crate) fn swap_seats(&mut self) {
        self.coins.swap(0, 1);
    }

    /// What `selection` picks out, given the tiles of its classes.
    #[inline(never)]
    pub(super) fn select(&self, selection: Selection, mut cells: Cells) -> Cells {
        let has = |flag: u8| selection.marks & flag != 0;
        if has(Selection::COINS_PREVAIL) {
            let own = self.coins.iter().enumerate().filter(|&(index, _)| has(1 << index));
            cells = own.fold(cells - self.claimed(), |all, (_, &coins)| all | coins);
        }
        match (has(Selection::CROWNED), has(Selection::UNCROWNED)) {
            (true, _) => cells & self.crowned,
            (_, true) => cells - self.crowned,
            _ => cells,
        }
    }

    /// 0 if there are none.
    pub(crate) fn key(&self) -> u64 {
        let planes = self.coins.iter().chain([&self.crowned]).zip(1..).filter(|(plane, _)| !plane.is_empty());
        planes.fold(0, |key, (plane, index): (_, u64)| {
            key ^ scramble(plane.0 as u64 ^ scramble((plane.0 >> 64) as u64 | index << 32))
        })
    }
}
