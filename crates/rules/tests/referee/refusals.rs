//! An illegal move is refused for its actual reason.

use serde_json::json;

use crate::figure::figure;

const SLIDING: &str = "
       B      C      D      E
    5  .      Y1111s .      Y2222s
    3  R1212n .      .      .
    1  R2221n .      R3333n .";

#[test]
fn a_clash_names_the_side_the_neighbour_and_both_digits() {
    let facts = json!({
        "reason": "clash", "piece": "R3333n", "cell": "D5", "side": "e", "digit": 3, "neighbour": "E5", "against": 2,
        "sides": ["e", "w"],
    });
    figure("14", SLIDING).refuses("D1-D5", facts);
}

#[test]
fn a_slide_is_refused_for_its_tile_its_end_or_its_way() {
    figure("14", SLIDING)
        .refuses("F1-F2", json!({"reason": "empty-cell", "cell": "F1"}))
        .refuses("C5-C6", json!({"reason": "wrong-owner", "cell": "C5", "whose": "own"}))
        .refuses("B1-B3", json!({"reason": "occupied", "cell": "B3"}))
        .refuses("B1-A1", json!({"reason": "outside-area", "cell": "A1"}))
        .refuses("B1-C3", json!({"reason": "not-in-line", "from": "B1", "cell": "C3"}))
        .refuses("B1-B7", json!({"reason": "blocked", "by": "B3"}))
        .refuses("B1-B2e", json!({"reason": "facing-kept", "plain": "B1-B2"}))
        .refuses("draw", json!({"reason": "no-such-move", "action": "draw"}))
        .refuses("pass", "must-move");
    figure("14", "A G \n 3 R3333n Y1111s").refuses("A3-A5", "outside-area");
    figure("13+small", "A G \n 3 R3333n Y1111s").refuses("A3-B9", json!({"reason": "no-match", "whose": "own"}));
    figure("14", "B G \n 9 R3333n Y1111s").refuses("B9-E9", json!({"reason": "leaves-area", "by": "C9"}));
}

#[test]
fn a_step_is_refused_for_its_length_or_its_direction() {
    figure("14+king", SLIDING).refuses("D1-D3", "not-a-step");
    figure("19", SLIDING).refuses("D1-D2", "wrong-direction");
    figure("22", SLIDING).refuses("B3-C2", "wrong-direction");
}

#[test]
fn a_duty_is_named_with_a_move_that_does_it() {
    let board = "B \n 5 G1111n \n 4 Y1111n";
    figure("9", board).refuses("pass", json!({"reason": "duty", "duty": "take", "example": "xB5"}));
    let board = "B C G \n 1 Y1111n ?Y2222 ?R3333";
    figure("2+adjacent", board).refuses("?G1", json!({"reason": "duty", "duty": "open-beside", "example": "?C1"}));
}

#[test]
fn a_move_out_of_its_place_in_the_turn_says_what_is_awaited() {
    let start = figure("1", "").stock("Y1111 Y2222 R3333");
    start.refuses("@B1n", "nothing-held").refuses("R3333@B1n", json!({"reason": "not-in-hand", "tile": "R3333"}));
    start.play("draw").refuses("draw", json!({"reason": "still-holding", "tile": "Y1111"}));
    start.play("draw @B1n").refuses("B1-B2n", json!({"reason": "not-now", "phase": "stock-empty"}));
    figure("12", "").stock("| G1111").refuses("draw", "no-stock");
    figure("14", "E G \n 8 R3333n Y1111s").play("E8-E9").refuses("G8-G7", "game-over");
}

#[test]
fn a_tile_must_lie_the_right_way_up() {
    let board = "B C G \n 1 Y1111n G1111n ?R3333";
    figure("2", board).refuses("?B1", "face-up");
    figure("6", board).refuses("G1-B2n", "face-down");
}

#[test]
fn a_pair_must_touch_and_match() {
    figure("6", "B C D \n 1 Y1111n G1111n R3333n")
        .refuses("xB1D1", "not-a-pair")
        .refuses("xC1D1", json!({"reason": "pair-clashes", "digit": 1, "against": 3}))
        .refuses("B1-B1n", "no-change")
        .refuses("B1-C2", "facing-needed");
    figure("9", "B G \n 5 G1111n G2222n \n 4 Y1111n .").refuses("xG5", "not-matching-own");
}

#[test]
fn a_refusal_does_not_name_a_face_down_tile() {
    let refusal = figure("6", "G \n 1 ?R3333").0.play("G1-B2n".parse().unwrap()).unwrap_err();
    assert!(!format!("{refusal} {}", json!(refusal)).contains("3333"));
}
