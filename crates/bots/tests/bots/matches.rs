use quadradomino_bots::{Bot, Estimate, Level, Match, Tally, play_game};
use quadradomino_rules::{Game, Rng, Rules, Seat};
use serde_json::json;

use crate::start;

fn tally(names: &[&str], deals: u64, challenger: Bot, opponent: Bot) -> Tally {
    let contests = names.iter().map(|name| Rules::named(name).unwrap()).map(|rules| {
        let players = rules.fewest_seats();
        Match::new(rules, players, challenger, opponent)
    });
    contests.flat_map(|contest| (0..deals).map(move |seed| contest.play(seed).unwrap())).sum()
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL[..4].windows(2) {
        let score = tally(&["9", "13+small", "14", "19", "24"], 4, Bot::new(pair[1]), Bot::new(pair[0])).score();
        assert!(score.mean >= 0.65, "level {} scored {score:?}", pair[1]);
    }
}

#[test]
fn each_search_beats_the_baseline() {
    for names in [["6", "15", "18+reverse"], ["7+lanes", "12", "22"]] {
        let score = tally(&names, 3, Bot::strongest().nodes(2_000), Bot::baseline().nodes(2_000)).score();
        assert!(score.mean >= 0.8, "{names:?}: {score:?}");
    }
}

/// A patience of laying red tiles from the stock, each where it clashes with nothing.
fn laying_on(area: &str) -> Rules {
    let text = format!(
        r#"format = 1
        seats = 1
        area = "{area}"
        stock.shared = ["red"]
        moves.draw = {{ do = "draw" }}
        moves.lay = {{ do = "lay", landing = "clean" }}
        ends.laid = {{ when = ["stock empty"], result = "solved" }}"#
    );
    Rules::parse(&text).unwrap()
}

/// B0 needs a 2, and H9 takes anything. Whoever lays the first tile on B0 wins whatever comes next.
#[test]
fn it_solves_a_patience_that_can_be_won_without_seeing_the_stock() {
    for next in ["R3131", "R3331", "R3333", "R2221"] {
        let deal = json!({"board": {"A0": "Y2222n"}, "stocks": [["R1312", next]]});
        let mut game = Game::new(laying_on("B0, H9"), 1, serde_json::from_value(deal).unwrap()).unwrap();
        play_game(&mut game, &[Bot::strongest().nodes(5_000)], 1);
        assert_eq!(game.outcome().and_then(|outcome| outcome.solved()), Some(true), "{next}: {:?}", game.moves());
    }
}

#[test]
fn a_patience_counts_as_won_when_it_is_solved() {
    let bot = Bot::strongest().nodes(50);
    // Twelve tiles always fit on cells that do not touch, and never on two.
    for (area, wins_and_losses) in [("dark", (1, 0)), ("B0, H9", (0, 1))] {
        let tally = Match::new(laying_on(area), 1, bot, bot).play(1).unwrap();
        assert_eq!((tally.wins, tally.losses), wins_and_losses, "{area}");
    }
}

/// A beginner who looks no further than the move: wins if it can, else takes or scores if it can, else plays anything.
#[test]
fn a_beginner_beats_level_one() {
    let mut wins = 0;
    let mut losses = 0;
    for rules in ["6", "7", "9", "12", "14", "15", "18", "20", "24"].map(|name| Rules::named(name).unwrap()) {
        for seed in 0..10 {
            let mut position = *start(&rules, seed).position();
            let mut rng = Rng::new(seed);
            let beginner = Seat::new(1 + seed as usize % 2).unwrap();
            while !position.has_ended() {
                let mut moves = position.legal_moves(&rules);
                rng.shuffle(&mut moves);
                let appeal = |&legal: &_| {
                    let next = position.after(&rules, legal);
                    let takes = next.board().occupied().len() < position.board().occupied().len();
                    let scores = next.merit(&rules, beginner) > position.merit(&rules, beginner);
                    (next.outcome(&rules).is_some_and(|end| end.firsts() == beginner.into()), takes || scores)
                };
                let chosen = match position.seat() == beginner {
                    true => moves.into_iter().max_by_key(appeal),
                    false => Bot::new(Level::ALL[0]).seed(rng.next_u64()).choose(&rules, &position),
                };
                position.play(&rules, chosen.unwrap());
            }
            let firsts = position.standings(&rules).firsts();
            wins += usize::from(firsts == beginner.into());
            losses += usize::from(!firsts.contains(beginner));
        }
    }
    assert!(wins > 2 * losses, "the beginner won {wins} and lost {losses}");
}

#[test]
fn equal_bots_score_half_since_every_seat_is_taken_in_turn() {
    let bot = Bot::strongest().nodes(50);
    for (name, games) in [("14", 6), ("22", 12), ("22+partners", 6)] {
        let tally = tally(&[name], 3, bot, bot);
        assert_eq!(tally.games(), games);
        assert!((tally.score().mean - 0.5).abs() < 1e-6, "{name}: {tally:?}");
    }
}

/// The expected ends are from SciPy 1.17, by the calls in the comments.
#[test]
fn intervals_match_the_textbook() {
    let cases = [
        // binomtest(wins, games).proportion_ci(method="wilson")
        (wins(8, 10), 0.490_162_47, 0.943_317_85),
        (wins(10, 10), 0.722_467_20, 1.0),
        (wins(81, 263), 0.255_288_52, 0.366_209_58),
        (wins(0, 20), 0.0, 0.161_125_16),
        // norm.interval(0.95, 3, sem([1, 2, 3, 4, 5]))
        (Estimate::of_mean(&[1.0, 2.0, 3.0, 4.0, 5.0]), 1.614_096_18, 4.385_903_82),
        // Wilson's score equation with 2/102 of the variance, since only the two imagined samples vary:
        // brentq(lambda p: 0.5 - p - norm.ppf(0.975) * sqrt(2/102 * p * (1 - p) / 100), 0.01, 0.5)
        (Estimate::of_share(&[0.5; 100]), 0.486_282_67, 0.513_717_33),
    ];
    for (estimate, low, high) in cases {
        assert!((estimate.low - low).abs() < 1e-7 && (estimate.high - high).abs() < 1e-7, "{estimate:?}");
    }
    assert_eq!((wins(0, 0).low, wins(0, 0).high), (0.0, 1.0));
}

fn wins(wins: u32, games: u32) -> Estimate {
    Estimate::of_share(&(0..games).map(|game| f64::from(game < wins)).collect::<Vec<_>>())
}
