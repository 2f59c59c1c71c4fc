//! What commands read: files, and the user's language.

use std::{
    env,
    fs::File,
    io::{self, Read},
    path::Path,
};

use quadradomino_rules::{Game, Record, RecordError, decode_text};
use quadradomino_words::Language;
use serde_json::json;

use crate::failure::{Done, Failure};

/// UTF-16 takes two bytes where a record's own limit counts one.
const LONGEST_FILE: usize = 2 * Record::MAX_TEXT;

/// The language of the user's locale, if the program speaks it.
pub fn system_language() -> Language {
    let tag =
        ["LC_ALL", "LC_MESSAGES", "LANG"].iter().filter_map(|name| env::var(name).ok()).find(|tag| !tag.is_empty());
    tag.and_then(|tag| tag.parse().ok()).unwrap_or_default()
}

fn in_file(path: &Path, message: &str) -> Failure {
    Failure::new(format!("{}: {message}", path.display()))
}

/// The text of a file in any encoding that an editor is likely to have used. `-` is standard input.
pub fn read_text(path: &Path, language: Language) -> Done<String> {
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> =
        if path == "-" { Ok(Box::new(io::stdin())) } else { File::open(path).map(|file| Box::new(file) as _) };
    source.and_then(|source| source.take(LONGEST_FILE as u64 + 1).read_to_end(&mut bytes)).map_err(|error| {
        in_file(path, &language.text_with("file-unreadable", &json!({"detail": error.to_string()})))
    })?;
    if bytes.len() > LONGEST_FILE {
        return Err(in_file(path, &language.text_with("error-file-too-long", &json!({"limit": LONGEST_FILE}))));
    }
    decode_text(&bytes).map_err(|error| in_file(path, &language.explain(&error)))
}

/// The game in a record file, with every move checked.
pub fn read_game(path: &Path, language: Language) -> Done<Game> {
    let replayed = Record::parse(&read_text(path, language)?).and_then(|record| record.replay());
    replayed.map_err(|error: RecordError| in_file(path, &language.explain(&error)))
}
