//! Guessing at the secrets from what is public.

use super::{Clues, Position, clues::guess_hands};
use crate::{Cells, Deal, Dealt, Rng, Rules, Tile, Tiles};

pub(super) fn pick(tiles: Tiles, rng: &mut Rng) -> Option<Tile> {
    tiles.into_iter().nth(rng.below(tiles.len()))
}

pub(super) fn redealt(position: &Position, rules: &Rules, clues: &Clues, rng: &mut Rng) -> Position {
    let mut guess = *position;
    if rules.has_secret_hands() {
        guess_hands(&mut guess, rules, clues, rng);
    }
    let mut unseen = Tiles::ALL - guess.seen;
    // The true tile is always among those of its colour that are unseen, so there is always one to take.
    let mut take = |choices: &[Tiles], rng: &mut Rng| {
        let tile = choices.iter().find_map(|&choice| pick(choice & unseen, rng));
        let tile = tile.unwrap_or(Tile::FIRST);
        unseen -= tile.into();
        tile
    };
    for cell in unopened(position) {
        let back = guess.board.lift(cell).tile().group();
        guess.board.put_face_down(cell, take(&[back.into()], rng));
    }
    for (index, layers) in rules.setup.stocks.iter().enumerate() {
        if let Some(top) = guess.stocks.pile_mut(index).first_mut() {
            let alike = Tiles::from(top.group());
            let choices: Vec<Tiles> = layers.iter().map(|&layer| layer & alike).chain([alike]).collect();
            *top = take(&choices, rng);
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

/// The face-down tiles whose faces have never been shown.
pub(super) fn unopened(position: &Position) -> Cells {
    position
        .board
        .face_down()
        .into_iter()
        .filter(|&cell| !position.seen.contains(position.board.stored(cell).tile()))
        .collect()
}

/// A deal from which the same moves lead from `deal` to what everyone sees in `position`.
pub(crate) fn redealt_start(deal: &Deal, position: &Position, rules: &Rules, rng: &mut Rng) -> Deal {
    let mut deal = deal.clone();
    let mut guess = *position;
    guess.history.private = Tiles::EMPTY;
    guess = guess.redealt(rules, rng);
    // An unopened tile has never moved.
    for cell in unopened(position) {
        deal.board.insert(cell, Dealt::Down(guess.board.lift(cell).tile()));
    }
    for (index, stock) in deal.stocks.iter_mut().enumerate() {
        let rest = guess.stocks.pile(index);
        stock.splice(stock.len() - rest.len().., rest.iter().copied());
    }
    deal
}
