//! Files on which the referee once went wrong, each with the right answer.

use quadradomino_rules::{Cause, Game, Record, RecordError, Rng, Rules};

use crate::figure::Figure;

fn start(text: &str) -> Figure {
    let rules = Rules::parse(text).unwrap();
    Figure(Game::new(rules.clone(), rules.fewest_seats(), rules.deal(1)).unwrap())
}

#[test]
fn turning_a_tile_away_can_meet_an_ending() {
    start(include_str!("../data/faults/missed-ending.toml")).play("B1-B1e D1-D1e").solved(true);
}

#[test]
fn a_stored_game_that_went_on_past_an_overlooked_ending_opens_whole() {
    let text = r#"
        seats = 1
        owners = "arrows"
        without-tiles = "plays-on"
        deal.a = { tiles = "red", cells = "B1, D1", facing = "north" }
        moves.turn = { do = "turn", landing = "any" }
        ends.done = { when = ["no own tile"], result = "solved" }"#;
    let ended = start(text).play("B1-B1e D1-D1e");
    ended.refuses("B1-B1s", "game-over").solved(true);

    let mut record = Record::from(&ended.0);
    assert!(record.replay().unwrap().outcome().is_some());
    record.moves.extend(["B1-B1s", "D1-D1n"].map(|written| written.parse().unwrap()));
    assert!(matches!(record.replay(), Err(RecordError::BadMove { number: 3, .. })));

    record.referee = None;
    let old = record.replay().unwrap();
    assert_eq!((old.moves().len(), old.overlooked_ending()), (4, Some(2)));
    assert_eq!(Record::from(&old), record);
    record.moves.push("C1-C1s".parse().unwrap());
    assert!(record.replay().is_err());
}

#[test]
fn the_cause_does_not_depend_on_the_order_of_the_conditions() {
    let text = include_str!("../data/faults/wrong-cause.toml");
    let turned = text.replace(r#""after reply", "score 1 or more""#, r#""score 1 or more", "after reply""#);
    assert_ne!(text, turned);
    for text in [text, &turned] {
        let ended = start(text).play("B1-B2 B8-B7");
        ended.ends(Cause::ScoreReached, &[1, 2]);
        assert_eq!(ended.0.outcome().unwrap().ending(), Some(0));
    }
}

#[test]
fn a_game_of_endless_progress_ends_by_the_limit_on_turns() {
    let rules = Rules::parse(include_str!("../data/faults/turn-limit.toml")).unwrap();
    let mut position = rules.start(1);
    assert_eq!(position.play_out(&rules, &mut Rng::new(1), usize::MAX), 2000);
    assert_eq!(position.outcome(&rules).unwrap().cause(), Cause::TurnLimit);
}

#[test]
fn the_first_of_many_overlapping_entries_has_the_move() {
    let with = |entries: usize| {
        let moves: String =
            (0..entries).map(|n| format!("moves.m{n} = {{ do = 'transfer', landing = 'any' }}\n")).collect();
        start(&format!("seats = 1\ndeal.a = {{ tiles = 'all', cells = 'centre', facing = 'random' }}\n{moves}")).0
    };
    assert_eq!(with(32).legal_moves(), with(1).legal_moves());
}
