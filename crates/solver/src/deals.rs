//! Deals that are known to be winnable.

use quadradomino_rules::{Rng, Rules};

use crate::{SolveError, Solver, Verdict};

/// The work spent on each deal that is tried. A deal that needs more is passed over, so changing these changes some
/// daily deals.
const NODES_BY_ATTEMPT: [u64; 8] = [300_000, 300_000, 300_000, 300_000, 300_000, 300_000, 600_000, 1_200_000];

/// The work spent on each deal of a ruleset that wants only winnable ones.
const NODES_TO_VET: u64 = 300_000;

/// The same rules, made to deal only what the solver can win if their file says `winnable = true`.
pub fn with_winnable_deals(rules: Rules) -> Rules {
    rules.vetted_by(|rules, start| {
        let verdict = Solver::nodes(NODES_TO_VET).first_solution().solve(rules, start);
        matches!(verdict, Ok(Verdict::Solvable { moves }) if !moves.is_empty())
    })
}

/// The seed of the first winnable deal among a few that `entropy` picks, if `is_wanted` holds until one is found.
/// The work is counted in nodes, so the answer is the same on every machine.
pub fn winnable_deal(
    rules: &Rules,
    entropy: u64,
    mut is_wanted: impl FnMut() -> bool,
) -> Result<Option<u64>, SolveError> {
    if !rules.is_patience() {
        return Err(SolveError::NotAPatience);
    }
    if rules.wants_winnable_deals() {
        return Ok(with_winnable_deals(rules.clone()).vetted_seed(entropy));
    }
    let mut rng = Rng::new(entropy);
    for nodes in NODES_BY_ATTEMPT {
        // Short enough to read out, and to pass through JavaScript.
        let seed = rng.next_u64() >> 32;
        match Solver::nodes(nodes).first_solution().solve_while(rules, &rules.start(seed), &mut is_wanted)? {
            Verdict::Solvable { moves } if !moves.is_empty() => return Ok(Some(seed)),
            _ if !is_wanted() => break,
            _ => {}
        }
    }
    Ok(None)
}

/// The seed of the winnable deal for a day, counted from 1 January 1970. It is the same for everyone.
pub fn daily_deal(rules: &Rules, day: u32, is_wanted: impl FnMut() -> bool) -> Result<Option<u64>, SolveError> {
    // Variants often share a shuffle, and should not share their daily deal too.
    let name = rules.name().unwrap_or(rules.text());
    let entropy = name.bytes().fold(u64::from(day), |mixed, byte| Rng::new(mixed).next_u64() ^ u64::from(byte));
    winnable_deal(rules, entropy, is_wanted)
}
