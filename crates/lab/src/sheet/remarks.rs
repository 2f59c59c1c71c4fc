//! The verdict, and the comparison of two rulesets, as sentences.

use quadradomino_bots::Estimate;
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::{Value, json};

use super::{number, percent, rows::seat_facts};
use crate::{Balance, Flaw, Report, Side, verdict::is_above};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LabRemark"))]
pub(super) struct Remark {
    pub text: String,
    pub is_flaw: bool,
}

/// The attribute of `message` that a case of one of the verdict's enums names.
fn case(message: &str, case: impl Serialize) -> String {
    format!("{message}.{}", json!(case).as_str().unwrap_or_default())
}

pub(super) fn verdict(report: &Report, language: Language) -> Vec<Remark> {
    let say = |key: &str, facts: Value, is_flaw| Remark { text: language.text_with(key, &facts), is_flaw };
    let (verdict, (best, worst)) = (&report.verdict, report.best_and_worst());
    let mut remarks = Vec::new();
    if let Some(balance) = verdict.balance {
        let facts = json!({
            "best": side_name(report, best, language),
            "count": best.seats.len(),
            "most": percent(best.wins.mean),
            "least": percent(worst.wins.mean),
            "sides": report.sides.len(),
        });
        let facts = json!({"wins": language.text_with("lab-wins", &facts)});
        remarks.push(say(&case("lab-balance", balance), facts, balance == Balance::Unfair));
    }
    for &flaw in verdict.flaws.iter().filter(|&&flaw| flaw != Flaw::Lopsided) {
        remarks.push(say(&case("lab-flaw", flaw), json!({"share": percent(flaw.extent(report).mean)}), true));
    }
    let share = |share: Option<Estimate>| share.map(|share| percent(share.mean));
    let evidence = language.text_with(
        if report.sides.len() > 1 { "lab-evidence.contest" } else { "lab-evidence.patience" },
        &json!({"score": share(report.stronger_bot.or(Some(best.wins))), "beginner": share(report.beginner_solves)}),
    );
    remarks.push(say(&case("lab-decider", verdict.decider), json!({"evidence": evidence}), false));
    remarks.push(say("lab-length", json!({"turns": report.median_turns}), false));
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
    let flaw = |flaw: Flaw| of_both(&|report| contests.then(|| flaw.extent(report)));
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
    let mut sentences: Vec<String> =
        shares.into_iter().filter_map(|(name, both)| difference(name, both?, &percent)).collect();
    sentences.extend(difference("turns", (first.turns, second.turns), &|turns| number(turns, language)));
    let conclusion = [("second", second.mends(first)), ("first", first.mends(second)), ("alike", sentences.is_empty())];
    let conclusion = conclusion.into_iter().find(|&(_, holds)| holds);
    sentences.extend(conclusion.map(|(name, _)| language.text(&format!("lab-better.{name}"))));
    sentences
}
