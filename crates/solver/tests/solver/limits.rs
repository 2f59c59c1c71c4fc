//! Time, nodes, threads and cancelling.

use std::{collections::HashSet, sync::Mutex, thread, time::Duration};

use quadradomino_rules::{Position, Rules, Signal};
use quadradomino_solver::{SolveError, Solver, Verdict};

use crate::{checked, quick, solution};

/// Nothing ever scores, but no argument of the solver's knows that, and the positions are far too many to visit.
fn endless() -> Rules {
    let text = Rules::named("17+patience").unwrap().text().replace("every tile on goal", "score 5 or more");
    Rules::parse(&format!("{text}\n[score]\ncount = \"taken\"")).unwrap()
}

#[test]
fn running_out_is_unknown_and_never_lost() {
    let rules = endless();
    let briefly = Solver::time(Duration::from_millis(20));
    for solver in [Solver::nodes(1), Solver::nodes(200_000), Solver::time(Duration::ZERO), briefly, briefly.threads(3)]
    {
        assert_eq!(checked(solver, &rules, &rules.start(1)), Verdict::Unknown);
    }
}

#[test]
fn every_thread_asks_the_host_and_stops_when_it_says_so() {
    let rules = endless();
    let askers = Mutex::new(HashSet::new());
    let goes_on = || {
        let mut askers = askers.lock().unwrap();
        askers.insert(thread::current().id());
        askers.len() < 3
    };
    let solver = Solver::time(Duration::from_secs(86_400)).threads(3).heeding(Signal::new(&goes_on));
    assert_eq!(solver.solve(&rules, &rules.start(1)), Ok(Verdict::Unknown));
    assert!(!goes_on());
}

#[test]
fn several_threads_find_a_solution() {
    let rules = Rules::named("21").unwrap();
    solution(Solver::time(Duration::from_secs(600)).threads(4).first_solution(), &rules, &rules.start(2));
}

#[test]
fn nodes_give_the_same_answer_whatever_the_threads() {
    let rules = Rules::named("17+patience").unwrap();
    let answer = |threads| solution(Solver::nodes(200_000).threads(threads), &rules, &rules.start(3));
    assert_eq!(answer(1), answer(4));
}

#[test]
fn refuses_a_game_for_two() {
    let rules = Rules::named("14").unwrap();
    let position = Position::new(&rules, 2, &rules.deal(1)).unwrap();
    assert_eq!(quick().solve(&rules, &position), Err(SolveError::NotAPatience));
}
