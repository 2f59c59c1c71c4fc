//! What never changes during a game, for drawing its board and saying what it is about.

use std::collections::BTreeMap;

use quadradomino_rules::{
    Cells, Facing, Group, Line, Rules, Seat, Seats, Tiles,
    vocabulary::{Action, Aspects, Best, Condition, Count, MatchPlan, MoveRule, Place, Whose},
};
use quadradomino_statement::MoveWords;
use quadradomino_words::Language;
use serde::Serialize;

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
    /// Several seats win or lose together.
    together: bool,
    /// The file wants only deals that can be won.
    winnable: bool,
    /// Even deals make the game fairer.
    even_deals: bool,
    /// Tiles fall toward the south, which is therefore shown at the bottom to everyone.
    upright: bool,
    /// Whether a deal hides anything that can matter.
    secrets: bool,
    /// A hand is seen only by its owner.
    secret_hands: bool,
    /// A forced draw or pass must be left to the player, since one made at once would give the hand away.
    hides_forced_moves: bool,
    /// The match that the rules ask for, if any.
    match_plan: Option<MatchPlan>,
    /// Whether arrows, and not colours, show who owns a tile.
    owned_by_arrows: bool,
    /// Whether any rule reads the digits on a tile.
    digits_matter: bool,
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
    /// By the code of each language, the prompts and refusals of each of the rules' moves.
    move_words: BTreeMap<&'static str, Vec<MoveWords>>,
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
    /// The number on its coins, if coins can make tiles its own.
    coin: Option<Seat>,
    /// The one line along which it takes runs, if it has a lane.
    lane: Option<Line>,
    /// The way that the tiles which it lays must point, if it has no choice.
    lays_facing: Option<Facing>,
}

impl Outline {
    pub(crate) fn of(rules: &Rules, players: usize, dealt: Cells) -> Self {
        let owns = |seat: Seat, group: Group| !(rules.tiles(seat, Whose::Own) & Tiles::from(group)).is_empty();
        let side = |seat| Side {
            forward: rules.forward(seat),
            area: rules.area(seat),
            goal: rules.goal(seat),
            team: rules.team(seat) & Seats::up_to(players),
            colours: Group::ALL.into_iter().filter(|&group| owns(seat, group)).collect(),
            coin: rules.has_coins().then_some(seat),
            lane: rules.moves().iter().find_map(|rule| rule.lanes.get(seat.index()).copied()),
            lays_facing: rules.lays_facing(seat),
        };
        let digits_matter = rules.reads().contains(Aspects::DIGITS);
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
            together: !rules.has_rivals() && !rules.is_patience(),
            winnable: rules.wants_winnable_deals(),
            even_deals: rules.has_even_deals(players),
            upright: rules.moves().iter().any(|rule| rule.place == Some(Place::LowestFree)),
            secrets: rules.secrets_matter(),
            secret_hands: rules.has_secret_hands(),
            hides_forced_moves: rules.hides_forced_moves(),
            match_plan: Some(rules.match_plan()).filter(|&plan| plan != MatchPlan::SINGLE),
            owned_by_arrows: rules.owned_by_arrows(),
            digits_matter,
            arrows_matter: if digits_matter {
                rules.reads().contains(Aspects::ARROWS)
            } else {
                rules.reads_arrows_on_board()
            },
            colours_matter: rules.reads().contains(Aspects::COLOURS),
            mends_clashes: rules.endings().iter().any(|ending| ending.when.contains(&Condition::NO_CLASH)),
            used: Seats::up_to(players).into_iter().fold(dealt, |used, seat| used | within_reach(rules, seat)),
            actions,
            move_words: Language::ALL.iter().map(|&it| (it.code(), MoveWords::all(rules, it))).collect(),
            score: rules.scoring().map(|scoring| ScoreOutline {
                count: scoring.count,
                best: scoring.best,
                in_area: scoring.on.of(Seat::FIRST) != Cells::ALL,
            }),
            sides: Seats::up_to(players).into_iter().map(side).collect(),
        }
    }
}

fn within_reach(rules: &Rules, seat: Seat) -> Cells {
    let arriving = rules.moves().iter().filter(|rule| rule.action.lands() && rule.action != Action::Turn);
    // A jump touches down on its way.
    let reach = |rule: &MoveRule| if rule.action == Action::Jump { rule.area.of(seat) } else { rule.to.of(seat) };
    arriving.fold(rules.goal(seat), |cells, rule| cells | reach(rule))
}
