//! One seeded harness for every ruleset and every combination of variants.

use std::sync::Arc;

use quadradomino_rules::{Deal, Rng, Rules, builtin_games, builtin_names};

use crate::invariants::{check_random_game, check_record};

/// Every set of a game's variants, legal or not.
pub fn combinations() -> impl Iterator<Item = String> {
    builtin_games().iter().flat_map(|game| {
        (0..1 << game.variants.len()).map(|chosen| {
            let variants = game.variants.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
            variants.fold(game.name.to_owned(), |name, (_, variant)| name + "+" + &variant.name)
        })
    })
}

/// With few tiles, random play reaches endings that it never would from a full deal.
fn thinned(mut deal: Deal, rng: &mut Rng) -> Deal {
    deal.board.retain(|_, _| rng.below(4) == 0);
    deal.stocks.iter_mut().for_each(|stock| stock.retain(|_| rng.below(4) == 0));
    deal
}

#[test]
fn random_games_of_every_ruleset_keep_the_invariants() {
    for rules in combinations().filter_map(|name| Rules::named(&name).ok()).map(Arc::new) {
        for seed in 0..8 {
            // Shown only if the test fails.
            println!("{} with seed {seed}", rules.name().unwrap());
            let rng = &mut Rng::new(seed);
            let players = rules.seats().start() + rng.below(rules.seats().count());
            let deal = if seed < 2 { rules.deal(seed) } else { thinned(rules.deal(seed), rng) };
            let game = check_random_game(&rules, players, deal, rng);
            if seed == 0 {
                check_record(&game);
            }
        }
    }
}

#[test]
fn variants_combine_freely_except_where_the_rules_say_otherwise() {
    assert_eq!(builtin_names().count(), 24 + 33);
    for name in combinations() {
        let forbidden = name.matches("-partners").count() > 1
            || (name.contains("free-steps") && !name.contains("first-out"))
            || name == "17+whole-board+patience";
        assert_eq!(Rules::named(&name).is_err(), forbidden, "{name}");
    }
}
