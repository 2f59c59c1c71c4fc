//! The file of `--records`: one game a line, from which an interrupted run can go on.

use std::{
    fs::{self, File, OpenOptions},
    io::Write,
    path::{Path, PathBuf},
};

use quadradomino_rules::{Record, Rules, decode_text, vocabulary::MatchPlan};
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
        let file_name = path.display().to_string();
        let written = if path.is_file() { fs::read(path).map_err(failed)? } else { Vec::new() };
        if !written.is_empty() && !resumes {
            return Err(Failure::new(language.text_with("match-records-exist", &json!({"file": file_name}))));
        }
        let mut results = Results::new();
        let mut whole = 0;
        for (line, number) in lines_of(&written).zip(1..) {
            if is_cut_short(line) {
                break;
            }
            whole += line.len();
            if !line.trim_ascii().is_empty() {
                let (fixture, played) = read(line, schedule).map_err(|Difference { what, found }| {
                    let facts = json!({"file": file_name, "line": number, "what": what, "found": found});
                    Failure::new(language.text_with("match-records-differ", &facts))
                })?;
                results.insert(fixture, played);
            }
        }
        if whole < written.len() {
            OpenOptions::new().write(true).open(path).and_then(|file| file.set_len(whole as u64)).map_err(failed)?;
        }
        let is_line_open = written[..whole].last().is_some_and(|&last| last != b'\n');
        let mut file = OpenOptions::new().append(true).create(true).open(path).map_err(failed)?;
        if is_line_open {
            file.write_all(b"\n").map_err(failed)?;
        }
        Ok((Self { file, path: path.to_owned(), language }, results))
    }

    pub fn add(&mut self, schedule: &Schedule, fixture: Fixture, record: &Record, played: &Played) -> Done {
        let [bot, opponent] = fixture.pairing.map(|index| schedule.contenders[index].to_string());
        let Fixture { seat, pairing, .. } = fixture;
        let Schedule { ms, nodes, .. } = schedule;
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
        let mut record = json!(record);
        record["arena"] = json!(note);
        self.file
            .write_all(format!("{record}\n").as_bytes())
            .map_err(|error| unwritable(&self.path, &error, self.language))
    }
}

/// The lines with their endings, which an editor may have made CR LF or CR.
fn lines_of(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.chunk_by(|&byte, &next| byte != b'\n' && (byte != b'\r' || next == b'\n'))
}

/// Whether this is the beginning of one of our lines, which a kill has cut off.
fn is_cut_short(line: &[u8]) -> bool {
    let begins_as_ours = line.iter().zip(br#"{"arena":"#).all(|(found, ours)| found == ours);
    let is_last = !line.ends_with(b"\n") && !line.ends_with(b"\r");
    begins_as_ours && is_last && serde_json::from_slice::<Value>(line).is_err_and(|error| error.is_eof())
}

/// What keeps a line out of this match. The message `match-records-differ` words it.
struct Difference {
    what: &'static str,
    found: String,
}

/// Reads a game between the same bots, with the same limits, at one of the same rulesets.
fn read(line: &[u8], schedule: &Schedule) -> Result<(Fixture, Played), Difference> {
    let differs = |what, found: &dyn ToString| Difference { what, found: found.to_string() };
    let record: Value = decode_text(line).ok().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
    let Note { bot, opponent, seed, seat, ms, nodes, pairing, played } =
        Note::deserialize(&record["arena"]).map_err(|_| differs("unreadable", &""))?;
    let names = pairing.map(|index| schedule.contenders.get(index).map(ToString::to_string).unwrap_or_default());
    if names != [bot.as_str(), &opponent] {
        return Err(differs("bots", &format!("{bot}, {opponent}")));
    }
    if (ms, nodes) != (schedule.ms, schedule.nodes) {
        return Err(differs("option", &nodes.map_or(format!("--ms {ms}"), |nodes| format!("--nodes {nodes}"))));
    }
    let is_same = |rules: &Rules| rules.name().map_or(record["rules"] == rules.text(), |name| record["game"] == name);
    let Some(index) = schedule.rulesets.iter().position(|ruleset| is_same(&ruleset.rules)) else {
        return Err(record["game"].as_str().map_or(differs("file", &""), |name| differs("game", &name)));
    };
    let ruleset = &schedule.rulesets[index];
    if record["players"] != ruleset.players {
        return Err(differs("option", &format!("--players {}", record["players"])));
    }
    match (record["match"].is_null(), ruleset.plan == MatchPlan::SINGLE) {
        (true, false) => Err(differs("option", &"--single")),
        (false, true) => Err(differs("match", &"")),
        _ => Ok((Fixture { deal: seed.wrapping_sub(schedule.first_seed), ruleset: index, pairing, seat }, played)),
    }
}
