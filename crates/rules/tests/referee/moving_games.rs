//! The moving games for several seats.

use quadradomino_rules::Cause::*;
use serde_json::json;

use crate::figure::figure;

#[test]
fn game_14_slides_within_the_centre_to_ones_own_dot() {
    let board = "
           C      D      G
        7  R3333n .      .
        6  .      .      Y2222s
        1  .      R1112n .";
    let start = figure("14", board);
    start.offers("D1-", "B1 C1 E1 F1 G1 C2 B3 E2 F3 G4 D2 D3 D4 D5 D6 D8");
    start.play("C7-E9").ends(ReachedGoal, &[1, 2]);
    figure("14+king", board).offers("D1-", "C1 E1 C2 D2 E2");
}

#[test]
fn a_landing_captures_every_enemy_that_it_matches_and_the_last_one_wins() {
    let board = "
           C      D      E
        5  Y3233e .      Y3132n
        1  .      R2223n .";
    figure("14", board).play("D1-D5").shows("D \n 5 R2223n").ends(NoEnemyLeft, &[1, 2]);
}

#[test]
fn fifty_turns_a_seat_without_progress_are_a_stall() {
    let shuffling = figure("14", "B G \n 8 . Y2222s \n 1 R3333n .");
    let round = "B1-B2 G8-G7 B2-B1 G7-G8 ";
    let nearly = shuffling.play(&round.repeat(24)).play("B1-B2 G8-G7 B2-B1");
    nearly.turn_of(2).play("G7-G8").ends(NoProgress, &[1, 1]);
}

#[test]
fn game_15_wins_on_the_far_rank_unless_a_reply_may_undo_it() {
    let board = "
           A      B      H
        5  Y1111n G1111s Y2222n";
    figure("15", board).refuses("A5-A0", "outside-area").play("A5-A9").ends(ReachedGoal, &[1, 2]);
    let arrived = figure("15+reply", board).play("A5-A9");
    arrived.play("B5-B0").ends(HeldGoal, &[1, 2]);
    arrived.refuses("B5-B9", "outside-area");

    let defended = figure("15+reply", "A B H \n 7 . G1111s . \n 5 Y1111n . Y2222n");
    defended.play("A5-A9 B7-A8").turn_of(1).shows("A H \n 8 G1111s . \n 5 . Y2222n");
}

#[test]
fn game_16_captures_at_an_enemy_corner_and_then_lies_face_down() {
    let board = "
           A      B      H
        9  .      B3333s .
        5  R3333n .      Y1111n";
    let first = figure("16", board).play("A5-A9");
    first.scores(&[1, 0, 0, 0]).turn_of(2).shows("A H \n 9 ?R . \n 5 . Y1111n");
    first.play("H5-H0").scores(&[1, 0, 0, 0]).play("H0-A0").ends(GoalsTaken, &[1, 1, 3, 3]);
}

#[test]
fn game_16_with_partners_is_won_by_two_corners() {
    let board = "
           A      C      D      H
        5  R3333n B3333s G2222s Y1111n";
    figure("16+side-partners", board).play("A5-A9 H5-H9").ends(ScoreReached, &[1, 1, 3, 3]);
    figure("16+diagonal-partners", board).play("A5-A9 H5-H9").scores(&[1, 1, 0, 0]);
    let flank = figure("16+flank-partners", board);
    flank.play("A5-A9").scores(&[0, 0, 0, 0]);
    flank.play("A5-B5").shows("B C D H \n 5 R3333n B3333s G2222s Y1111n");
}

#[test]
fn game_17_lets_only_the_leader_pass() {
    let board = "
           B      G
        8  Y1111s Y2222s
        1  R1112n .";
    let start = figure("17", board);
    start.refuses("pass", json!({"reason": "not-now", "phase": "ahead"})).offers("B1-", "B7");
    start.play("B1-B7").scores(&[1, 0]).turn_of(2);
    figure("17", "B \n 8 Y1111s \n 7 R3333n").play("pass pass").ends(AllPassed, &[1, 2]);
    figure("17", "B C \n 8 Y1111s . \n 7 . R1112n").offers("C7-", "B7");
    figure("17+whole-board", "B C \n 8 Y1111s . \n 6 . R1112n").offers("C6-", "A8 B7");
}

#[test]
fn game_18_goes_on_when_a_seat_has_lost_its_tiles() {
    let board = "
           C
        6  Y1111s
        4  R1112n";
    figure("18", board).play("C4-C5").turn_of(1).play("pass").ends(AllPassed, &[1, 2]);
    figure("18+reverse", board).offers("", "C4-C5").refuses("C4-D5", json!({"duty": "capture"}));
    let forced = figure("18+reverse", board).play("C4-C5");
    forced.offers("", "C5-B6 C5-C6 C5-D6").play("C5-C6 C6-C7 C7-C8 pass").ends(AllPassed, &[2, 1]);
}

#[test]
fn a_new_highest_count_puts_off_a_stall_and_an_old_one_does_not() {
    let start = figure("18", "B G \n 8 . Y2222s \n 4 R3333n .");
    assert_eq!(start.play("B4-B5").0.position().turns_to_stall(), Some(100));
    assert_eq!(start.play("B4-B5 pass B5-B4 pass B4-B5").0.position().turns_to_stall(), Some(96));
}

#[test]
fn game_19_jumps_own_tiles_touching_down_clean_and_captures_only_at_the_end() {
    let board = |beside_the_way| {
        format!(
            "
               A      B      C      D      H
            9  .      .      .      .      Y1111s
            3  .      .      .      R1212n .
            2  .      {beside_the_way} .  .  .
            1  .      R1112n .      .      .
            0  R3333n .      .      .      ."
        )
    };
    let start = figure("19+count", &board("Y3233e"));
    start.offers("A0-", "C2 E4");
    start.play("A0-E4").offers("B2-", "A3");
    start.play("A0-C2").offers("B2-", "");
    figure("19+count", &board("Y2222s")).offers("A0-", "").refuses("A0-E4", "no-jump");
}

#[test]
fn game_19_is_won_by_a_crossing_that_survives_unless_it_is_counted() {
    let board = "
           C      E      H
        7  .      Y1111s .
        4  R1212n .      R3333n";
    let crossed = figure("19", board).play("C4-D5");
    crossed.play("E7-F6").ends(HeldGoal, &[1, 2]);
    crossed.play("E7-D6").turn_of(1);
    figure("19+count", board).play("C4-D5 E7-F6 pass pass").ends(AllPassed, &[1, 2]);
}

#[test]
fn game_20_counts_exits_from_the_periphery() {
    let board = "
           A      B      H
        4  Y1111n R1112s G2222s";
    let start = figure("20", board);
    start.refuses("B4-off", "wrong-source");
    start.play("A4-off H4-off B4-A4 A4-off").ends(BoardEmpty, &[1, 2]);
}

#[test]
fn game_20_with_shed_captures_ones_own_tiles() {
    let board = "
           A      B      C
        5  .      .      G1111s
        4  Y1111n .      R1112s";
    let shed = figure("20+shed", board).play("C4-B4");
    shed.shows("B C \n 5 . G1111s \n 4 R1112s .");
    shed.play("C5-B5 B4-A3 B5-C5 A3-off").ends(NoTilesLeft, &[1, 2]);
}

const BY_THE_FAR_EDGES: &str = "
       A      D      E
    9  .      R3333n .
    5  Y1111w .      .
    4  .      .      Y2222s";

#[test]
fn game_22_steps_forward_and_exits_at_the_far_edge() {
    let second_exit = figure("22", BY_THE_FAR_EDGES).offers("", "D9-off").play("D9-off A5-off");
    second_exit.offers("E4-", "D3 E3 F3");
    second_exit.play("E4-E3 E3-E2 E2-E1 E1-E0 E0-off").ends(BoardEmpty, &[1, 1, 1, 4]);
    let pairs = figure("22+partners", BY_THE_FAR_EDGES);
    pairs.play("D9-off A5-off E4-E3 E3-E2 E2-E1 E1-E0 E0-off").ends(BoardEmpty, &[1, 3, 1, 3]);
}

#[test]
fn game_22_with_first_out_ends_at_the_first_exit() {
    figure("22+first-out", BY_THE_FAR_EDGES).play("D9-off").ends(FirstOut, &[1, 2, 2, 2]);
    figure("22+first-out+partners", BY_THE_FAR_EDGES).play("D9-off").ends(FirstOut, &[1, 3, 1, 3]);
    figure("22+first-out+free-steps", BY_THE_FAR_EDGES).offers("D9-", "off C9 E9 C8 D8 E8");
}

#[test]
fn game_23_finishes_a_seat_whose_tiles_are_all_in_the_centre() {
    let board = "
           A      C      D      E      H
        9  .      .      R1212s .      .
        5  B1212e .      .      .      .
        4  .      .      Y1111n .      G1111w
        0  .      .      R1112n .      .";
    let moves = "D0-D3 H4-E4 D9-D5";
    figure("23", board).play(moves).ends(Finished, &[1, 1, 1, 4]);
    figure("23+partners", board).play(moves).ends(Finished, &[1, 3, 1, 3]);
}

#[test]
fn game_24_is_played_for_set_2() {
    let board = "
           C      D      E      H
        5  G2222n .      Y1111s Y2222s
        0  .      R1112n .      .";
    let start = figure("24", board);
    start.refuses("C5-C6", "wrong-owner").play("D0-D5").scores(&[2, 0]).ends(TilesGone, &[1, 2]);
}
