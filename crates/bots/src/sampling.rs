//! Judges each move by random games played on from it.

use std::time::Duration;

use quadradomino_rules::{LegalMove, Position, Rng, Rules};
use web_time::Instant;

pub(crate) fn choose(rules: &Rules, root: &Position, nodes: u64, time: Duration, rng: &mut Rng) -> Option<LegalMove> {
    let (start, seat) = (Instant::now(), root.seat());
    let mut moves: Vec<_> = root.legal_moves(rules).into_iter().map(|legal| (legal, 0)).collect();
    rng.shuffle(&mut moves);
    let wins = |legal| root.after(rules, legal).outcome(rules).is_some_and(|end| end.firsts() == rules.team(seat));
    if let Some(&(legal, _)) = moves.iter().find(|&&(legal, _)| moves.len() == 1 || wins(legal)) {
        return Some(legal);
    }
    let mut spent = 0;
    for index in (0..moves.len()).cycle() {
        let mut position = root.redealt(rules, rng).after(rules, moves[index].0);
        spent += 1 + position.play_out(rules, rng, 40) as u64;
        let firsts = position.standings(rules).firsts();
        moves[index].1 += if firsts.contains(seat) { 840 / firsts.len() } else { 0 };
        if spent >= nodes || start.elapsed() >= time {
            break;
        }
    }
    moves.into_iter().max_by_key(|&(_, total)| total).map(|(legal, _)| legal)
}
