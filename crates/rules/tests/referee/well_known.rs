//! The well-known games among the examples have the published numbers of sequences of turns.

use quadradomino_rules::{Position, Rules};

use crate::examples::rules;

fn sequences(rules: &Rules, position: &Position, turns: usize) -> u64 {
    let after = |legal| {
        let next = position.after(rules, legal);
        let left = turns - usize::from(!next.is_mid_turn() || next.has_ended());
        if left == 0 { 1 } else { sequences(rules, &next, left) }
    };
    position.legal_moves(rules).into_iter().map(after).sum()
}

#[test]
fn each_has_the_published_sequences_of_turns() {
    let published: [(&str, &[u64]); 7] = [
        ("tic-tac-toe", &[9, 72, 504, 3024, 15120, 54720]),
        ("four-in-a-row", &[7, 49, 343, 2401]),
        ("breakthrough", &[22, 484, 11132]),
        ("clobber", &[49, 2116, 80063]),
        ("lines-of-action", &[36, 1244, 44952]),
        ("draughts", &[7, 49, 302, 1469, 7361, 36768, 179740]),
        ("reversi", &[4, 12, 56, 244, 1364, 7604]),
    ];
    for (name, counts) in published {
        let rules = rules(name);
        let found: Vec<u64> = (1..=counts.len()).map(|turns| sequences(&rules, &rules.start(1), turns)).collect();
        assert_eq!(found, counts, "{name}");
        assert_eq!(rules.doubts(), [], "{name}");
    }
}
