//! The games for one.

use serde_json::json;

use crate::figure::figure;

#[test]
fn games_1_and_2_alone_are_solved_by_an_empty_hand() {
    let start = figure("1+patience", "").stock("Y1111 Y2222 R1212");
    let one_left = start.play("draw @B1n draw keep draw @B2n");
    one_left.refuses("pass", "must-move").play("Y2222@C2n").solved(true);
    figure("1+patience", "").stock("Y1111 Y2222").play("draw @B1n draw keep").solved(false);
    figure("2+patience", "B C \n 1 ?Y1111 ?Y2222").play("?B1 @B1n ?C1 @D1n").solved(true);
}

const NEARLY_A_RANK: &str = "
       B      C      D      E      F      G
    1  R3131n R2221n R1212n R3331n Y1111n G1111e";

#[test]
fn game_5_clears_a_full_line_that_points_one_way() {
    let spare_taken = figure("5", NEARLY_A_RANK).refuses("G1-F2n", "not-now").play("xG1");
    spare_taken.refuses("xB1", "not-now").refuses("F1-F1e", "no-such-move");
    spare_taken.play("G1111@G1e").shows(NEARLY_A_RANK);
    spare_taken.play("G1111@G1n").shows("").solved(true);
    figure("5+turning", NEARLY_A_RANK).play("xG1 G1111@G1e G1-G1n").solved(true);
}

#[test]
fn game_8_moves_every_tile_north_to_a_match() {
    let board = "
           B      G
        4  Y1111n .
        1  .      G1111n";
    let start = figure("8", board);
    start.offers("", "G1-B5n G1-B5e G1-B5s G1-B5w");
    start.play("G1-B5n").refuses("B5-C4n", "wrong-source").play("B4-C5n").solved(true);
}

#[test]
fn game_8_in_order_takes_a_penalty_when_the_lowest_rank_is_stuck() {
    let board = "
           B      G
        5  Y1111n .
        2  G1111n .
        1  .      Y2222n";
    let start = figure("8+in-order", board);
    start.offers("", "xG1").refuses("B2-B6n", json!({"reason": "not-lowest", "rank": 1}));
    start.play("xG1 B2-B6n").scores(&[1]).solved(false);
    figure("8+in-order", "B \n 5 Y1111n \n 2 G1111n").refuses("xB2", "duty").play("B2-B6n").solved(true);
}

#[test]
fn game_10_fills_the_ring_with_set_1_and_the_inside_with_set_2() {
    let first = figure("10", "").stock("Y1111 G1111").play("draw");
    first.refuses("@C2n", "outside-area");
    first.play("@B2n draw").offers("@", "C2n C2e C2s C2w").play("@C2n").solved(true);
    first.play("@B1n draw").solved(false);
}

#[test]
fn game_10_moves_inner_tiles_only_while_the_held_one_has_no_place() {
    let board = "
           B      C      G
        5  .      .      Y1111n
        2  Y2222n G1122n .";
    figure("10", board).stock("G1111").play("draw").refuses("C2-F5n", "duty");
    let board = "
           B      C
        5  Y1111n .
        2  Y2222n G1122n";
    figure("10", board).stock("B3333").play("draw").offers("@", "").offers("C2-C5", "s w");

    let board = "B \n 2 R1112n";
    figure("10", board).stock("G2222").play("draw").solved(false);
    let turning = figure("10+turning", "B \n 2 R1112n \n 1 Y1111n").stock("G2222");
    turning.offers("", "draw").play("draw B2-B2s @C2n").solved(true);
}

#[test]
fn game_17_alone_slides_every_tile_across() {
    let start = figure("17+patience", "A H \n 9 Y1111n . \n 2 . R1112s");
    start.offers("A9-", "").offers("H2-", "");
    start.solved(false);
    figure("17+patience", "A \n 9 Y1111n \n 0 R1112n").offers("A0-", "A8").play("A0-A8").solved(true);
}

#[test]
fn game_21_mends_the_ring() {
    let board = "
           B      C      G
        1  Y2222n Y1111n R1112s";
    figure("21", board).play("C1-F1").solved(true);
}

#[test]
fn endings_are_checked_after_a_move_and_not_at_the_deal() {
    let mended = figure("21", "B G \n 1 Y1111n R1112s");
    mended.turn_of(1).play("B1-F1").solved(true);
}
