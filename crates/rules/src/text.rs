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

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, EncodingError> {
    let (pairs, odd) = bytes.as_chunks();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| EncodingError::after(text.as_bytes()))?);
    }
    if odd.is_empty() { Ok(text) } else { Err(EncodingError::after(text.as_bytes())) }
}

/// A parser's message without the middle of whatever huge value it quotes, and without control characters.
pub(crate) fn shortened(message: &str) -> String {
    const KEPT_AT_EACH_END: usize = 120;
    let mut shown: Vec<char> = message.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
    if shown.len() > 2 * KEPT_AT_EACH_END {
        shown.splice(KEPT_AT_EACH_END..shown.len() - KEPT_AT_EACH_END, ['…']);
    }
    shown.into_iter().collect()
}
