//! No accepted file can crash or hang the referee. `RULESETS=100000` makes these tests look harder.

use std::{collections::HashSet, sync::Arc};

use quadradomino_rules::{Cause, Game, Rng, Rules, builtin_names};

use crate::{generator::generated_rules, invariants::check_random_game};

fn how_many(usually: u64) -> u64 {
    std::env::var("RULESETS").map_or(usually, |count| count.parse().unwrap())
}

fn play(rules: Rules, seed: u64) -> Game {
    // Shown only if the test fails.
    println!("seed {seed}\n{}", rules.text());
    let rng = &mut Rng::new(seed);
    let (players, deal) = (rules.seats().start() + rng.below(rules.seats().count()), rules.deal(seed));
    check_random_game(&Arc::new(rules), players, deal, rng)
}

#[test]
fn generated_rulesets_keep_the_invariants_and_end() {
    let mut played = HashSet::new();
    for seed in 0..how_many(250) {
        let game = play(generated_rules(seed), seed);
        played.extend(game.moves().iter().filter_map(|legal| legal.rule(game.rules())).map(|rule| rule.action));
    }
    assert_eq!(played.len(), 16, "the generator should reach every kind of move: {played:?}");
}

#[test]
fn a_mangled_file_is_refused_at_a_place_in_it_or_else_plays() {
    let files: Vec<String> = builtin_names().map(|name| Rules::named(&name).unwrap().text().to_owned()).collect();
    let marks: Vec<char> = "\"'[]{}=,.#\n\r\\ 019Ag-ё“\u{a0}\0".chars().collect();
    let (rng, mut accepted) = (&mut Rng::new(1), 0);
    for seed in 0..how_many(1500) {
        let mut text: Vec<char> = files[rng.below(files.len())].chars().collect();
        let at = rng.below(text.len());
        let end = text.len().min(at + rng.below(4));
        text.splice(at..end, (0..rng.below(3)).map(|_| marks[rng.below(marks.len())]));
        let text: String = text.into_iter().collect();
        match Rules::parse(&text) {
            Ok(rules) if seed % 8 == 0 => accepted += play(rules, seed).players(),
            Ok(_) => {}
            Err(error) => {
                let line = text.split('\n').nth(error.line - 1).unwrap();
                assert!(error.column + error.length <= line.chars().count() + 1, "{error:?}\n{text}");
            }
        }
    }
    assert!(accepted > 0);
}

#[test]
fn a_game_that_could_make_progress_for_ever_still_stalls() {
    let endless = r#"
        seats = 2
        deal.one = { tiles = "red", cells = "A0", facing = "north" }
        moves.take = { do = "take", then = ["keep"], followed-by = "lay" }
        moves.lay = { do = "lay-from-hand", landing = "any", followed-by = "take" }"#;
    assert_eq!(play(Rules::parse(endless).unwrap(), 1).outcome().unwrap().cause(), Cause::NoProgress);
}
