//! Looks up messages, and keeps track of what a sentence is about and of which terms have been used.

use std::{cell::RefCell, collections::BTreeSet};

use quadradomino_rules::{Rules, Seats};
use quadradomino_words::Language;
use serde_json::Value;

/// A paragraph's key and its text.
pub type Line = (String, String);

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub rules: &'a Rules,
    pub language: Language,
    pub moment: Moment,
    pub used: &'a UsedTerms,
}

/// When a condition or a count is asked, which decides what "this tile" and "the last move" must be called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// Before a move, of the one before it.
    BeforeMove,
    /// Of a tile that is about to move.
    ChoosingTile,
    /// As a move is made, in that move's own paragraph.
    ThisMove,
    /// As a move is made, where a bare "it" would stand for no tile, or for the wrong one.
    ThisMoveNamed,
    /// As a move is made, in a paragraph about several moves.
    SomeMove,
    /// After a move by anyone.
    AfterAnyMove,
    /// After a move by the player who is addressed.
    AfterOwnMove,
}

/// Something that the rules must explain if they use it, and only then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    Matching,
    Sides,
    Chain,
    Group,
    OwnPart,
    LastMove,
    PreviousTile,
    Turns,
    Rounds,
    MoveNumbers,
}

pub type UsedTerms = RefCell<BTreeSet<Term>>;

/// `say!(teller, "key", a, b = 1)` words the message `say-key` with those variables.
macro_rules! say {
    ($teller:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $teller.worded(&$key, serde_json::json!({ $((stringify!($name)): say!(@value $name $($value)?)),* }))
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
    let mut letters = phrase.trim_end_matches(',').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// Closes the gaps that empty parts leave, and drops a clause's closing comma where another mark follows.
pub fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for part in parts {
        for word in part.as_ref().split(' ').filter(|word| !word.is_empty()) {
            let is_mark = word.starts_with([',', '.', ';', ':', ')']);
            text.extend((!is_mark && !text.is_empty()).then_some(' '));
            text.push_str(word);
        }
    }
    [",,", ",.", ",;", ",:", ",)", ",»"].into_iter().fold(text, |text, marks| text.replace(marks, &marks[1..]))
}

/// An entry's name is the author's own text, and goes to terminals.
pub fn shown(name: &str) -> String {
    name.chars().take(48).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}

impl<'a> Teller<'a> {
    pub fn new(rules: &'a Rules, language: Language, used: &'a UsedTerms) -> Self {
        Self { rules, language, moment: Moment::AfterAnyMove, used }
    }

    pub fn at(self, moment: Moment) -> Self {
        Self { moment, ..self }
    }

    pub fn uses(self, term: Term) {
        self.used.borrow_mut().insert(term);
    }

    pub fn uses_if(self, is_used: bool, term: Term) {
        self.used.borrow_mut().extend(is_used.then_some(term));
    }

    pub fn has_used(self, term: Term) -> bool {
        self.used.borrow().contains(&term)
    }

    /// Every message also gets `$it` and `$move`, which say what to call this tile and the last move.
    pub fn worded(self, key: &str, mut facts: Value) -> String {
        let (tile, last_move) = match self.moment {
            Moment::BeforeMove => ("last", "previous"),
            Moment::ChoosingTile => ("it", "previous"),
            Moment::ThisMove => ("it", "this"),
            Moment::ThisMoveNamed => ("played", "this"),
            Moment::SomeMove => ("moved", "this"),
            Moment::AfterAnyMove => ("last", "last"),
            Moment::AfterOwnMove => ("played", "that"),
        };
        facts["it"] = tile.into();
        facts["move"] = last_move.into();
        joined([self.language.text_with(&format!("say-{key}"), &facts)])
    }

    pub fn word(self, key: &str) -> String {
        say!(self, key)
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

    /// "a for player 1; b for player 2".
    pub fn by_seat(self, items: impl IntoIterator<Item = String>) -> String {
        let each = items.into_iter().zip(1..).map(|(what, seat): (_, u8)| say!(self, "for-seat", seat, what));
        each.collect::<Vec<_>>().join("; ")
    }

    /// `patience`, `together` or `game`, which the messages about endings are named for.
    pub fn kind(self) -> &'static str {
        match (self.rules.is_patience(), self.rules.has_rivals()) {
            (true, _) => "patience",
            (false, false) => "together",
            (false, true) => "game",
        }
    }
}

/// The items in their order, each only once.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut found = Vec::new();
    for item in items {
        if !found.contains(&item) {
            found.push(item);
        }
    }
    found
}
