use std::{collections::HashSet, sync::Mutex, thread, time::Duration};

use quadradomino_bots::{Bot, Level, play_game};
use quadradomino_rules::{Position, Rules, Signal};

use crate::{generator::generated_rules, random_positions, rulesets, start};

fn assert_plays_and_judges(bot: Bot, rules: &Rules, position: &Position) {
    let hint = crate::hint_of(bot, rules, position).unwrap();
    assert!(position.find(rules, hint.written).is_some(), "{bot:?} played {} in\n{}", hint.written, rules.text());
    let chances = bot.chances(rules, position);
    assert_eq!(chances.len(), position.seats().len());
    assert!(chances.iter().all(|chance| (0.0..=1.001).contains(chance)), "{chances:?} in\n{}", rules.text());
}

#[test]
fn any_limit_gives_a_legal_move() {
    let hurried = Bot::strongest().time(Duration::ZERO);
    let threaded = Bot::strongest().time(Duration::MAX).nodes(300).threads(2);
    for rules in rulesets() {
        for position in random_positions(&rules, 1).into_iter().step_by(31) {
            for bot in [hurried, threaded, Bot::strongest().nodes(0), Bot::baseline().nodes(0)] {
                assert_plays_and_judges(bot, &rules, &position);
            }
        }
    }
}

#[test]
fn it_plays_house_rules_that_it_has_never_seen() {
    for seed in 0..300 {
        let rules = generated_rules(seed);
        for position in random_positions(&rules, seed).into_iter().step_by(23).take(4) {
            assert_plays_and_judges(Bot::strongest().nodes(600).seed(seed), &rules, &position);
        }
    }
}

#[test]
fn nodes_and_a_seed_fix_the_move_whatever_the_threads() {
    for name in ["14", "7", "22", "8"] {
        let rules = Rules::named(name).unwrap();
        let position = random_positions(&rules, 2)[5];
        let bot = Bot::strongest().nodes(5_000).seed(9);
        assert_eq!(bot.choose(&rules, &position), bot.threads(4).choose(&rules, &position), "{name}");
    }
}

#[test]
fn a_finished_game_has_no_move_and_its_result_for_chances() {
    let rules = Rules::named("14").unwrap();
    let mut game = start(&rules, 0);
    let bots = [Level::ALL[0], Level::ALL[2]].map(Bot::new);
    play_game(&mut game, &bots, 0);
    assert_eq!(bots[0].choose(&rules, game.position()), None);
    assert_eq!(bots[0].chances(&rules, game.position()), [0.0, 1.0]);
}

#[test]
fn every_thread_of_a_search_asks_the_host_and_stops_when_it_says_so() {
    // One game is searched by alpha-beta, and the other by sampling.
    for name in ["14", "6"] {
        let rules = Rules::named(name).unwrap();
        let mut game = start(&rules, 1);
        while game.legal_moves().len() < 2 {
            game.play(game.legal_moves()[0].written()).unwrap();
        }
        let askers = Mutex::new(HashSet::new());
        let goes_on = || {
            let mut askers = askers.lock().unwrap();
            askers.insert(thread::current().id());
            askers.len() < 3
        };
        let bot = Bot::strongest().time(Duration::from_secs(86_400)).threads(3).heeding(Signal::new(&goes_on));
        assert!(bot.choose_in(&game).is_some() && !goes_on(), "{name}");
    }
}
