//! What `GAME|FILE` means wherever a ruleset is asked for: `14+king`, `my.toml` or `my.toml+variant`.

use super::{NameError, Rules};

/// Where a ruleset comes from.
pub enum Source<'a> {
    /// It comes with the kit.
    BuiltIn(Box<Rules>),
    /// A file, which may not exist, and the variants of it that are asked for.
    File(&'a str, Vec<&'a str>),
}

impl<'a> Source<'a> {
    /// A text that names no file and does not look like a path is taken for a mistyped game.
    pub fn of(text: &'a str, is_file: impl Fn(&str) -> bool) -> Result<Self, NameError> {
        let not_built_in = match Rules::named(text) {
            Ok(rules) => return Ok(Self::BuiltIn(rules.into())),
            Err(error) => error,
        };
        // A file's name may itself have a plus in it, so the longest name that exists is the file.
        let ends = std::iter::once(text.len()).chain(text.rmatch_indices('+').map(|(at, _)| at));
        match ends.map(|end| text.split_at(end)).find(|(path, _)| is_file(path)) {
            Some((path, variants)) => Ok(Self::File(path, variants.split('+').skip(1).collect())),
            None if text.contains(['.', '/', '\\']) => Ok(Self::File(text, Vec::new())),
            None => Err(not_built_in),
        }
    }
}
