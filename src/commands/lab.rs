use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use quadradomino_lab::{Experiment, Report, Sheet};
use quadradomino_rules::vocabulary::MatchPlan;
use quadradomino_words::Language;
use serde_json::json;

use crate::{
    failure::{Done, Failure},
    input,
    machine::{Lang, cores},
};

/// The version of the JSON output.
const FORMAT: u32 = 1;
const STEPS: f32 = 1000.0;

/// Play bots against each other to see whether a game is fair, how long it is, and whether skill counts
#[derive(Args)]
#[command(after_help = "Examples:
  quadradomino lab 14 --games 1000
  quadradomino lab 14 my.toml --html report.html
  quadradomino lab 7 --players 4 --seed 2 --json")]
pub struct Lab {
    /// A built-in ruleset such as 14+king, or a ruleset file
    #[arg(value_name = "GAME|FILE")]
    game: String,
    /// A second ruleset, to set beside the first
    other: Option<String>,
    /// Games between equal bots; half as many again are played against a beginner
    #[arg(long, value_name = "N", default_value_t = Experiment::default().games)]
    games: u64,
    /// Seats at the table [default: the fewest that the rules allow]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Play whole matches of N deals [default: what the rules ask for]
    #[arg(long, value_name = "N", group = "plan")]
    deals: Option<u32>,
    /// Play whole matches to this total
    #[arg(long, value_name = "N", group = "plan")]
    total: Option<u32>,
    /// Play pairs of games on one deal, with the seats swapped
    #[arg(long, group = "plan")]
    pair: bool,
    /// Positions that a bot looks at for each move
    #[arg(long, value_name = "N", default_value_t = Experiment::default().nodes)]
    nodes: u64,
    /// The same seed gives the same report, on any number of threads
    #[arg(long, value_name = "N", default_value_t = Experiment::default().seed)]
    seed: u64,
    /// Games played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print JSON in place of text
    #[arg(long, conflicts_with = "html")]
    json: bool,
    /// Print a web page with plots in place of text, or write it to FILE as well
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    html: Option<PathBuf>,
    #[command(flatten)]
    lang: Lang,
}

impl Lab {
    pub fn run(self) -> Done {
        let language = self.lang.chosen();
        let reports = self.measure(language)?;
        let (sheet, mut out) = (Sheet::new(&reports, language), io::stdout().lock());
        match &self.html {
            None if self.json => {
                Ok(writeln!(out, "{}", json!({"format": FORMAT, "reports": reports, "verdicts": sheet.verdicts()}))?)
            }
            None => Ok(write!(out, "{}", sheet.text())?),
            Some(path) if path == "-" => Ok(write!(out, "{}", sheet.html())?),
            Some(path) => {
                // The text comes out even if the file cannot be written, so a long run is not lost.
                let written = File::create(path).and_then(|mut file| file.write_all(sheet.html().as_bytes()));
                let printed = write!(out, "{}", sheet.text());
                written.map_err(|error| Failure::new(format!("{}: {error}", path.display())))?;
                Ok(printed?)
            }
        }
    }

    fn measure(&self, language: Language) -> Done<Vec<Report>> {
        let sources: Vec<&String> = std::iter::once(&self.game).chain(&self.other).collect();
        let rulesets = sources.iter().map(|source| input::read_rules(source, language)).collect::<Done<Vec<_>>>()?;
        let mut experiment = Experiment::default();
        (experiment.games, experiment.nodes, experiment.seed) = (self.games, self.nodes, self.seed);
        experiment.players = self.players;
        let pair = self.pair.then_some(MatchPlan::Pair);
        experiment.plan = self.deals.map(MatchPlan::Deals).or(self.total.map(MatchPlan::Total)).or(pair);
        experiment.threads = self.threads.map_or_else(cores, usize::from);

        let bar = ProgressBar::new(STEPS as u64).with_style(ProgressStyle::with_template("{bar:40} {percent}% {eta}")?);
        let reports = experiment.run(&rulesets, &|done| {
            bar.set_position((done * STEPS) as u64);
            true
        });
        bar.finish_and_clear();
        let mut reports = reports.map_err(|error| Failure::new(language.explain(&error)))?;
        for (report, source) in reports.iter_mut().zip(sources).filter(|(report, _)| report.game.is_none()) {
            report.title.get_or_insert_with(|| source.clone());
        }
        Ok(reports)
    }
}
