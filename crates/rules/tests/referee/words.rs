//! The words that no built-in game uses, each in a small game of its own.

use quadradomino_rules::{Cause::*, Rules, Seat};

use crate::figure::Figure;

/// Red against yellow, with points, and these lines.
fn duel(lines: &str, diagram: &str) -> Figure {
    let text = format!("seats = 2\nowners = ['red', 'yellow']\nwithout-tiles = 'plays-on'\n{lines}");
    Figure::of(Rules::parse(&text).unwrap(), diagram)
}

fn stepping(keys: &str, diagram: &str) -> Figure {
    duel(&format!("score.count = 'points'\n[moves.go]\ndo = 'step'\ntiles = 'own'\nlanding = 'any'\n{keys}"), diagram)
}

/// Seats with a tile each, who can only step, with these keys.
fn company(top: &str, keys: &str) -> Figure {
    let text = format!(
        "seats = 3\nowners = ['red', 'yellow', 'green']\n{top}\n[moves.go]\ndo = 'step'\ntiles = 'own'\nlanding = 'any'\n{keys}"
    );
    Figure::of(Rules::parse(&text).unwrap(), "A C E \n 0 R3333n Y1111n G1111n")
}

#[test]
fn selectors_pick_tiles_by_how_they_stand_to_the_one_that_lands() {
    // The red tile steps to D4, and shows 1 to the south and 3 elsewhere.
    let board = "
           B      C      D      E      F
        6  .      .      Y3233n .      .
        5  .      .      Y2323e .      .
        4  R1112n Y2222n .      Y1111n .
        3  .      R3331w .      .      .";
    for (count, expected) in [
        ("touched tile", 3),
        ("matched tile", 1),
        ("clashing tile", 2),
        ("lower enemy tile", 2),
        ("chained tile", 2),
        ("flanked enemy tile", 1),
        ("touched own tile", 0),
        ("match", 1),
        ("clash", 3),
        ("enemy tile on north-half", 2),
        ("free cell on C4..E5", 2),
    ] {
        let scored = stepping(&format!("then = ['score 1 for each {count}']"), board).play("C3-D4");
        assert_eq!(scored.0.position().score(scored.0.rules(), Seat::FIRST), expected, "{count}");
    }
}

#[test]
fn a_tile_with_no_free_cell_beside_it_is_surrounded() {
    let start = stepping("then = ['capture surrounded enemy tiles']", "A B \n 2 R3333n . \n 0 Y1111n R1112n");
    start.play("A2-A1").shows("A B \n 1 R3333n . \n 0 . R1112n");
    start.play("B0-A1").shows("A \n 2 R3333n \n 1 R1112n \n 0 Y1111n");
}

#[test]
fn a_jump_can_go_over_enemies_and_take_them() {
    let jump = "[moves.go]\ndo = 'jump'\ntiles = 'own'\nover = 'enemy'\nrange = 1\nlanding = 'any'
        then = ['keep jumped tiles']";
    let start = duel(jump, "A \n 3 Y2222n \n 1 Y1111n \n 0 R3333n");
    let jumped = start.offers("A0-", "A2").play("A0-A2");
    jumped.shows("A \n 3 Y2222n \n 2 R3333n");
    assert!(jumped.0.state().hands[0].contains("Y1111".parse().unwrap()));
}

#[test]
fn a_place_or_a_range_narrows_the_landings() {
    let sliding = |key: &str| {
        let slide = format!("[moves.go]\ndo = 'slide'\ntiles = 'own'\ndirections = 'straight'\nlanding = 'any'\n{key}");
        duel(&slide, "A D \n 4 Y1111n . \n 0 R3333n R1112n")
    };
    sliding("range = 2").offers("A0-", "A1 A2 B0 C0");
    sliding("place = 'farthest'").offers("A0-", "A3 C0");
    sliding("place = 'apart'").offers("A0-", "A1 A2 B0").refuses("A0-A3", "wrong-place");
    sliding("place = 'beside-own'").offers("A0-", "C0");
    sliding("place = 'beside-last'").play("A0-A2").offers("A4-", "A3");
    sliding("provided = ['no clash']").offers("A0-", "A1 A2 B0").refuses("A0-C0", "not-provided");
    sliding("pick = 'not-last-landed'\nthen = ['play again']").play("A0-A2").offers("A2-", "");
}

#[test]
fn turns_can_be_repeated_skipped_and_reversed() {
    company("", "then = ['play again if no extra turns']").play("A0-A1").turn_of(1).play("A1-A2").turn_of(2);
    company("", "then = ['skip next if landed on A1']").play("A0-A1").turn_of(3).play("E0-E1").turn_of(1);
    company("", "then = ['reverse order if landed on C1']").play("A0-A1 C0-C1").turn_of(1).play("A1-A2").turn_of(3);
}

#[test]
fn seats_can_rank_by_the_order_in_which_they_finish() {
    let race = "[ends.home]\nwhen = ['some own tile on A1..H1']\nresult = 'finishes'
        [ends.last]\nwhen = ['one side left']\nresult = 'ends'";
    company("", race).play("A0-B0 C0-C1 E0-E1").ends(Finished, &[3, 1, 1]);
    company("ranking = 'in-order'", race).play("A0-B0 C0-C1 E0-E1").ends(Finished, &[3, 1, 2]);
    let fall = race.replace("finishes", "put-out");
    company("ranking = 'in-order'", &fall).play("A0-B0 C0-C1 E0-E1").ends(OneSideLeft, &[1, 3, 2]);
}

#[test]
fn a_head_start_counts_and_points_never_fall_below_nothing() {
    let start = duel(
        "score = { count = 'points', start = [0, 3] }\nmoves.go = { do = 'pass', then = ['lose 2'] }",
        "A \n 0 R3333n",
    );
    start.scores(&[0, 3]).play("pass pass").scores(&[0, 1]).ends(AllPassed, &[2, 1]);
}

#[test]
fn the_second_player_may_take_over_the_first_move_once() {
    let keys = "then = ['score 1']\n[moves.swap]\ndo = 'swap'";
    let start = stepping(keys, "A H \n 0 R3333n Y1111n");
    start.refuses("swap", "not-now");
    let swapped = start.play("A0-A1 swap");
    swapped.turn_of(1).scores(&[0, 1]).offers("", "H0-G0 H0-G1 H0-H1");
    swapped.play("H0-H1").turn_of(2).offers("A1-", "A0 A2 B0 B1 B2").refuses("swap", "not-now");
    start.play("A0-A1 H0-H1 A1-A2").refuses("swap", "not-now");
}

#[test]
fn a_seat_can_draw_until_it_can_lay() {
    let text = "stock.shared = ['all']
        moves.draw.do = 'draw'
        moves.lay = { do = 'lay', landing = 'joined' }
        moves.keep = { do = 'keep', unless = ['lay'], then = ['play again'] }";
    let start = duel(text, "A \n 0 Y1111n").stock("R3333 Y2222 G1111 B3333");
    start.play("draw keep").turn_of(1).play("draw keep draw").refuses("keep", "duty").play("@A1n").turn_of(2);
}

#[test]
fn letter_case_and_spellings_that_leave_no_doubt_are_read() {
    let plain = Rules::named("14").unwrap();
    let loose = [("slide", "Slide"), ("centre,", "Center ,"), ("capture", "Captures"), ("enemy tile", "ENEMY tiles")];
    let text = loose.iter().fold(plain.text().to_owned(), |text, (ours, theirs)| text.replace(ours, theirs));
    let rules = Rules::parse(&text.replace("moves.advance", r#"moves."ход""#)).unwrap();
    assert_eq!(rules.start(1).perft(&rules, 3), plain.start(1).perft(&plain, 3));
    assert_eq!(rules.endings()[0].when, plain.endings()[0].when);
}
