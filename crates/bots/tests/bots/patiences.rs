use quadradomino_bots::{Bot, Level, even_deal, play_game};
use quadradomino_rules::{Clues, Rules};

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
fn a_build_without_the_solver_still_moves_in_a_patience() {
    for rules in rulesets().filter(Rules::is_patience) {
        let game = start(&rules, 1);
        let chosen = Bot::new(Level::ALL[1]).choose_in_company(&rules, game.position(), &Clues::of(&game));
        assert!(game.position().legal_moves(&rules).contains(&chosen.unwrap()));
    }
}

#[test]
fn an_even_deal_is_only_for_two_sides_without_secrets() {
    let find = |name, players, is_wanted| even_deal(&Rules::named(name).unwrap(), players, 1, || is_wanted);
    assert_eq!([find("7", 2, true), find("16", 4, true), find("8", 1, true), find("14", 2, false)], [None; 4]);
    assert!(find("14", 2, true).is_some());
}
