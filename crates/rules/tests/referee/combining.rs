//! The words that combine: this tile and its selections, directions, counts as numbers, steps, marks and counters.

use quadradomino_rules::{Cause, Rules};
use serde_json::json;

use crate::{examples::rules, figure::Figure};

const ARMIES: &str = "seats = 2\nowners = ['red', 'yellow']\nwithout-tiles = 'plays-on'\n";
const STOCKS: &str = "stock.each = ['red', 'yellow']\nmoves.lay.do = 'lay-from-stock'\n";
const STEP: &str = "moves.step.do = 'step'\nmoves.step.tiles = 'own'\nmoves.step.landing = 'any'\n";
const SLIDE: &str = "moves.slide.do = 'slide'\nmoves.slide.tiles = 'own'\nmoves.slide.landing = 'any'\n";

fn game(parts: &[&str], diagram: &str) -> Figure {
    Figure::of(Rules::parse(&parts.concat()).unwrap(), diagram)
}

/// Each seat has all of its colour to lay, on an empty board.
fn laying(rest: &str) -> Figure {
    let rules = Rules::parse(&[ARMIES, STOCKS, rest].concat()).unwrap();
    let deal = rules.deal(1);
    Figure(quadradomino_rules::Game::new(rules, 2, deal).unwrap())
}

#[track_caller]
fn assert_occupied(figure: &Figure, cells: &str) {
    assert_eq!(json!(figure.0.position().board().occupied()), json!(Vec::from_iter(cells.split(' '))));
}

fn refusal(parts: &[&str]) -> serde_json::Value {
    json!(Rules::parse(&parts.concat()).unwrap_err())["reason"].take()
}

#[test]
fn the_line_through_this_tile_decides_who_wins_and_who_loses() {
    let start = laying(
        "ends.four = { when = ['just moved', '4 or more own tiles in its line'], result = 'wins' }
         ends.three = { when = ['just moved', 'exactly 3 own tiles in its line'], result = 'loses' }",
    );
    start.play("@A0n @H9s @B0n @H7s @C0n").ends(Cause::Rule, &[2, 1]);
    start.play("@A0n @H9s @B0n @H7s @D0n @H5s @C0n").ends(Cause::Rule, &[1, 2]);
    // Two lines of two through one tile are not a line of three.
    start.play("@A0n @H9s @B1n @H7s @B0n").turn_of(2);
}

#[test]
fn a_line_scores_once_as_it_is_made() {
    let start =
        laying("score.count = 'points'\nmoves.lay.then = ['score 1 for each own tile in its line of 3 or more']");
    let row = start.play("@A0n @H9s @B0n @H7s @C0n");
    row.scores(&[3, 0]).play("@H5s @F5n").scores(&[3, 0]);
    row.play("@H5s @D0n").scores(&[7, 0]);
}

#[test]
fn a_mill_takes_a_tile_in_a_step_that_cannot_open_a_turn() {
    let start = laying(
        "turn = ['must lay']
         moves.lay.next = ['must take if 3 or more own tiles in its straight line']
         moves.take = { do = 'take', tiles = 'enemy' }",
    );
    start.play("@A0n @H9s").refuses("xH9", "wrong-step");
    start.play("@A0n @H9s @B1n @H7s @C2n").turn_of(2);
    start.play("@A0n @H9s @B0n @H7s @C0n").turn_of(1).offers("", "xH7 xH9").play("xH9").turn_of(2);
}

#[test]
fn flanking_is_narrowed_by_direction_and_length() {
    let start = laying("moves.lay.then = ['capture flanked enemy tiles in straight lines of exactly 1']");
    assert_occupied(&start.play("@A0n @B0s @C0n"), "A0 C0");
    assert_occupied(&start.play("@A0n @B1s @C2n"), "A0 B1 C2");
    assert_occupied(&start.play("@A0n @B0s @H9n @C0s @D0n"), "A0 B0 C0 D0 H9");
}

#[test]
fn a_group_with_no_free_cell_is_captured_and_none_may_be_made() {
    let start = laying(
        "moves.lay.then = ['capture enclosed enemy tiles']
         moves.lay.provided = ['1 or more free cells beside own tiles in its group']",
    );
    let taken = start.play("@A1n @A0s @B1n @B0s @C0n");
    assert_occupied(&taken, "C0 A1 B1");
    taken.play("@A0s @H9n").refuses("@B0s", "not-provided");
}

#[test]
fn a_slide_goes_as_far_as_a_digit_says() {
    let board = "D \n 4 R2123n";
    let exact =
        game(&[ARMIES, SLIDE, "moves.slide.directions = 'straight'\nmoves.slide.distance = 'front digit'"], board);
    exact.offers("D4-", "D6 F4 D2 B4").refuses("D4-D5", json!({"reason": "wrong-distance", "distance": 2}));
    let most =
        game(&[ARMIES, SLIDE, "moves.slide.directions = 'sideways'\nmoves.slide.range = 'leading digit'"], board);
    most.offers("D4-", "E4 C4 B4 A4").refuses("D4-F4", "too-far");
}

#[test]
fn directions_add_up_and_turn_with_the_seat() {
    let rest = "moves.step.directions = ['diagonal-forward', 'left']";
    let start = game(&[ARMIES, STEP, rest], "D \n 7 Y1111s \n 2 R3333n");
    start.offers("D2-", "C3 E3 C2").play("D2-C2").offers("D7-", "C6 E6 E7");
}

#[test]
fn a_tile_lands_on_its_prey_and_takes_it() {
    let board = "C D E \n 5 Y1111s Y2222s R1112n \n 4 . R3333n .";
    let start = game(&[ARMIES, STEP, "moves.step.onto = 'enemy'\nscore.count = 'taken'"], board);
    start.offers("D4-", "C5 D5").refuses("D4-E5", "occupied").refuses("D4-D3", "nothing-to-take");
    start.play("D4-D5").scores(&[1, 0]).shows("C D E \n 5 Y1111s R3333n R1112n");
    let by_digits =
        "moves.step.onto = 'enemy'\nmoves.step.provided = ['front digit is more than front digit of taken tile']";
    game(&[ARMIES, STEP, by_digits], board).offers("", "D4-C5 D4-D5");
}

#[test]
fn a_tile_must_stand_as_its_move_asks() {
    let start =
        game(&[ARMIES, STEP, "moves.step.having = ['no touched enemy tiles']"], "A B H \n 0 R3333n Y1111s R1112n");
    start.offers("A0", "").offers("H0-", "G0 G1 H1").refuses("A0-A1", "unfit-tile");
}

#[test]
fn a_turn_has_two_moves_but_the_first_has_one() {
    let start = laying("turn = ['must lay', 'must lay if not first turn']");
    start.play("@A0n").turn_of(2).play("@A1s").turn_of(2).refuses("pass", "must-move").play("@A2s").turn_of(1);
}

#[test]
fn a_step_can_be_declined_and_can_ask_for_another_tile() {
    let start =
        game(&[ARMIES, STEP, "turn = ['must step', 'may step 2 times with another tile']"], "A H \n 0 R3333n R1112n");
    let moved = start.play("A0-A1");
    moved.refuses("A1-A2", "already-moved").play("pass").turn_of(2);
    moved.play("H0-H1").turn_of(2);
}

#[test]
fn a_game_stalls_when_every_seat_passes_its_whole_turn() {
    let start = game(&[ARMIES, "moves.pass.do = 'pass'\nturn = ['must pass 2 times']"], "");
    start.play("pass pass pass").turn_of(2).play("pass").ends(Cause::AllPassed, &[1, 1]);
}

#[test]
fn a_step_that_could_go_on_for_ever_ends() {
    let start = game(&[ARMIES, STEP, "turn = ['must step again while possible']"], "A \n 0 R3333n");
    start.play(&"A0-A1 A1-A0 ".repeat(49)).play("A0-A1").turn_of(1).play("A1-A0").turn_of(2);
}

#[test]
fn a_move_can_be_made_to_leave_room_for_the_next_step() {
    let start = laying(
        "area = 'A0..B0, D0'
         turn = ['must lay', 'must second']
         moves.lay.provided = ['can second']
         moves.second = { do = 'lay-from-stock', place = 'beside-last', directions = 'sideways' }",
    );
    start.offers("", "@A0n @B0n").play("@B0n").offers("", "@A0n");
}

#[test]
fn a_lay_is_placed_along_free_cells_from_the_last_tile() {
    let rest = "area = 'A0..D1'\nturn = ['must step', 'must lay']
        moves.lay.place = 'beside-last'\nmoves.lay.directions = 'sideways'\nmoves.lay.range = 9";
    let start = game(&[ARMIES, STOCKS, STEP, rest], "A D \n 1 R3333n . \n 0 . Y1111s").stock("R1112 | Y2222");
    start.play("A1-A0").offers("", "@B0n @C0n");
}

#[test]
fn a_chain_of_jumps_is_one_turn_and_a_crown_ends_it() {
    let board = "
           B      C      D      E      F      G
        7  .      Y2222s .      Y2323s .      .
        5  .      Y1111s .      .      .      .
        4  .      .      R3333n .      .      .
        1  .      .      .      .      .      R1112n";
    let jumped = Figure::of(rules("draughts"), board).refuses("G1-H2", json!({"duty": "capture"})).play("D4-B6");
    let crowned = jumped.turn_of(1).offers("", "B6-D8").play("B6-D8");
    assert_eq!(json!(crowned.turn_of(2).0.state())["crowned"], json!(["D8"]));
    let king = crowned.play("E7-D6").offers("D8-", "C7 E7").play("D8-E7");
    assert_eq!(json!(king.0.state())["crowned"], json!(["E7"]));
}

#[test]
fn a_coin_changes_a_tiles_owner_without_turning_it() {
    let text = "seats = 2\nowners = 'coins'\nstock.shared = ['all']\nscore.count = 'tiles'
        moves.lay = { do = 'lay-from-stock', then = ['claim lower enemy tiles'] }";
    let won = game(&[text], "").stock("Y1111 R3333 G1111").play("@A0n").scores(&[1, 0]).play("@B0s");
    won.scores(&[0, 2]).shows("A B \n 0 Y1111n R3333s").play("@C0n").scores(&[1, 2]);
    assert_eq!(json!(won.0.state())["claimed"], json!({"A0": 2, "B0": 2}));
}

#[test]
fn a_counter_puts_a_seat_out() {
    let rest = "counters.idle = 0\nmoves.step.may-take = 'enemy'
        moves.step.then = ['add 1 to idle counter', 'set idle counter to 0 if 1 or more tiles taken']
        ends.idle = { when = ['idle counter is 2'], result = 'loses' }";
    let start = game(&[ARMIES, STEP, rest], "A H \n 2 Y1111s Y2222s \n 0 R3333n .").play("A0-A1 H2-H3");
    start.play("A1-B1").ends(Cause::Rule, &[2, 1]);
    assert_eq!(json!(start.play("A1-A2").0.state())["counters"], json!({"idle": [0, 1]}));
}

#[test]
fn tie_breaks_are_tried_in_order() {
    let start = laying(
        "area = 'A0..D0'\ntie-breaks = ['most largest group of own tiles', 'just moved']
         ends.full = { when = ['no free cells'], result = 'ends' }",
    );
    start.play("@B0n @A0s @C0n @D0s").ends(Cause::Rule, &[1, 2]);
    start.play("@A0n @B0s @C0n @D0s").ends(Cause::Rule, &[2, 1]);
}

#[test]
fn two_tiles_are_opened_and_put_back_unless_they_are_a_pair() {
    let text = "seats = 2\nturn = ['must look 2 times', 'must pair or back']\nscore.count = 'taken'
        moves.look.do = 'reveal'
        moves.pair = { do = 'take-pair', pair = 'same-digits', then = ['play again'] }
        moves.back = { do = 'pass', unless = ['pair'], then = ['turn all tiles face-down'] }";
    let start = game(&[text], "A B C \n 0 ?Y1111 ?R3333 ?G1111");
    let seen = start.play("?A0 ?B0");
    seen.shows("A B C \n 0 Y1111n R3333n ?G").offers("", "pass").play("pass").turn_of(2).shows("A B C \n 0 ?Y ?R ?G");
    start.play("?A0 ?C0").offers("", "xA0C0").play("xA0C0").scores(&[2, 0]).turn_of(1);
}

#[test]
fn a_chosen_tile_takes_its_group_and_a_moved_one_goes_to_the_hand() {
    let text =
        "seats = 1\nmoves.choose = { do = 'choose', then = ['remove same-colour tiles in its group of 2 or more'] }";
    let start = game(&[text], "A B C \n 0 R3333n R1112n Y1111n");
    assert_occupied(&start.play("?A0"), "C0");
    assert_occupied(&start.play("?C0"), "A0 B0 C0");
    let kept = game(&[ARMIES, STEP, "moves.step.then = ['keep this tile']"], "A \n 0 R3333n").play("A0-A1");
    assert_eq!(json!(kept.0.state().hands), json!([["R3333"], []]));
}

#[test]
fn all_tiles_needs_one_and_play_again_once_gives_one_turn() {
    let rest = "moves.step.then = ['play again once if first round']
        ends.across = { when = ['all own tiles on enemy-half'], result = 'wins' }";
    let start = game(&[ARMIES, STEP, rest], "A \n 2 R3333n");
    start.play("A2-A3").turn_of(1).play("A3-A4").turn_of(2).play("pass A4-A5").ends(Cause::Rule, &[1, 2]);
}

#[test]
fn comparisons_are_read_as_people_write_them() {
    let meaning = |when: &str| {
        let text = format!("{ARMIES}{STEP}moves.step.when = [{when:?}]");
        Rules::parse(&text).unwrap().moves()[0].when.clone()
    };
    for (loose, plain) in [
        ("more own tiles than enemy tiles", "own tiles is more than enemy tiles"),
        ("own tiles are fewer than enemy tiles", "fewer own tiles than enemy tiles"),
        ("as many own tiles as enemy tiles", "own tiles is enemy tiles"),
        ("front digit is at least 2", "2 or more front digit"),
        ("sum of digits is more than 7", "8 or more total digit"),
        ("no own crowned tiles", "no own-crowned tile"),
    ] {
        assert_eq!(meaning(loose), meaning(plain), "{loose}");
    }
}

#[test]
fn nothing_may_depend_on_an_unseen_tile_or_look_ahead_without_end() {
    assert_eq!(refusal(&[ARMIES, STOCKS, "moves.lay.landing = 'clean'"]), "unseen-tile");
    assert_eq!(refusal(&[ARMIES, STOCKS, "moves.lay.provided = ['front digit is 3']"]), "unseen-tile");
    let by_effect = "moves.lay.then = ['capture']\nmoves.lay.provided = ['1 or more tiles taken']";
    assert_eq!(refusal(&[ARMIES, STOCKS, by_effect]), "unseen-tile");
    assert_eq!(refusal(&[ARMIES, STEP, "moves.step.when = ['can step']"]), "nested-can");
    assert_eq!(refusal(&[ARMIES, STEP, "score = { count = 'points', plus = 'rival points' }"]), "not-here");
    assert_eq!(refusal(&[ARMIES, STEP, "moves.step.then = ['add 1 to lives counter']"]), "unknown-counter");
    assert_eq!(refusal(&[ARMIES, STEP, "turn = ['step']"]), "unknown-step");
    assert_eq!(refusal(&["seats = 5\nowners = 'coins'\n", STEP]), "too-many-seats");
}

#[test]
fn a_chain_of_jumps_can_be_held_to_one_direction() {
    let start = laying(
        "turn = ['must lay or jump']
         [moves.jump]
         do = 'jump'\ntiles = 'own'\nover = 'enemy'\nlanding = 'any'\nthen = ['capture jumped tiles']
         next = ['may jump again while possible in the same direction']",
    );
    let jumped = start.play("@A0n @A1s @H0n @A3s @H2n @B2s A0-A2");
    jumped.offers("", "A2-A4 pass").refuses("A2-C2", "not-onward");
}

#[test]
fn a_vital_step_loses_the_game_unless_an_ending_comes_first() {
    let rules = "area = 'A0..C0'\nturn = ['must lay', 'must lay or else lose']\n";
    laying(rules).play("@A0n @B0n @C0s").ends(Cause::Rule, &[1, 2]);
    let won = "ends.last = { when = ['just moved', 'no free cells'], result = 'wins' }";
    laying(&[rules, won].concat()).play("@A0n @B0n @C0s").ends(Cause::Rule, &[2, 1]);
    laying("area = 'A0'\nturn = ['must lay or else lose']").play("@A0n").ends(Cause::Rule, &[1, 2]);
}

#[test]
fn an_effect_can_end_the_turn_or_lose_the_game() {
    let start = laying(
        "turn = ['must lay 3 times']
         moves.lay.then = ['end turn if this tile is on corners', 'lose if landed on D4 or 2 or more touched own tiles']",
    );
    start.play("@B1n").turn_of(1).play("@A0n").turn_of(2);
    start.play("@D4n").ends(Cause::Rule, &[2, 1]);
    start.play("@B1n @D1n @C1n").ends(Cause::Rule, &[2, 1]);
}

#[test]
fn an_effect_can_happen_to_other_seats() {
    let scores = |effect: &str| {
        let text = format!(
            "seats = 4\npartners = [[1, 3], [2, 4]]\nscore.count = 'points'\nstock.shared = ['all']
             moves.lay = {{ do = 'lay-from-stock', then = [{effect}] }}"
        );
        let rules = Rules::parse(&text).unwrap();
        Figure(quadradomino_rules::Game::new(rules.clone(), 4, rules.deal(1)).unwrap()).play("@A0n")
    };
    scores("'make next seat score 2'").scores(&[0, 2, 0, 0]).turn_of(2);
    scores("'reverse order', 'make next seat score 2'").scores(&[0, 0, 0, 2]);
    scores("'score 3', 'make each rival score points'").scores(&[3, 3, 0, 3]);
    scores("'make every seat score 1'").scores(&[1, 1, 1, 1]);
    assert_eq!(refusal(&[ARMIES, STOCKS, "moves.lay.then = ['make next seat win']"]), "not-for-other-seats");
}

#[test]
fn partners_make_a_row_together() {
    let rules = Rules::parse(
        "seats = 4\npartners = [[1, 3], [2, 4]]\nowners = 'coins'\nstock.shared = ['all']
         moves.lay.do = 'lay-from-stock'\nends.row = { when = ['3 team tiles in a row'], result = 'wins' }",
    );
    let deal = rules.as_ref().unwrap().deal(1);
    let start = Figure(quadradomino_rules::Game::new(rules.unwrap(), 4, deal).unwrap());
    start.play("@C3n @C6w @D3s @F6e @E3n").ends(Cause::Row, &[1, 3, 1, 3]);
}

#[test]
fn digits_are_read_from_the_previous_tile_and_from_any_selection() {
    let scored = |count: &str, moves: &str| {
        let text = format!(
            "seats = 2\nscore.count = 'points'\nmoves.look = {{ do = 'choose', then = ['score {count}'] }}
             deal.row = {{ layout = ['G1111 G2222 R1312'], cells = 'A0..C0', facing = 'north' }}"
        );
        let rules = Rules::parse(&text).unwrap();
        Figure(quadradomino_rules::Game::new(rules.clone(), 2, rules.deal(1)).unwrap()).play(moves)
    };
    scored("total digit of previous tile", "?A0 ?C0 ?B0").scores(&[7, 4]);
    // A tile is not its own previous one.
    scored("total digit of previous tile", "?A0 ?C0 ?C0").scores(&[4, 4]);
    scored("total digit of all tiles", "?A0").scores(&[19, 0]);
    scored("highest digit of touched tiles", "?B0 ?A0").scores(&[3, 2]);
    scored("front digit of touched tiles on corners", "?B0").scores(&[1, 0]);
}

#[test]
fn the_fullest_line_may_have_gaps() {
    let start = laying("ends.line = { when = ['fullest line of own tiles in straight lines is 3'], result = 'loses' }");
    start.play("@A0n @H9s @A4n @H7s @A9n").ends(Cause::Rule, &[2, 1]);
    start.play("@A0n @H9s @C2n @H7s @F5n").turn_of(2);
}

#[test]
fn phrases_are_read_as_people_write_them() {
    use quadradomino_rules::vocabulary::{Phrase, PhraseKind::*};
    for (kind, typed, meant) in [
        (Condition, "fewer than 4 own tiles", "3 or fewer own tiles"),
        (Condition, "more than 2 matches", "3 or more matches"),
        (Condition, "total digit is not 6", "not total digit is 6"),
        (Condition, "total digit is odd", "not multiple of 2 total digit"),
        (Condition, "board full", "no free cells"),
        (Condition, "cannot lay", "not can lay"),
        (Condition, "last move was adjacent tile", "last move was adjacent tile"),
        (Condition, "can lay or draw", "can lay or draw"),
        (Condition, "score 3 or more or no enemy tile", "either score 3 or more or no enemy tile"),
        (Condition, "not either ahead or total digit is 6", "not either ahead or total digit is 6"),
        (Effect, "draw face-down tiles", "draw face-down tiles"),
        (Effect, "draw a tile unless ahead", "draw 1 if not ahead"),
        (Effect, "score 2 times total digit", "score 2 for each total digit"),
        (Effect, "capture adjacent enemy tiles", "capture touched enemy tiles"),
    ] {
        assert_eq!(Phrase::read(kind, typed).map(|phrase| phrase.to_string()).as_deref(), Some(meant));
    }
}

#[test]
fn an_error_names_the_faulty_part_and_suggests_no_other_rule() {
    let error = |effect: &str| {
        let text = format!("{ARMIES}{STOCKS}score.count = 'points'\nmoves.lay.then = ['{effect}']");
        let error = json!(Rules::parse(&text).unwrap_err());
        json!([error["reason"], error["word"], error["meant"]])
    };
    assert_eq!(error("score 1 if it rains"), json!(["unknown-condition", "it rains", null]));
    assert_eq!(error("flip touched tiles"), json!(["unknown-effect", "flip touched tiles", null]));
    assert_eq!(error("lose 1 life"), json!(["unknown-effect", "lose 1 life", null]));
    assert_eq!(error("score 7 if ahaed"), json!(["unknown-effect", "score 7 if ahaed", "score 7 if ahead"]));
    assert_eq!(error("win if ahead and seat 1 and first round")[0], "too-many-conditions");
}

#[test]
fn a_list_of_directions_gives_a_cell_six_neighbours() {
    let hex = |ways: &str| {
        format!("ends.link = {{ when = ['group of own tiles in {ways} lines from A0 to C2, A2'], result = 'wins' }}")
    };
    for ways in ["straight, forward-right", "straight,backward-left"] {
        let start = laying(&hex(ways));
        start.play("@A0n @H9s @B1n @H7s @C2n").ends(Cause::Rule, &[1, 2]);
        start.play("@A0n @H9s @B1n @H7s @A2n").turn_of(2);
    }
    for ways in ["straight, forward-right and left", "straight, forward-right, and left"] {
        let mistake = json!(Rules::parse(&[ARMIES, STOCKS, &hex(ways)].concat()).unwrap_err());
        assert_eq!(mistake["meant"], "group of own tiles in straight, forward-right, left lines from a0 to c2, a2");
    }
    let lines =
        "ends.e = { when = ['just moved', '2 or more own tiles in its left, forward-right line'], result = 'wins' }";
    laying(lines).play("@A0n @H9s @A1n @H7s @B2n").ends(Cause::Rule, &[1, 2]);
}

#[test]
fn a_tile_moves_the_way_that_its_arrow_points() {
    let board = "A B C \n 2 . . Y1111w \n 1 R3333e . . \n 0 R1112n . .";
    let area = "area = 'A0..D3'\n";
    let stepping = game(&[ARMIES, area, STEP, "moves.step.directions = 'arrow'"], board);
    stepping.offers("", "A1-B1").refuses("A1-A2", "wrong-direction").play("A1-B1").offers("", "C2-B2");
    let sliding = game(&[ARMIES, area, SLIDE, "moves.slide.directions = ['arrow', 'forward-right']"], board);
    sliding.offers("A1-", "B1 B2 C1 C3 D1").refuses("A1-A3", "wrong-direction");
    let jump = "moves.jump = { do = 'jump', tiles = 'own', landing = 'any', directions = 'arrow', range = 1 }";
    game(&[ARMIES, jump], "A B \n 1 R3333e . \n 0 R1112n R2221n").offers("", "A0-A2");
    assert_eq!(refusal(&[ARMIES, &jump.replace(", range = 1", "")]), "needs");
}

#[test]
fn a_snake_grows_where_its_last_tile_points() {
    let lay = "moves.lay.facing = ['forward', 'right', 'back', 'left']\nmoves.lay.directions = 'arrow'\n";
    let snake = laying(&format!("{lay}moves.lay.place = 'beside-last'")).play("@D4e");
    snake.offers("", "@E4n @E4e @E4s @E4w").refuses("@D5n", "wrong-reach");
    snake.play("@E4s").offers("", "@E3n @E3e @E3s @E3w");
    let hidden = laying(&format!("{lay}moves.lay.place = 'beside-last'\nmoves.lay.then = ['turn face-down']"));
    hidden.play("@D4e").offers("", "pass");
    let own = "moves.lay.directions = 'arrow'\nmoves.lay.place = 'beside-own'";
    let board = "A B \n 1 R3333e . \n 0 Y1111e R1112e";
    game(&[ARMIES, STOCKS, own], board).stock("R2221 | Y2222").offers("", "@B1n @C0n");
}

#[test]
fn a_selection_follows_the_arrow_of_this_tile_and_a_shape_has_none() {
    let board = "A B C D \n 2 Y2222s . . . \n 1 . . . Y1111s \n 0 R3333e . . .";
    for ways in ["in arrow lines", "where its arrow points"] {
        let shot = format!("moves.step.then = ['capture visible enemy tiles {ways}']");
        assert_occupied(&game(&[ARMIES, STEP, &shot], board).play("A0-A1"), "A1 A2");
    }
    for when in [
        "3 own tiles in a row in arrow lines",
        "3 own tiles in a group in left, arrow lines",
        "3 or more own tiles in its arrow line",
        "3 or more own tiles in its group in arrow lines",
    ] {
        assert_eq!(refusal(&[ARMIES, STEP, &format!("moves.step.when = ['{when}']")]), "not-here", "{when}");
    }
}

#[test]
fn an_unknown_tile_is_answered_with_the_nearest() {
    for (typed, meant) in [("R1111", "R1112"), ("r2111", "R1112"), ("B3334", "B3333"), ("rad", "red")] {
        let mistake = Rules::parse(&format!("{ARMIES}{STEP}stock.shared = ['{typed}']")).unwrap_err();
        assert_eq!(json!(mistake)["meant"], meant);
    }
}
