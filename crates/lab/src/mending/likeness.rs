//! Whether a changed ruleset is still the same game.

use std::collections::{BTreeMap, BTreeSet};

use quadradomino_rules::Rules;
use toml_edit::{DocumentMut, Item, Value};

/// A game that is over in fewer turns than this is another game, unless the original was as short.
const FEWEST_TURNS: usize = 8;
/// How many times shorter a game may get. One that is drawn out has empty turns to lose.
const MOST_SHORTENING: usize = 2;
const MOST_SHORTENING_IF_DRAWN_OUT: usize = 4;
/// The keys that say what is played for. A head start leaves that alone.
const SCORING: [&str; 4] = ["score.count", "score.best", "score.on", "score.plus"];

/// The fewest turns that a typical game may take after a change.
pub(crate) fn fewest_turns(typical: usize, is_drawn_out: bool) -> usize {
    let shortening = if is_drawn_out { MOST_SHORTENING_IF_DRAWN_OUT } else { MOST_SHORTENING };
    typical.div_ceil(shortening).max(FEWEST_TURNS).min(typical)
}

/// The keys in which the files of two rulesets differ.
pub(crate) struct Changes {
    keys: BTreeSet<String>,
    was_scored: bool,
}

impl Changes {
    pub fn between(original: &Rules, changed: &Rules) -> Self {
        let before = values(original);
        let after = values(changed);
        let keys = before.keys().chain(after.keys()).filter(|&key| before.get(key) != after.get(key));
        Self { keys: keys.cloned().collect(), was_scored: original.scoring().is_some() }
    }

    pub fn size(&self) -> usize {
        self.keys.len()
    }

    /// Whether the scoring or the moves are as they were. A new score that only settles stalls replaces nothing.
    pub fn keep_the_game(&self) -> bool {
        let touches = |table: &str| self.keys.iter().any(|key| key.starts_with(table));
        let replaces_scoring =
            SCORING.iter().any(|&key| self.keys.contains(key)) && (self.was_scored || touches("ends."));
        !(replaces_scoring && touches("moves."))
    }
}

/// Each value of a file by its dotted key, however it is laid out.
fn values(rules: &Rules) -> BTreeMap<String, String> {
    fn plain(value: &Value) -> String {
        match value {
            Value::String(text) => text.value().clone(),
            Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join("\n"),
            other => other.clone().decorated("", "").to_string(),
        }
    }
    fn gather(path: &str, item: &Item, found: &mut BTreeMap<String, String>) {
        match item.as_table_like() {
            Some(table) => table.iter().for_each(|(key, item)| gather(&format!("{path}.{key}"), item, found)),
            None => found.extend(item.as_value().map(|value| (path.to_owned(), plain(value)))),
        }
    }
    let mut found = BTreeMap::new();
    let file = rules.text().parse::<DocumentMut>().unwrap_or_default();
    let played = file.iter().filter(|(key, _)| !["variants", "based-on"].contains(key));
    played.for_each(|(key, item)| gather(key, item, &mut found));
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(game: &str, edits: &[(&str, &str)]) -> Changes {
        let original = Rules::named(game).unwrap();
        let text = edits.iter().fold(original.text().to_owned(), |text, (old, new)| text.replacen(old, new, 1));
        Changes::between(&original, &Rules::parse(&text).unwrap())
    }

    #[test]
    fn the_scoring_or_a_move_may_change_but_not_both() {
        let scoring = ("count = \"taken\"", "count = \"taken\"\nbest = \"fewest\"");
        let head_start = ("count = \"taken\"", "count = 'taken' # as before\nstart = [0, 2]");
        let sliding = ("do = \"transfer\"", "do = \"step\"");
        let judged = |edits: &[_]| (changes("6", edits).size(), changes("6", edits).keep_the_game());
        assert_eq!([judged(&[scoring]), judged(&[sliding])], [(1, true); 2]);
        assert_eq!([judged(&[head_start, sliding]), judged(&[scoring, sliding])], [(2, true), (2, false)]);
    }

    #[test]
    fn a_game_may_lose_half_of_its_turns_or_more_if_they_were_empty() {
        assert_eq!([fewest_turns(25, false), fewest_turns(120, true), fewest_turns(10, false)], [13, 30, 8]);
        assert_eq!(fewest_turns(5, false), 5);
    }
}
