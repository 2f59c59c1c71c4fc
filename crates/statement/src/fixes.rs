//! The changes to a file that put a caution right.

use std::fmt;

use quadradomino_rules::{
    Flaw, Obstacle,
    vocabulary::{Comparison, Condition, MoveRule, Verb},
};
use serde::Serialize;
use serde_json::Value;

use crate::teller::{Teller, shown};

/// One change to a ruleset file, and any that must be made with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fix {
    /// The key, such as `["moves", "lead", "when"]`.
    pub path: Vec<String>,
    /// The item of that key's list, if only one changes. One past the last is a new item.
    pub item: Option<usize>,
    /// Its new text, or `None` to remove it.
    pub text: Option<String>,
    /// The changes that follow it, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<Fix>,
}

impl Fix {
    fn new(path: &[&str], item: Option<usize>, text: Option<&str>) -> Self {
        let path = path.iter().map(|&key| key.to_owned()).collect();
        Self { path, item, text: text.map(str::to_owned), also: Vec::new() }
    }

    fn set(path: &[&str], text: &str) -> Self {
        Self::new(path, None, Some(text))
    }

    /// This change and those that follow it.
    pub fn changes(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.also)
    }

    /// Makes this one change to a file's keys and values, and gives the key's new value. Null stands for none.
    pub fn make<'a>(&self, file: &'a mut Value) -> &'a Value {
        let value = self.path.iter().fold(file, |value, key| &mut value[key]);
        let text = self.text.clone().map(Value::from);
        *value = match self.item {
            Some(item) => {
                let list = value.as_array().map_or(&[][..], Vec::as_slice);
                let after = list.iter().skip(item + 1).cloned();
                let items: Vec<Value> = list.iter().take(item).cloned().chain(text).chain(after).collect();
                if items.is_empty() { Value::Null } else { items.into() }
            }
            None => text.into(),
        };
        value
    }

    /// Whether all that it does is to remove a rule.
    pub(crate) fn only_removes(&self) -> bool {
        self.changes().all(|change| change.text.is_none())
    }
}

/// This one change as a line of a difference: `+ moves.jump.range = "1"`, or `- moves.pass.then[1]`. Items count from 1.
impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.path.iter().map(|key| shown(key)).collect::<Vec<_>>().join(".");
        let item = self.item.map(|item| format!("[{}]", item + 1)).unwrap_or_default();
        match &self.text {
            Some(text) => write!(f, "+ {key}{item} = {text:?}"),
            None => write!(f, "- {key}{item}"),
        }
    }
}

/// The key of the list that an effect stands in, and its place there.
fn place_of_effect(rule: &MoveRule, at: usize) -> (&'static str, usize) {
    let on_goal = rule.consequences[at].on_goal;
    let item = rule.consequences[..at].iter().filter(|other| other.on_goal == on_goal).count();
    (if on_goal { "on-goal" } else { "then" }, item)
}

fn without_effect(rule: &MoveRule, at: usize) -> Fix {
    let (list, item) = place_of_effect(rule, at);
    Fix::new(&["moves", &rule.name, list], Some(item), None)
}

impl Teller<'_> {
    pub fn fix(self, flaw: Flaw) -> Option<Fix> {
        let moves = self.rules.moves();
        let endings = self.rules.endings();
        let one_more_condition = |index: usize, text| {
            Fix::new(&["ends", &endings[index].name, "when"], Some(endings[index].when.len()), Some(text))
        };
        Some(match flaw {
            Flaw::MoveNeverLegal { rule, obstacle } => return self.fix_of_move(&moves[rule], obstacle),
            Flaw::EffectNeverActs { rule, consequence, obstacle } => match obstacle {
                Obstacle::NoMatch => Fix::set(&["moves", &moves[rule].name, "landing"], "clean"),
                Obstacle::NoClash => Fix::set(&["moves", &moves[rule].name, "landing"], "any"),
                Obstacle::AlreadyDone => return None,
                _ => without_effect(&moves[rule], consequence),
            },
            Flaw::EndingNeverMet { ending, .. } => Fix::new(&["ends", &endings[ending].name], None, None),
            Flaw::EndingMetByAll { ending } => one_more_condition(ending, "just moved"),
            Flaw::StuckInExtraTurn { ending } => one_more_condition(ending, "no extra turns"),
            Flaw::MetWithNoTiles { ending, condition }
                if matches!(endings[ending].when[condition], Condition::NoTile(..)) =>
            {
                one_more_condition(ending, "some own tile")
            }
            Flaw::MetWithNoTiles { ending, condition } => {
                let fix = self.reworded(&["ends", &endings[ending].name, "when"], condition, "every", "all")?;
                Fix { text: fix.text.map(|text| text.replacen(" tile ", " tiles ", 1)), ..fix }
            }
            Flaw::EndlessExtraTurns { rule, consequence } => {
                let (list, item) = place_of_effect(&moves[rule], consequence);
                self.reworded(&["moves", &moves[rule].name, list], item, "again", "again once")?
            }
            Flaw::PassEarnsTurn { rule, consequence } => {
                self.steps_for_second_move().unwrap_or_else(|| without_effect(&moves[rule], consequence))
            }
            Flaw::SingleJump { rule } => self.chain_of_jumps(&moves[rule]),
            Flaw::CountsPreviousMove { rule, condition } => {
                let rule = &moves[rule];
                let text = self.written(&["moves", &rule.name, "when"], condition)?;
                let added = Fix::new(&["moves", &rule.name, "provided"], Some(rule.provided.len()), Some(&text));
                Fix { also: vec![Fix::new(&["moves", &rule.name, "when"], Some(condition), None)], ..added }
            }
            Flaw::NoTiles(_) => Fix::set(&["without-tiles"], "plays-on"),
            Flaw::CannotPutDown => Fix::set(&["moves", "drop", "do"], "drop"),
            Flaw::GainfulPass { .. }
            | Flaw::NoFirstMove
            | Flaw::OverAtOnce
            | Flaw::NoScore
            | Flaw::NoWinner
            | Flaw::GoalOutOfReach(_) => {
                return None;
            }
        })
    }

    fn fix_of_move(self, rule: &MoveRule, obstacle: Obstacle) -> Option<Fix> {
        let key = |key| ["moves", &rule.name, key];
        match obstacle {
            Obstacle::FirstMoveIsPast(item) => Some(Fix::new(&key("when"), Some(item), Some("first turn"))),
            Obstacle::NothingToJoin => Some(Fix::set(&key("landing"), "clean")),
            Obstacle::ProvidedTooLate { condition, consequence } => {
                let count = count_of_effect(rule, consequence)?;
                let text = match rule.provided[condition] {
                    Condition::Count(_, Comparison::Exactly(number)) => format!("exactly {number} tiles {count}"),
                    Condition::Count(_, comparison) => format!("{} or more tiles {count}", comparison.number()),
                    _ => return None,
                };
                Some(Fix::new(&key("provided"), Some(condition), Some(&text)))
            }
            Obstacle::NothingHeld | Obstacle::NoHand => None,
            _ => (self.rules.moves().len() > 1).then(|| Fix::new(&["moves", &rule.name], None, None)),
        }
    }

    /// A move that already adds a step to its turn only has its range spelt out.
    fn chain_of_jumps(self, rule: &MoveRule) -> Fix {
        if !rule.next.is_empty() {
            return Fix::set(&["moves", &rule.name, "range"], "1");
        }
        let mood = if self.rules.is_patience() { "must" } else { "may" };
        let step = format!("{mood} {} again while possible with the same tile", rule.name);
        Fix::new(&["moves", &rule.name, "next"], Some(0), Some(&step))
    }

    /// Says by the steps of a turn what every move's extra turn says now.
    fn steps_for_second_move(self) -> Option<Fix> {
        let effect = self.second_move()?;
        let second = if effect.when.len() > 1 { "must any move if not first turn" } else { "must any move" };
        let removal =
            |rule: &MoveRule| Some(without_effect(rule, rule.consequences.iter().position(|it| it == effect)?));
        let removals = self.rules.moves().iter().filter_map(removal);
        let also = [Fix::new(&["turn"], Some(1), Some(second))].into_iter().chain(removals).collect();
        Some(Fix { also, ..Fix::new(&["turn"], Some(0), Some("must any move")) })
    }

    /// An item of a list as the file has it.
    fn written(self, path: &[&str], item: usize) -> Option<String> {
        let file: Value = toml_edit::de::from_str(self.rules.text()).ok()?;
        Some(path.iter().fold(&file, |value, key| &value[key])[item].as_str()?.to_owned())
    }

    fn reworded(self, path: &[&str], item: usize, word: &str, new: &str) -> Option<Fix> {
        let written = self.written(path, item)?;
        let at = written.to_ascii_lowercase().find(word)?;
        Some(Fix::new(path, Some(item), Some(&format!("{}{new}{}", &written[..at], &written[at + word.len()..]))))
    }
}

/// The word for the count of tiles that an effect has dealt with: `taken` or `turned`.
pub fn count_of_effect(rule: &MoveRule, consequence: usize) -> Option<&'static str> {
    match rule.consequences[consequence].effect.selection()?.0 {
        Verb::Capture | Verb::Keep => Some("taken"),
        Verb::TurnDown | Verb::TurnForward | Verb::TurnRight | Verb::TurnLeft | Verb::TurnRound | Verb::Claim => {
            Some("turned")
        }
        Verb::Remove | Verb::Crown | Verb::Uncrown => None,
    }
}
