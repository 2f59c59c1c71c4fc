//! Each of the example rulesets does what its first line says.

use std::{fs, sync::Arc};

use quadradomino_rules::{Cause::*, Game, Rng, Rules};
use serde_json::json;

use crate::{figure::Figure, invariants::check_random_game};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/rules");

fn rules(name: &str) -> Rules {
    Rules::parse(&fs::read_to_string(format!("{FOLDER}/{name}.toml")).unwrap()).unwrap()
}

fn example(name: &str, diagram: &str) -> Figure {
    Figure::of(rules(name), diagram)
}

#[test]
fn every_example_plays_random_games_to_their_end() {
    for file in fs::read_dir(FOLDER).unwrap().map(|file| file.unwrap().path()).filter(|path| path.is_file()) {
        let rules = Arc::new(Rules::parse(&fs::read_to_string(&file).unwrap()).unwrap());
        for players in [rules.fewest_seats(), rules.most_seats()] {
            let game = check_random_game(&rules, players, rules.deal(1), &mut Rng::new(1));
            assert!(game.moves().len() > 3, "{file:?}");
        }
    }
}

#[test]
fn staying_at_home_comes_before_matching() {
    let drawn = example("home-first", "A \n 9 Y1111n").stock("G1111").play("draw");
    drawn.refuses("@A8n", json!({"duty": "goal"})).play("@H0n").ends(StockEmpty, &[1, 1]);
    example("home-first", "A \n 0 Y1111n").stock("G1111").play("draw").refuses("@H0n", json!({"duty": "match"}));
}

#[test]
fn the_higher_digit_captures_the_lower() {
    let board = "
           C      D      E
        6  .      G2222s .
        5  G1111s .      B3333s
        1  .      Y2222n .";
    example("higher-captures", board).play("D1-D5").shows(
        "
           D      E
        6  G2222s .
        5  Y2222n B3333s",
    );
}

#[test]
fn dominoes_are_laid_joined_or_else_drawn_until_a_hand_is_empty() {
    let stock = ["Y1111 G1111 R1112 G1113 B1211", "Y2222 G2222 R3333 B3333 Y2323", "Y3233 G3332 R2223 B2322"].join(" ");
    let start = example("dominoes", "").stock(&stock);
    assert!(start.0.state().hands.iter().all(|hand| hand.len() == 5));
    let blocked = start.refuses("draw", "duty").play("Y1111@A0n");
    blocked.offers("", "draw").play("draw").offers("", "keep");
    let laid = blocked.play("draw keep").refuses("G1111@H9n", "no-match").play("G1111@A1n draw keep");
    laid.play("R1112@A2n draw keep G1113@A3n draw keep B1211@A4n").ends(HandEmpty, &[1, 2]);
}

#[test]
fn a_landing_scores_the_sum_of_the_digits_matched() {
    let board = "
           C      D
        5  .      R3333n
        4  Y1111n .";
    example("digit-sum", board).stock("R3331").play("draw @D4n").scores(&[4, 0]).ends(StockEmpty, &[1, 2]);
}

#[test]
fn knights_leap_over_other_tiles() {
    let board = "
           C      D      G
        8  R1112n .      Y1111s
        2  .      R1212n .
        1  .      R3333n .";
    let start = example("knights", board);
    start.offers("D1-", "B2 C3 E3 F2").play("C8-E9").ends(ReachedGoal, &[1, 2]);
}

#[test]
fn runs_of_three_are_taken_on_the_centre_only() {
    let drawn = example("runs-of-three", "B C D \n 1 ?R3131 ?R2221 Y1111n").stock("G1111").play("draw");
    drawn.refuses("@D0n", "outside-area").play("@D2n").scores(&[3, 0]);
}

#[test]
fn macmahons_puzzle_wants_one_digit_all_round_the_border() {
    let start = |rules: Rules| Figure(Game::new(rules.clone(), 1, rules.deal(0)).unwrap());
    let ones = start(rules("macmahon"));
    assert_eq!(ones.0.state().hands[0].len(), 24);
    ones.offers("R1112@C2", "e s").refuses("Y2222@C3n", "rim").refuses("Y1111@B1n", "outside-area");
    ones.play("Y1111@C2n").refuses("Y2222@D2n", "clash");
    start(rules("macmahon").with_variants(&["twos"]).unwrap()).offers("Y2222@C2", "n e s w");
}
