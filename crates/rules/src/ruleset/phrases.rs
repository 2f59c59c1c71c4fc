//! Conditions and effects as a file writes them: short fixed phrases, some with a number, tiles or an area.

use serde::{Deserialize, de::value::StrDeserializer};

use super::mistake::{Mistake, misspelt};
use crate::{
    Cells,
    vocabulary::{Area, Condition, Effect, Whose},
};

/// One of each form, to offer in place of a phrase that is not understood.
pub(super) const CONDITIONS: [&str; 22] = [
    "first move",
    "after first move",
    "stock left",
    "stock empty",
    "tiles to open",
    "nothing to open",
    "hand empty",
    "holding any tile",
    "ahead",
    "no score",
    "score 2 or more",
    "no clash",
    "goals taken",
    "one side left",
    "after reply",
    "no tile",
    "no enemy tile",
    "no own tile on goal",
    "some own tile on goal",
    "every own tile on goal",
    "3 own tiles in a row",
    "3 forward arrows in a row",
];

pub(super) const EFFECTS: [&str; 12] = [
    "capture",
    "capture own",
    "capture lower",
    "turn matches face-down",
    "turn face-down",
    "take runs of 5",
    "clear lines",
    "keep",
    "score 1",
    "score digits",
    "win",
    "put out",
];

const LONGEST_ROW: usize = 10;
const MOST_POINTS: usize = 1000;

fn whose(word: &str) -> Option<Whose> {
    Whose::deserialize(StrDeserializer::<serde::de::value::Error>::new(word)).ok()
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn number<T: TryFrom<usize>>(word: &str, key: &'static str, least: usize, most: usize) -> Result<T, Mistake> {
    let within = word.parse().ok().filter(|number| (least..=most).contains(number));
    within.and_then(|number| T::try_from(number).ok()).ok_or(Mistake::OutOfRange { key, least, most })
}

pub(super) fn parse_condition(
    phrase: &str,
    area: impl Fn(&str) -> Result<Area, Mistake>,
) -> Result<Condition, Mistake> {
    let unknown = || {
        let (word, meant) = misspelt(phrase, CONDITIONS);
        Mistake::UnknownCondition { word, meant }
    };
    let lower = phrase.to_lowercase();
    let words: Vec<&str> = lower.split_whitespace().collect();
    Ok(match words[..] {
        ["first", "move"] => Condition::FirstMove,
        ["after", "first", "move"] => Condition::AfterFirstMove,
        ["stock", "left"] => Condition::StockLeft,
        ["stock", "empty"] => Condition::StockEmpty,
        ["tiles", "to", "open"] => Condition::TilesToOpen,
        ["nothing", "to", "open"] => Condition::NothingToOpen,
        ["hand", "empty"] => Condition::HandEmpty,
        ["holding", tiles, "tile"] => Condition::Holding(whose(tiles).ok_or_else(unknown)?),
        ["ahead"] => Condition::Ahead,
        ["no", "score"] => Condition::NoScore,
        ["score", n, "or", "more"] if is_number(n) => Condition::ScoreAtLeast(number(n, "score", 1, MOST_POINTS)?),
        ["no", "clash"] => Condition::NoClash,
        ["goals", "taken"] => Condition::GoalsTaken,
        ["one", "side", "left"] => Condition::OneSideLeft,
        ["after", "reply"] => Condition::AfterReply,
        [n, "forward", "arrows", "in", "a", "row"] if is_number(n) => {
            Condition::ArrowsInRow(number(n, "row", 2, LONGEST_ROW)?)
        }
        [n, tiles, "tiles", "in", "a", "row"] if is_number(n) => {
            Condition::TilesInRow(whose(tiles).ok_or_else(unknown)?, number(n, "row", 2, LONGEST_ROW)?)
        }
        [how_many @ ("no" | "some" | "every"), ref rest @ ..] => {
            let (tiles, place) = match rest {
                ["tile", place @ ..] => (Whose::Any, place),
                [tiles, "tile", place @ ..] => (whose(tiles).ok_or_else(unknown)?, place),
                _ => return Err(unknown()),
            };
            let on = match place {
                [] => Cells::ALL.into(),
                ["on", cells @ ..] => area(&cells.join(" "))?,
                _ => return Err(unknown()),
            };
            match how_many {
                "no" => Condition::NoTile(tiles, on),
                "some" => Condition::SomeTile(tiles, on),
                _ => Condition::EveryTile(tiles, on),
            }
        }
        _ => return Err(unknown()),
    })
}

pub(super) fn parse_effect(phrase: &str) -> Result<Effect, Mistake> {
    let unknown = || {
        let (word, meant) = misspelt(phrase, EFFECTS);
        Mistake::UnknownEffect { word, meant }
    };
    let lower = phrase.to_lowercase();
    let words: Vec<&str> = lower.split_whitespace().collect();
    Ok(match words[..] {
        ["capture"] => Effect::Capture(Whose::Enemy),
        ["capture", "lower"] => Effect::CaptureLower,
        ["capture", tiles] => Effect::Capture(whose(tiles).ok_or_else(unknown)?),
        ["turn", "matches", "face-down"] => Effect::TurnMatchesDown,
        ["turn", "face-down"] => Effect::TurnDown,
        ["take", "runs", "of", n] if is_number(n) => Effect::TakeRuns(number(n, "runs", 2, LONGEST_ROW)?),
        ["clear", "lines"] => Effect::ClearLines,
        ["keep"] => Effect::Keep,
        ["score", "digits"] => Effect::ScoreDigits,
        ["score", n] if is_number(n) => Effect::Score(number(n, "score", 1, MOST_POINTS)?),
        ["win"] => Effect::Win,
        ["put", "out"] => Effect::PutOut,
        _ => return Err(unknown()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_suggested_phrase_is_understood() {
        for phrase in CONDITIONS {
            assert!(parse_condition(phrase, |_| Ok(Cells::ALL.into())).is_ok(), "{phrase}");
        }
        for phrase in EFFECTS {
            assert!(parse_effect(phrase).is_ok(), "{phrase}");
        }
    }
}
