//! How deals are scored, and when a match is over.

use quadradomino_rules::{GameResult, Position, Rules, ScoreSheet, vocabulary::MatchPlan};
use serde_json::json;

use crate::figure::Figure;

/// Seat 1 goes out at once, scoring 3, and seat 2 is left with a tile of eight notches.
fn won(awards: &str) -> (Rules, Position) {
    let text = format!(
        "seats = 2\nstock = {{ shared = ['all'], hand = 1 }}\nscore.count = 'points'\nmatch.score = {awards}
        moves.lay = {{ do = 'lay-from-hand', landing = 'any', then = ['score 3'] }}
        ends.out = {{ when = ['hand empty'], result = 'wins' }}"
    );
    let rules = Rules::parse(&text).unwrap();
    let position = *Figure::of(rules.clone(), "").stock("R3333 Y2222").play("R3333@A0n").0.position();
    (rules, position)
}

#[test]
fn a_deal_is_scored_as_the_file_says() {
    for (awards, points) in
        [("['win']", 1), ("['score']", 3), ("['rival notches']", 8), ("['rival-tiles', 'score']", 4)]
    {
        let (rules, position) = won(awards);
        let mut sheet = ScoreSheet::new(&rules, 2, MatchPlan::Deals(2)).unwrap();
        sheet.add(&rules, &position);
        assert_eq!(sheet.rows(), [[points, 0]], "{awards}");
    }
}

#[test]
fn the_lead_moves_round_until_somebody_has_the_total() {
    let (rules, position) = won("['rival-notches']");
    let mut sheet = ScoreSheet::new(&rules, 2, MatchPlan::Total(10)).unwrap();
    while !sheet.is_over() {
        sheet.add(&rules, &position);
    }
    assert_eq!(sheet.rows(), [[8, 0], [0, 8], [8, 0]]);
    assert_eq!(sheet.result(&rules), GameResult::Places(vec![1, 2]));
}

#[test]
fn a_round_can_be_played_out_past_the_total() {
    let (rules, position) = won("['rival-notches']\nmatch.equal-leads = true");
    let mut sheet = ScoreSheet::new(&rules, 2, MatchPlan::Total(10)).unwrap();
    while !sheet.is_over() {
        sheet.add(&rules, &position);
    }
    assert_eq!(sheet.totals(), [16, 16]);
}

#[test]
fn partners_move_round_together() {
    let seating =
        |name: &str| json!(ScoreSheet::new(&Rules::named(name).unwrap(), 4, MatchPlan::Deals(4)).unwrap().seating(1));
    assert_eq!(seating("22+partners"), json!([2, 3, 4, 1]));
    assert_eq!(seating("16+figure-6+side-partners"), json!([3, 4, 1, 2]));
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    let rules = Rules::named("7").unwrap();
    let refusal = |players, plan| ScoreSheet::new(&rules, players, plan).unwrap_err().to_string();
    assert_eq!(refusal(2, MatchPlan::Deals(101)), "a match's `deals` must be from 1 to 100");
    assert_eq!(refusal(2, MatchPlan::Total(0)), "a match's `total` must be from 1 to 10000");
    assert!(refusal(3, MatchPlan::Pair).contains("two sides"));
}
