//! Shuffling and dealing.

use crate::{Deal, Dealt, Facing, Piece, Position, Rng, Rules, Tile, Tiles, random::Dealer, vocabulary::DealtFacing};

/// A ruleset that almost never gives the opening that it asks for gets the last deal tried.
const MOST_REDEALS: usize = 200;
/// Each of these may take the solver some hundredths of a second.
const MOST_VETTED: usize = 40;

impl Rules {
    /// The deal that `seed` names. It is the same on every platform and in every release.
    pub fn deal(&self, seed: u64) -> Deal {
        self.seeded(self.vetted_seed(seed).unwrap_or(seed))
    }

    /// A deal that nobody can guess without knowing `entropy`.
    pub fn deal_from_entropy(&self, entropy: [u8; 32]) -> Deal {
        match self.vet {
            Some(_) => self.deal(entropy.iter().fold(0, |seed, &byte| seed.rotate_left(8) ^ u64::from(byte))),
            None => self.playable(entropy),
        }
    }

    /// These rules with a judge of deals, if their file wants only winnable ones. The solver has such a judge.
    #[must_use]
    pub fn vetted_by(mut self, is_winnable: fn(&Self, &Position) -> bool) -> Self {
        self.vet = self.wants_winnable_deals().then_some(is_winnable);
        self
    }

    /// `seed` if its shuffle passes the judge of deals, or else the first of some others that follow from it.
    pub fn vetted_seed(&self, seed: u64) -> Option<u64> {
        let Some(is_winnable) = self.vet else { return Some(seed) };
        let mut rng = Rng::new(seed);
        // The others are short enough to read out, and to pass through JavaScript.
        let mut seeds = std::iter::once(seed).chain((1..MOST_VETTED).map(|_| rng.next_u64() >> 32));
        seeds.find(|&seed| is_winnable(self, &Position::start(self, 1, &self.seeded(seed))))
    }

    fn seeded(&self, seed: u64) -> Deal {
        let mut entropy = [0; 32];
        entropy[..8].copy_from_slice(&seed.to_le_bytes());
        self.playable(entropy)
    }

    fn playable(&self, entropy: [u8; 32]) -> Deal {
        let mut dealer = Dealer::new(entropy);
        let is_void = |deal: &Deal| {
            self.setup
                .opening
                .is_some_and(|opening| !Position::start(self, self.fewest_seats(), deal).offers(self, opening))
        };
        let mut deal = self.shuffle(&mut dealer);
        for _ in 0..MOST_REDEALS {
            if !is_void(&deal) {
                break;
            }
            deal = self.shuffle(&mut dealer);
        }
        deal
    }

    /// The position that the deal of `seed` begins with, for the fewest seats.
    pub fn start(&self, seed: u64) -> Position {
        Position::start(self, self.fewest_seats(), &self.deal(seed))
    }

    /// What a seed deals is fixed for good, so the order of these calls to the dealer must never change.
    fn shuffle(&self, dealer: &mut Dealer) -> Deal {
        let (mut deal, mut in_box) = (Deal::default(), Tiles::ALL);
        let shuffled = |tiles: Tiles, dealer: &mut Dealer| {
            let mut list: Vec<Tile> = tiles.into_iter().collect();
            dealer.shuffle(&mut list);
            list
        };
        for spread in self.spreads() {
            let tiles = spread.layout.clone().unwrap_or_else(|| shuffled(spread.tiles & in_box, dealer));
            for (&cell, tile) in spread.cells.iter().zip(tiles) {
                in_box -= tile.into();
                let facing = match spread.facing {
                    DealtFacing::FaceDown => None,
                    DealtFacing::Random => Some(Facing::ALL[dealer.below(4)]),
                    DealtFacing::North => Some(Facing::North),
                    DealtFacing::East => Some(Facing::East),
                    DealtFacing::South => Some(Facing::South),
                    DealtFacing::West => Some(Facing::West),
                };
                deal.board.insert(cell, facing.map_or(Dealt::Down(tile), |facing| Dealt::Up(Piece::new(tile, facing))));
            }
        }
        for layers in self.stock_layers() {
            deal.stocks.push(layers.iter().flat_map(|&layer| shuffled(layer & in_box, dealer)).collect());
        }
        deal
    }
}
