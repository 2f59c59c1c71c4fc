use quadradomino_rules::{
    Rules, builtin_names,
    vocabulary::{Phrase, PhraseKind, PhrasePart},
};
use quadradomino_statement::Statement;
use quadradomino_words::Language;
use serde_json::{Value, json};

use super::{document::contents, edit::Edit, mend, phrases::slots};
use crate::{Context, run};

fn file(game: &str) -> String {
    Rules::named(game).unwrap().text().to_owned()
}

fn edited(text: &str, edit: Value) -> Result<String, Value> {
    let input = json!({"rules": text, "edit": edit, "seed": 0, "language": "en"});
    let draft = run("workshop", input, &Context::default()).map_err(|error| json!(error)["why"].clone())?;
    assert!(draft["mistake"].is_null(), "{}", draft["mistake"]);
    Ok(draft["text"].as_str().unwrap().to_owned())
}

fn set(path: &str, value: Value) -> Value {
    json!({"do": "set", "changes": [{"path": path.split('.').collect::<Vec<_>>(), "value": value}]})
}

fn paint(layer: Value, cells: &[&str], on: bool) -> Value {
    json!({"do": "paint", "layer": layer, "cells": cells, "on": on})
}

#[test]
fn an_edit_changes_its_value_and_leaves_every_comment() {
    let text =
        format!("# Моя игра\n{}", file("14").replace("landing = \"clean\"", "# above\nlanding  = \"clean\" # beside"));
    let after = edited(&text, set("moves.advance.landing", json!("joined")));
    assert_eq!(after, Ok(text.replace("\"clean\"", "\"joined\"")));
}

#[test]
fn painting_writes_areas_as_a_person_would() {
    let goal = edited(&file("14"), paint(json!({"kind": "goal", "seat": 1}), &["D9"], true));
    assert_eq!(goal, Ok(file("14").replace("\"E9\"", "\"D9..E9\"")));
    let area = edited(&file("2"), paint(json!({"kind": "area", "seat": null}), &["D4", "E4", "D5", "E5"], false));
    assert!(area.unwrap().contains("area = \"centre without D4..E5\""));
}

#[test]
fn painting_a_deal_takes_cells_from_other_entries_and_stops_at_the_last_tile() {
    let red = || json!({"kind": "deal", "name": "red"});
    let why = edited(&file("14"), paint(red(), &["B3"], true)).unwrap_err();
    assert_eq!((&why["reason"], &why["cells"], &why["tiles"]), (&json!("cells-for-tiles"), &json!(13), &json!(12)));

    let fewer = edited(&file("14"), paint(red(), &["B1", "B2"], false)).unwrap();
    let moved = edited(&fewer, paint(red(), &["B7", "B8"], true)).unwrap();
    assert_eq!(moved, file("14").replace("B1..G2", "C1..G2, B7..B8").replace("B7..G8", "C7..G8"));
}

#[test]
fn what_an_edit_needs_is_added() {
    let scoring = edited(&file("7"), set("moves.lay.then", json!(["score digits"]))).unwrap();
    assert!(scoring.contains("count = \"points\""));
    let racing = edited(&file("24"), set("moves.slide.on-goal", json!(["win"]))).unwrap();
    assert!(racing.contains("goal = \"far-edge\""));
    let drawing = edited(&file("14"), json!({"do": "add-move", "action": "draw"})).unwrap();
    assert!(drawing.contains("[stock]\nshared = [\"set-2\"]"), "{drawing}");
    let four = edited(&file("14"), set("seats", json!(4))).unwrap();
    let dealt = edited(&four, json!({"do": "add-spread"})).unwrap();
    assert!(dealt.contains("green = { tiles = \"green\", cells = \"nowhere\", facing = \"north\" }"), "{dealt}");
}

#[test]
fn what_an_edit_makes_senseless_is_removed() {
    let carried = edited(&file("22"), set("moves.step.do", json!("carry"))).unwrap();
    assert!(!carried.contains("directions") && carried.contains("capture"));
    let unforced = edited(&file("9"), set("moves.opening", Value::Null)).unwrap();
    assert!(!unforced.contains("opening"));
    let alone = edited(&file("1"), set("seats", json!(1))).unwrap();
    assert!(!alone.contains("pass") && !alone.contains("one side left") && alone.contains("[moves.transfer]"));
    let common = edited(&file("14"), set("owners", Value::Null)).unwrap();
    assert!(!common.contains("own") && !common.contains("enemy") && common.contains("[moves.advance]"));
}

#[test]
fn an_edit_that_cannot_stand_is_refused_and_not_quietly_undone() {
    let why = |game, edit| edited(&file(game), edit).unwrap_err()["reason"].clone();
    assert_eq!(why("8", json!({"do": "add-move", "action": "pass"})), "not-for-patience");
    assert_eq!(why("7", set("moves.drop.then", json!(["score 1", "capture"]))), "not-for-this-move");
    assert_eq!(why("14", set("seats", json!("2..8"))), "needs-fixed-seats");
    assert_eq!(why("14", set("a.b.c.d", json!(1))), "bad-request");
}

#[test]
fn every_game_takes_a_new_ending_spread_and_move() {
    for name in builtin_names() {
        let edits =
            [json!({"do": "add-ending"}), json!({"do": "add-spread"}), json!({"do": "add-move", "action": "step"})];
        let text = edits.into_iter().try_fold(file(&name), |text, edit| edited(&text, edit));
        let before = Rules::named(&name).unwrap();
        let after = Rules::parse(&text.expect(&name)).unwrap();
        let sizes = |rules: &Rules| [rules.endings().len(), rules.spreads().len(), rules.moves().len()];
        assert_eq!(sizes(&after), sizes(&before).map(|size| size + 1), "{name}");
    }
}

#[test]
fn a_mistake_in_typed_text_is_an_answer_and_not_a_refusal() {
    let input = json!({"rules": "seats = 2\nlandng = 1", "seed": 0, "language": "ru"});
    let draft = run("workshop", input, &Context::default()).unwrap();
    assert_eq!((&draft["mistake"]["line"], &draft["form"]), (&json!(2), &Value::Null));
}

/// Each side effect as `was => now`.
fn side_effects(text: &str, edit: Value) -> Vec<String> {
    let input = json!({"rules": text, "edit": edit, "seed": 0, "language": "en"});
    let draft = run("workshop", input, &Context::default()).unwrap();
    let text = |text: &Value| text.as_str().unwrap_or_default().to_owned();
    let told = |effect: &Value| format!("{} => {}", text(&effect["was"]), text(&effect["now"]));
    draft["side_effects"].as_array().unwrap().iter().map(told).collect()
}

/// The paragraph of a file's rules that has this key.
fn told(text: &str, key: &str) -> String {
    let statement = Statement::of(&Rules::parse(text).unwrap(), Language::English);
    statement.sections.into_iter().flat_map(|section| section.paragraphs).find(|it| it.key == key).unwrap().text
}

fn four_captures() -> String {
    file("15") + "\n[score]\ncount = \"taken\"\n[ends.four]\nwhen = [\"score 4 or more\"]\nresult = \"wins\"\n"
}

#[test]
fn points_in_place_of_captures_name_the_score_and_the_ending_that_rests_on_it() {
    let before = four_captures();
    let name = Rules::parse(&before).unwrap().moves()[0].name.clone();
    let edit = set(&format!("moves.{name}.then"), json!(["capture", "score 2 if 2 or more matches"]));
    let after = edited(&before, edit.clone()).unwrap();
    let both = |key| format!("{} => {}", told(&before, key), told(&after, key));
    assert_eq!(side_effects(&before, edit), [both("ends.four"), both("score")]);
}

#[test]
fn no_score_names_the_ending_that_goes_with_it() {
    let before = four_captures();
    assert_eq!(side_effects(&before, set("score", Value::Null)), [format!("{} => ", told(&before, "ends.four"))]);
}

#[test]
fn no_goal_opens_no_cell() {
    let without = |text: &str| edited(text, set("goal", Value::Null));
    let before = file("14");
    let after = without(&before).unwrap();
    assert!(after.contains("area = \"centre\""), "{after}");
    let both = |key| format!("{} => {}", told(&before, key), told(&after, key));
    assert_eq!(side_effects(&before, set("goal", Value::Null)), [both("area"), both("moves.advance")]);

    let area = |area| without(&before.replace("\"centre, goal\"", area));
    assert!(area("['Goal, inner', 'centre without goal']").unwrap().contains("area = [\"inner\", \"centre\"]"));
    assert_eq!(area("'goal'").unwrap_err()["reason"], "needs");
    let leaving = format!("{before}\n[moves.leave]\ndo = 'exit'\nfrom = 'goal'\n");
    assert!(!without(&leaving).unwrap().contains("exit"));
}

#[test]
fn an_edit_that_changes_nothing_else_needs_no_consent() {
    let edits = [set("moves.advance.do", json!("step")), json!({"do": "add-move", "action": "jump"})];
    for edit in edits {
        assert_eq!(side_effects(&file("14"), edit), [""; 0]);
    }
}

#[test]
fn whatever_choice_changes_another_key_says_so() {
    let removals = ["goal", "score", "owners", "stock"].map(|key| (key, Value::Null));
    let choices = [("seats", json!(1)), ("seats", json!(2)), ("seats", json!(4)), ("partners", json!("all"))];
    let mut mended = 0;
    for name in ["1", "7", "12", "14", "16", "18", "20", "24"] {
        for (key, value) in removals.iter().chain(&choices) {
            let Ok(after) = edited(&file(name), set(key, value.clone())) else { continue };
            let others = |text: &str| {
                let mut file = contents(text);
                file[key] = Value::Null;
                // This only offers another way to deal, and is no rule.
                file["even-deals"] = Value::Null;
                file
            };
            if others(&file(name)) != others(&after) {
                assert!(!side_effects(&file(name), set(key, value.clone())).is_empty(), "{name}: {key} = {value}");
                mended += 1;
            }
        }
    }
    assert!(mended > 20, "{mended}");
}

fn example(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../examples/rules/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn form(text: &str) -> Value {
    run("workshop", json!({"rules": text, "seed": 0, "language": "en"}), &Context::default()).unwrap()["form"].take()
}

const COMBINING: &str = r#"seats = 2
owners = "coins"
turn = ["must go or back", "may go twice if not first turn"]
tie-breaks = ["most Lives counter"]
deal.a = { tiles = "red", cells = "B1..G1", facing = "north", claimed-by = 1, crowned = true }
deal.b = { tiles = "blue", cells = "B8..G8", facing = "south", claimed-by = 2 }
score = { count = "points", plus = "lives counter" }
[counters]
# nine would be too many
lives = 3 # each
idle = 0
[moves.go]
do = "slide"
tiles = "own"
landing = "any"
distance = "front digit"
having = ["no touched enemy tiles"]
then = [
    # first
    "claim flanked enemy tiles of 2", # a pair
    "subtract 1 from lives counter", # it tires
]
followed-by = "back"
[moves.back]
do = "step"
landing = "any"
when = ["0 or fewer tiles taken", "last move was go"]
[ends.out]
when = ["lives counter is 0"]
result = "loses"
"#;

#[test]
fn the_form_has_every_phrase_of_a_file_and_the_values_in_force() {
    let form = form(COMBINING);
    let sizes = ["{condition}", "{effect}", "{count}", "{step}", "{tie-break}"]
        .map(|slot| form["phrases"][slot].as_object().unwrap().keys().filter(|text| *text != "1").count());
    assert_eq!(sizes, [4, 2, 2, 3, 1]);
    assert_eq!(form["phrases"]["{effect}"]["claim flanked enemy tiles of 2"]["parts"][0]["parts"][3], "of exactly 2");
    assert_eq!(form["file"]["moves"]["go"]["next"], json!(["may back"]));
    assert_eq!(form["file"]["without-tiles"], "plays-on");
    assert_eq!(form["moves"][1]["about_move_before"], json!([0]));
}

#[test]
fn a_form_is_offered_just_where_the_compiler_takes_it() {
    let before = Rules::parse(&format!("{COMBINING}[moves.rest]\ndo = 'pass'\n")).unwrap();
    let form = form(before.text());
    let places = [
        ("moves.go.then", "{effect}", &form["moves"][0]["unsuited"]),
        ("moves.go.having", "{condition}", &form["moves"][0]["unsuited"]),
        ("moves.go.distance", "{count}", &json!([])),
        ("moves.go.next", "{step}", &json!([])),
        ("tie-breaks", "{tie-break}", &json!([])),
        ("score.plus", "{count}", &form["unsuited_to_score"]),
    ];
    for (path, slot, unsuited) in places {
        let (_, kind) = PhraseKind::SLOTS.into_iter().find(|it| it.0 == slot).unwrap();
        for sample in kind.samples() {
            let text = sample.to_string().replace("pass", "rest").replace("rival points", "rival own tiles");
            let value = if kind == PhraseKind::Count { json!(text) } else { json!([text]) };
            let edit: Edit = serde_json::from_value(set(path, value)).unwrap();
            let changes = edit.changes(&before, Language::English).unwrap();
            let is_taken = mend::apply(&before, &changes, Context::default().signal).is_ok();
            let is_offered = !unsuited.as_array().unwrap().contains(&json!(sample.form));
            // This one is for a patience, which the page says when it is chosen.
            assert_eq!(is_taken, is_offered && !text.starts_with("holding"), "{path}: {text}");
        }
    }
    let of_a_pass = form["moves"][2]["unsuited"].as_array().unwrap();
    let is_offered = |form: &str| !of_a_pass.contains(&json!(form));
    assert!(
        is_offered("turn {selection} face-down") && is_offered("all {tiles} tiles {on}") && !is_offered("this tile")
    );
}

#[test]
fn the_comments_inside_a_list_outlast_its_items() {
    let [claim, tire] = ["claim flanked enemy tiles of 2", "subtract 1 from lives counter"];
    let with = |items: Value| edited(COMBINING, set("moves.go.then", items)).unwrap();
    assert_eq!(with(json!([claim, "win"])), COMBINING.replace(tire, "win"));
    assert_eq!(with(json!([claim, tire, "win"])), COMBINING.replace("tires\n", "tires\n    \"win\",\n"));
    assert_eq!(with(json!([tire])), COMBINING.replace(&format!("\"{claim}\", #"), " #"));
    assert!(with(json!([claim])).contains("# a pair\n     # it tires\n]"));
}

#[test]
fn a_counter_is_renamed_wherever_it_is_spoken_of() {
    let rename = |to| edited(COMBINING, json!({"do": "rename-counter", "from": "lives", "to": to}));
    let renamed =
        COMBINING.replace("lives =", "\"Мои силы\" =").replace("lives", "Мои силы").replace("Lives", "Мои силы");
    assert_eq!(rename(" Мои  силы"), Ok(renamed));
    for (to, reason) in [("Idle", "duplicate-key"), ("a if b", "not-here"), ("rival", "not-here"), ("", "not-here")] {
        assert_eq!(rename(to).unwrap_err()["reason"], reason, "{to}");
    }
}

#[test]
fn directions_are_written_in_few_words() {
    let direct = |ways| edited(&example("clobber"), json!({"do": "direct", "name": "clobber", "ways": ways})).unwrap();
    assert!(direct(json!(["forward-left", "forward-right"])).contains("directions = \"diagonal-forward\""));
    assert!(direct(json!(["left", "right", "forward"])).contains("directions = [\"forward\", \"sideways\"]"));
}

#[test]
fn what_the_combining_words_need_is_added_or_removed_and_said() {
    let single_jump = file("19").replace("do = \"jump\"", "do = \"jump\"\nover = \"any\"");
    let common = "seats = 2\nmoves.go = { do = 'step', landing = 'any' }".to_owned();
    let endless = edited(&file("14"), set("ends", Value::Null)).unwrap();
    let cases = [
        (COMBINING.to_owned(), set("counters.lives", Value::Null), "ends", json!(null)),
        (COMBINING.to_owned(), set("moves.back", Value::Null), "turn/0", json!("must go")),
        (COMBINING.to_owned(), set("moves.go.do", json!("step")), "moves/go/distance", json!(null)),
        (COMBINING.to_owned(), set("deal.a.facing", json!("face-down")), "deal/a/crowned", json!(null)),
        (COMBINING.to_owned(), set("owners", Value::Null), "deal/b/claimed-by", json!(null)),
        (COMBINING.to_owned(), set("partners", json!("all")), "tie-breaks", json!(null)),
        (COMBINING.to_owned(), set("moves.go.then", json!(["capture jumped tiles"])), "moves/go/over", json!("enemy")),
        (file("14"), set("moves.advance.then", json!(["add 1 to tokens counter"])), "counters/tokens", json!(0)),
        (common, set("moves.go.then", json!(["claim this tile"])), "owners", json!("coins")),
        (example("clobber"), set("moves.clobber.do", json!("jump")), "moves/clobber/onto", json!(null)),
        // These two change no other key, but what it means to leave one out.
        (single_jump, set("moves.jump.then", json!(["capture jumped tiles"])), "moves/jump/range", json!(null)),
        (endless, set("owners", json!("coins")), "without-tiles", json!(null)),
    ];
    for (before, edit, key, value) in cases {
        let after = contents(&edited(&before, edit.clone()).unwrap_or_else(|why| panic!("{edit}: {why}")));
        let found = after.pointer(&format!("/{key}")).filter(|found| **found != json!({}));
        assert_eq!(found.unwrap_or_default(), &value, "{edit}");
        let said = side_effects(&before, edit.clone()).concat();
        assert!(!said.is_empty() && !said.contains(" = "), "{edit}: {said}");
    }
    let edits = [
        set("moves.go.next", json!(["must back"])),
        set("author", json!("Ann")),
        json!({"do": "add-counter"}),
        json!({"do": "rename-counter", "from": "lives", "to": "strength"}),
    ];
    for edit in edits {
        assert_eq!(side_effects(COMBINING, edit), [""; 0]);
    }
    // Here the game is over before anyone could be left without tiles.
    assert_eq!(side_effects(&example("breakthrough"), set("owners", json!("coins"))), [""; 0]);
}

/// Each sample, and each that differs from one in what fills a slot, `depth` phrases down.
fn fillings(kind: PhraseKind, depth: usize) -> Vec<Phrase> {
    let choices = |slot: &str| match PhraseKind::SLOTS.into_iter().find(|it| it.0 == slot) {
        Some((_, inner)) if depth > 0 => {
            let is_offered = |it: &Phrase| !it.form.contains(" if ") && (inner != kind || !it.form.contains(slot));
            fillings(inner, depth - 1).into_iter().filter(is_offered).map(PhrasePart::Phrase).collect()
        }
        Some(_) => Vec::new(),
        None => Phrase::choices(slot).into_iter().map(PhrasePart::Text).collect(),
    };
    let mut all = kind.samples();
    for sample in kind.samples() {
        for (index, slot) in slots(sample.form).enumerate() {
            for part in choices(slot) {
                let mut phrase = sample.clone();
                phrase.parts[index] = part;
                all.push(phrase);
            }
        }
    }
    all
}

#[test]
fn what_the_controls_put_together_is_read_back_as_it_was_meant() {
    let shorter = ["draw {n}", "score {n}", "lose {n}", "no clash", "no {tiles} tile {on}", "{digit} digit"];
    for (_, kind) in PhraseKind::SLOTS {
        for phrase in fillings(kind, 1) {
            let read = Phrase::read(kind, &phrase.to_string()).unwrap_or_else(|| panic!("{phrase}"));
            assert!(read == phrase || (read.form != phrase.form && shorter.contains(&read.form)), "{phrase}");
        }
    }
}

#[test]
fn a_list_of_directions_reaches_the_controls_whole_and_is_written_back() {
    let link = "add 1 to lives counter if 3 own tiles in a group in straight, forward-right lines";
    let text = file("14").replace("seats = 2", "seats = 2\ncounters.lives = 0");
    let text = edited(&text, set("moves.advance.then", json!([link]))).unwrap();
    let draft = run("workshop", json!({"rules": text, "seed": 0, "language": "en"}), &Context::default()).unwrap();
    assert!(draft["form"].to_string().contains("\"in straight, forward-right lines\""));
    assert_eq!(Phrase::read(PhraseKind::Effect, link).unwrap().to_string(), link);
}

#[test]
fn a_jump_that_is_made_to_follow_the_arrow_becomes_a_single_one() {
    let after = edited(&file("19"), set("moves.jump.directions", json!("arrow"))).unwrap();
    assert_eq!(contents(&after)["moves"]["jump"]["range"], 1);
}
