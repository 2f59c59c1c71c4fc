use quadradomino_rules::{Rules, builtin_names};
use quadradomino_statement::Statement;
use quadradomino_words::Language;
use serde_json::{Value, json};

use super::document::contents;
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
