//! Reads `Do = "Take Pair"` as `do = "take-pair"`. Every change keeps the length, so mistakes keep their places.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike};

/// The tables whose keys are names of the author's own.
const NAMING: [&str; 5] = ["deal", "moves", "ends", "variants", "counters"];
/// The keys whose texts are not single fixed words. Areas and phrases are read loosely where they are compiled.
const FREE_TEXT: [&str; 33] = [
    "title",
    "author",
    "description",
    "notes",
    "turn",
    "next",
    "having",
    "range",
    "distance",
    "plus",
    "tie-breaks",
    "based-on",
    "seats",
    "owners",
    "area",
    "goal",
    "deal-until",
    "layout",
    "cells",
    "shared",
    "each",
    "from",
    "to",
    "when",
    "provided",
    "unless",
    "then",
    "on-goal",
    "followed-by",
    "on",
    "remove",
    "requires",
    "excludes",
];

/// The file with its keys and fixed words spelt as the format spells them.
pub(super) fn fold(text: &str) -> String {
    let mut spans = Vec::new();
    let mut folded = text.to_owned();
    if let Ok(document) = Document::parse(text) {
        find_words(document.as_table(), "", &mut spans);
    }
    for span in spans {
        let word = text.get(span.clone()).filter(|word| word.is_ascii() && !word.contains(['\\', '\n']));
        word.inspect(|word| folded.replace_range(span, &spelt(word)));
    }
    folded
}

fn spelt(word: &str) -> String {
    word.to_ascii_lowercase().replace(['_', ' '], "-")
}

/// `section` is the naming table whose entry `table` is, if any.
fn find_words(table: &dyn TableLike, section: &str, spans: &mut Vec<Range<usize>>) {
    for (written, item) in table.iter() {
        let key = spelt(written);
        spans.extend(table.key(written).and_then(|key| key.span()));
        match item.as_table_like() {
            Some(entries) if NAMING.contains(&key.as_str()) => {
                let entries = entries.iter().filter_map(|(_, entry)| entry.as_table_like());
                entries.for_each(|entry| find_words(entry, &key, spans));
            }
            Some(inner) => find_words(inner, "", spans),
            None if FREE_TEXT.contains(&key.as_str()) || (section, key.as_str()) == ("deal", "tiles") => {}
            None => spans.extend(texts(item)),
        }
    }
}

fn texts(item: &Item) -> Vec<Range<usize>> {
    let values = item.as_array().into_iter().flatten().chain(item.as_value());
    values.filter(|value| value.is_str()).filter_map(|value| value.span()).collect()
}
