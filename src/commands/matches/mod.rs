mod contender;

use std::{
    io::{self, Write},
    time::Duration,
};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use quadradomino_bots::{Bot, Estimate, Tally};
use quadradomino_rules::{Game, Rules, builtin_names};
use quadradomino_words::Language;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use self::contender::{Contender, MILLISECONDS, NODES};
use crate::{
    failure::{Done, Failure},
    input,
    interruption::{self, is_interrupted},
    machine::{Lang, cores},
};

/// Play two bots against each other, on the same deals with seats rotated
#[derive(Args)]
#[command(after_help = "A bot is a level from 1 to 5, `best` (the top level's search) or `uct` (a fixed baseline).
It may carry limits of its own: best:ms=20:threads=2, uct:nodes=50000.
The first bot takes each side in turn, and the second takes all the other seats.
The score is the share of its rivals that the first outranks, a tie counting half, so equal bots score 50%.

Examples:
  quadradomino match 3 2 14 --deals 100
  quadradomino match best uct 7 my.toml --ms 5 --players 2
  quadradomino match 2 1 --json")]
pub struct Match {
    /// The bot whose score is reported
    #[arg(value_name = "BOT")]
    challenger: Contender,
    /// The bot that it plays against
    #[arg(value_name = "OPPONENT")]
    opponent: Contender,
    /// The rulesets to play [default: all but the patiences]
    #[arg(value_name = "GAME|FILE")]
    games: Vec<String>,
    /// Deals of each ruleset; each is played once for every side
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=1_000_000))]
    deals: u64,
    /// The seed of the first deal
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The number of seats [default: the fewest that the ruleset allows]
    #[arg(long)]
    players: Option<usize>,
    /// Milliseconds a move for `best` and `uct`
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u64).range(MILLISECONDS))]
    ms: u64,
    /// Nodes a move for `best` and `uct` in place of time, which makes the match repeatable
    #[arg(long, conflicts_with = "ms", value_parser = value_parser!(u64).range(NODES))]
    nodes: Option<u64>,
    /// Games to play at once [default: enough to use all cores]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: Lang,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'a str>,
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    score: Estimate,
}

impl<'a> Row<'a> {
    fn new(game: Option<&'a str>, tally: &Tally) -> Self {
        let Tally { wins, draws, losses, .. } = *tally;
        Self { game, games: tally.games(), wins, draws, losses, score: tally.score() }
    }
}

impl Match {
    pub fn run(mut self) -> Done {
        let language = self.lang.chosen();
        if self.games.is_empty() {
            let fits = |rules: Rules| !rules.is_patience() && self.players.is_none_or(|n| rules.seats().contains(&n));
            self.games = builtin_names().filter(|name| Rules::named(name).is_ok_and(fits)).collect();
        }
        if self.games.is_empty() {
            return Err(Failure::new(language.text_with("match-no-games", &json!({"players": self.players}))));
        }
        let contests: Vec<_> = self.games.iter().map(|name| self.contest(name, language)).collect::<Done<_>>()?;
        interruption::listen(language)?;
        let tallies = self.play(&contests)?;
        let played = self.games.iter().zip(&tallies).filter(|(_, tally)| tally.games() > 0);
        let rows: Vec<Row> = played.map(|(name, tally)| Row::new(Some(name), tally)).collect();
        let total = Row::new(None, &tallies.iter().cloned().sum());
        let bots = json!({"bot": self.challenger.to_string(), "opponent": self.opponent.to_string()});
        let mut out = io::stdout().lock();
        if self.json {
            let report = json!({"bot": bots["bot"], "opponent": bots["opponent"], "rulesets": rows, "total": total});
            return Ok(writeln!(out, "{report}")?);
        }
        writeln!(out, "{}\n", language.text_with("match-heading", &bots))?;
        Ok(write_table(&mut out, rows.iter().chain((rows.len() > 1).then_some(&total)), language)?)
    }

    fn contest(&self, name: &str, language: Language) -> Done<quadradomino_bots::Match> {
        let rules = input::read_rules(name, language)?;
        if !rules.has_rivals() {
            let key = if rules.is_patience() { "match-patience" } else { "match-together" };
            return Err(Failure::new(language.text_with(key, &json!({"game": name}))));
        }
        let players = self.players.unwrap_or(rules.fewest_seats());
        Game::new(rules.clone(), players, rules.deal(self.seed))
            .map_err(|error| Failure::new(format!("{name}: {}", language.explain(&error))))?;
        let limit = |bot: Bot| self.nodes.map_or(bot.time(Duration::from_millis(self.ms)), |nodes| bot.nodes(nodes));
        Ok(quadradomino_bots::Match::new(rules, players, self.challenger.bot(limit), self.opponent.bot(limit)))
    }

    fn play(&self, contests: &[quadradomino_bots::Match]) -> Done<Vec<Tally>> {
        let jobs = self.jobs.map_or((cores() / self.challenger.threads.max(self.opponent.threads)).max(1), usize::from);
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")?;
        let bar = ProgressBar::new(self.deals * contests.len() as u64).with_style(style);
        let tally = |contest: &quadradomino_bots::Match| {
            let deals = (0..self.deals).into_par_iter().filter(|_| !is_interrupted());
            let deals = deals.map(|deal| contest.play(self.seed.wrapping_add(deal)));
            deals.inspect(|_| bar.inc(1)).sum::<Result<Tally, _>>()
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
        let tallies: Result<_, _> = pool.install(|| contests.par_iter().map(tally).collect());
        bar.finish_and_clear();
        Ok(tallies?)
    }
}

fn write_table<'a>(
    out: &mut impl Write,
    rows: impl Iterator<Item = &'a Row<'a>>,
    language: Language,
) -> io::Result<()> {
    let word = |column: &str| language.text(&format!("match-column.{column}"));
    let mut lines = vec![["game", "wins", "draws", "losses", "score", "interval"].map(word)];
    lines.extend(rows.map(|Row { game, wins, draws, losses, score, .. }| {
        let [mean, low, high] = [score.mean, score.low, score.high].map(|share| 100.0 * share);
        let [wins, draws, losses] = [wins, draws, losses].map(u32::to_string);
        let game = game.map_or_else(|| word("total"), str::to_owned);
        [game, wins, draws, losses, format!("{mean:.1}%"), format!("{low:.1}–{high:.1}")]
    }));
    let width = lines.iter().map(|line| line[0].chars().count()).max().unwrap_or_default();
    lines.iter().try_for_each(|[game, wins, draws, losses, score, interval]| {
        writeln!(out, "{game:<width$}{wins:>8}{draws:>8}{losses:>11}{score:>9}{interval:>15}")
    })
}
