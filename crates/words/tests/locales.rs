//! The locale files agree with each other.

use std::{collections::BTreeSet, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};
use quadradomino_words::Language;
use serde_json::json;

fn keys(language: Language) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.code())).unwrap() {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let resource = parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            assert!(keys.insert(id.to_owned()), "{id} is defined twice in {language}");
            keys.extend(message.attributes.iter().map(|attribute| format!("{id}.{}", attribute.id.name)));
        }
    }
    keys
}

#[test]
fn every_message_exists_once_in_each_language() {
    let english = keys(Language::English);
    let russian = keys(Language::Russian);
    assert!(english.contains("game-14.goal"));
    assert_eq!(english.symmetric_difference(&russian).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn an_error_within_an_error_is_worded_too() {
    let why =
        json!({"reason": "bad-move", "number": 3, "text": "xC4", "cause": {"reason": "empty-cell", "cell": "C4"}});
    assert_eq!(Language::English.explain(&why), "Move 3 (xC4): There is no tile on C4.");
}

#[test]
fn russian_counts_agree_with_their_nouns() {
    let worded =
        |cells, tiles| Language::Russian.explain(&json!({"reason": "cells-for-tiles", "cells": cells, "tiles": tiles}));
    assert_eq!(worded(13, 12), "13 клеток на 12 элементов.");
    assert_eq!(worded(22, 21), "22 клетки на 21 элемент.");
}

#[test]
fn a_language_is_read_from_any_usual_tag() {
    for tag in ["ru", " RU ", "ru-RU", "ru_RU.UTF-8"] {
        assert_eq!(tag.parse(), Ok(Language::Russian));
    }
    assert!("rust".parse::<Language>().is_err());
}
