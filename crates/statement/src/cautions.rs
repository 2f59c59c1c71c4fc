//! Things that a sound file may say and its author is unlikely to want, and how to put them right.

use quadradomino_rules::{Doubt, Flaw, Obstacle, Rules, vocabulary::Condition};
use quadradomino_words::Language;
use serde::Serialize;

use crate::teller::{Teller, UsedTerms, kebab, say, shown};

/// More than this are mostly one slip, many times over.
const MOST_CAUTIONS: usize = 10;

/// Why a game that the referee accepts may still not be playable as meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Caution {
    /// What is amiss, whether that is certain, and what to do about it.
    pub text: String,
    /// The number of trial games that showed it, or `None` if it is certain.
    pub trial_games: Option<usize>,
    /// The change that the text proposes, if one will do.
    pub fix: Option<Fix>,
}

/// One change to a ruleset file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// The key, such as `["moves", "lead", "when"]`.
    pub path: Vec<String>,
    /// The item of that key's list, if only one changes. One past the last is a new item.
    pub item: Option<usize>,
    /// Its new text, or `None` to remove it.
    pub text: Option<String>,
}

fn fix(path: &[&str], item: Option<usize>, text: Option<&str>) -> Option<Fix> {
    Some(Fix { path: path.iter().map(|&key| key.to_owned()).collect(), item, text: text.map(str::to_owned) })
}

impl Caution {
    /// The cautions that `rules` need, causes first.
    pub fn all(rules: &Rules, language: Language) -> Vec<Self> {
        let used = UsedTerms::default();
        let teller = Teller::new(rules, language, &used);
        let doubts = rules.doubts();
        doubts.iter().take(MOST_CAUTIONS).enumerate().map(|(index, &doubt)| teller.caution(doubt, index == 0)).collect()
    }
}

/// The texts of [`Caution::all`].
pub fn cautions(rules: &Rules, language: Language) -> Vec<String> {
    Caution::all(rules, language).into_iter().map(|caution| caution.text).collect()
}

impl Teller<'_> {
    /// Only the first may be mended by removing a rule, since the others may follow from it.
    fn caution(self, doubt: Doubt, is_first: bool) -> Caution {
        let games = doubt.trial_games.unwrap_or(0);
        let may_remove = is_first && doubt.trial_games.is_none();
        let (what, advice, fix) = match doubt.flaw {
            Flaw::MoveNeverLegal { rule, obstacle } => self.idle_move(rule, obstacle, games),
            Flaw::EffectNeverActs { rule, consequence, obstacle } => {
                self.idle_effect(rule, consequence, obstacle, games)
            }
            Flaw::EndingNeverMet { ending, obstacle } => {
                let ending = &self.rules.endings()[ending];
                let what = say!(self, "caution-ending", name = shown(&ending.name), games);
                (
                    what + &self.obstacle(obstacle, &ending.when),
                    "change-or-remove",
                    fix(&["ends", &ending.name], None, None),
                )
            }
            Flaw::EndingMetByAll { ending } => {
                let ending = &self.rules.endings()[ending];
                let fix = fix(&["ends", &ending.name, "when"], Some(ending.when.len()), Some("just moved"));
                (say!(self, "caution-met-by-all", name = shown(&ending.name), games), "just-moved", fix)
            }
            Flaw::NoTiles(seat) => {
                (say!(self, "caution-no-tiles", seat), "plays-on", fix(&["without-tiles"], None, Some("plays-on")))
            }
            Flaw::GoalOutOfReach(seat) => (say!(self, "caution-no-goal", seat), "goal", None),
            Flaw::CannotPutDown => {
                (self.word("caution-cannot-put-down"), "drop", fix(&["moves", "drop", "do"], None, Some("drop")))
            }
            Flaw::NoWinner => (self.word(&format!("caution-no-winner-{}", self.kind())), "winner", None),
            Flaw::NoScore => (self.word("caution-no-score"), "score", None),
            other => (say!(self, format!("caution-{}", kebab(other)), games), "deal", None),
        };
        let fix = fix.filter(|fix| fix.text.is_some() || may_remove);
        Caution {
            text: format!("{what} {}", self.word(&format!("advice-{advice}"))),
            trial_games: doubt.trial_games,
            fix,
        }
    }

    fn idle_move(self, index: usize, obstacle: Obstacle, games: usize) -> (String, &'static str, Option<Fix>) {
        let rule = &self.rules.moves()[index];
        let conditions = if matches!(obstacle, Obstacle::Provided(_)) { &rule.provided } else { &rule.when };
        let what = say!(self, "caution-move", name = shown(&rule.name), games) + &self.obstacle(obstacle, conditions);
        match obstacle {
            Obstacle::FirstMoveIsPast(item) => {
                (what, "first-turn", fix(&["moves", &rule.name, "when"], Some(item), Some("first turn")))
            }
            Obstacle::NothingToJoin => (what, "clean", fix(&["moves", &rule.name, "landing"], None, Some("clean"))),
            Obstacle::NothingHeld => (what, "draw", None),
            Obstacle::NoHand => (what, "hand", None),
            _ => (
                what,
                "change-or-remove",
                fix(&["moves", &rule.name], None, None).filter(|_| self.rules.moves().len() > 1),
            ),
        }
    }

    fn idle_effect(
        self,
        index: usize,
        at: usize,
        obstacle: Obstacle,
        games: usize,
    ) -> (String, &'static str, Option<Fix>) {
        let rule = &self.rules.moves()[index];
        let consequence = &rule.consequences[at];
        let what = say!(
            self,
            "caution-effect",
            name = shown(&rule.name),
            effect = self.consequences(rule, std::slice::from_ref(consequence)).0,
            games
        );
        let what = what + &self.obstacle(obstacle, &consequence.when);
        let item = rule.consequences[..at].iter().filter(|other| other.on_goal == consequence.on_goal).count();
        let list = if consequence.on_goal { "on-goal" } else { "then" };
        match obstacle {
            Obstacle::NoMatch => (what, "clean", fix(&["moves", &rule.name, "landing"], None, Some("clean"))),
            Obstacle::NoClash => (what, "any", fix(&["moves", &rule.name, "landing"], None, Some("any"))),
            Obstacle::AlreadyDone => (what, "reorder", None),
            _ => (what, "change-or-remove", fix(&["moves", &rule.name, list], Some(item), None)),
        }
    }

    /// The end of a sentence that says what never happens.
    fn obstacle(self, obstacle: Obstacle, conditions: &[Condition]) -> String {
        match obstacle {
            Obstacle::Condition(index) | Obstacle::Provided(index) => {
                say!(self, "because-condition", condition = self.condition(&conditions[index]))
            }
            Obstacle::FirstMoveIsPast(_) => self.word("because-first-move-is-past"),
            Obstacle::Move(index) => say!(self, "because-move", name = shown(&self.rules.moves()[index].name)),
            Obstacle::Ending(index) => say!(self, "because-ending", name = shown(&self.rules.endings()[index].name)),
            plain => self.word(&format!("because-{}", kebab(plain))),
        }
    }
}
