//! The built-in games, for choosing among them.

use std::{collections::BTreeMap, sync::LazyLock};

use quadradomino_lab::Profile;
use quadradomino_rules::{BuiltinGame, Cell, Cells, Rules, Seat, Spot, Tiles, Variant, builtin_games, builtin_names};
use serde::{Deserialize, Serialize};

use crate::{Context, JobError, job::Job};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CatalogueJob {}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Catalogue {
    games: Vec<GameEntry>,
    /// Each game alone and with each of its variants.
    rulesets: Vec<RulesetEntry>,
    /// The whole kit, for arranging a deal.
    tiles: Tiles,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameEntry {
    game: String,
    variants: Vec<VariantEntry>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct VariantEntry {
    name: String,
    excludes: Vec<String>,
    requires: Vec<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RulesetEntry {
    name: String,
    fewest_seats: usize,
    most_seats: usize,
    secrets: bool,
    /// Its tiles slide, step or jump, as opposed to being laid.
    moving: bool,
    captures: bool,
    /// A sample deal, and how many stocks go with it.
    board: BTreeMap<Cell, Spot>,
    stocks: usize,
    /// The area and the goal of seat 1.
    area: Cells,
    goal: Cells,
    /// Even deals make it fairer.
    even_deals: bool,
    /// What the lab found.
    profile: Option<Profile>,
}

impl Job for CatalogueJob {
    type Output = Catalogue;
    const HEAVY: bool = false;

    fn run(self, _: &Context) -> Result<Catalogue, JobError> {
        static CATALOGUE: LazyLock<Result<Catalogue, JobError>> = LazyLock::new(|| {
            let rulesets = builtin_names().map(ruleset).collect::<Result<_, _>>()?;
            Ok(Catalogue { games: builtin_games().iter().map(game).collect(), rulesets, tiles: Tiles::ALL })
        });
        CATALOGUE.clone()
    }
}

fn game(game: &BuiltinGame) -> GameEntry {
    let variant = |variant: &Variant| VariantEntry {
        name: variant.name.clone(),
        excludes: variant.excludes.clone(),
        requires: variant.requires.clone(),
    };
    GameEntry { game: game.name.to_owned(), variants: game.variants.iter().map(variant).collect() }
}

fn ruleset(name: String) -> Result<RulesetEntry, JobError> {
    let rules = Rules::named(&name)?;
    Ok(RulesetEntry {
        profile: Profile::of_builtin(&name).cloned(),
        name,
        fewest_seats: rules.fewest_seats(),
        most_seats: rules.most_seats(),
        even_deals: rules.has_even_deals(rules.fewest_seats()),
        secrets: rules.has_secrets(),
        moving: rules.moves().iter().any(|rule| rule.action.travels()),
        captures: rules.has_captures(),
        board: rules.start(1).board().by_cell(),
        stocks: rules.stocks(),
        area: rules.area(Seat::FIRST),
        goal: rules.goal(Seat::FIRST),
    })
}
