//! The short words about a move that a player needs at the board: what to do, and why it was refused.

use quadradomino_rules::{
    Rules,
    vocabulary::{Action, Directions, MoveRule, Pairing},
};
use quadradomino_words::Language;
use serde::Serialize;

use crate::{
    deeds::{gait, lines_of},
    names::kind_of,
    nouns::Role,
    teller::{Moment, Teller, UsedTerms, joined, kebab, say},
};

/// What is said of one kind of move during a game. The prompts are commands without a capital or a full stop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MoveWords {
    /// The prompt for when no other move like it is on offer: "step a tile one cell diagonally".
    pub prompt: String,
    /// The prompt that fits every move like it: "step a tile one cell".
    pub brief: String,
    /// The prompt without its tile, for a step of a turn that names the tile: "jump".
    pub verb: String,
    /// The refusal for when its `when` does not hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub when: Option<String>,
    /// The same, for `having`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub having: Option<String>,
    /// The same, for `provided`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub provided: Option<String>,
}

impl MoveWords {
    /// The words for each of the moves of `rules`, in their order.
    pub fn all(rules: &Rules, language: Language) -> Vec<Self> {
        let used = UsedTerms::default();
        rules.moves().iter().map(|rule| Teller::new(rules, language, &used).move_words(rule)).collect()
    }
}

impl Teller<'_> {
    fn move_words(self, rule: &MoveRule) -> MoveWords {
        let titled = |words: String| match &rule.title {
            Some(title) => say!(self, "prompt-titled", words, title),
            None => words,
        };
        let refusal = |has_any: bool, conditions: &dyn Fn() -> String| {
            has_any.then(|| {
                say!(self, "refusal", has_title = rule.title.is_some(), title = rule.title, conditions = conditions())
            })
        };
        let brief = self.prompt(rule, false);
        let verb = rule.action.lands() && rule.action.has_source();
        let verb = if verb { self.word(&format!("prompt-verb.{}", kind_of(rule))) } else { brief.clone() };
        MoveWords {
            prompt: titled(self.prompt(rule, true)),
            brief: titled(brief),
            verb: titled(verb),
            when: refusal(!rule.when.is_empty(), &|| self.at(Moment::BeforeMove).conditions(&rule.when)),
            having: refusal(!rule.having.is_empty(), &|| self.having(rule)),
            provided: refusal(!rule.provided.is_empty(), &|| self.provided(rule)),
        }
    }

    fn prompt(self, rule: &MoveRule, is_full: bool) -> String {
        let lines = lines_of(rule.directions);
        let ways = (is_full && rule.action.travels() && lines != Directions::ALL && gait(rule) != "knight")
            .then(|| self.ways(lines));
        let is_limited = rule.action == Action::Slide && (rule.range.is_some() || rule.distance.is_some());
        let far = (is_full && is_limited).then(|| self.how_far(rule));
        let prey = rule.prey.filter(|prey| is_full && prey.is_required);
        let prey = prey.map(|prey| say!(self, "prompt-onto", tile = self.whose(prey.whose, Role::One)));
        let has_details = ways.is_some() || far.is_some();
        let details = joined(ways.into_iter().chain(far));
        let key = format!("prompt.{}", kebab(rule.action));
        let is_matching = rule.pair == Pairing::Touching;
        let deed =
            say!(self, key, details, has_details, is_matching, gait = gait(rule), has_prey = rule.prey.is_some());
        joined([deed].into_iter().chain(prey)).trim_end_matches(',').to_owned()
    }
}
