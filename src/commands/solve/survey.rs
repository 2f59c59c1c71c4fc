//! The verdicts on many deals, one to a thread.

use std::{
    io::{self, Write},
    sync::Arc,
};

use indicatif::{ProgressBar, ProgressStyle};
use quadradomino_bots::{Bot, Estimate, Level, play_game, seeded_deal};
use quadradomino_rules::{Game, Rules, Signal, builtin_names};
use quadradomino_solver::{SolveError, Solver, Verdict};
use quadradomino_words::Language;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use super::Solve;
use crate::{
    failure::{Done, Failure},
    input,
    interruption::{self, is_interrupted},
};

const USUAL_MS: u64 = 1000;

#[derive(Serialize)]
struct Row {
    game: String,
    deals: u64,
    solved: Share,
    impossible: Share,
    unknown: Share,
    /// The median length of the shortened solutions; of two middle ones, the longer.
    median: Option<usize>,
    /// The deals that the bot won.
    bot: Option<Share>,
}

/// How many deals came out one way, with their share and its 95% interval to four decimal places.
#[derive(Clone, Copy, Serialize)]
struct Share {
    count: usize,
    share: f64,
    low: f64,
    high: f64,
}

impl Share {
    fn of(trials: &[Trial], counts: fn(&Trial) -> bool) -> Self {
        let samples: Vec<f64> = trials.iter().map(|trial| counts(trial).into()).collect();
        let Estimate { mean, low, high, .. } = Estimate::of_share(&samples);
        let [share, low, high] = [mean, low, high].map(|value| (value * 1e4).round() / 1e4);
        Self { count: trials.iter().filter(|trial| counts(trial)).count(), share, low, high }
    }
}

struct Trial {
    verdict: Verdict,
    bot_won: bool,
}

pub(super) fn run(asked: &Solve, deals: u64, language: Language) -> Done {
    let rulesets = rulesets(&asked.games, language)?;
    let first_seed = asked.seed.unwrap_or(1);
    let threads = asked.threads();
    let seeds: Vec<u64> = (0..deals).map(|index| first_seed.wrapping_add(index)).collect();
    let solver = asked.solver(USUAL_MS).one_of(threads);
    let solver = if asked.shorten { solver } else { solver.first_solution() };

    let style = ProgressStyle::with_template("{msg:16} {wide_bar} {pos}/{len} {eta:>4}")?;
    let bar = ProgressBar::new(deals * rulesets.len() as u64).with_style(style);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let row = |(game, rules): (String, Rules)| {
        bar.set_message(game.clone());
        let bot = asked.bot.filter(|_| rules.has_secrets());
        let rules = Arc::new(rules);
        let trial = |&seed: &u64| try_deal(&rules, seed, solver, bot).inspect(|_| bar.inc(1));
        let wanted = seeds.par_iter().filter(|_| !is_interrupted());
        let trials: Vec<Trial> = pool.install(|| wanted.map(trial).collect::<Done<_>>())?;
        Ok(Row {
            game,
            deals: trials.len() as u64,
            solved: Share::of(&trials, |trial| matches!(trial.verdict, Verdict::Solvable { .. })),
            impossible: Share::of(&trials, |trial| matches!(trial.verdict, Verdict::Unsolvable { .. })),
            unknown: Share::of(&trials, |trial| trial.verdict == Verdict::Unknown),
            median: median(&trials).filter(|_| asked.shorten),
            bot: bot.map(|_| Share::of(&trials, |trial| trial.bot_won)),
        })
    };
    interruption::listen(language)?;
    let rows: Done<Vec<Row>> = rulesets.into_iter().map(row).collect();
    bar.finish_and_clear();

    let mut rows = rows?;
    let mut out = io::stdout().lock();
    rows.retain(|row| row.deals > 0);
    if asked.json {
        let ms = asked.nodes.is_none().then(|| asked.ms.unwrap_or(USUAL_MS));
        let level = asked.bot.map(Level::number);
        let report = json!({"seed": first_seed, "ms": ms, "nodes": asked.nodes, "bot": level, "rulesets": rows});
        return Ok(writeln!(out, "{report}")?);
    }
    let deals = rows.first().map_or(0, |row| row.deals);
    let method = language.text_with("survey-method", &json!({"deals": deals, "seed": first_seed.to_string()}));
    Ok(writeln!(out, "{}\n{method}", table(&rows, language))?)
}

fn rulesets(names: &[String], language: Language) -> Done<Vec<(String, Rules)>> {
    let read = |name: String| input::read_rules(&name, language).map(|rules| (name, rules));
    if names.is_empty() {
        let all: Vec<_> = builtin_names().map(read).collect::<Done<_>>()?;
        return Ok(all.into_iter().filter(|(_, rules)| rules.is_patience()).collect());
    }
    let all: Vec<_> = names.iter().cloned().map(read).collect::<Done<_>>()?;
    match all.iter().find(|(_, rules)| !rules.is_patience()) {
        Some((name, _)) => Err(Failure::new(format!("{name}: {}", language.explain(&SolveError::NotAPatience)))),
        None => Ok(all),
    }
}

fn try_deal(rules: &Arc<Rules>, seed: u64, solver: Solver, bot: Option<Level>) -> Done<Trial> {
    let mut game = Game::new(rules.clone(), 1, seeded_deal(rules, seed, Signal::NONE).deal)?;
    let verdict = solver.solve(rules, game.position())?;
    if let Some(level) = bot {
        play_game(&mut game, &[Bot::new(level)], seed);
    }
    Ok(Trial { verdict, bot_won: game.outcome().and_then(|outcome| outcome.solved()) == Some(true) })
}

fn median(trials: &[Trial]) -> Option<usize> {
    let mut lengths: Vec<usize> = trials.iter().filter_map(|trial| Some(trial.verdict.solution()?.len())).collect();
    lengths.sort_unstable();
    lengths.get(lengths.len() / 2).copied()
}

fn table(rows: &[Row], language: Language) -> String {
    let percent = |share: Share| {
        let [share, low, high] = [share.share, share.low, share.high].map(|part| part * 100.0);
        format!("{share:.1}% ({low:.1}-{high:.1})")
    };
    let column = |name: &str, cell: &dyn Fn(&Row) -> Option<String>| {
        let heading = std::iter::once(language.text(&format!("survey-column.{name}")));
        let cells: Vec<String> = heading.chain(rows.iter().map(|row| cell(row).unwrap_or_default())).collect();
        let width = cells.iter().map(|cell| cell.chars().count() + 2).max().unwrap_or_default();
        rows.iter().any(|row| cell(row).is_some()).then_some((cells, width))
    };
    let columns = [
        column("game", &|row| Some(row.game.clone())),
        column("deals", &|row| rows.iter().any(|other| other.deals != row.deals).then(|| row.deals.to_string())),
        column("solved", &|row| Some(percent(row.solved))),
        column("impossible", &|row| Some(percent(row.impossible))),
        column("unknown", &|row| Some(percent(row.unknown))),
        column("median", &|row| row.median.map(|moves| moves.to_string())),
        column("bot", &|row| row.bot.map(percent)),
    ];
    let line = |index: usize| {
        let cells = columns.iter().flatten().map(|(cells, width)| format!("{:width$}", cells[index]));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    (0..=rows.len()).map(line).collect()
}
