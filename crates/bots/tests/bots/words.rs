//! The bots and the coach under steps, blind lays, choices and whatever else a ruleset may have.

use quadradomino_bots::{Bot, Hint, HintReason, Level, Review};
use quadradomino_rules::{Game, LegalMove, Position, Rng, Rules, Signal};
use serde_json::json;

use crate::{generator::generated_rules, secrets::with_other_secrets, start};

fn dealt(rules: &str, deal: serde_json::Value) -> Game {
    Game::new(Rules::parse(rules).unwrap(), 2, serde_json::from_value(deal).unwrap()).unwrap()
}

fn reason_for(game: &Game, written: &str) -> HintReason {
    let legal = game.position().find(game.rules(), written.parse().unwrap()).unwrap();
    Hint::explaining(game.rules(), game.position(), legal).why
}

/// What a reason claims of the end of the game, and of the tiles taken, is so with the true secrets.
fn assert_true(why: HintReason, rules: &Rules, position: &Position, legal: LegalMove) {
    let after = position.after(rules, legal);
    let is_first = after.standings(rules).firsts().contains(position.seat());
    let is_true = match why {
        HintReason::Wins => is_first,
        HintReason::Loses => after.has_ended() && !is_first,
        HintReason::Captures { tiles } | HintReason::Takes { tiles } => {
            position.taken_by(legal.written(), &after).len() == tiles
        }
        HintReason::Reveals => legal.rule(rules).is_some_and(|rule| rule.action.reveals()),
        HintReason::StopsWin => after.has_ended() || after.seat() != position.seat(),
        _ => true,
    };
    assert!(is_true, "{legal} is not {why:?} in {position:?} under\n{}", rules.text());
}

#[test]
fn under_any_rules_moves_are_legal_reasons_true_and_secrets_unseen() {
    let bots =
        [Bot::strongest().nodes(200), Bot::baseline().nodes(50), Bot::new(Level::ALL[0]), Bot::new(Level::ALL[1])];
    let mut twins = 0;
    for seed in 0..std::env::var("RULESETS").map_or(150, |count| count.parse().unwrap()) {
        let rules = generated_rules(seed);
        let mut game = start(&rules, seed);
        let mut rng = Rng::new(seed);
        for bot in bots.into_iter().cycle().take(8) {
            let bot = bot.seed(rng.next_u64());
            let Some(thought) = bot.think(&game) else { break };
            let position = *game.position();
            let failure = || format!("{thought:?} in {position:?} under\n{}", rules.text());
            let legal = position.find(&rules, thought.best).unwrap_or_else(|| panic!("{}", failure()));
            let hint = Hint::explaining(&rules, &position, legal);
            assert_true(hint.why, &rules, &position, legal);
            let mut later = position;
            assert!(thought.line.iter().all(|&written| later.try_play(&rules, written).is_ok()), "{}", failure());

            let mut twin =
                Game::new(rules.clone(), game.players(), with_other_secrets(game.deal(), &position, &mut rng)).unwrap();
            game.moves().iter().for_each(|legal| _ = twin.play(legal.written()).unwrap());
            if twin.position() != &position {
                assert_eq!(bot.think(&twin).as_ref(), Some(&thought), "{}", failure());
                assert_eq!(Hint::explaining(&rules, twin.position(), legal), hint, "{}", failure());
                twins += 1;
            }
            game.play(thought.best).unwrap();
        }
        if seed % 8 == 0 {
            Review::new(&game, 1, Signal::NONE, drop).unwrap();
        }
    }
    assert!(twins > 100, "{twins}");
}

#[test]
fn a_blind_lay_is_said_to_win_only_if_any_tile_would() {
    let rules = "seats = 2\nstock.shared = ['red']\ngoal = 'A0'\n\
        moves.lay = { do = 'lay-from-stock', then = ['win if not front digit is 2'], on-goal = ['win'] }";
    let game = start(&Rules::parse(rules).unwrap(), 1);
    assert_eq!([reason_for(&game, "@A0n"), reason_for(&game, "@B0n")], [HintReason::Wins, HintReason::Reveals]);
    for level in Level::ALL {
        assert_eq!(Bot::new(level).choose_in(&game).unwrap().to_string(), "@A0n");
    }
}

#[test]
fn a_choice_shows_nothing_and_can_win() {
    let rules =
        "seats = 2\nmoves.pick = { do = 'choose', then = ['capture touched tiles', 'win if 2 or more tiles taken'] }";
    let game = dealt(rules, json!({"board": {"A0": "R1212n", "B0": "R1112n", "C0": "R3333n"}}));
    assert_eq!([reason_for(&game, "?A0"), reason_for(&game, "?B0")], [HintReason::StopsWin, HintReason::Wins]);
    for level in Level::ALL {
        assert_eq!(Bot::new(level).choose_in(&game).unwrap().to_string(), "?B0");
    }
}

/// The yellow tile is one step from its goal, and only the second of two red steps can land on it.
#[test]
fn a_threat_can_be_met_later_in_the_turn() {
    let rules = "seats = 2\nowners = ['red', 'yellow']\ngoal = ['A9', 'H0']\nturn = ['must go or hit 2 times']\n\
        moves.go = { do = 'step', tiles = 'own', landing = 'clean', on-goal = ['win'] }\n\
        moves.hit = { do = 'step', tiles = 'own', onto = 'enemy', landing = 'any' }";
    let mut game = dealt(rules, json!({"board": {"E3": "R3333n", "G1": "Y2222s", "D8": "Y1111s"}}));
    assert_ne!(reason_for(&game, "E3-D3"), HintReason::StopsWin);
    for written in ["E3-F2", "F2-G1"] {
        assert_eq!(Bot::strongest().nodes(20_000).choose_in(&game).unwrap().to_string(), written);
        game.play(written.parse().unwrap()).unwrap();
    }
}

#[test]
fn a_stock_in_a_fixed_order_is_guessed_rightly() {
    let rules = Rules::parse("seats = 2\nstock.shared = ['R3131', 'R1112']\nmoves.lay.do = 'lay-from-stock'").unwrap();
    let position = rules.start(1);
    assert!((0..8).all(|seed| position.redealt(&rules, &mut Rng::new(seed)) == position));
}
