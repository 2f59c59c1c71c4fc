//! The solver against the referee, and against plain exhaustive search.

mod arguments;
mod counting;
mod exhaustive;
#[path = "../../../rules/tests/referee/generator.rs"]
mod generator;
mod house;
mod limits;
mod shortening;
mod small;

use quadradomino_rules::{Move, Position, Rules, Signal, builtin_names};
use quadradomino_solver::{Solver, Verdict, daily_deal, winnable_seed};

fn patiences() -> impl Iterator<Item = Rules> {
    builtin_names().map(|name| Rules::named(&name).unwrap()).filter(Rules::is_patience)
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

fn quick() -> Solver<'static> {
    Solver::nodes(5_000_000).first_solution()
}

#[test]
fn solves_full_deals_of_all_eleven_patiences() {
    assert_eq!(patiences().count(), 11);
    for rules in patiences() {
        (1..=5).for_each(|seed| _ = solution(quick(), &rules, &rules.start(seed)));
    }
}

#[test]
fn a_won_game_needs_no_moves() {
    let rules = Rules::named("8").unwrap();
    let won = after(&rules, rules.start(1), &solution(quick(), &rules, &rules.start(1)));
    assert_eq!(checked(quick(), &rules, &won), Verdict::Solvable { moves: vec![] });
}

#[test]
fn winnable_and_daily_deals_can_be_won() {
    for rules in patiences() {
        for seed in [winnable_seed(&rules, 3, Signal::NONE), daily_deal(&rules, 3, Signal::NONE).unwrap()] {
            solution(quick(), &rules, &rules.start(seed.unwrap()));
        }
    }
}

/// Half of the deals can be won, and which they are shows at a glance: the tile on A0 cannot move, and must be red.
#[test]
fn a_daily_deal_is_never_a_lost_one() {
    let rules = Rules::parse(
        r#"format = 1
        seats = 1
        deal.all = { tiles = "set-1", cells = "A0..H2", facing = "north" }
        moves.take = { do = "take", tiles = "red" }
        ends.cleared = { when = ["no tile on A0"], result = "solved" }"#,
    )
    .unwrap();
    let is_red = |seed| rules.start(seed).board().spot("A0".parse().unwrap()).unwrap().to_string().starts_with('R');
    let seeds: Vec<u64> = (0..40).filter_map(|day| daily_deal(&rules, day, Signal::NONE).unwrap()).collect();
    // Eight tries miss one day in 256.
    assert!(seeds.len() >= 38 && seeds.into_iter().all(is_red));
}

/// No seed is the right one. These are the released ones, which players with different releases must go on sharing.
#[test]
fn daily_deals_stay_as_they_are() {
    let seeds =
        |day| patiences().map(|rules| daily_deal(&rules, day, Signal::NONE).unwrap().unwrap()).collect::<Vec<_>>();
    assert_eq!(
        seeds(20_812),
        [
            3077725531, 1967282445, 1072914765, 1796478907, 3316361529, 1609295955, 1474379458, 2843506986, 560239560,
            2913108092, 2613798265
        ]
    );
    assert!(seeds(20_813).iter().zip(seeds(20_812)).all(|(&next, seed)| next != seed));
}
