//! The solver against the referee, and against plain exhaustive search.

mod arguments;
mod exhaustive;
mod house;
mod limits;
mod small;

use quadradomino_rules::{Move, Position, Rules, builtin_names};
use quadradomino_solver::{Solver, Verdict, daily_deal, winnable_deal};

fn patiences() -> impl Iterator<Item = Rules> {
    builtin_names().map(|name| Rules::named(&name).unwrap()).filter(Rules::is_patience)
}

fn start(rules: &Rules, seed: u64) -> Position {
    rules.start(seed)
}

fn is_won(rules: &Rules, position: &Position) -> bool {
    position.outcome(rules).and_then(|outcome| outcome.solved()) == Some(true)
}

fn after(rules: &Rules, mut position: Position, moves: &[Move]) -> Position {
    moves.iter().for_each(|&written| _ = position.try_play(rules, written).unwrap());
    position
}

/// The solver's verdict. A solution is played through the referee first.
fn checked(solver: Solver, rules: &Rules, position: &Position) -> Verdict {
    let verdict = solver.solve(rules, position).unwrap();
    if let Some(moves) = verdict.solution() {
        assert!(is_won(rules, &after(rules, *position, moves)), "{moves:?} from {position:?}");
    }
    verdict
}

fn solution(solver: Solver, rules: &Rules, position: &Position) -> Vec<Move> {
    let verdict = checked(solver, rules, position);
    verdict.solution().unwrap_or_else(|| panic!("{verdict:?} for {position:?} in {}", rules.text())).to_vec()
}

fn quick() -> Solver {
    Solver::nodes(5_000_000).first_solution()
}

#[test]
fn solves_full_deals_of_all_eleven_patiences() {
    assert_eq!(patiences().count(), 11);
    for rules in patiences() {
        (1..=5).for_each(|seed| _ = solution(quick(), &rules, &start(&rules, seed)));
    }
}

#[test]
fn shortens_its_first_solution() {
    for (name, most) in [("5", 45), ("17+patience", 50), ("21", 45)] {
        let rules = Rules::named(name).unwrap();
        let length = |solver| solution(solver, &rules, &start(&rules, 1)).len();
        let (first, short) = (length(quick()), length(Solver::nodes(1_000_000)));
        assert!(short < first && short <= most, "{name}: {first}, then {short}");
    }
}

#[test]
fn a_won_game_needs_no_moves() {
    let rules = Rules::named("8").unwrap();
    let won = after(&rules, start(&rules, 1), &solution(quick(), &rules, &start(&rules, 1)));
    assert_eq!(checked(quick(), &rules, &won), Verdict::Solvable { moves: vec![] });
}

#[test]
fn a_winnable_deal_can_be_won() {
    for rules in patiences() {
        let seed = winnable_deal(&rules, 3, || true).unwrap().unwrap();
        solution(quick(), &rules, &start(&rules, seed));
    }
}

/// Players with different releases should still share a deal, so a change to the search must not move these lightly.
#[test]
fn daily_deals_stay_as_they_are() {
    let seeds = |day| patiences().map(|rules| daily_deal(&rules, day, || true).unwrap().unwrap()).collect::<Vec<_>>();
    assert_eq!(
        seeds(20_812),
        [
            3077725531, 1967282445, 1072914765, 1796478907, 3316361529, 1609295955, 1474379458, 2843506986, 560239560,
            2913108092, 2613798265
        ]
    );
    assert!(seeds(20_813).iter().zip(seeds(20_812)).all(|(&next, seed)| next != seed));
}
