//! Guessing at the secrets from what is public.

use super::{Clues, Position};
use crate::{Deal, Dealt, Game, Rng, Rules, Tile, Tiles};

pub(super) fn pick(tiles: Tiles, rng: &mut Rng) -> Option<Tile> {
    tiles.into_iter().nth(rng.below(tiles.len()))
}

impl Position {
    /// This position with every unseen tile dealt afresh, keeping the backs that are in view.
    ///
    /// The result depends only on what is public and on `rng`, so whatever is computed from it gives nothing away.
    /// Where hands are secret, it is what the seat to move may know: its own hand stays, and the others are guessed.
    #[must_use]
    pub fn redealt(&self, rules: &Rules, rng: &mut Rng) -> Self {
        self.redealt_by(rules, &Clues::default(), rng)
    }

    /// As [`Position::redealt`], with hands that agree with how their owners have played.
    #[must_use]
    pub fn redealt_by(&self, rules: &Rules, clues: &Clues, rng: &mut Rng) -> Self {
        let mut guess = *self;
        if rules.has_secret_hands() {
            guess.guess_hands(rules, clues, rng);
        }
        let mut unseen = Tiles::ALL - guess.seen;
        // The true tile is always among those of its colour that are unseen, so there is always one to take.
        let mut take = |choices: &[Tiles], rng: &mut Rng| {
            let tile = choices.iter().find_map(|&choice| pick(choice & unseen, rng));
            let tile = tile.unwrap_or(Tile::FIRST);
            unseen -= tile.into();
            tile
        };
        for cell in self.unopened() {
            let back = guess.board.lift(cell).tile().group();
            guess.board.put_face_down(cell, take(&[back.into()], rng));
        }
        for index in 0..rules.stocks() {
            if let Some(top) = guess.stocks.pile_mut(index).first_mut() {
                *top = take(&[top.group().into()], rng);
            }
        }
        for (index, layers) in rules.setup.stocks.iter().enumerate() {
            let Some((top, rest)) = guess.stocks.pile_mut(index).split_first_mut() else { continue };
            // Layers above the top tile's are used up. A deal that no shuffle could give may need other tiles.
            let mut choices: Vec<Tiles> = layers.iter().copied().skip_while(|layer| !layer.contains(*top)).collect();
            choices.push(Tiles::ALL);
            rest.iter_mut().for_each(|tile| *tile = take(&choices, rng));
        }
        guess
    }
}

impl Game {
    /// A deal from which the same moves lead to what everyone sees now, with every unseen tile dealt afresh.
    /// **Secret** where hands are, since those stay as they were dealt.
    pub fn redealt(&self, rng: &mut Rng) -> Deal {
        let mut deal = self.deal().clone();
        let mut guess = *self.position();
        guess.history.private = Tiles::EMPTY;
        guess = guess.redealt(self.rules(), rng);
        // An unopened tile has never moved.
        for cell in self.position().unopened() {
            deal.board.insert(cell, Dealt::Down(guess.board.lift(cell).tile()));
        }
        for (index, stock) in deal.stocks.iter_mut().enumerate() {
            let rest = guess.stocks.pile(index);
            stock.splice(stock.len() - rest.len().., rest.iter().copied());
        }
        deal
    }
}
