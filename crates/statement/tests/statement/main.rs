//! What is said of a ruleset: its rules, its prompts and its cautions.

mod cautions;
#[path = "../../../rules/tests/referee/generator.rs"]
mod generator;
mod inventions;
mod prompts;
mod rulebook;

use std::sync::LazyLock;

use quadradomino_rules::Rules;
use quadradomino_words::Language::{self, English};

static GENERATED: LazyLock<Vec<Rules>> = LazyLock::new(|| (0..200).map(generator::generated_rules).collect());

fn changed(game: &str, from: &str, to: &str) -> Rules {
    let text = Rules::named(game).unwrap().text().to_owned();
    assert!(text.contains(from));
    Rules::parse(&text.replace(from, to)).unwrap()
}

fn fault(name: &str) -> Rules {
    let path = format!("{}/../rules/tests/data/faults/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    Rules::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn example(name: &str) -> Rules {
    let path = format!("{}/../../examples/rules/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    Rules::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[track_caller]
fn assert_well_formed(told: &str, language: Language) {
    for slip in ["say-", "{", "$", "  ", " ,", ",,", ",.", ",»", "()", "( ", " none ,", "not so that"] {
        assert!(!told.contains(slip), "{slip:?} in\n{told}");
    }
    // The generator's counter has an English name.
    let words = told.replace("lives", "");
    let has_english = words.as_bytes().windows(3).any(|letters| letters.iter().all(u8::is_ascii_lowercase));
    assert_eq!(has_english, language == English, "{told}");
}
