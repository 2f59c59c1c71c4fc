//! Every ruleset can be told in both languages, and what is told is what is played.

#[path = "../../rules/tests/referee/generator.rs"]
mod generator;

use std::collections::BTreeMap;

use quadradomino_rules::{Rng, Rules, State, builtin_names};
use quadradomino_statement::{Caution, Statement, cautions};
use quadradomino_words::Language::{self, English, Russian};

fn changed(game: &str, from: &str, to: &str) -> Rules {
    let text = Rules::named(game).unwrap().text().to_owned();
    assert!(text.contains(from));
    Rules::parse(&text.replace(from, to)).unwrap()
}

fn rule(rules: &Rules, language: Language, key: &str) -> String {
    let mut paragraphs = Statement::of(rules, language).sections.into_iter().flat_map(|section| section.paragraphs);
    paragraphs.find(|paragraph| paragraph.key == key).unwrap().text
}

#[test]
fn a_move_is_told_with_its_landing_duties_and_effects() {
    let race = Rules::named("14").unwrap();
    let home = Rules::named("11").unwrap();
    assert_eq!(
        rule(&race, English, "moves.advance"),
        "Slide one of your tiles any distance straight or diagonally over free cells, with no clash. \
         Then capture the enemy tiles that it matches. If it lands on your goal, you win."
    );
    assert_eq!(
        rule(&home, Russian, "moves.lay-at-home"),
        "Выложить элемент на клетки вашей цели без несовпадений. \
         Только если нельзя выложить элемент, приставив к другому без несовпадений."
    );
    assert_eq!(rule(&race, English, "goal"), "The goal is E9 for player 1; E0 for player 2.");
    assert_eq!(rule(&Rules::named("15").unwrap(), Russian, "area"), "Игра идёт на всём поле без ближнего к вам края.");
}

#[test]
fn no_word_is_missing_for_any_ruleset() {
    let built_in = builtin_names().map(|name| Rules::named(&name).unwrap());
    for rules in built_in.chain((0..120).map(generator::generated_rules)) {
        for &language in Language::ALL {
            let told = Statement::of(&rules, language).to_string() + &cautions(&rules, language).join("\n");
            assert!(!told.contains("say-") && !told.contains(['{', '$']) && !told.contains("  "), "{told}");
            // Cautions quote the words of the file, so only the rules themselves can be free of English.
            let told = Statement::of(&rules, language).to_string();
            let has_english = told.as_bytes().windows(3).any(|letters| letters.iter().all(u8::is_ascii_lowercase));
            assert_eq!(has_english, language == English, "{told}");
        }
    }
}

#[test]
fn no_two_built_in_rulesets_are_told_alike_and_none_needs_a_caution() {
    let mut told = BTreeMap::new();
    for name in builtin_names() {
        let rules = Rules::named(&name).unwrap();
        assert_eq!(cautions(&rules, English), Vec::<String>::new(), "{name}");
        let copy = Statement::of(&Rules::parse(rules.text()).unwrap(), English);
        assert!(copy.base.is_some() && copy.differences.is_empty(), "{name}");
        assert_eq!(told.insert(copy.to_string(), name), None);
    }
}

#[test]
fn differences_are_changes_additions_and_removals() {
    let differences = |rules: Rules| -> Vec<_> {
        Statement::of(&rules, English).differences.into_iter().map(|found| (found.was, found.now)).collect()
    };
    let some = |text: &str| Some(text.to_owned());
    assert_eq!(
        differences(changed("18", "\"centre\"", "\"board\"")),
        [(some("You play on the centre."), some("You play on the whole board."))]
    );
    assert_eq!(differences(changed("18", "[moves.pass]\ndo = \"pass\"", "")), [(some("Pass."), None)]);
    assert_eq!(differences(changed("14", "[ends", "[moves.rest]\ndo = \"pass\"\n[ends")), [(None, some("Pass."))]);
    assert_eq!(differences(changed("14", "advance", "renamed")), []);
}

#[test]
fn a_game_that_cannot_work_gets_a_caution() {
    let cases = [
        (changed("14", "B7..G8", "nowhere"), "Player 2 starts with no tiles"),
        (changed("14", "centre, goal", "centre"), "no goal cell where that move can land"),
        (changed("14", "no enemy tile", "some own tile"), "end after its very first turn"),
        (changed("7", "[score]\ncount = \"taken\"", ""), "every game will be a draw"),
        (changed("7", "\"taken\"", "\"exits\""), "No move ever changes the score"),
        (changed("7", "do = \"draw\"", "do = \"take\""), "no move draws or opens one"),
        (changed("21", "\"solved\"", "\"ends\""), "No ending solves"),
    ];
    for (rules, expected) in cases {
        let found = cautions(&rules, English);
        assert!(found.iter().any(|caution| caution.contains(expected)), "{expected}: {found:?}");
    }
}

fn fault(name: &str) -> Rules {
    let path = format!("{}/../rules/tests/data/faults/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    Rules::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn what_can_never_happen_is_named_with_its_fix() {
    for (name, said, fix) in [
        ("everyone-wins", "row", "just moved"),
        ("first-move", "lead", "first turn"),
        ("never-captures", "go", "clean"),
    ] {
        let caution = &Caution::all(&fault(name), English)[0];
        assert!(caution.text.contains(&format!("“{said}”")), "{caution:?}");
        assert_eq!((caution.fix.as_ref().unwrap().text.as_deref(), caution.trial_games), (Some(fix), None));
    }
}

#[test]
fn the_rules_state_all_that_the_referee_does() {
    for (name, expected) in [
        ("dropped-tile", "that tile leaves the game as you pass"),
        ("everyone-wins", "everyone who is not out shares first place"),
        ("follow-up", "has rules of its own. Only when your hand is empty."),
        ("turn-limit", "after 1000 turns in all with progress"),
    ] {
        let told = Statement::of(&fault(name), English).to_string();
        assert!(told.contains(expected), "{told}");
    }
}

/// Were two files that play differently told alike, the words of one would leave something out.
#[test]
fn a_line_that_changes_the_play_changes_the_words() {
    let mut lines_that_matter = 0;
    for seed in 0..150 {
        let rules = generator::generated_rules(seed);
        let told = Statement::of(&rules, English).to_string();
        for line in rules.text().lines() {
            let Ok(without) = Rules::parse(&rules.text().replace(&format!("{line}\n"), "")) else { continue };
            if (0..3).any(|deal| sample_game(&rules, deal) != sample_game(&without, deal)) {
                lines_that_matter += 1;
                assert_ne!(Statement::of(&without, English).to_string(), told, "{line} in\n{}", rules.text());
            }
        }
    }
    assert!(lines_that_matter > 300);
}

fn sample_game(rules: &Rules, seed: u64) -> Vec<State> {
    let mut position = rules.start(seed);
    let mut rng = Rng::new(seed);
    let mut states = Vec::new();
    for _ in 0..20 {
        let mut state = State::of(&position, rules);
        state.legal.sort();
        let chosen = state.legal.get(rng.below(state.legal.len())).copied();
        states.push(state);
        let Some(written) = chosen else { break };
        position.try_play(rules, written).unwrap();
    }
    states
}

#[test]
fn no_example_needs_a_caution() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/rules")).unwrap() {
        let rules = Rules::parse(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        assert_eq!(cautions(&rules, English), [""; 0], "{}", rules.text());
    }
}
