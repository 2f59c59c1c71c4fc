//! Two games with the same moves, between which one viewer must not be able to tell.

use quadradomino_rules::{Game, Rng, Seat, Tile};

/// `game` with the tiles that `viewer` has not seen changed about within each colour, if the moves still fit.
/// A seat that had no choice in one may well have had one in the other.
pub fn twin(game: &Game, viewer: Option<Seat>, rng: &mut Rng) -> Option<Game> {
    let mut seen: Vec<Tile> = Vec::new();
    for position in game.positions() {
        seen.extend(
            position.board().occupied().into_iter().filter_map(|cell| Some(position.board().piece(cell)?.tile())),
        );
        seen.extend(viewer.into_iter().flat_map(|seat| position.hand(seat)));
        seen.extend(position.held().filter(|_| viewer == Some(position.seat())));
    }
    let mut twin = game.clone();
    for _ in 0..300 {
        let mut deal = twin.deal().clone();
        let stock = &mut deal.stocks[0];
        let [one, other] = [(); 2].map(|()| rng.below(stock.len()));
        if stock[one].group() != stock[other].group() || seen.contains(&stock[one]) || seen.contains(&stock[other]) {
            continue;
        }
        stock.swap(one, other);
        let mut changed = Game::new(game.rules().clone(), game.players(), deal).unwrap();
        if game.moves().iter().all(|legal| changed.play(legal.written()).is_ok()) && changed.outcome().is_none() {
            twin = changed;
        }
    }
    game.position()
        .seats()
        .into_iter()
        .any(|seat| twin.position().hand(seat) != game.position().hand(seat))
        .then_some(twin)
}
