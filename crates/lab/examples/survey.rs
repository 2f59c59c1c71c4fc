//! Runs the lab on every built-in ruleset and on the house rules in `remedies/`.
//!
//! `cargo run --release -p quadradomino-lab --example survey` rewrites `data/survey.json`, which feeds the
//! catalogue, and prints the tables of `docs/figures.md`. Given the names of rulesets, it measures only those again.
//! A remedy's file is named `RULESET.IDEA.toml`.

use std::{
    env,
    error::Error,
    fs,
    io::{self, Write},
    path::Path,
    thread,
};

use quadradomino_bots::Estimate;
use quadradomino_lab::{Experiment, Flaw, Report};
use quadradomino_rules::{Rules, builtin_names};
use serde::Serialize;
use serde_json::{Map, Value, json};

type Done<T = ()> = Result<T, Box<dyn Error>>;

const GAMES: u64 = 100;
/// Among 57 rulesets some would look flawed by chance, so each that does is measured again at greater length.
const GAMES_TO_CONFIRM: u64 = 200;
/// A house rule that shows no flaw, but whose gain could be chance, gets a longer trial beside its game.
const GAMES_TO_SETTLE: u64 = 600;
const HEAD: &str = "| ruleset | games | wins by seat, % | draws, % | stalls, % | no progress, % | turns | choices | lead changes \
                    | against a beginner, % | verdict |\n|---|--:|---|--:|--:|--:|--:|--:|--:|--:|---|";

#[derive(Serialize)]
struct Remedy {
    idea: String,
    rules: String,
}

fn main() -> Done {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (data, asked) = (folder.join("data/survey.json"), env::args().skip(1).collect::<Vec<_>>());
    let (mut survey, names): (Map<String, Value>, _) = match asked.is_empty() {
        true => (Map::new(), builtin_names().collect()),
        false => (serde_json::from_str(&fs::read_to_string(&data)?)?, asked),
    };
    let (mut mended, mut out) = (Vec::new(), io::stdout());
    writeln!(out, "{HEAD}")?;
    for name in names {
        let mut report = measure(Rules::named(&name)?, GAMES)?;
        if !report.verdict.flaws.is_empty() {
            report = measure(Rules::named(&name)?, GAMES_TO_CONFIRM)?;
        }
        let mut remedy = find_remedy(&folder.join("remedies"), &name)?.filter(|_| !report.verdict.flaws.is_empty());
        if let Some(Remedy { idea, rules }) = &remedy {
            let mut changed = measure(Rules::parse(rules)?, GAMES_TO_CONFIRM)?;
            if changed.verdict.flaws.is_empty() && !changed.mends(&report) {
                report = measure(Rules::named(&name)?, GAMES_TO_SETTLE)?;
                changed = measure(Rules::parse(rules)?, GAMES_TO_SETTLE)?;
            }
            mended.push(row(&format!("{name}.{idea}"), &changed));
            remedy = remedy.filter(|_| changed.mends(&report));
        }
        writeln!(out, "{}", row(&name, &report))?;
        if remedy.is_none() && !report.verdict.flaws.is_empty() {
            eprintln!("{name} is flawed, and no house rule is shown to mend it");
        }
        survey.insert(name, profile(&report, remedy));
    }
    writeln!(out, "\n{HEAD}\n{}", mended.join("\n"))?;
    Ok(fs::write(data, one_profile_a_line(&survey))?)
}

fn measure(rules: Rules, games: u64) -> Done<Report> {
    let mut experiment = Experiment::default();
    (experiment.games, experiment.threads) = (games, thread::available_parallelism()?.get());
    Ok(experiment.run(&[rules], &|_| true)?.remove(0))
}

fn find_remedy(folder: &Path, ruleset: &str) -> Done<Option<Remedy>> {
    for file in fs::read_dir(folder)? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        if let Some(idea) = name.strip_prefix(&format!("{ruleset}.")).and_then(|rest| rest.strip_suffix(".toml")) {
            return Ok(Some(Remedy { idea: idea.to_owned(), rules: fs::read_to_string(file.path())? }));
        }
    }
    Ok(None)
}

/// What the library reads as a `Profile`.
fn profile(report: &Report, remedy: Option<Remedy>) -> Value {
    let (verdict, (best, _)) = (&report.verdict, report.best_and_worst());
    let favoured = if verdict.flaws.contains(&Flaw::Lopsided) { &best.seats[..] } else { &[] };
    json!({
        "turns": report.median_turns,
        "decider": verdict.decider,
        "flaws": verdict.flaws,
        "favoured": favoured,
        "remedy": remedy,
    })
}

fn one_profile_a_line(survey: &Map<String, Value>) -> String {
    let lines: Vec<String> = builtin_names().map(|name| format!("  {}: {}", json!(name), survey[&name])).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

fn word(case: impl Serialize) -> String {
    json!(case).as_str().unwrap_or_default().replace('-', " ")
}

fn row(name: &str, report: &Report) -> String {
    let percent = |share: Estimate| format!("{:.0}", 100.0 * share.mean);
    let wins: Vec<String> = report.sides.iter().map(|side| percent(side.wins)).collect();
    let flaws = report.verdict.flaws.iter().map(|flaw| format!("**{}**", word(flaw)));
    let verdict: Vec<String> = std::iter::once(word(report.verdict.decider)).chain(flaws).collect();
    let in_contest = |text: String| if report.players > 1 { text } else { "–".into() };
    let cells = [
        format!("`{name}`"),
        report.games.to_string(),
        wins.join(" : ")
            + &report.beginner_solves.map(|weak| format!(" (beginner {})", percent(weak))).unwrap_or_default(),
        in_contest(percent(report.draws)),
        percent(report.stalls),
        percent(report.drawn_out),
        report.median_turns.to_string(),
        format!("{:.0}", report.choices.mean),
        in_contest(format!("{:.1}", report.lead_changes.mean)),
        in_contest(report.stronger_bot.map(percent).unwrap_or_default()),
        verdict.join(", "),
    ];
    format!("| {} |", cells.join(" | "))
}
