//! Every ruleset can be told in both languages, and what is told is what is played.

use std::collections::{BTreeMap, BTreeSet};

use quadradomino_rules::{
    Cause, Rng, Rules, State, builtin_names,
    vocabulary::{Phrase, PhraseKind},
};
use quadradomino_statement::{MoveWords, Statement, cautions};
use quadradomino_words::Language::{self, English, Russian};

use crate::{GENERATED, assert_well_formed, changed, example, fault, generator};

fn rule(rules: &Rules, language: Language, key: &str) -> String {
    let mut paragraphs = Statement::of(rules, language).sections.into_iter().flat_map(|section| section.paragraphs);
    paragraphs.find(|paragraph| paragraph.key == key).unwrap().text
}

fn told(rules: &Rules, language: Language) -> String {
    Statement::of(rules, language).text(language)
}

#[test]
fn a_move_is_told_with_its_landing_duties_and_effects() {
    let race = Rules::named("14").unwrap();
    assert_eq!(
        rule(&race, English, "moves.advance"),
        "Slide one of your tiles any distance straight or diagonally over free cells, with no clash. \
         Then capture the enemy tiles that it matches. If it lands on your goal, you win."
    );
    assert_eq!(
        rule(&example("draughts"), Russian, "moves.step"),
        "Переместить свой элемент без короны на одну клетку вперёд по диагонали, но только если нельзя прыгнуть."
    );
    assert_eq!(rule(&race, English, "goal"), "The goal is E9 for player 1; E0 for player 2.");
    assert_eq!(rule(&Rules::named("15").unwrap(), Russian, "area"), "Игра идёт на всём поле без ближнего к вам края.");
}

#[test]
fn any_ruleset_is_told_in_both_languages_and_no_sentence_comes_twice() {
    let built_in = builtin_names().map(|name| Rules::named(&name).unwrap());
    for rules in built_in.chain(GENERATED.iter().cloned()) {
        for &language in Language::ALL {
            let statement = Statement::of(&rules, language);
            let told = statement.text(language);
            assert_well_formed(&told, language);
            let paragraphs = statement.sections.iter().flat_map(|section| &section.paragraphs);
            let mut sentences = BTreeSet::new();
            for sentence in paragraphs.flat_map(|paragraph| paragraph.text.trim_end_matches('.').split(". ")) {
                assert!(sentences.insert(sentence), "{sentence} is repeated in\n{told}");
            }
            for words in MoveWords::all(&rules, language) {
                let refusals = [words.when, words.having, words.provided].into_iter().flatten();
                refusals
                    .chain([words.prompt, words.brief, words.verb])
                    .for_each(|it| assert_well_formed(&it, language));
            }
        }
    }
}

/// Generated rulesets have each word somewhere, but few of them denied or in each role.
#[test]
fn every_phrase_has_words_and_a_denial_of_its_own() {
    let mut writer = generator::Writer { rng: &mut Rng::new(1), areas: "goal|centre|D4", names: "step" };
    let head = "seats = 2\nowners = ['red', 'yellow']\ngoal = 'far-edge'\ncounters.lives = 1\nscore.count = 'points'
        stock.shared = ['set-2']\nmoves.step = { do = 'step', landing = 'any' }\nmoves.go.do = 'slide'
        moves.go.over = 'any'\nmoves.go.landing = 'any'\n";
    let mut forms = BTreeSet::new();
    for _ in 0..400 {
        let condition = writer.phrase(PhraseKind::Condition);
        let effect = writer.phrase(PhraseKind::Effect);
        let ending = |when: &str| Rules::parse(&format!("{head}ends.e = {{ when = [{when:?}], result = 'wins' }}"));
        if let (Ok(plain), Ok(denied)) = (ending(&condition), ending(&format!("not {condition}"))) {
            forms.extend(Phrase::read(PhraseKind::Condition, &condition).map(|phrase| phrase.form));
            for &language in Language::ALL {
                let [plain, denied] = [&plain, &denied].map(|rules| rule(rules, language, "ends.e"));
                assert_well_formed(&(plain.clone() + &denied), language);
                assert_ne!(plain, denied, "{condition}");
            }
        }
        if let Ok(rules) = Rules::parse(&format!("{head}moves.go.then = [{effect:?}]")) {
            Language::ALL
                .iter()
                .for_each(|&language| assert_well_formed(&rule(&rules, language, "moves.go"), language));
        }
    }
    let untried = PhraseKind::Condition.samples().into_iter().map(|it| it.form).filter(|form| !forms.contains(form));
    assert_eq!(untried.collect::<Vec<_>>(), ["holding {whose} tile"]);
}

#[test]
fn conditions_are_told_as_a_person_would_say_them() {
    let head = "seats = 2\nowners = ['red', 'yellow']\ngoal = 'far-edge'\nmoves.go.do = 'pass'";
    for (when, english, russian) in [
        ("not first turn", "the game’s first turn is over", "первый ход партии позади"),
        ("no tiles taken", "the previous move took no tiles", "предыдущий ход не снял элементов"),
        (
            "not 22 or more enemy tiles",
            "there are at most 21 enemy tiles on the board",
            "на поле не больше 21 элемента противника",
        ),
        (
            "exactly 2 blue tiles on goal",
            "there are exactly 2 blue tiles on your goal",
            "на клетках вашей цели ровно 2 синих элемента",
        ),
        (
            "not no free cells on corners",
            "there is at least one free cell on the corners",
            "на угловых клетках есть хотя бы одна свободная клетка",
        ),
        ("no own-crowned tile", "you have no crowned tiles on the board", "на поле у вас нет элементов с короной"),
    ] {
        let rules = Rules::parse(&format!("{head}\nmoves.go.when = [{when:?}]")).unwrap();
        assert_eq!(rule(&rules, English, "moves.go"), format!("Pass, but only if {english}."));
        assert_eq!(rule(&rules, Russian, "moves.go"), format!("Пропустить ход, но только если {russian}."));
    }
}

#[test]
fn an_area_with_holes_is_told_by_its_holes() {
    for (area, expected) in [
        ("centre without D4", "the centre except D4"),
        ("centre without D4 without F7", "the centre except D4 and F7"),
        ("B2..G7 without E4", "B2–G7 except E4"),
        ("centre without D4, goal", "your goal and on the centre except D4"),
    ] {
        let rules = changed("14", "centre, goal", area);
        assert_eq!(rule(&rules, English, "area"), format!("You play on {expected}."));
    }
}

#[test]
fn what_cannot_apply_is_left_out() {
    for (name, absent) in [
        ("tic-tac-toe", &["digit", "match", "pass", "turns each", "1000", "score", "pointing"][..]),
        ("clobber", &["digit", "pass", "progress"]),
        ("breakthrough", &["progress"]),
        ("draughts", &["digit", "pass", "1000"]),
        ("twenty-turns", &["progress"]),
        ("digit-sum", &["pass", "progress"]),
    ] {
        let told = told(&example(name), English);
        assert_eq!(absent.iter().find(|word| told.contains(*word)), None, "{told}");
    }
}

/// The rules may leave out a way for a game to stall only if it never comes about.
#[test]
fn a_stall_that_happens_is_in_the_rules() {
    let mut stalls = 0;
    for rules in GENERATED.iter().filter(|rules| !rules.is_patience()) {
        let mut paragraphs = Statement::of(rules, English).sections.into_iter().flat_map(|it| it.paragraphs);
        let stall = paragraphs.find(|paragraph| paragraph.key == "stall");
        for seed in 0..2 {
            let mut position = rules.start(seed);
            if position.play_out(rules, &mut Rng::new(seed), 600) == 0 {
                continue;
            }
            let expected = match position.outcome(rules).map(|outcome| outcome.cause()) {
                Some(Cause::AllPassed) => " in turn",
                Some(Cause::NoProgress) => " each",
                _ => continue,
            };
            stalls += 1;
            assert!(stall.as_ref().is_some_and(|it| it.text.contains(expected)), "{stall:?}\n{}", rules.text());
        }
    }
    assert!(stalls > 100);
}

#[test]
fn two_moves_a_turn_are_told_once_however_they_are_written() {
    let by_steps = changed("14", "seats = 2", "seats = 2\nturn = ['must any move', 'must any move if not first turn']");
    for rules in [fault("two-moves-a-turn"), by_steps] {
        assert_eq!(rule(&rules, English, "turn"), "Make two moves a turn; the first turn has one.");
        assert!(!told(&rules, English).contains("extra turn"));
    }
}

#[test]
fn the_authors_words_are_shown_as_they_are() {
    let about = "seats = 2\nauthor = 'A <b>'\ndescription = '{ $x } *'\nnotes = \"One.\\n\\nTwo.\"";
    let text = told(&changed("14", "seats = 2", about), English);
    assert!(text.starts_with("House rules\nBy A <b>\n\n{ $x } *\n\nPlayers\n"), "{text}");
    assert!(text.ends_with("\n\nThe author’s notes\nOne.\nTwo.\n"), "{text}");
    let titled = changed("14", "do = \"slide\"", "do = 'slide'\ntitle = 'Charge'");
    assert!(rule(&titled, English, "moves.advance").starts_with("“Charge”: slide one of your tiles"));
}

#[test]
fn no_two_built_in_rulesets_are_told_alike_and_none_needs_a_caution() {
    let mut told = BTreeMap::new();
    for name in builtin_names() {
        let rules = Rules::named(&name).unwrap();
        assert_eq!(cautions(&rules, English), Vec::<String>::new(), "{name}");
        let copy = Statement::of(&Rules::parse(rules.text()).unwrap(), English);
        assert!(copy.base.is_some() && copy.differences.is_empty(), "{name}");
        assert_eq!(told.insert(copy.text(English), name), None);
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
fn other_seats_alternatives_and_binding_steps_are_told() {
    let rules = Rules::parse(
        "seats = 3\nstock.shared = ['all']\nturn = ['must lay or else lose']\nmoves.lay.do = 'lay-from-stock'
         moves.lay.then = ['make next seat draw 2 if this tile is on corners or total digit of previous tile is 6']",
    );
    let rules = rules.unwrap();
    let english = told(&rules, English);
    for expected in [
        "(if you cannot, you lose)",
        "If either it is on the corners or the sum of digits of the previous tile",
        "the next player draws from the stock 2 tiles",
    ] {
        assert!(english.contains(expected), "{english}");
    }
    assert!(!english.contains("If you have no move, you pass"), "{english}");
    assert!(told(&rules, Russian).contains("следующий игрок берёт из стопки на руку 2 элемента"));
}

#[test]
fn the_rules_state_all_that_the_referee_does() {
    for (name, expected) in [
        ("dropped-tile", "that tile leaves the game as you pass"),
        ("everyone-wins", "everyone who is not out shares first place"),
        ("follow-up", "Then you may draw a tile.\n- Draw the top tile of the stock, but only if your hand is empty."),
        ("turn-limit", "once 1000 turns in all have made progress"),
    ] {
        let told = Statement::of(&fault(name), English).text(English);
        assert!(told.contains(expected), "{told}");
    }
}

/// Were two files that play differently told alike, the words of one would leave something out.
#[test]
fn a_line_that_changes_the_play_changes_the_words() {
    let mut lines_that_matter = 0;
    for rules in &GENERATED[..150] {
        let told = Statement::of(rules, English).text(English);
        for line in rules.text().lines() {
            let Ok(without) = Rules::parse(&rules.text().replace(&format!("{line}\n"), "")) else { continue };
            if (0..3).any(|deal| sample_game(rules, deal) != sample_game(&without, deal)) {
                lines_that_matter += 1;
                assert_ne!(Statement::of(&without, English).text(English), told, "{line} in\n{}", rules.text());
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
