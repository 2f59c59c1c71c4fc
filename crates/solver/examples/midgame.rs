//! How often a position reached by imperfect play gets a verdict in a second, on one thread.
//!
//! `cargo run --release -p quadradomino-solver --example midgame`

use std::{error::Error, time::Duration};

use quadradomino_rules::{Position, Rng, Rules, builtin_names};
use quadradomino_solver::{Solver, Tally, Verdict};

const POSITIONS: u64 = 200;
const MOST_SLIPS: usize = 8;

/// Half the players follow a solution for a while and then slip; the others play at random from the start.
/// Nobody makes a move that ends the game, since a verdict on that would be too easy.
fn imperfect_play(rules: &Rules, seed: u64) -> Result<Position, Box<dyn Error>> {
    let (mut position, mut rng) = (Position::new(rules, 1, &rules.deal(seed))?, Rng::new(seed));
    let verdict = Solver::nodes(5_000_000).first_solution().solve(rules, &position)?;
    let solution = verdict.solution().unwrap_or_default();
    let ply = rng.below(solution.len());
    let (sound, random) = if seed.is_multiple_of(2) { (ply, 1 + rng.below(MOST_SLIPS)) } else { (0, 1 + ply) };
    for &written in &solution[..sound] {
        position.try_play(rules, written)?;
    }
    for _ in 0..random {
        let next = position.random_move(rules, &mut rng).map(|legal| position.after(rules, legal));
        position = next.filter(|next| next.outcome(rules).is_none()).unwrap_or(position);
    }
    Ok(position)
}

fn main() -> Result<(), Box<dyn Error>> {
    let solver = Solver::time(Duration::from_secs(1)).first_solution();
    println!("{:16}{:>10}{:>10}{:>10}", "ruleset", "winnable", "lost", "unknown");
    for name in builtin_names() {
        let rules = Rules::named(&name)?;
        if rules.is_patience() {
            let verdict = |seed| Ok(solver.solve(&rules, &imperfect_play(&rules, seed)?)?);
            let verdicts: Vec<Verdict> = (1..=POSITIONS).map(verdict).collect::<Result<_, Box<dyn Error>>>()?;
            let Tally { solved, impossible, unknown, .. } = verdicts.iter().collect();
            println!("{name:16}{:>10}{:>10}{:>10}", solved.count, impossible.count, unknown.count);
        }
    }
    Ok(())
}
