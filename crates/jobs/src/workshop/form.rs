//! What the workshop shows of a sound file.

use std::collections::BTreeMap;

use quadradomino_rules::{
    Cell, Cells, Rules, Seat, Seats, Spot,
    vocabulary::{Action, MoveRule, Spread, Whose},
};
use quadradomino_statement::{Statement, cautions};
use quadradomino_words::Language;
use serde::Serialize;
use serde_json::Value;

use super::document::contents;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "DraftForm"))]
pub struct Form {
    /// The keys and values as they are written.
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    file: Value,
    statement: Statement,
    cautions: Vec<String>,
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
    room: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct MoveForm {
    name: String,
    action: Action,
    /// The keys that this kind of move can have.
    keys: Vec<&'static str>,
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
            let room = spread.tiles.len() - others.map(|other| other.cells.len()).sum::<usize>();
            SpreadForm { name: spread.name.clone(), cells: spread.cells.clone(), room }
        };
        let kind =
            |rule: &MoveRule| MoveForm { name: rule.name.clone(), action: rule.action, keys: rule.action.keys() };
        Self {
            file: contents(rules.text()),
            statement: Statement::of(rules, language),
            cautions: cautions(rules, language),
            board: start.board().spots().collect(),
            seats: Seats::up_to(rules.most_seats()).into_iter().map(seat).collect(),
            spreads: rules.spreads().iter().map(spread).collect(),
            moves: rules.moves().iter().map(kind).collect(),
            endings: rules.endings().iter().map(|ending| ending.name.clone()).collect(),
        }
    }
}
