//! Files as editors save them.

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

impl EncodingError {
    fn after(text: &[u8]) -> Self {
        Self { line: text.iter().filter(|&&byte| byte == b'\n').count() + 1 }
    }
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and ends every line with a plain line feed.
pub fn decode_text(bytes: &[u8]) -> Result<String, EncodingError> {
    // Records and rulesets begin with an ASCII character, so a zero among the first two bytes means UTF-16.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, _, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes).map_err(|error| EncodingError::after(&bytes[..error.valid_up_to()]))?.to_owned(),
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// As [`decode_text`], and failing that as Windows editors save "ANSI" text: in code page 1251 or 1252.
///
/// A guess is safe for a ruleset, where all but the title and the comments must be ASCII or a known word.
pub fn decode_ruleset(bytes: &[u8]) -> Result<String, EncodingError> {
    decode_text(bytes).or_else(|error| {
        // Some UTF-8 or a zero byte means a damaged Unicode file, and not a code page.
        let has_unicode = |chunk: std::str::Utf8Chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count() > 2;
        if bytes.contains(&0) || bytes.starts_with("\u{feff}".as_bytes()) || bytes.utf8_chunks().any(has_unicode) {
            return Err(error);
        }
        // Russian words are runs of high bytes, where Western ones have an accent here and there.
        let is_cyrillic = bytes.windows(3).any(|run| run.iter().all(|&byte| byte >= 0xC0));
        decode_text(bytes.iter().map(|&byte| from_code_page(byte, is_cyrillic)).collect::<String>().as_bytes())
    })
}

fn from_code_page(byte: u8, is_cyrillic: bool) -> char {
    const CYRILLIC: &str = "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—?™љ›њќћџ\u{a0}ЎўЈ¤Ґ¦§Ё©Є«¬\u{ad}®Ї°±Ііґµ¶·ё№є»јЅѕї";
    const WESTERN: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    let found = match (byte, is_cyrillic) {
        (0x80..0xC0, true) => CYRILLIC.chars().nth(usize::from(byte - 0x80)),
        (0xC0.., true) => ('А'..='я').nth(usize::from(byte - 0xC0)),
        (0x80..0xA0, false) => WESTERN.chars().nth(usize::from(byte - 0x80)),
        _ => None,
    };
    found.unwrap_or(char::from(byte))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, EncodingError> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| EncodingError::after(text.as_bytes()))?);
    }
    if odd.is_empty() { Ok(text) } else { Err(EncodingError::after(text.as_bytes())) }
}
