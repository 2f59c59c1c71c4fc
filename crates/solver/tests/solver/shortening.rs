//! Shortened solutions, against a breadth-first search that knows nothing but the referee.

use std::collections::HashSet;

use quadradomino_rules::{Position, Rng, Rules};
use quadradomino_solver::Solver;

use crate::{is_won, quick, small, solution};

const MOST_POSITIONS: usize = 5000;

/// The fewest moves that win, if there are any and few enough positions come before.
fn fewest_moves(rules: &Rules, start: &Position) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut level = vec![*start];
    let mut moves = 0;
    while !level.is_empty() && seen.len() <= MOST_POSITIONS {
        if level.iter().any(|position| is_won(rules, position)) {
            return Some(moves);
        }
        let next = level.iter().flat_map(|at| at.legal_moves(rules).into_iter().map(|legal| at.after(rules, legal)));
        (level, moves) = (next.filter(|position| seen.insert(position.key())).collect(), moves + 1);
    }
    None
}

#[test]
fn small_positions_get_their_shortest_solution() {
    let mut rng = Rng::new(1);
    let mut shortened = 0;
    for rules in ["17+patience", "21"].map(|name| Rules::named(name).unwrap()) {
        for _ in 0..150 {
            let position = small::thinned(&rules, &mut rng, 5);
            let Some(fewest) = fewest_moves(&rules, &position) else { continue };
            assert_eq!(solution(Solver::nodes(1_000_000), &rules, &position).len(), fewest, "{position:?}");
            shortened += usize::from(solution(quick(), &rules, &position).len() > fewest);
        }
    }
    assert!(shortened > 0, "no first solution needed shortening, so nothing was tested");
}
