//! The laying games for several seats. The patiences have a file of their own.

use quadradomino_rules::Cause::*;
use serde_json::json;

use crate::figure::figure;

#[test]
fn game_1_lays_the_first_tile_anywhere_then_joins_or_keeps() {
    let start = figure("1", "").stock("Y1111 Y2222 R1212 G1111 G2222").play("draw");
    assert_eq!(start.0.legal_moves().len(), 48 * 4);
    let second = start.play("@B1n draw");
    second.offers("", "keep");
    let third = second.play("keep draw");
    third.offers("", "@B2n @B2s @C1e @C1w");
    third.play("@B2n").offers("Y2222@C2", "n e s w").refuses("B1-B3n", "not-now").refuses("pass", "not-now");
}

#[test]
fn game_1_lets_a_transfer_make_room_for_a_tile_from_the_hand() {
    let board = "
           B      G
        8  .      G1113s
        1  Y1111n R1112s";
    let last_phase = figure("1", board).stock("Y2222 R3333").play("draw keep draw keep");
    last_phase.play("B1-F1n").turn_of(2);
    let mid_turn = last_phase.play("G1-B2s");
    mid_turn.turn_of(1).offers("Y2222@C2", "n e s w").refuses("G8-C1n", "mid-turn");
    mid_turn.play("Y2222@C2n").ends(Finished, &[1, 2]);
    // Declining is not a lone pass, so it takes two more to stall.
    mid_turn.play("pass pass").turn_of(1).play("pass").ends(AllPassed, &[1, 1]);
}

#[test]
fn game_1_ranks_those_who_finished_and_then_the_smaller_hands() {
    let kept = figure("1", "").players(3).stock("Y1111 Y2222 R3333 G1111 G2222");
    kept.play("draw @B1n draw keep draw keep draw @B2n draw keep").play("pass pass").ends(AllPassed, &[1, 3, 2]);
}

#[test]
fn game_2_lays_clean_while_there_are_tiles_to_open_and_joined_afterwards() {
    let board = "
           B      C      D      G
        1  Y1111n ?Y2222 .      ?R3333";
    let opened = figure("2", board).play("?C1");
    opened.offers("@C1", "").offers("@D1", "n e s w").refuses("keep", json!({"duty": "lay"}));
    opened.play("@D1n ?G1 @G1n").ends(Finished, &[1, 1]);
    figure("2+adjacent", board).offers("?", "C1").play("?C1 @D1n").offers("?", "G1");
}

#[test]
fn game_3_finishes_a_seat_whose_way_three_arrows_point_whoever_laid_them() {
    let board = "
           B      C      G
        2  .      G1111w .
        1  Y1111w .      ?R3333";
    let after = figure("3", board).play("?G1 @D3w");
    after.turn_of(3).refuses("B1-F6n", "no-match");
    after.play("pass pass pass").ends(AllPassed, &[2, 1, 2, 2]);
}

#[test]
fn game_3_with_colours_opens_and_lines_up_ones_own_colour() {
    let board = "
           B      C      F      G
        2  .      R1112e .      .
        1  R1212w .      ?Y1111 ?R3333";
    let start = figure("3+colours", board);
    start.offers("", "?G1").play("?G1").refuses("keep", "duty");
    start.play("?G1 @D3s ?F1 @F1n pass pass pass").ends(AllPassed, &[1, 2, 2, 2]);
}

#[test]
fn game_4_never_moves_a_tile_and_ends_when_nobody_can_play() {
    let board = "
           B      C
        1  ?G1111 Y1111n";
    let start = figure("4", board);
    start
        .refuses("C1-D4n", "no-such-move")
        .play("?B1 @B1n")
        .offers("", "pass")
        .play("pass pass")
        .ends(AllPassed, &[1, 1]);
    figure("4+unlike", board).play("?B1").refuses("@B1n", "alike").offers("@E5", "n e s w");
}

#[test]
fn game_6_takes_a_pair_or_all_that_a_moved_tile_matches() {
    let board = "
           B      C      D      G
        5  .      .      .      R1212n
        2  Y1111n .      G1111n .
        1  R1112n .      .      .";
    let start = figure("6", board);
    start.offers("x", "B1B2").refuses("G5-G6n", "no-match");
    start.play("xB1B2").scores(&[2, 0]);
    start.play("B1-B1s").scores(&[1, 0]);
    let taken = start.play("G5-C2e");
    taken.scores(&[2, 0]).shows(
        "
           B      C
        2  .      R1212e
        1  R1112n .",
    );
    taken.play("B1-D2s pass pass").ends(AllPassed, &[1, 2]);
    figure("6+sliding", board).offers("G5-", "").offers("D2-", "B0 C1 C2");
}

const FOUR_DOWN: &str = "
       A      B      C      D      E
    0  ?R3131 ?R2221 ?R1212 ?R3331 Y1111n";

#[test]
fn game_7_turns_matches_down_and_takes_runs_of_five() {
    let end = figure("7", FOUR_DOWN).stock("G1111").play("draw @E1n");
    end.scores(&[5, 0]).shows("E \n 1 G1111n").ends(StockEmpty, &[1, 2]);
    figure("7", "E \n 0 Y1111n").stock("G1111").play("draw @E1n").shows("E \n 1 G1111n \n 0 ?Y");
}

#[test]
fn game_7_with_lanes_leaves_a_run_until_its_owner_lays() {
    let made = figure("7+lanes", FOUR_DOWN).stock("G1111 R3333").play("draw @E1n");
    made.scores(&[0, 0, 0, 0]).play("draw @H9n").scores(&[0, 5, 0, 0]).ends(StockEmpty, &[2, 1, 2, 2]);
}

#[test]
fn game_9_begins_with_the_takes_and_goes_on_by_capturing() {
    let board = "
           B      G
        8  .      G2222n
        5  G1111n .
        4  Y1111n Y2222n";
    let start = figure("9", board);
    start.offers("", "xB5");
    start.play("xB5 pass G4-G7n").ends(NoEnemyLeft, &[1, 2]);
    start.play("xB5 pass pass").ends(AllPassed, &[1, 2]);
}

#[test]
fn game_9_with_invade_punishes_a_last_capture_made_from_home() {
    let start = figure("9+invade", "B G \n 4 Y1111n G1111n");
    start.refuses("pass", "must-move");
    start.play("B4-G5n").ends(NoEnemyLeft, &[1, 2]);
    start.play("B4-G3n").ends(Stranded, &[2, 1]);
}

#[test]
fn game_11_puts_matching_before_staying_at_home() {
    let away = "A \n 9 Y1111n";
    let drawn = figure("11", away).stock("G1111 Y2222").play("draw");
    drawn.refuses("@A0n", json!({"duty": "match"})).play("@A8n").ends(OneSideLeft, &[2, 1]);

    let unmatched = figure("11", away).stock("Y2222").play("draw");
    unmatched.refuses("@H9n", json!({"duty": "goal"})).play("@H0n").ends(StockEmpty, &[1, 1]);

    let counted = figure("11+count", away).stock("G1111 Y2222").play("draw @A8n draw @H0n");
    counted.scores(&[1, 0]).ends(StockEmpty, &[2, 1]);
    figure("11+centre", away).stock("Y2222").play("draw").offers("@H0", "").offers("@G8", "n e s w");
}

#[test]
fn game_12_starts_at_ones_edge_grows_from_ones_tiles_and_starts_again_when_wiped_out() {
    let start = figure("12", "").stock("Y1111 Y2222 | G1111").play("draw");
    start.offers("@D1", "").play("@D0n draw @D9n draw").offers("", "drop");

    let board = "
           D
        6  G1111n
        4  Y1111n";
    let captured = figure("12", board).stock("R1112 | G2222").play("draw @D5n draw");
    captured.offers("@D8", "").play("@D9n").scores(&[1, 0]).ends(StockEmpty, &[1, 2]);
}

#[test]
fn game_12_for_four_starts_in_the_corners_and_counts_tiles_outside_ones_quarter() {
    let start = figure("12+four", "D \n 0 R1112e").stock("R1212 | Y1111 | G1111 | B3333");
    let second = start.play("draw @E0e draw");
    second.offers("@", "H0n H0e H0s H0w").play("@H0n draw @H9n draw @A9n").ends(StockEmpty, &[1, 2, 2, 2]);
}

#[test]
fn game_13_carries_a_tile_beside_its_own_to_reach_the_far_rank() {
    let board = "
           A      D      H
        8  .      Y1111n G2222s
        0  R1112n .      .";
    let start = figure("13", board);
    start.offers("A0-", "C8 D7 D9").play("A0-D9").ends(ReachedGoal, &[1, 2]);

    let small = "
           B      G
        8  R1212n Y2222s
        1  R1112n .";
    figure("13+small", small).offers("B1-", "B7 B9 C8");
}
