//! Every ruleset can be told in both languages, and what is told is what is played.

#[path = "../../rules/tests/referee/generator.rs"]
mod generator;

use std::collections::BTreeMap;

use quadradomino_rules::{Rules, builtin_names};
use quadradomino_statement::{Statement, cautions};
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
    let (race, home) = (Rules::named("14").unwrap(), Rules::named("11").unwrap());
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
