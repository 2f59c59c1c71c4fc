//! The nouns of a statement: lists, tiles and areas, each in the form that its sentence needs.

use quadradomino_rules::{
    Cells, Rules, Seat, Seats, Tiles,
    vocabulary::{AreaPart, AreaPhrase, AreaTerm, Whose},
};
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::json;

/// A paragraph's key and its text.
pub type Line = (String, String);

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub rules: &'a Rules,
    pub language: Language,
}

/// `say!(teller, "key", a, b = 1)` words the message `say-key` with those variables.
macro_rules! say {
    ($teller:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $teller.worded(&$key, &serde_json::json!({ $((stringify!($name)): say!(@value $name $($value)?)),* }))
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// `JoinsOwn` as `joins-own`, which is how files and messages both name it.
pub fn kebab(value: impl std::fmt::Debug) -> String {
    let spelt = |c: char| [(!c.is_lowercase()).then_some('-'), Some(c.to_ascii_lowercase())];
    format!("{value:?}").chars().flat_map(spelt).flatten().skip(1).collect()
}

pub fn sentence(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

impl Teller<'_> {
    pub fn worded(self, key: &str, facts: &impl Serialize) -> String {
        self.language.text_with(&format!("say-{key}"), facts)
    }

    pub fn word(self, key: &str) -> String {
        self.worded(key, &())
    }

    pub fn seats(self) -> Seats {
        Seats::up_to(self.rules.most_seats())
    }

    /// "a, b and c", with the message `last_link` before the last.
    pub fn list(self, items: impl IntoIterator<Item = String>, last_link: &str) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { say!(self, last_link, first = items.join(", "), last) }
    }

    /// "player 1: a; player 2: b".
    pub fn by_seat(self, items: impl IntoIterator<Item = String>) -> String {
        let each = items.into_iter().zip(1..).map(|(what, seat): (_, u8)| say!(self, "for-seat", seat, what));
        each.collect::<Vec<_>>().join("; ")
    }

    /// `form` is `one`, `all` or `of`.
    pub fn whose(self, whose: Whose, form: &str) -> String {
        self.word(&format!("tiles-{}.{form}", kebab(whose)))
    }

    /// Whole sets and colours by name, and other tiles one by one.
    pub fn tiles(self, mut tiles: Tiles) -> String {
        let mut parts = Vec::new();
        for (name, set) in Tiles::NAMED {
            if (set - tiles).is_empty() {
                tiles -= set;
                parts.push(self.word(&format!("tiles-{name}.all")));
            }
        }
        parts.extend(tiles.into_iter().map(|tile| tile.to_string()));
        if parts.is_empty() { self.word("no-tiles") } else { self.list(parts, "and") }
    }

    /// `form` is `name`, `on`, `onto` or `of`.
    pub fn area(self, cells: impl Fn(Seat) -> Cells, form: &str) -> String {
        self.area_phrases(&self.rules.area_phrases(cells, true), form)
    }

    pub fn area_phrases(self, area_phrases: &[AreaPhrase], form: &str) -> String {
        match area_phrases {
            [shared] => self.phrase(shared, form),
            each => {
                let each = self.by_seat(each.iter().map(|phrase| self.phrase(phrase, "name")));
                say!(self, format!("area-by-seat.{form}"), each)
            }
        }
    }

    fn phrase(self, phrase: &AreaPhrase, form: &str) -> String {
        let rectangle = |part: &AreaPart| match *part {
            AreaPart::Whole(term @ AreaTerm::Rectangle(..)) => Some(Self::corners(term)),
            _ => None,
        };
        let cells: Option<Vec<String>> = phrase.0.iter().map(rectangle).collect();
        if let Some(cells) = cells.filter(|cells| cells.len() > 1) {
            return say!(self, format!("area-cells.{form}"), cells = self.list(cells, "and"));
        }
        let part = |part: &AreaPart| match *part {
            AreaPart::Whole(term) => self.term(term, form),
            AreaPart::Within(a, b) => say!(self, "within", area = self.term(a, form), other = self.term(b, "of")),
            AreaPart::Without(a, b) => say!(self, "without", area = self.term(a, form), other = self.term(b, "of")),
        };
        self.list(phrase.0.iter().map(part), "and")
    }

    fn corners(term: AreaTerm) -> String {
        term.to_string().replace("..", "–")
    }

    fn term(self, term: AreaTerm, form: &str) -> String {
        match term {
            AreaTerm::Named(name) => self.word(&format!("area-{name}.{form}")),
            AreaTerm::Rectangle(a, b) => {
                let shape = if a == b { "cell" } else { "cells" };
                self.worded(&format!("area-{shape}.{form}"), &json!({"cells": Self::corners(term)}))
            }
        }
    }
}
