//! The verdict, and the comparison of two rulesets, as sentences.

use quadradomino_bots::Estimate;
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::{Value, json};

use super::{number, percent, rows::seat_facts};
use crate::{
    Balance, Flaw, Report, Side, StopReason,
    verdict::{balance, is_above},
};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LabRemark"))]
pub(crate) struct Remark {
    pub text: String,
    pub is_flaw: bool,
}

/// The attribute of `message` that a case of one of the verdict's enums names.
fn case(message: &str, case: impl Serialize) -> String {
    format!("{message}.{}", json!(case).as_str().unwrap_or_default())
}

/// What the games at one strength show of balance, draws and progress.
pub(crate) fn findings(report: &Report, language: Language) -> Vec<Remark> {
    let say = |key: &str, facts: Value, is_flaw| Remark { text: language.text_with(key, &facts), is_flaw };
    let balance = balance(report);
    let (best, worst) = report.best_and_worst();
    let facts = json!({
        "best": side_name(report, best, language),
        "count": best.seats.len(),
        "most": percent(best.wins.mean, language),
        "least": percent(worst.wins.mean, language),
        "sides": report.sides.len(),
    });
    let facts = json!({"wins": language.text_with("lab-wins", &facts)});
    let fairness =
        report.verdict.balance.map(|_| say(&case("lab-balance", balance), facts, balance == Balance::Unfair));
    let others =
        report.own_flaws().into_iter().filter(|&flaw| flaw != Flaw::Lopsided).map(|flaw| {
            say(&case("lab-flaw", flaw), json!({"share": percent(flaw.extent(report).mean, language)}), true)
        });
    fairness.into_iter().chain(others).collect()
}

/// Whether the stronger bots find the same flaws, and what they find.
pub(crate) fn second_opinion(report: &Report, language: Language) -> Option<Remark> {
    let deeper = report.deeper.as_deref().filter(|deeper| deeper.verdict.balance.is_some())?;
    let weak = report.own_flaws();
    let strong = deeper.own_flaws();
    let disputed: Vec<Flaw> = Flaw::ALL.into_iter().filter(|it| weak.contains(it) != strong.contains(it)).collect();
    let is_clear = |flaw: &Flaw| {
        let one = flaw.extent(report);
        let other = flaw.extent(deeper);
        is_above(one, other) || is_above(other, one)
    };
    let turns_round = weak.contains(&Flaw::Lopsided)
        && strong.contains(&Flaw::Lopsided)
        && report.best_and_worst().0.seats == deeper.best_and_worst().1.seats;
    let key = match &disputed[..] {
        flaws if turns_round || flaws.iter().any(is_clear) => "lab-strength.differs",
        [] => "lab-strength.agrees",
        _ => "lab-strength.may-differ",
    };
    let found: Vec<String> = findings(deeper, language).into_iter().map(|remark| remark.text).collect();
    Some(Remark { text: language.text_with(key, &json!({"findings": found.join(" ")})), is_flaw: !strong.is_empty() })
}

pub(super) fn verdict(report: &Report, language: Language) -> Vec<Remark> {
    let say = |key: &str, facts: Value, is_flaw| Remark { text: language.text_with(key, &facts), is_flaw };
    let verdict = &report.verdict;
    let (best, _) = report.best_and_worst();
    let mut remarks = findings(report, language);
    remarks.extend(second_opinion(report, language));
    let share = |share: Option<Estimate>| share.map(|share| percent(share.mean, language));
    let evidence = language.text_with(
        if report.sides.len() > 1 { "lab-evidence.contest" } else { "lab-evidence.patience" },
        &json!({"score": share(report.stronger_bot.or(Some(best.wins))), "beginner": share(report.beginner_solves)}),
    );
    remarks.push(say(&case("lab-decider", verdict.decider), json!({"evidence": evidence}), false));
    remarks.push(say("lab-length", json!({"turns": report.median_turns}), false));
    if matches!(report.ending, StopReason::Limit | StopReason::Stopped) {
        remarks.push(say(&case("lab-ending", report.ending), json!({"games": report.games}), false));
    }
    remarks
}

fn side_name(report: &Report, side: &Side, language: Language) -> String {
    let key = match (report.players, side.seats[0].number()) {
        (2, 1) => "lab-side.first",
        (2, _) => "lab-side.second",
        _ => "lab-side.seats",
    };
    language.text_with(key, &seat_facts(&side.seats))
}

/// Only the differences that chance is unlikely to have made.
pub(super) fn comparison(first: &Report, second: &Report, language: Language) -> Vec<String> {
    let contests = first.sides.len() > 1 && second.sides.len() > 1;
    let of_both = |figure: &dyn Fn(&Report) -> Option<Estimate>| figure(first).zip(figure(second));
    let flaw = |flaw: Flaw| of_both(&|report| contests.then(|| flaw.extent(report.worst_for(flaw))));
    let shares = [
        ("gap", flaw(Flaw::Lopsided)),
        ("draws", flaw(Flaw::Drawish)),
        ("drawn-out", flaw(Flaw::DrawnOut)),
        ("skill", of_both(&|report| report.stronger_bot)),
        ("solved", of_both(&|report| (report.sides.len() == 1).then_some(report.sides[0].wins))),
    ];
    let difference = |name: &str, (was, now): (Estimate, Estimate), write: &dyn Fn(f64) -> String| {
        let way = if is_above(now, was) { Some("more") } else { is_above(was, now).then_some("less") }?;
        let facts = json!({"way": way, "was": write(was.mean), "now": write(now.mean)});
        Some(language.text_with(&format!("lab-differs.{name}"), &facts))
    };
    let mut sentences: Vec<String> = shares
        .into_iter()
        .filter_map(|(name, both)| difference(name, both?, &|share| percent(share, language)))
        .collect();
    sentences.extend(difference("turns", (first.turns, second.turns), &|turns| number(turns, language)));
    let conclusion = [("second", second.mends(first)), ("first", first.mends(second)), ("alike", sentences.is_empty())];
    let conclusion = conclusion.into_iter().find(|&(_, holds)| holds);
    sentences.extend(conclusion.map(|(name, _)| language.text(&format!("lab-better.{name}"))));
    if first.players != second.players {
        let facts = json!({"first": first.players, "second": second.players});
        sentences.insert(0, language.text_with("lab-differs.seats", &facts));
    }
    sentences
}
