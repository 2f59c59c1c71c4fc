use quadradomino_bots::{Bot, Hint, Level};
use quadradomino_rules::{Deal, Dealt, Game, Group, Position, Rng, Rules, Tile};

use crate::{rulesets, start, twins::twin};

/// The same deal, but with the tiles that `position` has not shown swapped about within each colour.
pub fn with_other_secrets(deal: &Deal, position: &Position, rng: &mut Rng) -> Deal {
    let mut unseen = Group::ALL.map(|group| {
        let mut tiles: Vec<Tile> =
            deal.tiles().filter(|&t| t.group() == group && !position.seen().contains(t)).collect();
        rng.shuffle(&mut tiles);
        tiles
    });
    let mut swap = |tile: &mut Tile| {
        if !position.seen().contains(*tile) {
            *tile = unseen[tile.group().index()].pop().unwrap();
        }
    };
    let mut other = deal.clone();
    other.stocks.iter_mut().flatten().for_each(&mut swap);
    for dealt in other.board.values_mut() {
        if let Dealt::Down(tile) = dealt {
            swap(tile);
        }
    }
    // The backs below a stock's top are secret too, where one shuffle mixed the colours.
    for stock in other.stocks.iter_mut() {
        let below_top =
            stock.iter().position(|&tile| !position.seen().contains(tile)).map_or(stock.len(), |top| top + 1);
        rng.shuffle(&mut stock[below_top..]);
    }
    other
}

#[test]
fn moves_chances_and_hints_are_the_same_for_deals_that_differ_only_in_secrets() {
    let bots =
        [Bot::strongest().nodes(1_500), Bot::baseline().nodes(500), Bot::new(Level::ALL[0]), Bot::new(Level::ALL[1])];
    let mut rulesets_checked = 0;
    let drawing_unasked = [
        include_str!("../../../../examples/rules/refill.toml"),
        include_str!("../../../../examples/rules/together.toml"),
        include_str!("../../../../examples/rules/connection.toml"),
    ];
    let house = drawing_unasked.map(|text| Rules::parse(text).unwrap());
    for rules in rulesets().filter(|rules| rules.has_secrets()).chain(house) {
        let mut game = start(&rules, 3);
        let mut rng = Rng::new(3);
        let mut differing = 0;
        while game.outcome().is_none() && game.position().has_secrets() && game.moves().len() < 100 {
            if game.moves().len().is_multiple_of(3) {
                let deal = with_other_secrets(game.deal(), game.position(), &mut rng);
                let mut twin = Game::new(rules.clone(), game.players(), deal).unwrap();
                game.moves().iter().for_each(|legal| _ = twin.play(legal.written()).unwrap());
                differing += usize::from(game.position() != twin.position());
                for bot in bots.map(|bot| bot.seed(rng.next_u64())) {
                    let [one, other] = [game.position(), twin.position()];
                    assert_eq!(
                        crate::hint_of(bot, &rules, one),
                        crate::hint_of(bot, &rules, other),
                        "{:?}",
                        rules.name()
                    );
                    assert_eq!(bot.chances(&rules, one), bot.chances(&rules, other), "{:?}", rules.name());
                }
            }
            game.play(game.position().random_move(&rules, &mut rng).unwrap().written()).unwrap();
        }
        assert!(
            differing >= if rules.name().is_some() { 5 } else { 1 },
            "{:?} had only {differing} differing deals",
            rules.name()
        );
        rulesets_checked += 1;
    }
    assert_eq!(rulesets_checked, 22);
}

#[test]
fn a_move_and_its_reason_are_the_same_whatever_the_others_hold() {
    let files = [
        include_str!("../../../../examples/rules/block-dominoes.toml"),
        include_str!("../../../../examples/rules/draw-dominoes.toml"),
        include_str!("../../../../examples/rules/all-fives.toml"),
    ];
    let bots =
        [Bot::strongest().nodes(1_500), Bot::baseline().nodes(500), Bot::new(Level::ALL[0]), Bot::new(Level::ALL[1])];
    let mut compared = 0;
    for (rules, players) in
        files.into_iter().flat_map(|text| [2, 3, 4].map(|players| (Rules::parse(text).unwrap(), players)))
    {
        let mut game = Game::new(rules.clone(), players, rules.deal(7)).unwrap();
        let rng = &mut Rng::new(7);
        while let Some(legal) = game.position().random_move(&rules, rng) {
            if let Some(other) = twin(&game, Some(game.position().seat()), rng) {
                for bot in bots.map(|bot| bot.seed(rng.next_u64())) {
                    let [one, other] = [&game, &other].map(|game| {
                        let hint = Hint::explaining(&rules, game.position(), bot.choose_in(game).unwrap());
                        (hint, bot.chances(&rules, game.position()))
                    });
                    assert_eq!(one, other, "{:?}", game.moves());
                }
                compared += 1;
            }
            game.play(legal.written()).unwrap();
        }
    }
    assert!(compared > 100, "{compared}");
}
