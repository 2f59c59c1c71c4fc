//! Counts of finished boards, against plain enumeration.

use std::collections::{BTreeSet, HashMap};

use quadradomino_rules::{Deal, Position, Rng, Rules};
use quadradomino_solver::{Proof, Solver, Verdict};

use crate::{checked, is_won, quick, small};

const MOST_POSITIONS: usize = 4000;

/// `None` if too many positions follow.
fn enumerate(rules: &Rules, start: &Position) -> Option<u64> {
    let mut seen = HashMap::<u64, Vec<Position>>::new();
    let mut waiting = vec![*start];
    let mut boards = BTreeSet::new();
    while let Some(position) = waiting.pop() {
        let board = position.board();
        if is_won(rules, &position) {
            let looks = |(cell, spot)| match board.piece(cell) {
                Some(piece) => format!("{cell} {} {:?}", piece.tile(), piece.sides()),
                None => format!("{cell} {spot}"),
            };
            boards.insert(board.spots().map(looks).collect::<Vec<_>>());
        }
        for next in position.legal_moves(rules).into_iter().map(|legal| position.after(rules, legal)) {
            let alike = seen.entry(next.key()).or_default();
            if !alike.contains(&next) {
                alike.push(next);
                waiting.push(next);
            }
        }
        (seen.len() <= MOST_POSITIONS).then_some(())?;
    }
    Some(boards.len() as u64)
}

/// Whether there was a board to count.
fn compare(rules: &Rules, position: &Position) -> bool {
    let Some(boards) = enumerate(rules, position) else { return false };
    let census = Solver::nodes(50_000_000).count(rules, position, u64::MAX).unwrap();
    assert_eq!((census.boards, census.complete), (boards, true), "{position:?} in\n{}", rules.text());
    boards > 0
}

#[test]
fn counts_agree_with_enumeration_under_any_words() {
    let rng = &mut Rng::new(1);
    let mut counted = 0;
    for _ in 0..700 {
        let Some(rules) = small::with_any_words(rng) else { continue };
        counted += usize::from(compare(&rules, &small::thinned(&rules, rng, 3)));
    }
    assert!(counted > 80, "{counted}");
}

#[test]
fn counts_agree_with_enumeration_where_tiles_are_only_laid() {
    let rng = &mut Rng::new(2);
    let mut counted = 0;
    for seed in 0..300 {
        let tiles = 2 + rng.below(2);
        let keys = [
            "landing = 'clean'",
            "landing = 'joined'",
            "landing = 'clean', rim = 1",
            "landing = 'clean', facing = ['right']",
        ];
        let keys = keys[rng.below(4)];
        let area = ["C2..D3", "C2..E2", "C2..E2, C3, G5"][rng.below(3)];
        let laying = match rng.below(3) {
            0 => format!("moves.draw.do = 'draw'\nmoves.lay = {{ do = 'lay', {keys} }}\nends.e.when = ['stock empty']"),
            _ => format!(
                "stock.hand = {tiles}\nmoves.lay = {{ do = 'lay-from-hand', {keys} }}\nends.e.when = ['hand empty']"
            ),
        };
        let first = "deal.a = { tiles = 'all', cells = 'C2', facing = 'random' }";
        let text =
            format!("seats = 1\narea = '{area}'\n{first}\nstock.shared = ['all']\n{laying}\nends.e.result = 'solved'");
        let rules = Rules::parse(&text).unwrap();
        let mut deal = rules.deal(seed);
        deal.stocks[0].truncate(tiles);
        counted += usize::from(compare(&rules, &Position::new(&rules, 1, &deal).unwrap()));
    }
    assert!(counted > 80, "{counted}");
}

#[test]
fn a_count_says_when_it_was_cut_short() {
    let rules = Rules::parse(include_str!("../../../../examples/rules/macmahon.toml")).unwrap();
    assert!(!Solver::nodes(100_000).count(&rules, &rules.start(1), u64::MAX).unwrap().complete);
}

#[test]
fn tiles_that_can_never_be_paired_are_proved_lost() {
    let lost = Verdict::Unsolvable { proof: Proof::NoPairing };
    let text = include_str!("../../../../examples/rules/free-pairs.toml");
    let touching = Rules::parse(&text.replace("like-side", "touching")).unwrap();
    (1..=10).for_each(|seed| assert_eq!(checked(quick(), &touching, &touching.start(seed)), lost));

    let rules = Rules::parse(text).unwrap();
    let mut odd: Deal = rules.deal(1);
    odd.board.pop_first();
    assert_eq!(checked(quick(), &rules, &Position::new(&rules, 1, &odd).unwrap()), lost);
}

#[test]
fn the_proof_by_pairing_agrees_with_enumeration() {
    let rng = &mut Rng::new(3);
    let mut proofs = 0;
    for _ in 0..400 {
        let pair = ["touching", "like-side", "same-digits", "same-colour"][rng.below(4)];
        let goal = ["no tile", "no red tile", "no tile on C2..E2", "no own tile"][rng.below(4)];
        let more =
            ["", "moves.turn = { do = 'turn', landing = 'any' }", "moves.go = { do = 'step', landing = 'joined' }"]
                [rng.below(3)];
        let text = format!(
            "seats = 1\nowners = 'arrows'\narea = 'C2..E3'\ndeal.a = {{ tiles = 'all', cells = 'C2..E3', facing = 'random' }}
            moves.pair = {{ do = 'take-pair', pair = '{pair}' }}\n{more}\nends.e = {{ when = ['{goal}'], result = 'solved' }}"
        );
        let rules = Rules::parse(&text).unwrap();
        let position = small::thinned(&rules, rng, 5);
        if checked(quick(), &rules, &position) == (Verdict::Unsolvable { proof: Proof::NoPairing }) {
            assert_eq!(enumerate(&rules, &position).unwrap_or(0), 0, "{position:?} in\n{text}");
            proofs += 1;
        }
    }
    assert!(proofs > 40, "{proofs}");
}
