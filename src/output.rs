//! The files that commands write. None is written in part, and none takes the place of another kind of file.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use quadradomino_words::Language;
use serde_json::json;

use crate::failure::{Done, Failure};

#[derive(Clone, Copy)]
pub enum Kind {
    Pdf,
    Svg,
    Report,
}

impl Kind {
    /// How our files of this kind begin, and the kind's name for the message `output-other-kind`.
    const fn opening_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Pdf => ("%PDF-", "pdf"),
            Self::Svg => ("<svg ", "svg"),
            Self::Report => ("<!doctype html>\n<html lang=", "report"),
        }
    }
}

/// A place that may be written to. It is checked before the work, so that a refusal wastes none.
pub struct Output {
    path: PathBuf,
    language: Language,
}

impl Output {
    /// Refuses one of `inputs`, and a file that is neither empty nor of this kind.
    pub fn new(path: &Path, kind: Kind, inputs: &[&String], language: Language) -> Done<Self> {
        let (opening, name) = kind.opening_and_name();
        let refusal =
            |key| Failure::new(language.text_with(key, &json!({"file": path.display().to_string(), "kind": name})));
        let output = Self { path: path.to_owned(), language };
        let mut start = Vec::new();
        if !path.is_file() {
            return Ok(output);
        }
        if inputs.iter().any(|input| fs::canonicalize(input).ok() == path.canonicalize().ok()) {
            return Err(refusal("output-is-input"));
        }
        let read = File::open(path).and_then(|file| file.take(opening.len() as u64).read_to_end(&mut start));
        read.map_err(|error| unwritable(path, &error, language))?;
        if start.is_empty() || start == opening.as_bytes() { Ok(output) } else { Err(refusal("output-other-kind")) }
    }

    pub fn write(&self, bytes: &[u8]) -> Done {
        write_whole(&self.path, bytes).map_err(|error| unwritable(&self.path, &error, self.language))
    }
}

pub fn unwritable(path: &Path, error: &io::Error, language: Language) -> Failure {
    let facts = json!({"file": path.display().to_string(), "detail": error.to_string()});
    Failure::new(language.text_with("output-unwritable", &facts))
}

/// Writes beside the file and then takes its place, so that a full disk or a kill leaves what was there.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = tempfile::Builder::new();
    let path = match fs::metadata(path) {
        // A device or a pipe cannot be replaced.
        Ok(found) if !found.is_file() => return fs::write(path, bytes),
        Ok(found) => {
            OpenOptions::new().write(true).open(path)?;
            draft.permissions(found.permissions());
            path.canonicalize()?
        }
        Err(_) => {
            #[cfg(unix)]
            draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
            std::path::absolute(path)?
        }
    };
    // The draft's own name would only confuse.
    let mut file = draft.tempfile_in(path.parent().unwrap_or(&path)).map_err(|error| error.kind())?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failed| failed.error)
}
