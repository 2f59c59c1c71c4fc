//! Files as editors save them.

use std::str::Utf8Chunk;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use serde::Serialize;

/// Bytes that are not text in an encoding that can be told for certain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename = "not-unicode")]
#[error("line {line} is neither UTF-8 nor UTF-16: save the file as UTF-8")]
#[non_exhaustive]
pub struct EncodingError {
    /// The first line, from 1, that cannot be read.
    pub line: usize,
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and ends every line with a plain line feed.
pub fn decode_text(bytes: &[u8]) -> Result<String, EncodingError> {
    decode(bytes, unicode_of(bytes))
}

/// As [`decode_text`], and failing that as Windows editors save "ANSI" text: in the code page of the user's
/// language, which is 1251 for a tag such as `ru` or `ru-RU`, and otherwise 1252.
///
/// The text itself is no guide, since a title is too short: chardetng, even with a Russian hint, takes "Два" for
/// Western and "Бой" for KOI8.
pub fn decode_ruleset(bytes: &[u8], language: &str) -> Result<String, EncodingError> {
    decode(bytes, encoding(bytes, language))
}

/// The name, as the web has it, of the encoding in which [`decode_ruleset`] reads these bytes.
pub fn encoding_of(bytes: &[u8], language: &str) -> &'static str {
    encoding(bytes, language).name()
}

fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, EncodingError> {
    match encoding.decode(bytes) {
        (text, _, false) => Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")),
        (text, ..) => {
            Err(EncodingError { line: text.split('\u{fffd}').take(1).flat_map(|sound| sound.split('\n')).count() })
        }
    }
}

fn unicode_of(bytes: &[u8]) -> &'static Encoding {
    // Records and rulesets begin with an ASCII character, so a zero among the first two bytes means UTF-16.
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        (_, [_, 0, ..]) => UTF_16LE,
        (_, [0, _, ..]) => UTF_16BE,
        _ => UTF_8,
    }
}

fn encoding(bytes: &[u8], language: &str) -> &'static Encoding {
    // Some UTF-8 means a damaged Unicode file, and not a code page.
    let has_unicode = |chunk: Utf8Chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count() > 2;
    if str::from_utf8(bytes).is_ok()
        || Encoding::for_bom(bytes).is_some()
        || bytes.contains(&0)
        || bytes.utf8_chunks().any(has_unicode)
    {
        return unicode_of(bytes);
    }
    if language.split(['-', '_']).next() == Some("ru") { WINDOWS_1251 } else { WINDOWS_1252 }
}
