//! The 24 games that come with the kit.

use std::sync::LazyLock;

use serde::Serialize;

use super::{
    Rules,
    compile::compile,
    variants::{self, Variant},
};
use crate::{
    notation::plain,
    quoting::{closest, excerpt},
};

macro_rules! game_files {
    ($($number:literal)*) => { [$((stringify!($number), include_str!(concat!("../../games/", $number, ".toml")))),*] };
}

const FILES: [(&str, &str); 24] = game_files!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24);
const TESTED: &str = "the tests compile every built-in ruleset";

/// A game that comes with the kit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BuiltinGame {
    /// Its number, as text.
    pub name: &'static str,
    /// Its variants, in the order in which a ruleset's name lists them.
    pub variants: Vec<Variant>,
    file: &'static str,
}

/// The built-in games, in order.
pub fn builtin_games() -> &'static [BuiltinGame] {
    static GAMES: LazyLock<[BuiltinGame; 24]> = LazyLock::new(|| {
        FILES.map(|(name, file)| {
            let variants = variants::list(file).ok().expect(TESTED);
            BuiltinGame { name, file, variants: variants.into_iter().map(|variant| variant.into_inner()).collect() }
        })
    });
    &*GAMES
}

/// The names of the 57 rulesets: each game, and each variant with just those others that it requires.
pub fn builtin_names() -> impl Iterator<Item = String> {
    builtin_games().iter().flat_map(|game| {
        let with = |variant: &'static Variant| {
            let parts = variant.requires.iter().chain([&variant.name]);
            parts.fold(game.name.to_owned(), |name, part| name + "+" + part)
        };
        std::iter::once(game.name.to_owned()).chain(game.variants.iter().map(with))
    })
}

/// A name that is not that of a built-in ruleset.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it all")]
pub enum NameError {
    #[error("there is no game `{game}`: games are numbered from 1 to 24")]
    UnknownGame { game: String },
    #[error("Game {game} has no variants, so no `{variant}`")]
    NoVariants { game: String, variant: String },
    #[error("Game {game} has no variant `{variant}`; {}", match .meant {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("it has {choices}"),
    })]
    UnknownVariant { game: String, variant: String, meant: Option<String>, choices: String },
    #[error("+{variant} cannot be combined with +{other}")]
    VariantExcludes { variant: String, other: String },
    #[error("+{variant} can only be played with +{other}")]
    VariantRequires { variant: String, other: String },
}

/// The variants of `game` that are asked for, in the order in which they apply.
fn choose<'a>(game: &str, offered: &'a [Variant], asked: &[&str]) -> Result<Vec<&'a Variant>, NameError> {
    let names: Vec<&str> = offered.iter().map(|variant| variant.name.as_str()).collect();
    if let Some(unknown) = asked.iter().find(|name| !names.contains(name)) {
        let game = excerpt(game);
        let variant = excerpt(unknown);
        let meant = closest(unknown, names.iter().copied()).map(str::to_owned);
        return Err(match names.is_empty() {
            true => NameError::NoVariants { game, variant },
            false => NameError::UnknownVariant { game, variant, meant, choices: names.join(", ") },
        });
    }
    let is_asked = |name: &String| asked.contains(&name.as_str());
    let chosen: Vec<&Variant> = offered.iter().filter(|variant| is_asked(&variant.name)).collect();
    for Variant { name, excludes, requires, .. } in &chosen {
        if let Some(other) = excludes.iter().find(|other| is_asked(other)) {
            return Err(NameError::VariantExcludes { variant: name.clone(), other: other.clone() });
        }
        if let Some(other) = requires.iter().find(|other| !is_asked(other)) {
            return Err(NameError::VariantRequires { variant: name.clone(), other: other.clone() });
        }
    }
    Ok(chosen)
}

/// A built-in ruleset's proper name, its game and its variants.
pub(super) fn look_up(name: &str) -> Result<(String, &'static BuiltinGame, Vec<&'static Variant>), NameError> {
    let name = plain(name);
    let mut parts = name.split('+');
    let number = parts.next().unwrap_or_default();
    let game = builtin_games().iter().find(|game| game.name == number);
    let game = game.ok_or_else(|| NameError::UnknownGame { game: excerpt(number) })?;
    let chosen = choose(game.name, &game.variants, &parts.collect::<Vec<_>>())?;
    Ok((chosen.iter().fold(game.name.to_owned(), |name, variant| name + "+" + &variant.name), game, chosen))
}

impl Rules {
    /// The built-in ruleset with this name: a game's number and any variants, as in `16+figure-6+side-partners`.
    pub fn named(name: &str) -> Result<Self, NameError> {
        let (name, game, chosen) = look_up(name)?;
        let mut file = variants::apply(game.file, &chosen).ok().expect(TESTED);
        file["based-on"] = toml_edit::value(&name);
        Ok(Self { name: Some(name), ..compile(&file.to_string()).expect(TESTED) })
    }

    /// House rules with some of the variants that their own file offers written in.
    pub fn with_variants(self, asked: &[&str]) -> Result<Self, NameError> {
        let Some((last, earlier)) = asked.split_last() else { return Ok(self) };
        let offered = variants::list(&self.text).unwrap_or_default();
        let offered: Vec<Variant> = offered.into_iter().map(|variant| variant.into_inner()).collect();
        let chosen = choose(self.title().or(self.based_on()).unwrap_or("…"), &offered, asked)?;
        // Each variant was checked alone, so only their combination can be at fault.
        let file = variants::apply(&self.text, &chosen).ok();
        file.and_then(|file| compile(&file.to_string()).ok())
            .ok_or_else(|| NameError::VariantExcludes { variant: excerpt(last), other: excerpt(&earlier.join("+")) })
    }
}
