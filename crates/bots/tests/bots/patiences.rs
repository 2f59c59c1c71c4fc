use quadradomino_bots::{Bot, MOST_PATIENCE_MOVES, play_game};
use quadradomino_rules::{Game, Rng, Rules};

use crate::{rulesets, start};

#[test]
fn the_top_bot_wins_each_patience_that_has_no_secrets() {
    for rules in rulesets().filter(|rules| rules.is_patience() && !rules.has_secrets()) {
        let mut game = start(&rules, 1);
        play_game(&mut game, &[Bot::strongest()], 1);
        assert_eq!(game.outcome().and_then(|outcome| outcome.solved()), Some(true), "{:?}", rules.name());
    }
}

/// Each move could begin the way to another finished board, and the bot would then go round in circles.
#[test]
fn late_in_a_patience_the_bot_makes_for_one_finished_board_whatever_its_seeds() {
    let rules = Rules::named("21+any-arrows").unwrap();
    let finish = |mut game: Game, mut seeds: Rng| {
        for _ in 0..MOST_PATIENCE_MOVES {
            let Some(chosen) = Bot::strongest().nodes(100_000).seed(seeds.next_u64()).choose_in(&game) else { break };
            game.play(chosen.written()).unwrap();
        }
        assert_eq!(game.outcome().and_then(|outcome| outcome.solved()), Some(true));
        game.position().board().by_cell()
    };
    for seed in 0..2 {
        let mut game = start(&rules, seed);
        let mut rng = Rng::new(seed);
        for _ in 0..100 {
            game.play(game.position().random_move(&rules, &mut rng).unwrap().written()).unwrap();
        }
        let [one, other] = [1, 2].map(|seeds| finish(game.clone(), Rng::new(seeds)));
        let alike = one.iter().filter(|&(cell, spot)| other.get(cell) == Some(spot)).count();
        assert!(2 * alike > one.len(), "deal {seed}: only {alike} tiles ended alike");
    }
}
