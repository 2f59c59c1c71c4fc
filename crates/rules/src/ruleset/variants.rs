//! Variants: named changes that a file offers to its own entries.

use indexmap::IndexMap;
use serde::Deserialize;
use toml_edit::{DocumentMut, Item, TableLike};

use super::{
    compile::{compile, parse_document},
    mistake::{Checked, Mistake, RulesError, misspelt},
    shape,
    spanned::Spanned,
};
use crate::quoting::excerpt;

const MOST_VARIANTS: usize = 16;
const OWN_KEYS: [&str; 3] = ["excludes", "requires", "remove"];

/// A named change to a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Variant {
    /// What follows the `+` in a ruleset's name.
    #[serde(skip)]
    pub name: String,
    /// The variants that it cannot be combined with.
    pub excludes: Vec<String>,
    /// The variants that it must be combined with.
    pub requires: Vec<String>,
    /// Dotted paths of the entries that it deletes before adding its own.
    remove: Vec<String>,
}

#[derive(Deserialize)]
struct Offered {
    #[serde(default)]
    variants: IndexMap<String, Spanned<Variant>>,
}

/// The file's variants in the order in which they apply.
pub(super) fn list(text: &str) -> Checked<Vec<Spanned<Variant>>> {
    let offered: Offered = shape::read(parse_document(text)?)?;
    let named = |(name, mut variant): (String, Spanned<Variant>)| {
        variant.get_mut().name = name;
        variant
    };
    Ok(offered.variants.into_iter().map(named).collect())
}

/// The file with these variants written into it and no others on offer. Comments and layout survive.
pub(super) fn apply(text: &str, chosen: &[&Variant]) -> Checked<DocumentMut> {
    let mut document = parse_document(text)?.into_mut();
    let offered = document.remove("variants").unwrap_or_default();
    for variant in chosen {
        for path in &variant.remove {
            remove(document.as_table_mut(), path);
        }
        let changes = offered.get(&variant.name).and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter);
        for (key, change) in changes.filter(|(key, _)| !OWN_KEYS.contains(key)) {
            merge(document.as_table_mut(), key, change);
        }
    }
    Ok(document)
}

fn remove(table: &mut dyn TableLike, path: &str) -> Option<Item> {
    match path.split_once('.') {
        Some((key, rest)) => remove(table.get_mut(key)?.as_table_like_mut()?, rest),
        None => table.remove(path),
    }
}

fn merge(table: &mut dyn TableLike, key: &str, change: &Item) {
    let Some(changes) = change.as_table_like() else {
        // Replacing the item alone keeps the comment above its key.
        *table.entry(key).or_insert(Item::None) = change.clone();
        return;
    };
    if !table.get(key).is_some_and(Item::is_table_like) {
        let mut section = toml_edit::Table::new();
        section.set_implicit(true);
        let is_inline = change.is_inline_table() && table.iter().any(|(_, sibling)| sibling.is_inline_table());
        table.insert(
            key,
            if is_inline { Item::Value(section.into_inline_table().into()) } else { Item::Table(section) },
        );
    }
    if let Some(inner) = table.get_mut(key).and_then(Item::as_table_like_mut) {
        changes.iter().for_each(|(key, change)| merge(inner, key, change));
    }
}

/// Checks that each variant, with those that it requires, gives a sound ruleset.
pub(super) fn check_each(text: &str) -> Result<(), RulesError> {
    let variants = list(text).map_err(|mistake| mistake.locate(text))?;
    if let Some(extra) = variants.get(MOST_VARIANTS) {
        return Err(Mistake::WrongLength { key: "variants", least: 0, most: MOST_VARIANTS }.at(extra).locate(text));
    }
    let all: Vec<&Variant> = variants.iter().map(Spanned::get_ref).collect();
    variants.iter().try_for_each(|variant| {
        check(text, variant.get_ref(), &all).map_err(|mistake| RulesError {
            variant: Some(excerpt(&variant.get_ref().name)),
            ..mistake.at(variant).locate(text)
        })
    })
}

fn check(text: &str, variant: &Variant, all: &[&Variant]) -> Result<(), Mistake> {
    let unknown = |word, known: &mut dyn Iterator<Item = &str>| {
        let (word, meant) = misspelt(word, known);
        Err(Mistake::UnknownEntry { word, meant })
    };
    let names = || all.iter().map(|other| other.name.as_str());
    if let Some(name) = variant.excludes.iter().chain(&variant.requires).find(|&name| !names().any(|n| n == name)) {
        return unknown(name, &mut names());
    }
    let mut chosen: Vec<&Variant> =
        all.iter().copied().filter(|other| variant.requires.contains(&other.name)).collect();
    let mut before = apply(text, &chosen).map_err(|mistake| mistake.1)?;
    if let Some(path) = variant.remove.iter().find(|path| remove(before.as_table_mut(), path).is_none()) {
        return unknown(path, &mut std::iter::empty());
    }
    chosen.push(variant);
    let changed = apply(text, &chosen).map_err(|mistake| mistake.1)?;
    compile(&changed.to_string()).map(drop).map_err(|error| *error.mistake)
}
