use quadradomino_bots::{Bot, play_game};
use quadradomino_rules::{Game, Rules};

use crate::{rulesets, start};

#[test]
fn the_top_bot_wins_each_patience_that_has_no_secrets() {
    for rules in rulesets().filter(|rules| rules.is_patience() && !rules.has_secrets()) {
        let mut game = start(&rules, 1);
        play_game(&mut game, &[Bot::strongest()], 1);
        assert_eq!(game.outcome().and_then(|outcome| outcome.solved()), Some(true), "{:?}", rules.name());
    }
}

#[test]
fn a_bot_that_chooses_each_move_afresh_does_not_go_round_in_circles() {
    let rules = Rules::named("21+any-arrows").unwrap();
    let mut game = Game::new(rules.clone(), 1, rules.deal(25)).unwrap();
    for seed in 0..400 {
        let Some(chosen) = Bot::strongest().nodes(100_000).seed(seed).choose_in(&game) else { break };
        game.play(chosen.written()).unwrap();
    }
    assert_eq!(game.outcome().and_then(|outcome| outcome.solved()), Some(true));
    assert!(game.moves().len() > 100, "this deal no longer leads the bot astray, so it tests nothing");
}
