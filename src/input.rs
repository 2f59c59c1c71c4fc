//! The files that commands read: rulesets and records.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use quadradomino_rules::{
    Game, Mistake, Record, RecordError, Rules, RulesError, RulesSource, ScoreSheet, Signal, decode_ruleset,
    decode_text, encoding_of,
};
use quadradomino_words::Language;
use serde_json::json;

use crate::failure::{Done, Failure};

/// UTF-16 takes two bytes where a record's own limit counts one.
const LONGEST_FILE: usize = 2 * Record::MAX_TEXT;

fn in_file(path: &Path, message: &str) -> Failure {
    Failure::new(format!("{}: {message}", path.display()))
}

/// The text of a file in any encoding that an editor is likely to have used. `-` is standard input.
pub fn read_text(path: &Path, language: Language) -> Done<String> {
    decode_text(&read_bytes(path, language)?).map_err(|error| in_file(path, &language.explain(&error)))
}

/// As [`read_text`], and also in the Windows code page of the language, which it names if it took it.
pub fn read_ruleset_text(path: &Path, language: Language) -> Done<(String, Option<&'static str>)> {
    let bytes = read_bytes(path, language)?;
    // JSON may be a record, which `solve` takes too. The ruleset parser refuses it for the other commands.
    if let Some(mistake) = Mistake::of_other_kind(&bytes).filter(|mistake| *mistake != Mistake::JsonForRules) {
        return Err(in_file(path, &language.explain(&mistake)));
    }
    let text = decode_ruleset(&bytes, language.code()).map_err(|error| in_file(path, &language.explain(&error)))?;
    Ok((text, decode_text(&bytes).is_err().then(|| encoding_of(&bytes, language.code()))))
}

fn read_bytes(path: &Path, language: Language) -> Done<Vec<u8>> {
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> =
        if path == "-" { Ok(Box::new(io::stdin())) } else { File::open(path).map(|file| Box::new(file) as _) };
    source.and_then(|source| source.take(LONGEST_FILE as u64 + 1).read_to_end(&mut bytes)).map_err(|error| {
        in_file(path, &language.text_with("file-unreadable", &json!({"detail": error.to_string()})))
    })?;
    if bytes.len() > LONGEST_FILE {
        return Err(in_file(path, &language.text_with("error-file-too-long", &json!({"limit": LONGEST_FILE}))));
    }
    Ok(bytes)
}

/// The games in a file of one record or of several, with every move checked, each with its match's earlier deals.
pub fn read_games(path: &Path, language: Language) -> Done<Vec<(Game, Option<ScoreSheet>)>> {
    let text = read_text(path, language)?;
    let records = Record::parse_all(&text);
    let count = records.len();
    let replay = |record: Record| -> Result<_, RecordError> {
        let game = record.replay()?;
        let earlier =
            record.of_match()?.map(|earlier| earlier.replay(game.rules(), game.players(), Signal::NONE)).transpose()?;
        Ok((game, earlier))
    };
    let refusal = |number: usize, error| {
        let place = language.text_with("replay-record", &json!({"number": number, "count": count}));
        let cause = language.explain(&error);
        in_file(path, &if count > 1 { format!("{place}: {cause}") } else { cause })
    };
    records
        .into_iter()
        .zip(1..)
        .map(|(record, number)| record.and_then(replay).map_err(|error| refusal(number, error)))
        .collect()
}

/// The ruleset that a `GAME|FILE` argument gives: `14+king`, `my.toml`, `my.toml+variant`, or `-` for standard input.
pub fn read_rules(source: &str, language: Language) -> Done<Rules> {
    let found = RulesSource::of(source, |path| path == "-" || Path::new(path).exists());
    let (path, variants) = match found.map_err(|error| Failure::new(language.explain(&error)))? {
        RulesSource::BuiltIn(rules) => return Ok(*rules),
        RulesSource::File(path, variants) => (Path::new(path), variants),
    };
    let rules = parse_rules(path, &read_ruleset_text(path, language)?.0, language)?;
    rules.with_variants(&variants).map_err(|error| in_file(path, &language.explain(&error)))
}

/// Compiles the text of the ruleset file at `path`. A mistake is shown on its line.
pub fn parse_rules(path: &Path, text: &str, language: Language) -> Done<Rules> {
    Rules::parse(text).map_err(|error| Failure::new(mistake_in_context(path, text, &error, language)))
}

pub fn mistake_words(error: &RulesError, language: Language) -> String {
    language.text_with("mistake", &json!({"line": error.line, "variant": error.variant, "cause": error}))
}

fn mistake_in_context(path: &Path, text: &str, error: &RulesError, language: Language) -> String {
    const SHOWN_EACH_SIDE: usize = 80;
    let RulesError { line, column, length, .. } = *error;
    let words = mistake_words(error, language);
    let skipped = column.saturating_sub(SHOWN_EACH_SIDE);
    let characters = text.lines().nth(line - 1).unwrap_or_default().chars().skip(skipped).take(2 * SHOWN_EACH_SIDE);
    let shown: String = characters.map(|c| if c.is_control() { ' ' } else { c }).collect();
    let marks = " ".repeat(column - 1 - skipped) + &"^".repeat(length.clamp(1, SHOWN_EACH_SIDE));
    let margin = " ".repeat(line.to_string().len());
    format!("{words}\n{margin}--> {}:{line}:{column}\n{line} | {shown}\n{margin} | {marks}", path.display())
}
