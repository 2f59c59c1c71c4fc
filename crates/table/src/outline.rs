//! What never changes during a game, for drawing its board and saying what it is about.

use quadradomino_rules::{
    Cells, Facing, Group, Rules, Seat, Seats, Tiles,
    vocabulary::{Action, Best, Count, Whose},
};
use serde::Serialize;

use crate::Table;

/// A ruleset as a page needs to know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outline {
    /// The built-in name, or none for house rules.
    game: Option<String>,
    title: Option<String>,
    based_on: Option<String>,
    /// The text of a file that plays exactly this ruleset.
    rules: String,
    fewest_seats: usize,
    most_seats: usize,
    patience: bool,
    /// Whether a deal hides anything.
    secrets: bool,
    /// Whether arrows, and not colours, show who owns a tile.
    owned_by_arrows: bool,
    /// The kinds of move that the game has.
    actions: Vec<Action>,
    score: Option<ScoreOutline>,
    sides: Vec<Side>,
}

/// What a score is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ScoreOutline {
    count: Count,
    best: Best,
}

/// The board as one seat has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Side {
    forward: Facing,
    area: Cells,
    goal: Cells,
    /// The seat and its partners.
    team: Seats,
    /// The colours that it owns.
    colours: Vec<Group>,
}

impl Outline {
    /// The outline of `rules` for so many players.
    pub fn of(rules: &Rules, players: usize) -> Self {
        let owns = |seat: Seat, group: Group| !(rules.tiles(seat, Whose::Own) & Tiles::from(group)).is_empty();
        let side = |seat| Side {
            forward: rules.forward(seat),
            area: rules.area(seat),
            goal: rules.goal(seat),
            team: rules.team(seat),
            colours: Group::ALL.into_iter().filter(|&group| owns(seat, group)).collect(),
        };
        let mut actions = Vec::new();
        for rule in rules.moves() {
            if !actions.contains(&rule.action) {
                actions.push(rule.action);
            }
        }
        Self {
            game: rules.name().map(str::to_owned),
            title: rules.title().map(str::to_owned),
            based_on: rules.based_on().map(str::to_owned),
            rules: rules.text().to_owned(),
            fewest_seats: *rules.seats().start(),
            most_seats: *rules.seats().end(),
            patience: rules.is_patience(),
            secrets: rules.has_secrets(),
            owned_by_arrows: rules.owned_by_arrows(),
            actions,
            score: rules.scoring().map(|scoring| ScoreOutline { count: scoring.count, best: scoring.best }),
            sides: Seats::up_to(players).into_iter().map(side).collect(),
        }
    }
}

impl Table {
    /// The outline of this table's game.
    pub fn outline(&self) -> Outline {
        Outline::of(self.game.rules(), self.chairs.len())
    }
}
