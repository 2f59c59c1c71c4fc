//! Each of the example rulesets does what its first line says.

use std::{fs, sync::Arc};

use quadradomino_rules::{Cause::*, Game, Rng, Rules};
use serde_json::json;

use crate::{figure::Figure, invariants::check_random_game};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/rules");

pub fn rules(name: &str) -> Rules {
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
fn dominoes_go_into_a_corner_or_else_one_is_drawn() {
    let stock = "Y1111 R1112 R3333 B3333 Y2323 Y2222 G2222 Y3233 G3332 R2223 B2322";
    let start = example("dominoes", "B C \n 2 G1111n . \n 1 . R3131e").stock(stock);
    start.refuses("draw", "duty").refuses("Y1111@B3n", "not-provided");
    start.play("Y1111@C2n").offers("", "draw").play("draw keep").turn_of(1);
}

#[test]
fn a_blocked_deal_goes_to_the_fewest_notches() {
    let stock = "Y3322 R2223 R3333 Y2222 Y3233 Y2323 G2222 G3332 G2323 B3333 B2322 G2233";
    let start = example("block-dominoes", "D \n 1 Y1111n").stock(stock);
    start.offers("", "pass").scores(&[60, 60]).play("pass pass").ends(AllPassed, &[1, 1]);
    let lighter = example("block-dominoes", "D \n 1 Y1111n").stock(&stock.replace("B3333", "R1212"));
    lighter.scores(&[60, 54]).play("pass pass").ends(AllPassed, &[2, 1]);
}

#[test]
fn open_sides_that_add_up_to_a_multiple_of_five_score_their_sum() {
    let start = example("all-fives", "D \n 1 Y1111n").stock("R3331 R2221 Y2222 G2222 R3333 B3333 Y2323 G2323");
    // D1 is left with one open side, to the north; a tile on E1 adds its own north side.
    start.play("R3331@E1n").scores(&[0, 0]);
    example("all-fives", "D \n 1 R2123n")
        .stock("R3331 R2221 Y2222 G2222 R3333 B3333 Y2323 G2323")
        .play("R3331@E1n")
        .scores(&[5, 0]);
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

#[test]
fn taking_two_tiles_earns_another_turn() {
    let start = example("again", "A B E F H \n 0 Y1111n G1111n Y2222n G2222n R3333n \n 9 B3333n . . . R1112n");
    start.play("xA0B0").turn_of(1).play("xE0F0").turn_of(1).scores(&[4, 0]).play("H0-A8n").turn_of(2);
}

#[test]
fn whoever_completes_a_square_of_one_colour_wins() {
    let start = example("square", "C D \n 3 R3131e . \n 2 R1112n R3331n");
    start.clone().stock("R3333 G2222").play("draw @D3n").ends(Rule, &[1, 2]);
    start.stock("B3333 G2222").play("draw @D3n").turn_of(2);
}

#[test]
fn a_hand_is_refilled_and_more_matches_score_more() {
    let start = example("refill", "C E \n 4 Y1111n G1111n").stock("R3131 Y2222 G2222 R3333 B3333 Y2323 R1112");
    let laid = start.play("R3131@D4n");
    laid.scores(&[3, 0]).turn_of(2);
    assert!(laid.0.state().hands[0].contains("R1112".parse().unwrap()));
}

#[test]
fn twenty_turns_are_counted_for_both_seats() {
    let start = example("twenty-turns", "B G \n 8 . Y1111s \n 4 R3333n .");
    let late = start.play(&"B4-B5 G8-G7 B5-B4 G7-G8 ".repeat(4)).play("B4-B5 G8-G7 B5-B6");
    late.turn_of(2).play("G7-G8").ends(Rule, &[1, 2]);
}

#[test]
fn a_chain_of_matches_between_the_edges_wins() {
    let board = "B \n 6 R3131e \n 5 R1312n \n 4 R1212n \n 3 R1112n \n 2 Y1111n";
    let start = example("connection", board).stock("Y2211 Y2222 R3333 | G1111 G2222 B3333");
    start.play("Y2211@B7n").ends(Rule, &[1, 2]);
    start.play("Y2211@C7n").turn_of(2);
}

#[test]
fn tiles_fall_to_the_lowest_free_cell() {
    let start = example("gravity", "A B C \n 0 R3333n Y1111n Y2222n").stock("R1112 | G1111").play("draw");
    start.offers("@A", "1n 1e 1s 1w").refuses("@D1n", "wrong-place").play("@D0n").ends(Row, &[1, 2]);
}

#[test]
fn the_fox_and_the_hounds_move_and_win_differently() {
    let start = example("fox-and-hounds", "B C \n 4 . Y1111s \n 1 R3333n .");
    start.offers("", "B1-A2 B1-C2").play("B1-A2").offers("", "C4-B3 C4-D3");
    example("fox-and-hounds", "A B \n 8 Y1111s . \n 7 . R3333n").play("B7-C6").turn_of(2);
    example("fox-and-hounds", "A B \n 8 Y1111s . \n 7 . R3333n").play("B7-C8").ends(Rule, &[1, 2]);
    let cornered = example("fox-and-hounds", "G H \n 3 . Y1111s \n 2 R3333n .");
    cornered.play("G2-H1 H3-G2").ends(Rule, &[2, 1]);
}

#[test]
fn partners_all_lose_when_one_is_stuck() {
    let start = example("together", "").stock("Y1111 G1111 R1112 Y2222 G2222 R3333");
    let lost = start.play("Y1111@C2n");
    lost.solved(false);
    assert_eq!(lost.0.outcome().unwrap().places(), [1, 1]);
}

#[test]
fn free_tiles_with_a_like_side_pair_off_wherever_they_lie() {
    let board = "
           B      C      D      G
        3  .      Y2222n .      .
        2  G2222n Y1111n R3333n G1111n
        1  .      B3333n .      .";
    let start = example("free-pairs", board);
    start.refuses("xC2G2", "wrong-pick").refuses("xB2D2", "not-alike");
    start.play("xB2C3 xC2G2 xC1D2").solved(true);
}
