//! What the workshop shows of a sound file.

use std::collections::BTreeMap;

use quadradomino_rules::{
    Cell, Cells, Rules, Seat, Seats, Spot,
    vocabulary::{Action, MoveRule, Phrase, PhraseKind, Spread, Whose},
};
use quadradomino_statement::{Caution, Statement};
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::Value;

use super::{
    choices::Choices,
    document::{Change, contents},
};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "DraftForm"))]
pub struct Form {
    /// The keys and values as they are written.
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    file: Value,
    statement: Statement,
    cautions: Vec<String>,
    /// For each caution, the change that would put it right, if one will do.
    fixes: Vec<Option<Change>>,
    choices: Choices,
    /// The file's conditions and effects, taken apart, by their texts.
    conditions: BTreeMap<String, Phrase>,
    effects: BTreeMap<String, Phrase>,
    /// A sample deal.
    board: BTreeMap<Cell, Spot>,
    /// As many as may play.
    seats: Vec<SeatForm>,
    spreads: Vec<SpreadForm>,
    moves: Vec<MoveForm>,
    endings: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SeatForm {
    area: Cells,
    goal: Cells,
    /// Where its tiles stand in the sample deal.
    tiles: Cells,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SpreadForm {
    name: String,
    cells: Vec<Cell>,
    /// The most cells that it could fill.
    capacity: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct MoveForm {
    name: String,
    action: Action,
    /// The keys that this kind of move can have.
    keys: Vec<&'static str>,
    /// The forms of conditions and effects that it cannot have.
    unsuited: Vec<&'static str>,
}

fn phrases(file: &Value, kind: PhraseKind, keys: [&str; 2]) -> BTreeMap<String, Phrase> {
    let entries =
        ["moves", "ends"].into_iter().filter_map(|table| file[table].as_object()).flat_map(|table| table.values());
    let texts =
        entries.flat_map(|entry| keys.map(|key| entry[key].as_array())).flatten().flatten().filter_map(Value::as_str);
    texts.filter_map(|text| Some((text.to_owned(), Phrase::read(kind, text)?))).collect()
}

impl Form {
    pub fn of(rules: &Rules, seed: u64, language: Language) -> Self {
        let start = rules.start(seed);
        let seat = |seat: Seat| SeatForm {
            area: rules.area(seat),
            goal: rules.goal(seat),
            tiles: rules.tiles_on(start.board(), seat, Whose::Own),
        };
        let spread = |spread: &Spread| {
            let others =
                rules.spreads().iter().filter(|other| other.tiles == spread.tiles && other.name != spread.name);
            let capacity = spread.tiles.len() - others.map(|other| other.cells.len()).sum::<usize>();
            SpreadForm { name: spread.name.clone(), cells: spread.cells.clone(), capacity }
        };
        let samples = [PhraseKind::Condition, PhraseKind::Effect].map(|kind| (kind, kind.samples()));
        let kind = |rule: &MoveRule| {
            let all = samples.iter().flat_map(|(kind, samples)| samples.iter().map(|sample| (*kind, sample)));
            let unsuited =
                all.filter(|(kind, sample)| !sample.suits(*kind, rule.action)).map(|(_, sample)| sample.form);
            MoveForm {
                name: rule.name.clone(),
                action: rule.action,
                keys: rule.action.keys(),
                unsuited: unsuited.collect(),
            }
        };
        let file = contents(rules.text());
        let cautions = Caution::all(rules, language);
        Self {
            statement: Statement::of(rules, language),
            fixes: cautions.iter().map(|caution| caution.fix.as_ref().map(|fix| Change::fixing(fix, &file))).collect(),
            cautions: cautions.into_iter().map(|caution| caution.text).collect(),
            choices: Choices::of(rules, language),
            conditions: phrases(&file, PhraseKind::Condition, ["when", "provided"]),
            effects: phrases(&file, PhraseKind::Effect, ["then", "on-goal"]),
            file,
            board: start.board().by_cell(),
            seats: Seats::up_to(rules.most_seats()).into_iter().map(seat).collect(),
            spreads: rules.spreads().iter().map(spread).collect(),
            moves: rules.moves().iter().map(kind).collect(),
            endings: rules.endings().iter().map(|ending| ending.name.clone()).collect(),
        }
    }
}
