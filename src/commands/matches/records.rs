//! The file of `--records`: one game a line, from which an interrupted run can go on.

use std::{
    fs::{File, OpenOptions},
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
};

use quadradomino_rules::{Game, Record, decode_text};
use quadradomino_words::Language;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::schedule::{Fixture, Played, Results, Schedule};
use crate::{
    failure::{Done, Failure},
    output::unwritable,
};

/// A record's field `arena`.
#[derive(Serialize, Deserialize)]
struct Note {
    bot: String,
    opponent: String,
    seed: u64,
    /// The first seat of `bot`'s side.
    seat: usize,
    ms: u64,
    nodes: Option<u64>,
    /// The indexes of the two on the command line, since they may have one name.
    pairing: [usize; 2],
    #[serde(flatten)]
    played: Played,
}

pub struct Records {
    file: File,
    path: PathBuf,
    language: Language,
}

impl Records {
    /// Opens a file that is new or empty or, to resume, that has games of this schedule. It gives their results too.
    pub fn open(path: &Path, resumes: bool, schedule: &Schedule, language: Language) -> Done<(Self, Results)> {
        let failed = |error| unwritable(path, &error, language);
        let refusal = |key, line: usize| {
            Failure::new(language.text_with(key, &json!({"file": path.display().to_string(), "line": line})))
        };
        let (mut results, mut whole, mut line, mut is_line_open) = (Results::new(), 0, Vec::new(), false);
        let length = path.metadata().ok().filter(|found| found.is_file()).map_or(0, |found| found.len());
        if length > 0 && !resumes {
            return Err(refusal("match-records-exist", 0));
        }
        if length > 0 {
            let mut reader = BufReader::new(File::open(path).map_err(failed)?);
            for number in 1.. {
                line.clear();
                reader.read_until(b'\n', &mut line).map_err(failed)?;
                match read(&line, schedule) {
                    Some((fixture, played)) => drop(results.insert(fixture, played)),
                    None if line.ends_with(b"\n") && line.trim_ascii().is_empty() => {}
                    // A kill may have cut the last line short.
                    None if !line.ends_with(b"\n") && is_cut_short(&line) => break,
                    None => return Err(refusal("match-records-differ", number)),
                }
                whole += line.len() as u64;
                is_line_open = !line.ends_with(b"\n");
            }
            OpenOptions::new().write(true).open(path).and_then(|file| file.set_len(whole)).map_err(failed)?;
        }
        let mut file = OpenOptions::new().append(true).create(true).open(path).map_err(failed)?;
        if is_line_open {
            file.write_all(b"\n").map_err(failed)?;
        }
        Ok((Self { file, path: path.to_owned(), language }, results))
    }

    pub fn add(&mut self, schedule: &Schedule, fixture: Fixture, game: &Game, played: &Played) -> Done {
        let [bot, opponent] = fixture.pairing.map(|index| schedule.contenders[index].to_string());
        let (Fixture { seat, pairing, .. }, Schedule { ms, nodes, .. }) = (fixture, schedule);
        let note = Note {
            bot,
            opponent,
            seed: schedule.seed(fixture),
            seat,
            ms: *ms,
            nodes: *nodes,
            pairing,
            played: played.clone(),
        };
        let mut record = json!(Record::from(game));
        record["arena"] = json!(note);
        self.file
            .write_all(format!("{record}\n").as_bytes())
            .map_err(|error| unwritable(&self.path, &error, self.language))
    }
}

fn is_cut_short(line: &[u8]) -> bool {
    let begins_as_ours = line.iter().zip(br#"{"arena":"#).all(|(found, ours)| found == ours);
    begins_as_ours && serde_json::from_slice::<Value>(line).is_err()
}

/// `None` unless the line is a game between the same bots, with the same limits, at one of the same rulesets.
fn read(line: &[u8], schedule: &Schedule) -> Option<(Fixture, Played)> {
    let record: Value = serde_json::from_str(&decode_text(line).ok()?).ok()?;
    let Note { bot, opponent, seed, seat, ms, nodes, pairing, played } = Note::deserialize(&record["arena"]).ok()?;
    let ruleset = schedule.rulesets.iter().position(|it| {
        record["players"] == it.players
            && it.rules.name().map_or(record["rules"] == it.rules.text(), |name| record["game"] == name)
    })?;
    let names = pairing.map(|index| schedule.contenders.get(index).map(ToString::to_string));
    let is_same = names == [Some(bot), Some(opponent)] && (ms, nodes) == (schedule.ms, schedule.nodes);
    is_same.then_some((Fixture { deal: seed.wrapping_sub(schedule.first_seed), ruleset, pairing, seat }, played))
}
