//! What never changes during a game, for drawing its board and saying what it is about.

use quadradomino_rules::{
    Cells, Facing, Group, Line, Rules, Seat, Seats, Tiles,
    vocabulary::{Action, Best, Condition, Count, Effect, MoveRule, Whose},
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
    /// Whether two directions that show the same digits can differ in what comes of them.
    arrows_matter: bool,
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
    /// Whether only tiles on a part of the board count.
    in_area: bool,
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
    /// The one line along which it takes runs, if it has a lane.
    lane: Option<Line>,
}

impl Outline {
    fn of(rules: &Rules, players: usize) -> Self {
        let owns = |seat: Seat, group: Group| !(rules.tiles(seat, Whose::Own) & Tiles::from(group)).is_empty();
        let side = |seat| Side {
            forward: rules.forward(seat),
            area: rules.area(seat),
            goal: rules.goal(seat),
            team: rules.team(seat),
            colours: Group::ALL.into_iter().filter(|&group| owns(seat, group)).collect(),
            lane: rules.moves().iter().find_map(|rule| rule.lanes.get(seat.index()).copied()),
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
            fewest_seats: rules.fewest_seats(),
            most_seats: rules.most_seats(),
            patience: rules.is_patience(),
            secrets: rules.has_secrets(),
            owned_by_arrows: rules.owned_by_arrows(),
            arrows_matter: arrows_matter(rules),
            actions,
            score: rules.scoring().map(|scoring| ScoreOutline {
                count: scoring.count,
                best: scoring.best,
                in_area: scoring.on.of(Seat::FIRST) != Cells::ALL,
            }),
            sides: Seats::up_to(players).into_iter().map(side).collect(),
        }
    }
}

fn arrows_matter(rules: &Rules) -> bool {
    let clears_lines = |rule: &MoveRule| rule.effects().any(|effect| effect == Effect::ClearLines);
    let of_moves = rules.moves().iter().flat_map(|rule| &rule.when);
    let mut conditions = of_moves.chain(rules.endings().iter().flat_map(|ending| &ending.when));
    rules.owned_by_arrows()
        || rules.moves().iter().any(clears_lines)
        || conditions.any(|condition| matches!(condition, Condition::ArrowsInRow(_)))
}

impl Table {
    /// The outline of this table's game.
    pub fn outline(&self) -> Outline {
        Outline::of(self.game.rules(), self.chairs.len())
    }
}
