//! What the workshop's controls can ask for.

use quadradomino_rules::{
    Cell, Cells, Mistake, Rules, Seat, Tiles,
    vocabulary::{Action, AreaPhrase, Directions, Phrase, PhraseKind, Way, Whose},
};
use quadradomino_words::Language;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    document::{Change, contents},
    move_form,
    phrases::{PhraseKey, is_same_name, refilled},
};
use crate::JobError;

const MOST_CHANGES: usize = 8;
const LONGEST_PATH: usize = 3;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FileEdit"))]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Edit {
    Set {
        changes: Vec<Change>,
    },
    /// Adds cells to a layer, or with `on` false takes them out of it.
    Paint {
        layer: Layer,
        cells: Vec<Cell>,
        on: bool,
    },
    /// A new entry of the deal, with no cells yet.
    AddSpread,
    AddMove {
        action: Action,
    },
    AddEnding,
    AddCounter,
    /// Renames it in every phrase too.
    RenameCounter {
        from: String,
        to: String,
    },
    /// Gives a move just these directions, in as few words as will do.
    Direct {
        name: String,
        #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
        ways: Vec<Way>,
    },
}

/// What is painted. Without a seat, it is every seat's.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PaintLayer"))]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Layer {
    Deal { name: String },
    Area { seat: Option<Seat> },
    Goal { seat: Option<Seat> },
}

impl Edit {
    pub fn changes(self, rules: &Rules, language: Language) -> Result<Vec<Change>, JobError> {
        Ok(match self {
            Self::Set { changes } => {
                if changes.len() > MOST_CHANGES || changes.iter().any(|change| change.path.len() > LONGEST_PATH) {
                    let limits = format!("an edit has at most {MOST_CHANGES} changes, each {LONGEST_PATH} keys deep");
                    return Err(JobError::bad_input(limits));
                }
                changes.into_iter().flat_map(with_its_shorthand).collect()
            }
            Self::AddCounter => {
                let name = fresh(&language.text("new-counter"), rules.counters().iter().map(|counter| &counter.name));
                vec![Change::new(&["counters", &name], 0)]
            }
            Self::RenameCounter { from, to } => rename_counter(rules, &from, &to)?,
            Self::Direct { name, ways } => {
                vec![Change::new(&["moves", &name, "directions"], move_form::written(Directions::from_iter(ways)))]
            }
            Self::Paint { layer, cells, on } => layer.paint(rules, cells.into_iter().collect(), on),
            Self::AddSpread => {
                let tiles = spare_tiles(rules);
                let name = fresh(tiles, rules.spreads().iter().map(|spread| &spread.name));
                let keys = [("tiles", tiles), ("cells", "nowhere"), ("facing", "north")];
                keys.map(|(key, value)| Change::new(&["deal", &name, key], value)).into()
            }
            Self::AddMove { action } => {
                let kind = json!(action);
                let name = fresh(kind.as_str().unwrap_or_default(), rules.moves().iter().map(|rule| &rule.name));
                let mut changes = vec![Change::new(&["moves", &name, "do"], kind)];
                if rules.has_owners() && (action == Action::Exit || (action.lands() && action.has_source())) {
                    changes.push(Change::new(&["moves", &name, "tiles"], "own"));
                }
                changes
            }
            Self::AddEnding => {
                let name = fresh("ending", rules.endings().iter().map(|ending| &ending.name));
                let when = if rules.stocks() > 0 { "stock empty" } else { "no tile" };
                let result = if rules.is_patience() {
                    "solved"
                } else if rules.has_rivals() {
                    "ends"
                } else {
                    "wins"
                };
                vec![
                    Change::new(&["ends", &name, "when"], json!([when])),
                    Change::new(&["ends", &name, "result"], result),
                ]
            }
        })
    }
}

/// The controls show `followed-by` as the `next` that it is short for, so a new `next` replaces it.
fn with_its_shorthand(change: Change) -> Vec<Change> {
    match &change.path[..] {
        [table, name, key] if key == "next" => vec![Change::new(&[table, name, "followed-by"], ()), change],
        _ => vec![change],
    }
}

/// A name that has a word of the grammar in it, such as `if`, would be read as something else.
fn can_name_a_counter(name: &str) -> bool {
    let samples = [PhraseKind::Effect, PhraseKind::Count].map(|kind| (kind, kind.samples()));
    let named =
        |sample| refilled(sample, &|slot, _| (slot == "{counter}").then(|| name.to_lowercase().replace('_', "-")));
    let reads_back = |kind, phrase: Phrase| Phrase::read(kind, &phrase.to_string()) == Some(phrase);
    let has_link = name.to_lowercase().split(' ').any(|word| ["and", "is", "are", "than", "no", "not"].contains(&word));
    !has_link && samples.into_iter().all(|(kind, all)| all.into_iter().all(|sample| reads_back(kind, named(sample))))
}

fn rename_counter(rules: &Rules, from: &str, to: &str) -> Result<Vec<Change>, JobError> {
    let to = to.split_whitespace().collect::<Vec<_>>().join(" ");
    let counter = rules.counters().iter().find(|counter| counter.name == from);
    let counter = counter.ok_or_else(|| JobError::bad_input("there is no such counter"))?;
    if rules.counters().iter().any(|other| other != counter && is_same_name(&to, &other.name)) {
        return Err(Mistake::DuplicateKey { word: to }.into());
    }
    if !can_name_a_counter(&to) {
        return Err(Mistake::NotHere { word: to }.into());
    }
    let file = contents(rules.text());
    let rename = |slot: &str, name: &str| (slot == "{counter}" && is_same_name(name, from)).then(|| to.clone());
    let phrases = PhraseKey::all(&file).filter_map(|key| Some(Change::new(&key.path, key.refilled(&rename)?)));
    let key = Change { former_key: Some(from.to_owned()), ..Change::new(&["counters", &to], counter.start) };
    Ok(phrases.chain([key]).collect())
}

impl Layer {
    fn paint(self, rules: &Rules, stroke: Cells, on: bool) -> Vec<Change> {
        let painted = |cells: Cells| if on { cells | stroke } else { cells - stroke };
        let by_seat = |key: &str, only: Option<Seat>, cells: fn(&Rules, Seat) -> Cells| {
            let after = |seat| {
                if only.is_none_or(|only| only == seat) { painted(cells(rules, seat)) } else { cells(rules, seat) }
            };
            let written: Vec<String> =
                rules.area_phrases(after, key != "goal").iter().map(ToString::to_string).collect();
            vec![Change::new(&[key], if let [shared] = &written[..] { json!(shared) } else { Value::from(written) })]
        };
        match self {
            Self::Area { seat } => by_seat("area", seat, Rules::area),
            Self::Goal { seat } => by_seat("goal", seat, Rules::goal),
            Self::Deal { name } => {
                let changed = rules.spreads().iter().filter_map(|spread| {
                    let before: Cells = spread.cells.iter().copied().collect();
                    // A cell holds one tile, so painting it takes it from any other entry.
                    let after = if spread.name == name { painted(before) } else { before - stroke };
                    let written = || Change::new(&["deal", &spread.name, "cells"], AreaPhrase::of(after).to_string());
                    (after != before).then(written)
                });
                changed.collect()
            }
        }
    }
}

/// `stem`, or `stem-2` and so on if that is taken.
fn fresh<'a>(stem: &str, taken: impl Iterator<Item = &'a String> + Clone) -> String {
    let mut names = std::iter::once(stem.to_owned()).chain((2..).map(|number| format!("{stem}-{number}")));
    names.find(|name| taken.clone().all(|other| other != name)).unwrap_or_default()
}

/// The name of tiles that a new entry can take: unused ones if possible, else those of the stock or of another entry.
pub fn spare_tiles(rules: &Rules) -> &'static str {
    let named = Tiles::NAMED;
    let stocked = rules.stock_layers().iter().flatten().copied();
    let used: Vec<Tiles> = stocked.chain(rules.spreads().iter().map(|spread| spread.tiles)).collect();
    let is_unused = |tiles: Tiles| used.iter().all(|&other| (other & tiles).is_empty());
    let is_a_seats =
        |tiles: Tiles| (1..=Seat::MAX).filter_map(Seat::new).any(|seat| rules.tiles(seat, Whose::Own) == tiles);
    let choices: [&dyn Fn(Tiles) -> bool; 3] =
        [&|tiles| is_unused(tiles) && is_a_seats(tiles), &is_unused, &|tiles| used.contains(&tiles)];
    choices.iter().find_map(|suits| named.iter().find(|&&(_, tiles)| suits(tiles))).map_or("all", |&(name, _)| name)
}
