//! Random moves are found by guessing, and must still be just the legal ones, each as likely as any other.

use std::collections::HashMap;

use quadradomino_rules::{Position, Rng, Rules, builtin_names};

const DRAWS_A_MOVE: usize = 40;

/// How far the draws are from uniform, in standard deviations of Pearson's statistic.
pub fn skew(rules: &Rules, position: &Position, rng: &mut Rng) -> f64 {
    let mut counts: HashMap<_, usize> = position.legal_moves(rules).into_iter().map(|legal| (legal, 0)).collect();
    for _ in 0..counts.len() * DRAWS_A_MOVE {
        let drawn = position.random_move(rules, rng).unwrap();
        *counts.get_mut(&drawn).unwrap_or_else(|| panic!("{drawn} is not legal in {position:?}")) += 1;
    }
    let statistic: f64 = counts.values().map(|&n| n.abs_diff(DRAWS_A_MOVE).pow(2) as f64 / DRAWS_A_MOVE as f64).sum();
    let freedom = counts.len().max(2) as f64 - 1.0;
    (statistic - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn random_moves_are_uniform_over_the_legal_ones() {
    let mut rng = Rng::new(1);
    for name in builtin_names() {
        let rules = Rules::named(&name).unwrap();
        let mut position = rules.start(1);
        for moves in [1, 8, 20, 70] {
            position.play_out(&rules, &mut rng, moves);
            let skew = skew(&rules, &position, &mut rng);
            assert!(skew < 6.0, "{name}: {skew} in {position:?}");
        }
    }
}
