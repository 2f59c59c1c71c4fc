//! The solver's figures: 200 positions of each patience, with one second on one thread for each.
//!
//! `cargo run --release -p quadradomino-solver --example benchmark -- deals|lengths|midgame [GAME...]`

use std::{
    env,
    error::Error,
    time::{Duration, Instant},
};

use quadradomino_rules::{Position, Rng, Rules, builtin_names};
use quadradomino_solver::{Solver, Verdict};

type Fallible<T> = Result<T, Box<dyn Error>>;

const POSITIONS: u64 = 200;
const MOST_RANDOM_MOVES: usize = 8;

fn dealt(rules: &Rules, seed: u64) -> Fallible<Position> {
    Ok(rules.start(seed))
}

/// Half the players follow a solution for a while and then stray from it; the others play at random from the start.
/// Nobody makes a move that ends the game, since a verdict on that would be too easy.
fn imperfect_play(rules: &Rules, seed: u64) -> Fallible<Position> {
    let mut position = rules.start(seed);
    let mut rng = Rng::new(seed);
    let verdict = Solver::nodes(5_000_000).first_solution().solve(rules, &position)?;
    let solution = verdict.solution().unwrap_or_default();
    let ply = rng.below(solution.len());
    let (sound, random) = if seed.is_multiple_of(2) { (ply, 1 + rng.below(MOST_RANDOM_MOVES)) } else { (0, 1 + ply) };
    for &written in &solution[..sound] {
        position.try_play(rules, written)?;
    }
    for _ in 0..random {
        let next = position.random_move(rules, &mut rng).map(|legal| position.after(rules, legal));
        position = next.filter(|next| next.outcome(rules).is_none()).unwrap_or(position);
    }
    Ok(position)
}

fn measure(rules: &Rules, solver: Solver, position: fn(&Rules, u64) -> Fallible<Position>) -> Fallible<[usize; 6]> {
    let mut verdicts = Vec::new();
    let mut times = Vec::new();
    for seed in 1..=POSITIONS {
        let position = position(rules, seed)?;
        let began = Instant::now();
        verdicts.push(solver.solve(rules, &position)?);
        times.push(began.elapsed().as_millis() as usize);
    }
    let unknown = verdicts.iter().filter(|&verdict| *verdict == Verdict::Unknown).count();
    let lengths: Vec<usize> = verdicts.iter().filter_map(|verdict| Some(verdict.solution()?.len())).collect();
    let longest = times.iter().copied().max().unwrap_or(0);
    Ok([lengths.len(), verdicts.len() - lengths.len() - unknown, unknown, median(lengths), median(times), longest])
}

fn median(mut values: Vec<usize>) -> usize {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

fn main() -> Fallible<()> {
    let mode = env::args().nth(1);
    let games = env::args().skip(2).collect::<Vec<_>>();
    let solver = Solver::time(Duration::from_secs(1));
    let (solver, position): (_, fn(&Rules, u64) -> _) = match mode.as_deref() {
        Some("deals") => (solver.first_solution(), dealt),
        Some("lengths") => (solver, dealt),
        Some("midgame") => (solver.first_solution(), imperfect_play),
        _ => return Err("say what to measure: deals, lengths or midgame".into()),
    };
    let headings = ["solved", "lost", "unknown", "median moves", "median ms", "most ms"];
    println!("{:14}{}", "ruleset", headings.map(|heading| format!("{heading:>14}")).concat());
    for name in if games.is_empty() { builtin_names().collect() } else { games } {
        let rules = Rules::named(&name)?;
        if rules.is_patience() {
            println!("{name:14}{}", measure(&rules, solver, position)?.map(|figure| format!("{figure:>14}")).concat());
        }
    }
    Ok(())
}
