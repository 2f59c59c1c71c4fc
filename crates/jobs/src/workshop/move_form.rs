//! What the workshop's controls need to know of one kind of move.

use quadradomino_rules::vocabulary::{
    Action, Aspects, Condition, Directions, MoveRule, Phrase, PhraseKind, PhrasePart, Place, Way,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::phrases::slots;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MoveForm {
    name: String,
    action: Action,
    /// The keys that it can have.
    keys: Vec<&'static str>,
    /// The forms of conditions and effects that it cannot have, and of the selections that its effects cannot.
    unsuited: Vec<&'static str>,
    /// Every word whose directions are all among its own.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    ways: Vec<Way>,
    /// The items of its `when` that speak of the move before, and that `provided` could ask of this one.
    about_move_before: Vec<usize>,
}

/// The forms that have no place in a move of this kind.
pub fn unsuited(action: Action) -> Vec<&'static str> {
    let selections = PhraseKind::Selection.samples();
    let acting_on = |effect: &Phrase, selection: &Phrase| Phrase {
        form: effect.form,
        parts: vec![PhrasePart::Phrase(selection.clone())],
    };
    let suits = |effect: &Phrase| effect.suits(PhraseKind::Effect, action);
    let (selecting, other_effects): (Vec<Phrase>, Vec<Phrase>) =
        PhraseKind::Effect.samples().into_iter().partition(|effect| slots(effect.form).eq(["{selection}"]));
    let conditions = PhraseKind::Condition.samples().into_iter().filter(|it| !it.suits(PhraseKind::Condition, action));
    let effects = other_effects.into_iter().filter(|effect| !suits(effect));
    let selections = selections.into_iter().filter(|it| !selecting.iter().any(|effect| suits(&acting_on(effect, it))));
    conditions.chain(effects).chain(selections).map(|phrase| phrase.form).collect()
}

fn keys(rule: &MoveRule) -> Vec<&'static str> {
    let mut keys = rule.action.keys();
    keys.retain(|&key| match key {
        "directions" | "range" => rule.action.travels() || rule.place.is_some_and(Place::looks_around),
        "landing" => rule.action != Action::LayFromStock,
        _ => true,
    });
    keys
}

impl MoveForm {
    pub fn of(rule: &MoveRule) -> Self {
        let keys = keys(rule);
        let is_about_move_before = |condition: &Condition| {
            condition
                .atoms()
                .iter()
                .any(|it| it.reads().contains(Aspects::LAST_MOVE) && !matches!(it, Condition::LastMoveWas(_)))
        };
        let ways = Phrase::choices("{way}").into_iter().filter_map(|word| serde_json::from_value(word.into()).ok());
        Self {
            name: rule.name.clone(),
            action: rule.action,
            unsuited: unsuited(rule.action),
            ways: ways.chain([Way::Arrow]).filter(|&way| rule.directions.contains(Directions::of(way))).collect(),
            about_move_before: (0..rule.when.len())
                .filter(|&index| keys.contains(&"provided") && is_about_move_before(&rule.when[index]))
                .collect(),
            keys,
        }
    }
}

/// One word if it will do, and else a list.
pub fn written(directions: Directions) -> Value {
    match &directions.ways()[..] {
        [way] => json!(way),
        ways => json!(ways),
    }
}

/// Fills in the keys whose usual values depend on the rest of the move, and spells out `followed-by`.
pub fn spell_out(entry: &mut Value, rule: &MoveRule) {
    entry["directions"] = written(rule.directions);
    entry["facing"] = json!(rule.facings);
    entry["over"] = json!(rule.over);
    if let Some(range) = rule.range.or((!rule.action.travels()).then_some(1)) {
        entry["range"] = range.into();
    }
    if let Some(name) = entry["followed-by"].as_str() {
        entry["next"] = json!([format!("may {name}")]);
    }
}
