//! The small changes that are worth trying. Each edits the file's text, so its comments and layout stay.
//! Some make no sense for a given game, and the compiler refuses those.

use quadradomino_rules::{Rules, vocabulary::Best};
use toml_edit::{Array, DocumentMut, Item, Table, Value, value};

use crate::{Flaw, Report};

/// For each key of a move, words that are a small step apart. A move that names no directions has `all`.
const NEIGHBOURS: [(&str, &[&str]); 5] = [
    ("landing", &["clean", "joined"]),
    ("directions", &["all", "forward", "straight", "diagonal"]),
    ("do", &["slide", "step"]),
    ("do", &["transfer", "carry"]),
    ("area", &["centre", "board"]),
];
/// The limits that a first move can be given.
const OPENINGS: [(&str, &str); 4] =
    [("to", "own-half"), ("directions", "straight"), ("directions", "diagonal"), ("do", "step")];
/// How long such a limit lasts: the condition while it does, and the one afterwards.
const FIRST_TURN: [&str; 2] = ["first turn", "not first turn"];
const TWO_ROUNDS: [&str; 2] = ["1 or fewer rounds", "2 or more rounds"];
/// A file can have hundreds of moves.
const MOST_MOVES: usize = 6;

pub(super) struct Edit {
    pub idea: &'static str,
    pub text: String,
}

struct Editor<'a> {
    file: DocumentMut,
    rules: &'a Rules,
    report: &'a Report,
    edits: Vec<Edit>,
}

/// The edits that could help with what `report` shows.
pub(super) fn edits(rules: &Rules, report: &Report) -> Vec<Edit> {
    let Ok(mut file) = rules.text().parse::<DocumentMut>() else { return Vec::new() };
    if let Some(name) = rules.name() {
        file.remove("variants");
        file["based-on"] = value(name);
    }
    let mut editor = Editor { file, rules, report, edits: Vec::new() };
    let looms = |flaw: Flaw| flaw.gravity(report.worst_for(flaw)) > 0.7;
    if looms(Flaw::Lopsided) {
        editor.head_starts();
        editor.swap();
        editor.first_moves();
    }
    editor.endings();
    editor.words();
    editor.edits
}

fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Item {
    value(items.into_iter().collect::<Array>())
}

/// The table under `key`, made if there is none.
fn section<'a>(file: &'a mut DocumentMut, key: &str) -> &'a mut Item {
    let mut table = Table::new();
    table.set_implicit(true);
    file.entry(key).or_insert(Item::Table(table))
}

/// Adds an entry to `moves` or `ends`, under a name that is free, and gives the name.
fn add(file: &mut DocumentMut, to: &str, name: &str, entry: Item) -> String {
    let entries = section(file, to);
    let mut name = name.to_owned();
    while entries.get(&name).is_some() {
        name.push_str("-too");
    }
    // Between braces there can be no heading.
    let entry = if entries.is_table() { entry } else { entry.into_value().map_or_else(|entry| entry, value) };
    if let Some(entries) = entries.as_table_like_mut() {
        entries.insert(&name, entry);
    }
    name
}

fn entry<const N: usize>(keys: [(&str, Item); N]) -> Item {
    Item::Table(keys.into_iter().collect())
}

fn push(entry: &mut Item, key: &str, word: &str) {
    let mut words = entry.get(key).and_then(Item::as_array).cloned().unwrap_or_default();
    if let Some(only) = entry.get(key).and_then(Item::as_str) {
        words.push(only);
    }
    words.push(word);
    entry[key] = value(words);
}

impl Editor<'_> {
    /// Keeps the edit unless `change` gives up or changes nothing.
    fn offer(&mut self, idea: &'static str, change: impl FnOnce(&mut DocumentMut) -> Option<()>) {
        let mut file = self.file.clone();
        let text = change(&mut file).map(|()| file.to_string()).filter(|text| *text != self.file.to_string());
        self.edits.extend(text.map(|text| Edit { idea, text }));
    }

    fn move_names(&self) -> Vec<String> {
        let moves = self.file.get("moves").and_then(Item::as_table_like).into_iter().flat_map(|moves| moves.iter());
        let places_a_tile = |(_, entry): &(&str, &Item)| entry.get("landing").is_some();
        moves.filter(places_a_tile).take(MOST_MOVES).map(|(name, _)| name.to_owned()).collect()
    }

    /// Each seat is made up to in proportion to how far it trails.
    fn head_starts(&mut self) {
        let report = self.report.worst_for(Flaw::Lopsided);
        let Some(scoring) = self.rules.scoring() else { return };
        let (best, worst) = report.best_and_worst();
        let best = best.points.mean;
        let worst = worst.points.mean;
        for most in [1.0, 2.0, 3.0, 5.0, 8.0] {
            let mut starts = vec![0; report.players];
            for side in &report.sides {
                let trails = (best - side.points.mean) / (best - worst);
                // Where the fewest wins, it is the leaders who start with something.
                let share = if scoring.best == Best::Most { trails } else { 1.0 - trails };
                starts[side.seats[0].index()] = (most * share).round() as i64;
            }
            self.offer("head-start", |file| {
                section(file, "score")["start"] = list(starts);
                Some(())
            });
        }
    }

    fn swap(&mut self) {
        self.offer("swap", |file| {
            add(file, "moves", "swap", entry([("do", value("swap"))]));
            Some(())
        });
    }

    /// Every move that places a tile gets a stricter twin, or one without its effects, for the opening.
    fn first_moves(&mut self) {
        let names = self.move_names();
        let brief = OPENINGS.map(Some).into_iter().chain([None]).map(|limit| (limit, FIRST_TURN));
        for (limit, [during, after]) in brief.chain([(Some(OPENINGS[0]), TWO_ROUNDS)]) {
            self.offer("first-move", |file| {
                for name in &names {
                    let mut twin = file["moves"][name].clone();
                    match limit {
                        Some(("do", _)) if twin.get("do")?.as_str() != Some("slide") => return None,
                        Some((key, word)) => twin[key] = value(word),
                        None => drop(twin.as_table_like_mut()?.remove("then")?),
                    }
                    push(&mut twin, "when", during);
                    push(&mut file["moves"][name], "when", after);
                    add(file, "moves", &format!("first-{name}"), twin);
                }
                Some(())
            });
        }
    }

    /// A limit on the turns, or a score to race to. A game without a score is given one.
    fn endings(&mut self) {
        let typical = self.report.median_turns;
        let players = self.report.players;
        let is_scored = self.rules.scoring().is_some();
        // Where the fewest points win, a target would turn the aim of the game round.
        let is_score_a_burden = self.rules.scoring().is_some_and(|scoring| scoring.best == Best::Fewest);
        let mut ending = |idea, when: String, result: &str| {
            self.offer(idea, |file| {
                if !is_scored {
                    section(file, "score")["count"] = value("taken");
                }
                add(file, "ends", idea, entry([("when", list([when])), ("result", value(result))]));
                Some(())
            });
        };
        // Whole tens of turns are easy to count, and whole rounds are fair.
        let mut limits = [5, 3, 2].map(|part| (typical / part).div_ceil(5 * players) * 5 * players).to_vec();
        limits.dedup();
        limits.into_iter().for_each(|turns| ending("turn-limit", format!("{turns} or more turns"), "ends"));
        for points in [2, 3, 4, 6].into_iter().filter(|_| !is_score_a_burden) {
            ending("target", format!("score {points} or more"), "wins");
        }
    }

    fn words(&mut self) {
        for name in self.move_names() {
            for (key, words) in NEIGHBOURS {
                let written = self.file["moves"][&name].get(key).or(self.file.get(key)).and_then(Item::as_str);
                let now = written.unwrap_or(if key == "area" { "board" } else { words[0] }).to_lowercase();
                for &word in words.iter().filter(|&&word| word != now && words.contains(&now.as_str())) {
                    self.offer("word", |file| {
                        file["moves"][&name][key] = value(word);
                        Some(())
                    });
                }
            }
            self.shorter_runs(&name);
        }
    }

    fn shorter_runs(&mut self, name: &str) {
        for less in [1, 2] {
            self.offer("word", |file| {
                for effect in file["moves"][name].get_mut("then")?.as_array_mut()?.iter_mut() {
                    if let Some(length) = effect.as_str().and_then(|text| text.strip_prefix("take runs of ")) {
                        *effect = format!("take runs of {}", length.parse::<i32>().ok()? - less).into();
                    }
                }
                Some(())
            });
        }
    }
}
