//! Things that a sound file may say and its author is unlikely to want.

use quadradomino_rules::{
    Position, Rules, Seat, Status,
    vocabulary::{Action, Condition, Count, Effect, Fate, MoveRule},
};
use quadradomino_words::Language;

use crate::teller::{Teller, say};

const DEALS_TRIED: u64 = 6;

/// Why a game that the referee accepts may still not be playable as meant, a sentence for each reason.
pub fn cautions(rules: &Rules, language: Language) -> Vec<String> {
    let teller = Teller { rules, language };
    let does = |actions: &[Action]| rules.moves().iter().any(|rule| actions.contains(&rule.action));
    let has_effect = |test: fn(Effect) -> bool| rules.moves().iter().any(|rule| rule.effects().any(test));
    let ends = |test: fn(Fate) -> bool| rules.endings().iter().any(|ending| test(ending.result));

    let starts: Vec<Position> = (0..DEALS_TRIED).map(|seed| rules.start(seed)).collect();
    let can_move = |start: &Position| {
        start.legal_moves(rules).iter().any(|legal| legal.rule(rules).is_some_and(|rule| rule.action != Action::Pass))
    };
    let is_over_at_once = |start: &Position| {
        let ended = |mut position: Position, legal| {
            position.play(rules, legal);
            while let Some(&next) =
                position.legal_moves(rules).first().filter(|_| position.held().is_some() && !rules.is_patience())
            {
                position.play(rules, next);
            }
            position.has_ended()
        };
        can_move(start) && start.legal_moves(rules).into_iter().take(20).all(|legal| ended(*start, legal))
    };

    let holds = does(&[Action::Draw, Action::Open]);
    let has_hand = rules.starting_hand() > 0 || does(&[Action::Keep]) || has_effect(|effect| effect == Effect::Keep);
    let can_score = rules.scoring().map(|scoring| match scoring.count {
        Count::Points => has_effect(|effect| matches!(effect, Effect::Score(_) | Effect::ScoreDigits)),
        Count::Exits => does(&[Action::Exit]),
        Count::Hand => has_hand,
        Count::Taken => does(&[Action::Take, Action::TakePair]) || has_effect(takes),
        _ => true,
    });
    let can_win = has_effect(|effect| effect == Effect::Win)
        || ends(Fate::is_success)
        || (!rules.is_patience()
            && (can_score.is_some() || has_effect(|effect| effect == Effect::PutOut) || ends(|r| r == Fate::Loses)));
    let waits_for_stock = rules.endings().iter().any(|ending| ending.when.contains(&Condition::StockEmpty));
    let has_stock_left = starts.iter().any(|start| start.stock_size(0) > 0);

    let misses_goal = |seat: Seat| {
        let lands_there = |rule: &MoveRule| rule.to.of(seat).intersects(rules.goal(seat));
        rules.moves().iter().any(|rule| !rule.on_goal.is_empty() && !lands_there(rule))
    };

    let checks = [
        ("no-goal", teller.seats().into_iter().any(misses_goal)),
        ("no-first-move", !starts.iter().any(can_move)),
        ("over-at-once", starts.iter().all(is_over_at_once)),
        ("cannot-put-down", holds && !does(&[Action::Lay, Action::Keep, Action::Drop])),
        ("nothing-held", !holds && does(&[Action::Lay, Action::Keep, Action::Drop])),
        ("no-hand", !has_hand && does(&[Action::LayFromHand])),
        ("no-draw", waits_for_stock && has_stock_left && !does(&[Action::Draw])),
        ("no-score", can_score == Some(false)),
        (if rules.is_patience() { "no-solution" } else { "no-winner" }, !can_win),
    ];
    let found =
        checks.into_iter().filter(|&(_, applies)| applies).map(|(key, _)| teller.word(&format!("caution-{key}")));
    let is_left_out = |&seat: &Seat| starts.iter().all(|start| start.status(seat) == Status::NoTiles);
    let left_out = starts.first().into_iter().flat_map(Position::seats).filter(is_left_out);
    left_out.map(|seat| say!(teller, "caution-no-tiles", seat)).chain(found).collect()
}

fn takes(effect: Effect) -> bool {
    matches!(effect, Effect::Capture(_) | Effect::CaptureLower | Effect::TakeRuns(_) | Effect::ClearLines)
}
