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
    /// Whether a tile's colour can matter in any way but by showing its owner.
    colours_matter: bool,
    /// Whether an ending asks for a board with no clash.
    mends_clashes: bool,
    /// The cells that a tile can ever stand on, and the goals.
    used: Cells,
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
    fn of(rules: &Rules, players: usize, dealt: Cells) -> Self {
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
            colours_matter: colours_matter(rules),
            mends_clashes: rules.endings().iter().any(|ending| ending.when.contains(&Condition::NoClash)),
            used: Seats::up_to(players).into_iter().fold(dealt, |used, seat| used | within_reach(rules, seat)),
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

fn conditions(rules: &Rules) -> impl Iterator<Item = &Condition> {
    let of_moves = rules.moves().iter().flat_map(|rule| &rule.when);
    of_moves.chain(rules.endings().iter().flat_map(|ending| &ending.when))
}

fn arrows_matter(rules: &Rules) -> bool {
    let clears_lines = |rule: &MoveRule| rule.effects().any(|effect| effect == Effect::ClearLines);
    rules.owned_by_arrows()
        || rules.moves().iter().any(clears_lines)
        || conditions(rules).any(|condition| matches!(condition, Condition::ArrowsInRow(_)))
}

fn colours_matter(rules: &Rules) -> bool {
    use Condition::{EveryTile, Holding, NoTile, SomeTile, TilesInRow};
    let asked = conditions(rules).filter_map(|condition| match *condition {
        Holding(whose) | NoTile(whose, _) | SomeTile(whose, _) | EveryTile(whose, _) | TilesInRow(whose, _) => {
            Some(whose)
        }
        _ => None,
    });
    let captured = rules.moves().iter().flat_map(MoveRule::effects).filter_map(|effect| match effect {
        Effect::Capture(whose) => Some(whose),
        _ => None,
    });
    let mut named = rules.moves().iter().map(|rule| rule.tiles).chain(asked).chain(captured);
    named.any(|whose| !matches!(whose, Whose::Any | Whose::Own | Whose::Enemy | Whose::EnemyOrNeutral))
}

fn within_reach(rules: &Rules, seat: Seat) -> Cells {
    let arriving = rules.moves().iter().filter(|rule| rule.action.lands() && rule.action != Action::Turn);
    // A jump touches down on its way.
    let reach = |rule: &MoveRule| if rule.action == Action::Jump { rule.area.of(seat) } else { rule.to.of(seat) };
    arriving.fold(rules.goal(seat), |cells, rule| cells | reach(rule))
}

impl Table {
    /// The outline of this table's game.
    pub fn outline(&self) -> Outline {
        Outline::of(self.game.rules(), self.chairs.len(), self.setup.deal.board.keys().copied().collect())
    }
}
