//! Patiences that the solver was not written for.

use quadradomino_rules::{Cells, Facing, Rules, Signal};
use quadradomino_solver::{Solver, winnable_seed};

use crate::{after, quick, solution};

#[test]
fn solves_macmahons_puzzle_for_each_digit() {
    for digit in 1..=3 {
        let text = format!(
            r#"format = 1
            seats = 1
            area = "C2..F7"
            stock = {{ shared = ["set-1"], hand = 24 }}
            moves.lay = {{ do = "lay-from-hand", landing = "clean", rim = {digit} }}
            ends.filled = {{ when = ["hand empty"], result = "solved" }}"#
        );
        let rules = Rules::parse(&text).unwrap();
        let end = after(&rules, rules.start(1), &solution(quick(), &rules, &rules.start(1)));
        assert_eq!(end.board().face_up(), Cells::INNER);
        for side in Facing::ALL {
            assert!(end.board().clashing(side).is_empty());
            let border = Cells::INNER - Cells::INNER.toward(side.opposite());
            assert!(border.into_iter().all(|cell| end.board().piece(cell).unwrap().shows(side) == digit));
        }
    }
}

#[test]
fn solves_every_kind_of_goal() {
    let step = r#"moves.go = { do = "step", landing = "joined" }"#;
    for (moves, goal) in [
        (r#"moves.go = { do = "transfer", landing = "joined", then = ["capture any"] }"#, "no red tile"),
        (r#"moves.go = { do = "transfer", landing = "joined", then = ["score digits"] }"#, "score 90 or more"),
        (r#"moves.go = { do = "slide", landing = "joined", on-goal = ["win"] }"#, "no tile"),
        (r#"moves.go = { do = "slide", landing = "clean", on-goal = ["turn face-down"] }"#, "goals taken"),
        (r#"moves.go = { do = "transfer", landing = "clean" }"#, "no clash"),
        (r#"moves.go = { do = "slide", landing = "joined" }"#, "7 red tiles in a row"),
        (r#"moves.go = { do = "transfer", landing = "joined" }"#, "9 forward arrows in a row"),
        (step, "some yellow tile on goal"),
        (
            "moves.go = { do = \"step\", landing = \"clean\" }\nmoves.out = { do = \"exit\", from = \"goal\" }",
            "no tile",
        ),
    ] {
        let text = format!(
            r#"format = 1
            seats = 1
            goal = "C9..F9"
            deal.all = {{ tiles = "set-1", cells = "B1..G4", facing = "random" }}
            score.count = "points"
            {moves}
            ends.done = {{ when = ["{goal}"], result = "solved" }}"#
        );
        let rules = Rules::parse(&text).unwrap();
        solution(quick(), &rules, &rules.start(1));
    }
}

#[test]
fn turning_a_tile_that_looks_the_same_can_matter_for_its_owner() {
    let files = [
        include_str!("../../../rules/tests/data/faults/false-proof.toml"),
        include_str!("../../../rules/tests/data/faults/missed-ending.toml"),
    ];
    for rules in files.map(|text| Rules::parse(text).unwrap()) {
        assert_eq!(solution(Solver::nodes(100_000), &rules, &rules.start(1)).len(), 2);
    }
}

#[test]
fn a_patience_can_ask_for_deals_that_can_be_won() {
    let text = r#"seats = 1
        winnable = true
        deal.all = { tiles = "set-1", cells = "A0..H2", facing = "north" }
        moves.take = { do = "take", tiles = "red" }
        ends.cleared = { when = ["no tile on A0"], result = "solved" }"#;
    let rules = Rules::parse(text).unwrap();
    (0..20).for_each(|seed| {
        _ = solution(quick(), &rules, &rules.start(winnable_seed(&rules, seed, Signal::NONE).unwrap()))
    });
}
