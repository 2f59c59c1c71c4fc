//! Monte Carlo search for positions with secrets.
//!
//! Every move is played on from the same guesses at the secrets, so that luck cancels out of their comparison. The
//! worse half of the moves is then dropped, and the rest get more guesses, until one is left (sequential halving).

mod rollout;

use quadradomino_rules::{LegalMove, Rng, Seat};

use self::rollout::Roller;
use crate::{
    budget::Budget,
    search::{Findings, Task, on_threads},
};

/// The chances that one move gave, summed over the guesses.
type Totals = [f64; Seat::MAX];

pub(crate) fn search(task: &Task, rng: &mut Rng) -> Findings {
    let mover = task.root.seat().index();
    let mut budgets = vec![task.budget.clone(); task.threads];
    let mut entrants = first_round(task, &mut budgets[0], rng.next_u64());
    let (mut alive, mut rounds) = (entrants.len(), 1);
    let stages = alive.next_power_of_two().ilog2().max(1);
    for stage in 1..=stages {
        let moves: Vec<LegalMove> = entrants[..alive].iter().map(|&(legal, _)| legal).collect();
        let (until, seed) = (f64::from(stage) / f64::from(stages), rng.next_u64());
        let results = on_threads(task.threads, |thread| {
            let mut budget = budgets[thread].clone();
            let (totals, rounds) = more_rounds(task, &moves, &mut budget, until, &mut Rng::new(seed ^ thread as u64));
            (totals, rounds, budget)
        });
        for (thread, (totals, more, budget)) in results.into_iter().enumerate() {
            entrants.iter_mut().zip(&totals).for_each(|((_, sum), totals)| add(sum, totals));
            (rounds, budgets[thread]) = (rounds + more, budget);
        }
        // The sort is stable, so a tie goes to the move that looked better at a glance.
        entrants[..alive].sort_by(|(_, a), (_, b)| b[mover].total_cmp(&a[mover]));
        alive = alive.div_ceil(2);
    }
    let unseen = task.moves[entrants.len()..].iter().copied();
    Findings {
        chances: entrants[0].1.map(|total| (total / f64::from(rounds)) as f32),
        moves: entrants.iter().map(|&(legal, _)| legal).chain(unseen).collect(),
    }
}

/// Tries moves once each for as long as the budget promises enough rounds to tell them apart.
fn first_round(task: &Task, budget: &mut Budget, seed: u64) -> Vec<(LegalMove, Totals)> {
    let mut roller = Roller::new(task, budget);
    let guess = roller.guess(&mut Rng::new(seed));
    let limit = roller.budget.share_used() + 1.0 / f64::from(30);
    let mut entrants = Vec::new();
    for &legal in task.moves {
        entrants.push((legal, roller.play_on(&guess, legal, seed).map(f64::from)));
        if roller.budget.is_spent() || (entrants.len() >= 2 && roller.budget.share_used() >= limit) {
            break;
        }
    }
    entrants
}

/// Plays whole rounds, each move once a round, until the share of the budget used reaches `until`.
fn more_rounds(task: &Task, moves: &[LegalMove], budget: &mut Budget, until: f64, rng: &mut Rng) -> (Vec<Totals>, u32) {
    let mut roller = Roller::new(task, budget);
    let (mut totals, mut rounds) = (vec![[0.0; Seat::MAX]; moves.len()], 0);
    let mut round = Vec::with_capacity(moves.len());
    while roller.budget.share_used() < until {
        let (guess, seed) = (roller.guess(rng), rng.next_u64());
        round.clear();
        for &legal in moves {
            if roller.budget.is_spent() {
                return (totals, rounds);
            }
            round.push(roller.play_on(&guess, legal, seed).map(f64::from));
        }
        totals.iter_mut().zip(&round).for_each(|(sum, chances)| add(sum, chances));
        rounds += 1;
    }
    (totals, rounds)
}

fn add(sum: &mut Totals, more: &Totals) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}
