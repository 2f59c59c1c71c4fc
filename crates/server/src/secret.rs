//! What must be unguessable: table ids, seat tokens and players' secrets.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// No two of these look alike, and a link made of them survives any messenger.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Bytes from the system's randomness.
pub(crate) fn entropy<const N: usize>() -> [u8; N] {
    #[cfg(feature = "simulation")]
    if let Some(bytes) = crate::simulation::entropy() {
        return bytes;
    }
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

/// `N` random letters, of five bits each.
pub(crate) fn letters<const N: usize>() -> String {
    entropy::<N>().into_iter().map(letter).collect()
}

fn letter(byte: u8) -> char {
    ALPHABET[usize::from(byte) % ALPHABET.len()].into()
}

fn is_letters(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|letter| ALPHABET.contains(&letter))
}

/// A player's name in the database. It proves nothing, so those whom they have played may know it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PlayerId(pub String);

impl PlayerId {
    pub(crate) fn random() -> Self {
        Self(letters::<16>())
    }

    /// The key with which they sit down at a table. No token hashes to it.
    pub(crate) fn key_at(&self, table: &TableId) -> Key {
        Key(format!("player:{}", Key::of(&format!("{} {}", self.0, table.0)).0))
    }
}

impl AsRef<str> for PlayerId {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// A table's name: 130 random bits. Whoever knows it may watch the table and take an open seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct TableId(String);

impl TableId {
    const LENGTH: usize = 26;

    pub(crate) fn random() -> Self {
        Self(letters::<{ Self::LENGTH }>())
    }

    /// The same for the same `seed`, which must hold a secret, so that a table is made once however often it is asked for.
    pub(crate) fn derived(seed: &str) -> Self {
        Self(Sha256::digest(seed).into_iter().take(Self::LENGTH).map(letter).collect())
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        is_letters(&text, Self::LENGTH).then_some(Self(text))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Enough to find the table in the database, and too little to open it from a log.
    pub(crate) fn for_log(&self) -> &str {
        self.0.get(..8).unwrap_or_default()
    }
}

/// The proof of owning a seat, or of being a player: 200 random bits. It is handed over once, and only its [`Key`] is kept.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Token(String);

impl Token {
    const LENGTH: usize = 40;

    pub(crate) fn random() -> Self {
        Self(letters::<{ Self::LENGTH }>())
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        is_letters(text, Self::LENGTH).then(|| Self(text.to_owned()))
    }

    /// One that a client made, so that it has it even if the answer is lost.
    pub(crate) fn chosen(text: String) -> Option<Self> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        (is_plain && (32..=128).contains(&text.len())).then_some(Self(text))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn key(&self) -> Key {
        Key::of(&self.0)
    }
}

/// A token's SHA-256. A token is too long to guess, so it needs neither salt nor a slow hash.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Key(pub String);

impl Key {
    pub(crate) fn of(token: &str) -> Self {
        let digits = Sha256::digest(token).into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
        Self(digits.map(letter).collect())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_key_is_the_tokens_sha_256() {
        assert_eq!(Key::of("abc").0, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }

    #[test]
    fn every_place_of_an_id_takes_every_letter() {
        let ids: Vec<_> = (0..2000).map(|_| TableId::random()).collect();
        for place in 0..TableId::LENGTH {
            assert_eq!(ids.iter().map(|id| id.0.as_bytes()[place]).collect::<HashSet<_>>().len(), 32);
        }
        assert_eq!(TableId::parse(&ids[0].0.to_uppercase()).as_ref(), Some(&ids[0]));
        assert_eq!(TableId::parse("../../etc/passwd0123456789"), None);
    }
}
