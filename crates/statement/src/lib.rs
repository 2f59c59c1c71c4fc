//! Tells any ruleset in plain words, and says how it differs from the game that it is based on.
//!
//! **Not meant as a library.** This is a part of the `quadradomino` program, packaged only so that the program can be.
//!
//! ```
//! use quadradomino_rules::Rules;
//! use quadradomino_statement::Statement;
//! use quadradomino_words::Language;
//!
//! let text = Rules::named("7")?.text().replace("runs of 5", "runs of 3");
//! let statement = Statement::of(&Rules::parse(&text)?, Language::English);
//! assert!(statement.differences[0].now.as_ref().unwrap().contains("a run of 3 or more"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cautions;
mod conditions;
mod differences;
mod endings;
mod moves;
mod setup;
mod teller;

use std::fmt;

pub use cautions::{Caution, Fix, cautions};
use quadradomino_rules::{Outcome, Rules};
use quadradomino_words::Language;
use serde::Serialize;
use teller::Teller;

/// A ruleset in plain words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Statement {
    /// The file's own title, or the built-in game's, or "House rules".
    pub title: String,
    /// The title of the built-in game that house rules are based on.
    pub base: Option<String>,
    /// All the rules. No section is empty.
    pub sections: Vec<Section>,
    /// What differs from the base game.
    pub differences: Vec<Difference>,
    /// For each ending, what is said of a game that it ended.
    pub results: Vec<String>,
}

/// The rules on one topic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StatementSection"))]
#[non_exhaustive]
pub struct Section {
    /// Its heading.
    pub title: String,
    /// One rule each. They read best as a list.
    pub paragraphs: Vec<Paragraph>,
}

/// One rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StatementParagraph"))]
#[non_exhaustive]
pub struct Paragraph {
    /// What it is about, mostly as the file names it: `area`, `moves.advance`.
    pub key: String,
    /// One or more sentences.
    pub text: String,
    /// Whether the base game says otherwise.
    pub changed: bool,
}

/// A rule that was added, removed or changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Difference {
    /// The base game's rule, unless this one is new.
    pub was: Option<String>,
    /// The house rule, unless the old one was only removed.
    pub now: Option<String>,
}

impl Statement {
    /// The statement of `rules`, made from what the referee plays and not from anything that the file says of itself.
    pub fn of(rules: &Rules, language: Language) -> Self {
        let teller = Teller { rules, language };
        let mut sections = teller.sections();
        let base = rules.based_on().filter(|_| rules.name().is_none()).and_then(|name| Rules::named(name).ok());
        let base = base.as_ref().map(|rules| Teller { rules, language });
        let differences = base.map(|base| differences::mark(&mut sections, &base.sections(), language));
        sections.retain(|section| !section.paragraphs.is_empty());
        Self {
            title: teller.title(),
            base: base.map(Teller::title),
            sections,
            differences: differences.unwrap_or_default(),
            results: rules.endings().iter().map(|ending| teller.result(ending)).collect(),
        }
    }
}

/// Why a game ended. For house rules that includes the ending that applied.
pub fn outcome(rules: &Rules, outcome: &Outcome, language: Language) -> String {
    Teller { rules, language }.outcome(outcome)
}

/// The title and the sections as plain text.
impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.title)?;
        for section in &self.sections {
            writeln!(f, "\n{}", section.title)?;
            section.paragraphs.iter().try_for_each(|paragraph| writeln!(f, "- {}", paragraph.text))?;
        }
        Ok(())
    }
}

impl Teller<'_> {
    fn title(self) -> String {
        let Some(name) = self.rules.name() else {
            return self.rules.title().map_or_else(|| self.word("untitled"), str::to_owned);
        };
        let (number, variants) = name.split_once('+').unwrap_or((name, ""));
        let game = self.language.text(&format!("game-{number}"));
        let variant = |variant| self.language.text(&format!("variant-{number}-{variant}"));
        variants.split_terminator('+').map(variant).fold(game, |title, variant| format!("{title} + {variant}"))
    }

    /// Always the same sections in the same order, so that two rulesets can be compared.
    fn sections(self) -> Vec<Section> {
        let told = [
            ("players", self.players()),
            ("setup", self.setup()),
            ("turn", self.moves(false)),
            ("holding", self.moves(true)),
            ("end", self.endings()),
            ("match", self.match_play()),
            ("general", self.general()),
        ];
        let paragraph = |(key, text)| Paragraph { key, text, changed: false };
        let section = |(topic, lines): (&str, Vec<_>)| Section {
            title: self.word(&format!("section-{topic}")),
            paragraphs: lines.into_iter().map(paragraph).collect(),
        };
        told.map(section).into()
    }
}
