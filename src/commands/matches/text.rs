//! A report for a person to read.

use std::io::{self, Write};

use quadradomino_words::Language;
use serde_json::json;

use super::report::{Faults, PairingReport, Row};
use crate::program::Fault;

pub fn write_pairing(out: &mut impl Write, report: &PairingReport, language: Language) -> io::Result<()> {
    writeln!(
        out,
        "{}\n",
        language.text_with("match-heading", &json!({"bot": report.bot, "opponent": report.opponent}))
    )?;
    write_table(
        out,
        "game",
        report.rulesets.iter().chain((report.rulesets.len() > 1).then_some(&report.total)),
        language,
    )
}

pub fn write_table<'a>(
    out: &mut impl Write,
    first: &str,
    rows: impl Iterator<Item = &'a Row>,
    language: Language,
) -> io::Result<()> {
    let word = |column: &str| language.text(&format!("match-column.{column}"));
    let mut lines = vec![[first, "wins", "draws", "losses", "score", "interval", "elo"].map(word)];
    lines.extend(rows.map(|Row { game, bot, wins, draws, losses, score, elo, .. }| {
        let [mean, low, high] = [score.mean, score.low, score.high].map(|share| 100.0 * share);
        let [wins, draws, losses] = [wins, draws, losses].map(usize::to_string);
        let [rating, least, most] =
            [elo.mean, elo.low, elo.high].map(|points| format!("{points:+.0}").replace("inf", "∞"));
        let name = game.clone().or(bot.clone()).unwrap_or_else(|| word("total"));
        [
            name,
            wins,
            draws,
            losses,
            format!("{mean:.1}%"),
            format!("{low:.1}–{high:.1}"),
            format!("{rating} ({least}…{most})"),
        ]
    }));
    let width = lines.iter().map(|line| line[0].chars().count()).max().unwrap_or_default();
    lines.iter().try_for_each(|[name, wins, draws, losses, score, interval, elo]| {
        writeln!(out, "{name:<width$}{wins:>8}{draws:>8}{losses:>11}{score:>9}{interval:>15}{elo:>20}")
    })
}

pub fn write_faults(out: &mut impl Write, faults: &[Faults], language: Language) -> io::Result<()> {
    for Faults { bot, games, example, game, seed } in faults {
        let facts = json!({"bot": bot, "games": games, "fault": fault_words(example, language), "game": game, "seed": seed.to_string()});
        writeln!(out, "\n{}", language.text_with("match-forfeited", &facts))?;
    }
    Ok(())
}

pub fn fault_words(fault: &Fault, language: Language) -> String {
    language.text_with("match-fault", &json!(fault))
}
