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

mod areas;
mod cautions;
mod conditions;
mod counts;
mod deeds;
mod differences;
mod effects;
mod endings;
mod fixes;
mod general;
mod match_play;
mod moves;
mod names;
mod nouns;
mod prompts;
mod relevance;
mod selections;
mod setup;
mod stalls;
mod steps;
mod teller;

pub use cautions::{Caution, cautions};
pub use fixes::Fix;
pub use prompts::MoveWords;
use quadradomino_rules::{Outcome, Rules};
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::json;
use teller::{Teller, UsedTerms, say};

/// A ruleset in plain words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Statement {
    /// The file's own title, or the built-in game's, or "House rules".
    pub title: String,
    /// Who invented it, as the file says. Like the description and the notes, it is plain text.
    pub author: Option<String>,
    /// The author's line about the game.
    pub description: Option<String>,
    /// The author's notes, a line each, to follow the rules.
    pub notes: Vec<String>,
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
    /// It only explains the other rules, and so changes when they do.
    #[serde(skip)]
    pub is_explanation: bool,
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
    /// The statement of `rules`. Its sections are made from what the referee plays, and not from the author's words.
    pub fn of(rules: &Rules, language: Language) -> Self {
        let used = UsedTerms::default();
        let teller = Teller::new(rules, language, &used);
        let mut sections = teller.sections();
        let base = rules.based_on().filter(|_| rules.name().is_none()).and_then(|name| Rules::named(name).ok());
        let used_by_base = UsedTerms::default();
        let base = base.as_ref().map(|rules| Teller::new(rules, language, &used_by_base));
        let differences = base.map(|base| differences::mark(&mut sections, &base.sections(), language));
        sections.retain(|section| !section.paragraphs.is_empty());
        let notes = rules.notes().unwrap_or_default().lines().filter(|line| !line.is_empty());
        Self {
            title: teller.title(),
            author: rules.author().map(str::to_owned),
            description: rules.description().map(str::to_owned),
            notes: notes.map(str::to_owned).collect(),
            base: base.map(Teller::title),
            sections,
            differences: differences.unwrap_or_default(),
            results: rules.endings().iter().map(|ending| teller.result(ending)).collect(),
        }
    }

    /// The whole statement as plain text.
    pub fn text(&self, language: Language) -> String {
        let author = self.author.as_ref().map(|author| language.text_with("rules-author", &json!({"author": author})));
        let mut lines: Vec<String> = [self.title.clone()].into_iter().chain(author).collect();
        lines.extend(self.description.iter().map(|description| format!("\n{description}")));
        for section in &self.sections {
            lines.push(format!("\n{}", section.title));
            lines.extend(section.paragraphs.iter().map(|paragraph| format!("- {}", paragraph.text)));
        }
        lines.extend((!self.notes.is_empty()).then(|| format!("\n{}", language.text("rules-notes"))));
        lines.extend(self.notes.iter().cloned());
        lines.join("\n") + "\n"
    }
}

/// Why a game ended. For house rules that includes the ending that applied.
pub fn outcome(rules: &Rules, outcome: &Outcome, language: Language) -> String {
    Teller::new(rules, language, &UsedTerms::default()).outcome(outcome)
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
        // The moves come after all else that may refer to one by its number, and the terms are explained last.
        let setup = self.setup();
        let turn = self.turn();
        let endings = self.endings();
        let moves = self.moves();
        let has_steps = !turn.is_empty();
        let choices = moves.opening.len();
        let told = [
            ("players", self.players()),
            ("setup", setup),
            ("turn", turn),
            ("moves", moves.opening),
            ("holding", moves.holding),
            ("after", moves.shared),
            ("end", endings),
            ("match", self.match_play()),
            ("general", self.general()),
        ];
        let section = |(topic, lines): (&str, Vec<_>)| {
            let paragraph = |(key, text): (String, String)| {
                let is_explanation = topic == "general" || (key == "stall" && self.has_usual_stall());
                Paragraph { key, text, changed: false, is_explanation }
            };
            Section {
                title: say!(self, format!("section.{topic}"), has_steps, choices),
                paragraphs: lines.into_iter().map(paragraph).collect(),
            }
        };
        told.map(section).into()
    }
}
