//! A file that is unlikely to mean what it says is cautioned, with a fix that works, and a sound one is not.

use quadradomino_rules::{Cause, Game, Position, Rng, Rules};
use quadradomino_statement::{Caution, cautions};
use quadradomino_words::Language::{English, Russian};
use serde_json::Value;

use crate::{GENERATED, changed, fault};

const ARMIES: &str = "seats = 2\nowners = ['red', 'yellow']\narea = 'centre'\ngoal = 'enemy-half'
    deal.red = { tiles = 'red', cells = 'B1..G2', facing = 'north' }
    deal.yellow = { tiles = 'yellow', cells = 'B7..G8', facing = 'south' }\n";
const STOCKS: &str = "seats = 2\nowners = ['set-1', 'set-2']\narea = 'B2..G7'\nstock.each = ['set-1', 'set-2']
    moves.lay.do = 'lay-from-stock'\n";
const SLIDE: &str = "moves.slide.do = 'slide'\nmoves.slide.tiles = 'own'\nmoves.slide.landing = 'any'\n";
const COUNTED: &str = "score.count = 'tiles'\n";

fn file(parts: &[&str]) -> Rules {
    Rules::parse(&parts.concat()).unwrap_or_else(|error| panic!("{error:?} in\n{}", parts.concat()))
}

fn without_nulls(value: &mut Value) {
    if let Value::Object(keys) = value {
        keys.retain(|_, value| !value.is_null());
        keys.values_mut().for_each(without_nulls);
    }
}

/// The rules after the fix of their first caution, which must say all of `said`, and leave no caution.
#[track_caller]
fn fixed(rules: &Rules, said: &[&str]) -> Rules {
    let caution = Caution::all(rules, English).into_iter().next().expect("a caution");
    assert!(said.iter().all(|words| caution.text.contains(words)), "{}", caution.text);
    let mut file: Value = toml_edit::de::from_str(rules.text()).unwrap();
    caution.fix.expect("a fix").changes().for_each(|change| _ = change.make(&mut file));
    without_nulls(&mut file);
    let mended = Rules::parse(&toml_edit::ser::to_string(&file).unwrap()).unwrap();
    assert_eq!(cautions(&mended, English), [""; 0], "{}", mended.text());
    mended
}

fn played(rules: &Rules, moves: &str) -> Game {
    let mut game = Game::new(rules.clone(), 2, rules.deal(1)).unwrap();
    moves.split_whitespace().for_each(|written| _ = game.play(written.parse().unwrap()).unwrap());
    game
}

/// The most moves that one seat makes in a row, in a random game.
fn longest_turn(rules: &Rules, seed: u64) -> usize {
    let mut rng = Rng::new(seed);
    let next = |last: &Position| last.random_move(rules, &mut rng).map(|it| last.after(rules, it));
    let positions = std::iter::successors(Some(rules.start(seed)), next).take_while(|it| !it.has_ended()).take(200);
    let seats: Vec<_> = positions.map(|position| position.seat()).collect();
    seats.chunk_by(|one, next| one == next).map(<[_]>::len).max().unwrap()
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

#[test]
fn what_can_never_happen_is_named_with_its_fix() {
    for (name, said, fix) in [
        ("everyone-wins", "row", "just moved"),
        ("first-move", "lead", "first turn"),
        ("never-captures", "go", "clean"),
    ] {
        let caution = &Caution::all(&fault(name), English)[0];
        assert!(caution.text.contains(&format!("({said})")), "{caution:?}");
        assert_eq!((caution.fix.as_ref().unwrap().text.as_deref(), caution.trial_games), (Some(fix), None));
    }
}

#[test]
fn no_example_needs_a_caution() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/rules")).unwrap() {
        let rules = Rules::parse(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        assert_eq!(cautions(&rules, English), [""; 0], "{}", rules.text());
    }
}

#[test]
fn losing_for_want_of_a_second_capture_is_laid_at_the_right_ending() {
    let rules = fault("capture-loses");
    let capture = "C3-D4 F6-E5 D4-F6";
    assert!(played(&rules, capture).outcome().is_some());
    let mended = fixed(&rules, &["“Ending 1” (stuck)", "extra turn"]);
    assert_eq!(played(&mended, &format!("{capture} pass")).position().seat().index(), 1);
}

#[test]
fn an_extra_turn_that_never_ends_is_made_a_single_one() {
    let always = file(&[ARMIES, SLIDE, COUNTED, "moves.slide.then = ['capture', 'Play again']"]);
    let early = file(&[STOCKS, COUNTED, "moves.lay.then = ['play again if 3 or fewer turns']"]);
    let by_board = file(&[ARMIES, SLIDE, COUNTED, "moves.slide.then = ['play again if some own tile']"]);
    for rules in [fault("endless-extra-turn"), always, early, by_board] {
        assert!(longest_turn(&rules, 1) > 20);
        assert_eq!(longest_turn(&fixed(&rules, &["again and again", "“Take another turn”"]), 1), 2);
    }
}

#[test]
fn a_jump_that_is_silently_single_can_be_made_a_chain() {
    let rules = fault("jump-silently-single");
    let mended = fixed(&rules, &["(jump) is always a single jump", "“The same turn goes on with”"]);
    assert!((0..5).all(|seed| longest_turn(&rules, seed) == 1));
    assert!((0..5).any(|seed| longest_turn(&mended, seed) > 1));
}

#[test]
fn a_condition_that_is_asked_too_late_is_named_and_replaced() {
    let said = ["can never be made", "“Allowed only if afterwards”", "“Tiles turned or claimed by the move”"];
    assert_eq!(played(&fixed(&fault("reversi-provided"), &said), "").legal_moves().len(), 4);
    let capture = "moves.slide.then = ['capture']\nmoves.slide.provided = ['1 or more matched enemy tiles']";
    fixed(&file(&[ARMIES, SLIDE, COUNTED, capture]), &["“Tiles taken by the move”"]);
}

#[test]
fn trial_games_name_the_condition_that_blocks_a_move() {
    for (list, label) in [
        ("when = ['not first turn', '9 or more tiles taken']", "at least 9 tiles”, under “Allowed only when”"),
        ("having = ['front digit is 0']", "“its front digit is 0”, under “Only with a tile for which”"),
        ("provided = ['no cells moved']", "moved is 0”, under “Allowed only if afterwards”"),
    ] {
        let step = "moves.step.do = 'step'\nmoves.step.landing = 'any'\nmoves.step.directions = 'knight'\nmoves.step.";
        let found = cautions(&file(&[ARMIES, SLIDE, COUNTED, "moves.slide.then = ['capture']\n", step, list]), English);
        assert!(found[0].contains("“2. Step” (step) was never possible") && found[0].contains(label), "{found:?}");
    }
}

#[test]
fn two_moves_by_extra_turns_become_steps_so_that_passing_ends_the_game() {
    assert_eq!(fixed(&fault("two-moves-a-turn"), &["(pass) earns another turn"]).turn().len(), 2);
    let both = "moves.slide.then = ['play again once']\nmoves.pass = { do = 'pass', then = ['play again once'] }\n";
    let rules = file(&[ARMIES, SLIDE, both, "score = { count = 'tiles', on = 'goal' }"]);
    let cause = |rules: &Rules| played(rules, "pass pass pass pass").outcome().map(|outcome| outcome.cause());
    assert_eq!(cause(&rules), None);
    assert_eq!(cause(&fixed(&rules, &["“The steps of every turn, in order”"])), Some(Cause::AllPassed));
}

#[test]
fn a_pass_that_draws_or_scores_is_still_a_pass() {
    let resting = |effect: &str| {
        let pass = format!("moves.rest = {{ do = 'pass', then = ['{effect}'] }}\n");
        file(&[STOCKS, &pass, "moves.lay.then = ['score 1']\nscore.count = 'points'"])
    };
    let drawing = resting("draw 1");
    assert_eq!(played(&drawing, "pass pass").outcome().map(|outcome| outcome.cause()), Some(Cause::AllPassed));
    assert!(cautions(&drawing, English)[0].contains("“Draw from the stock” and “Keep the drawn tile”"));
    assert!(cautions(&resting("score 1"), Russian)[0].contains("приносит очки, но остаётся пропуском"));
    assert!(!cautions(&resting("lose 1"), English).concat().contains("still a pass"));
}

#[test]
fn a_count_of_the_move_before_is_moved_to_this_one() {
    assert!(cautions(&fault("whose-move-counts"), English)[0].contains("only if the previous move took no tiles"));
    let limited = "moves.slide.then = ['capture']\nmoves.slide.when = ['1 or fewer tiles taken']";
    let mended = fixed(&file(&[ARMIES, SLIDE, COUNTED, limited]), &["the previous move took at most 1 tile"]);
    assert_eq!((mended.moves()[0].when.len(), mended.moves()[0].provided.len()), (0, 1));
}

#[test]
fn a_win_by_having_no_tiles_is_made_to_need_one() {
    let mended =
        fixed(&fault("wiped-out-wins"), &["(across) is also met in favour of a player who has lost every tile"]);
    assert!(mended.text().contains("all own tiles on enemy-half"));
    for ending in ["['no own tile on own-half'], result = 'wins'", "['every enemy tile on own-half'], result = 'loses'"]
    {
        let rest = format!("moves.slide.then = ['capture']\nends.e = {{ when = {ending} }}");
        fixed(&file(&[ARMIES, SLIDE, &rest]), &["lost every tile"]);
    }
}

#[test]
fn sound_uses_of_the_words_are_not_cautioned() {
    let ending = |when: &str, result: &str| format!("ends.e = {{ when = [{when}], result = '{result}' }}\n");
    let captures = "moves.slide.then = ['capture']\n";
    let files = [
        fault("false-caution"),
        file(&[STOCKS, &ending("'just moved', 'exactly 3 own tiles in its line'", "loses")]),
        file(&[
            STOCKS,
            "score.count = 'points'\nmoves.lay.then = ['score 1 for each own tile in its line of 3 or more']",
        ]),
        file(&[STOCKS, "score = { count = 'points', plus = 'largest group of own tiles' }"]),
        file(&[STOCKS, "tie-breaks = ['most longest row of own tiles']"]),
        file(&[STOCKS, &ending("'group of own tiles in all directions from B2..G2 to B7..G7'", "wins")]),
        file(&[STOCKS, &ending("'10 own tiles in a group'", "wins")]),
        file(&[STOCKS, COUNTED, "moves.lay.then = ['claim lower enemy tiles']"]),
        file(&[STOCKS, COUNTED, "moves.lay.then = ['capture flanked enemy tiles in straight lines of exactly 2']"]),
        file(&[STOCKS, COUNTED, "moves.lay.then = ['play again if 1 or more matches']"]),
        file(&[STOCKS, COUNTED, "turn = ['must lay', 'must lay if not first turn']"]),
        file(&[
            STOCKS,
            COUNTED,
            "moves.lay.then = ['capture enclosed enemy tiles']
             moves.lay.provided = ['1 or more free cells beside own tiles in its group']",
        ]),
        file(&[
            STOCKS,
            COUNTED,
            "turn = ['must lay']\nmoves.take = { do = 'take', tiles = 'enemy' }
             moves.lay.next = ['must take if 3 or more own tiles in its straight line']",
        ]),
        file(&[
            ARMIES,
            SLIDE,
            "counters.idle = 0\nmoves.slide.may-take = 'enemy'
             moves.slide.then = ['add 1 to idle counter', 'set idle counter to 0 if 1 or more tiles taken']\n",
            &ending("'idle counter is 5'", "put-out"),
        ]),
        file(&[
            ARMIES,
            SLIDE,
            captures,
            "moves.slide.distance = 'front digit'\n",
            &ending("'all own tiles on goal'", "wins"),
        ]),
        file(&[
            ARMIES,
            SLIDE,
            "moves.slide.on-goal = ['crown this tile']\n",
            &ending("'3 or more own-crowned tiles'", "wins"),
        ]),
        file(&[ARMIES, SLIDE, &ending("'every own tile on goal'", "wins")]),
        file(&[ARMIES, SLIDE, COUNTED, "moves.slide.then = ['capture', 'play again once if first round']"]),
        file(&[
            ARMIES,
            SLIDE,
            COUNTED,
            "moves.slide.over = 'enemy'\nmoves.slide.then = ['capture jumped tiles']
             moves.slide.provided = ['1 or fewer tiles taken']",
        ]),
        file(&[
            ARMIES,
            SLIDE,
            COUNTED,
            "moves.hit = { do = 'step', tiles = 'own', onto = 'enemy', landing = 'any', when = ['no tiles taken'] }",
        ]),
        file(&["seats = 2\nturn = ['must look 2 times', 'must pair or back']\nscore.count = 'taken'
            deal.all = { tiles = 'all', cells = 'centre', facing = 'face-down' }\nmoves.look.do = 'reveal'
            moves.pair = { do = 'take-pair', pair = 'same-digits', then = ['play again'] }
            moves.back = { do = 'pass', unless = ['pair'], then = ['turn all tiles face-down'] }"]),
        file(&[
            "seats = 1\ndeal.all = { tiles = 'all', cells = 'centre', facing = 'north' }
            moves.choose = { do = 'choose', then = ['remove same-colour tiles in its group'] }\n",
            &ending("'no tile'", "solved"),
        ]),
    ];
    let cautioned = files.iter().map(|rules| (rules.text(), cautions(rules, English))).filter(|it| !it.1.is_empty());
    assert_eq!(cautioned.collect::<Vec<_>>(), []);
}

#[test]
fn every_caution_is_worded_in_both_languages() {
    let faults = ["capture-loses", "endless-extra-turn", "jump-silently-single", "reversi-provided"];
    let faults = faults.into_iter().chain(["two-moves-a-turn", "whose-move-counts", "wiped-out-wins"]).map(fault);
    for rules in faults.chain(GENERATED[..60].iter().cloned()) {
        for (language, quote) in [(English, '«'), (Russian, '“')] {
            for text in cautions(&rules, language) {
                assert!(
                    !text.contains(['{', '$', quote]) && !text.contains("say-") && !text.contains("word-"),
                    "{text}"
                );
            }
        }
    }
}
