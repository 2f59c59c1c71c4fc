//! Each counting argument, and the change of rules that must silence it.

use quadradomino_rules::{Cells, Deal, Facing, Position, Rng, Rules, Seat};
use quadradomino_solver::{Proof, Solver, Verdict};

use crate::{checked, quick, solution};

/// Far too few to visit the positions that follow.
const BRIEFLY: Solver = Solver::nodes(300).first_solution();

fn lost(proof: Proof) -> Verdict {
    Verdict::Unsolvable { proof }
}

/// `spots` are such as `B1:R3131n`.
fn position(rules: &Rules, spots: &str, moves: &[&str]) -> Position {
    let spots = spots.split_whitespace().filter_map(|spot| spot.split_once(':'));
    let board = spots.map(|(cell, tile)| (cell.parse().unwrap(), tile.parse().unwrap())).collect();
    let mut position = Position::new(rules, 1, &Deal { board, stocks: vec![] }).unwrap();
    moves.iter().for_each(|written| _ = position.try_play(rules, written.parse().unwrap()).unwrap());
    position
}

#[test]
fn a_ring_that_shows_a_digit_inward_an_odd_number_of_times_is_lost() {
    let rules = Rules::named("10").unwrap();
    let turning = Rules::named("10+turning").unwrap();
    let mut odd = 0;
    let mut even = 0;
    for seed in 0..3000 {
        let mut position = rules.start(seed);
        let mut with_turns = turning.start(seed);
        let mut rng = Rng::new(seed);
        for _ in 0..48 {
            let Some(legal) = position.random_move(&rules, &mut rng) else { break };
            position.play(&rules, legal);
            with_turns.try_play(&turning, legal.written()).unwrap();
        }
        if position.board().face_up().len() < 24 || odd + even == 24 {
            continue;
        }
        let inward = |digit| {
            let sides = Facing::ALL.into_iter();
            sides.map(|side| (position.board().asking(side, digit) & Cells::INNER).len()).sum()
        };
        if (1..=3).map(inward).any(|times: usize| times % 2 == 1) {
            odd += 1;
            assert_eq!(checked(BRIEFLY, &rules, &position), lost(Proof::DigitCount));
            assert_ne!(checked(BRIEFLY, &turning, &with_turns), lost(Proof::DigitCount));
        } else {
            even += 1;
            solution(quick(), &rules, &position);
        }
    }
    assert!(odd >= 5 && even >= 2, "{odd} odd and {even} even");
}

#[test]
fn ten_tiles_make_no_whole_lines() {
    let rules = Rules::named("5").unwrap();
    let ten = "B1:R3131n C1:R2221e D1:R1212n E1:R3331s F1:R2223n B2:R1112w C2:R3213n D2:R2132e E2:R1321n F2:R1312s";
    let position = position(&rules, ten, &["xB1"]);
    assert_eq!(position.hand(Seat::FIRST).len(), 1);
    assert_eq!(checked(BRIEFLY, &rules, &position), lost(Proof::LineCount));
}

#[test]
fn tiles_with_no_digit_in_common_make_no_last_line() {
    let rules = Rules::named("5").unwrap();
    let six = "B1:Y1111n D1:G1111n F1:Y2222n B3:G2222n D3:R3333n F3:B3333n";
    assert_eq!(checked(BRIEFLY, &rules, &position(&rules, six, &["xB1"])), lost(Proof::LastLine));
}

#[test]
fn clashes_of_the_deal_may_stay_in_the_last_line() {
    let rules = Rules::named("5").unwrap();
    let six = "B1:Y1111n C1:Y2222n D1:R3333n E1:G2222n F1:B3333n G5:R3213s";
    assert_eq!(solution(quick(), &rules, &position(&rules, six, &["xG5"])).len(), 1);
}

#[test]
fn a_hole_that_nothing_fits_is_lost_only_if_it_must_be_filled() {
    let rules = Rules::named("8").unwrap();
    let mut full = rules.start(1);
    let mut rng = Rng::new(1);
    full.play_out(&rules, &mut rng, 17);
    assert!(full.count_moves(&rules) > 0);
    assert_eq!(checked(BRIEFLY, &rules, &full), lost(Proof::NoFit));
    solution(quick(), &rules, &position(&rules, "B5:Y1111n D5:Y2222n C6:R3333n B1:R3331n C1:R1112n", &[]));
}

#[test]
fn a_penalty_cannot_be_made_good() {
    let rules = Rules::named("8+in-order").unwrap();
    let position = position(&rules, "B1:R3333n B4:Y1111n C4:R1112n", &["xB1"]);
    assert_eq!(checked(BRIEFLY, &rules, &position), lost(Proof::Penalty));
}
