//! Deals that are known to be winnable.

use std::iter;

use quadradomino_rules::{Rng, Rules, Signal};

use crate::{SolveError, Solver, Verdict};

/// The work spent on each deal that is tried for a day. A deal that needs more is passed over, so changing these changes some
/// daily deals.
const NODES_BY_ATTEMPT: [u64; 8] = [300_000, 300_000, 300_000, 300_000, 300_000, 300_000, 600_000, 1_200_000];

/// How many deals are tried for a winnable one, and the work spent on each. The second round is for rules under which
/// few deals can be won but a win is soon found. Changing the first changes the deals that seeds name.
const ROUNDS: [(usize, u64); 2] = [(40, 300_000), (500, 10_000)];
/// The same for rules that do not ask for winnable deals. They may have none, and their player should not wait long.
const SHORT_ROUNDS: [(usize, u64); 2] = [(12, 300_000), (150, 10_000)];

/// `seed` if the solver can win its shuffle, or else the first such among some others that follow from it.
/// The work is counted in nodes, so the answer is the same on every machine.
pub fn winnable_seed(rules: &Rules, seed: u64, signal: Signal) -> Option<u64> {
    let mut rng = Rng::new(seed);
    let seeds = iter::once(seed).chain(iter::repeat_with(|| short_seed(&mut rng)));
    let rounds = if rules.wants_winnable_deals() { ROUNDS } else { SHORT_ROUNDS };
    let budgets = rounds.into_iter().flat_map(|(deals, nodes)| iter::repeat_n(nodes, deals));
    let is_winnable = |&(seed, nodes): &(u64, u64)| {
        Solver::nodes(nodes)
            .heeding(signal)
            .first_solution()
            .solve(rules, &rules.start(seed))
            .is_ok_and(|verdict| is_win(&verdict))
    };
    seeds.zip(budgets).take_while(|_| signal.check().is_ok()).find(is_winnable).map(|(seed, _)| seed)
}

/// The seed of the winnable deal for a day, counted from 1 January 1970. It is the same for everyone.
pub fn daily_deal(rules: &Rules, day: u32, signal: Signal) -> Result<Option<u64>, SolveError> {
    // Variants often share a shuffle, and should not share their daily deal too.
    let name = rules.name().unwrap_or(rules.text());
    let entropy = name.bytes().fold(u64::from(day), |mixed, byte| Rng::new(mixed).next_u64() ^ u64::from(byte));
    let mut rng = Rng::new(entropy);
    for nodes in NODES_BY_ATTEMPT {
        let seed = short_seed(&mut rng);
        if is_win(&Solver::nodes(nodes).heeding(signal).first_solution().solve(rules, &rules.start(seed))?) {
            return Ok(Some(seed));
        }
        if signal.check().is_err() {
            break;
        }
    }
    Ok(None)
}

/// Short enough to read out, and to pass through JavaScript.
fn short_seed(rng: &mut Rng) -> u64 {
    rng.next_u64() >> 32
}

/// A deal that is solved as it lies is no game.
fn is_win(verdict: &Verdict) -> bool {
    verdict.solution().is_some_and(|moves| !moves.is_empty())
}
