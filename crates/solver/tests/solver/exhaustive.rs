//! Every verdict on thousands of small positions, against a search that knows nothing but the referee.

use std::collections::{BTreeMap, HashMap};

use quadradomino_rules::{Position, Rng, Rules, vocabulary::PhraseKind};
use quadradomino_solver::{Solver, Verdict};

use crate::{
    checked,
    generator::{Writer, offer},
    is_won, patiences, quick, small,
};

const MOST_POSITIONS: usize = 1500;

/// Whether the position can be won, or `None` if too many follow from it. It compares whole positions.
fn can_be_won(rules: &Rules, start: &Position) -> Option<bool> {
    let mut seen = HashMap::<u64, Vec<Position>>::new();
    let mut waiting = vec![*start];
    while let Some(position) = waiting.pop() {
        if is_won(rules, &position) {
            return Some(true);
        }
        for next in position.legal_moves(rules).into_iter().map(|legal| position.after(rules, legal)) {
            let alike = seen.entry(next.key()).or_default();
            if !alike.contains(&next) {
                alike.push(next);
                waiting.push(next);
            }
        }
        if seen.len() > MOST_POSITIONS {
            return None;
        }
    }
    Some(false)
}

/// How many positions with a move to make were checked, by the solver's answer.
#[derive(Debug, Default)]
struct Checked(BTreeMap<String, usize>);

impl Checked {
    fn compare(&mut self, rules: &Rules, position: &Position) {
        let Some(truth) = can_be_won(rules, position).filter(|_| position.count_moves(rules) > 0) else { return };
        let answer = match checked(Solver::nodes(20_000_000).first_solution(), rules, position) {
            Verdict::Solvable { .. } if truth => "Solvable".to_owned(),
            Verdict::Unsolvable { proof } if !truth => format!("{proof:?}"),
            verdict => panic!("{verdict:?}, but winnable is {truth}: {position:?} in\n{}", rules.text()),
        };
        *self.0.entry(answer).or_default() += 1;
    }

    fn assert_at_least(&self, least: &[(&str, usize)]) {
        println!("{self:?}");
        assert!(least.iter().all(|&(answer, times)| self.0.get(answer) >= Some(&times)), "{self:?}");
    }
}

/// `SOLVER_ROUNDS=20` checks twenty times as many.
fn rounds() -> u64 {
    std::env::var("SOLVER_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

#[test]
fn agrees_on_thinned_deals() {
    let mut checked = Checked::default();
    let mut rng = Rng::new(1);
    for rules in patiences() {
        for _ in 0..150 * rounds() {
            let mut position = small::thinned(&rules, &mut rng, 7);
            let moves = rng.below(4);
            position.play_out(&rules, &mut rng, moves);
            checked.compare(&rules, &position);
        }
    }
    checked.assert_at_least(&[("Solvable", 100), ("Exhausted", 20), ("LineCount", 20), ("Penalty", 5)]);
}

#[test]
fn agrees_on_spoilt_endings_of_full_deals() {
    let mut checked = Checked::default();
    let mut rng = Rng::new(2);
    for rules in patiences() {
        for seed in 0..2 * rounds() {
            let Ok(Verdict::Solvable { moves }) = quick().solve(&rules, &rules.start(seed)) else { continue };
            for _ in 0..40 {
                let mut position = crate::after(&rules, rules.start(seed), &moves[..moves.len() - 1 - rng.below(12)]);
                let random_moves = 1 + rng.below(8);
                position.play_out(&rules, &mut rng, random_moves);
                checked.compare(&rules, &position);
            }
        }
    }
    checked.assert_at_least(&[("Solvable", 30), ("NoFit", 30)]);
}

#[test]
fn agrees_under_random_house_rules() {
    let mut checked = Checked::default();
    let mut rng = Rng::new(3);
    for _ in 0..2000 * rounds() {
        let Some(rules) = small::house_rules(&mut rng) else { continue };
        for moves in [0, 0, 0, 1, 1, 2, 3] {
            let mut position = small::thinned(&rules, &mut rng, 5);
            position.play_out(&rules, &mut rng, moves);
            checked.compare(&rules, &position);
        }
    }
    let proofs = [("Exhausted", 500), ("NoFit", 100), ("DigitCount", 1), ("LineCount", 10), ("LastLine", 3)];
    checked.assert_at_least(&[&proofs[..], &[("Solvable", 1000)]].concat());
}

#[test]
fn agrees_under_any_words() {
    let mut checked = Checked::default();
    let mut rng = Rng::new(4);
    for _ in 0..1500 * rounds() {
        let Some(rules) = small::with_any_words(&mut rng) else { continue };
        for moves in [0, 0, 1, 2] {
            let mut position = small::thinned(&rules, &mut rng, 4);
            position.play_out(&rules, &mut rng, moves);
            checked.compare(&rules, &position);
        }
    }
    checked.assert_at_least(&[("Solvable", 300), ("Exhausted", 200)]);
}

#[test]
fn agrees_under_steps_counters_and_marks() {
    let mut checked = Checked::default();
    let mut rng = Rng::new(6);
    for _ in 0..500 * rounds() {
        let Some(rules) = small::with_steps_and_marks(&mut rng) else { continue };
        for moves in [0, 0, 1] {
            let mut position = small::thinned(&rules, &mut rng, 3);
            position.play_out(&rules, &mut rng, moves);
            checked.compare(&rules, &position);
        }
    }
    checked.assert_at_least(&[("Solvable", 100), ("Exhausted", 100)]);
}

/// Only the limit on a turn's moves ends the walk, and lets the tile be taken.
#[test]
fn agrees_where_a_turn_must_run_to_its_limit() {
    let rules = Rules::parse(
        r#"seats = 1
        area = "A0..B0"
        deal.one = { tiles = "red", cells = "A0", facing = "north" }
        moves.walk = { do = "step", landing = "any", when = ["first turn"], next = ["must walk again while possible"] }
        moves.take = { do = "take", when = ["not first turn"] }
        ends.gone = { when = ["no tile"], result = "solved" }"#,
    )
    .unwrap();
    let mut checked = Checked::default();
    checked.compare(&rules, &rules.start(1));
    checked.assert_at_least(&[("Solvable", 1)]);
}

/// Turning a tile that looks the same every way changes nothing but its owner.
#[test]
fn agrees_where_arrows_give_ownership_of_tiles_that_look_alike() {
    let mut checked = Checked::default();
    let mut rng = Rng::new(5);
    let mut writer = Writer { rng: &mut rng, areas: "A0|C0|A1..C1|dark", names: "turn|jump|step" };
    for _ in 0..600 * rounds() {
        let mut text = include_str!("../../../rules/tests/data/faults/false-proof.toml").to_owned();
        text = text.replace("some tile on C1", &writer.phrase(PhraseKind::Condition));
        let action = writer.choice("moves.do");
        for landing in [format!(", landing = {}", writer.choice("moves.landing")), String::new()] {
            offer(&mut text, &format!("moves.more = {{ do = {action}, {}{landing} }}", writer.move_key()));
        }
        let Ok(rules) = Rules::parse(&text) else { continue };
        checked.compare(&rules, &rules.start(1));
    }
    checked.assert_at_least(&[("Solvable", 50), ("Exhausted", 50)]);
}
