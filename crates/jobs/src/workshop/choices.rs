//! What the workshop's controls offer. The words come from the vocabulary, and their labels from `vocabulary.ftl`.

use std::collections::BTreeMap;

use quadradomino_rules::{
    Rules, Seat,
    vocabulary::{Phrase, PhraseKind, PhrasePart, choices_by_key},
};
use quadradomino_words::Language;
use serde::Serialize;

use super::{
    groups,
    phrases::{refilled, slots},
};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "WorkshopChoices"))]
pub struct Choices {
    /// For a key such as `moves.do` or a slot such as `{tiles}`, the words that it takes. `{n}` stands for a number.
    words: BTreeMap<&'static str, Vec<Word>>,
    /// For a slot that takes a phrase, such as `{condition}`, a phrase of each form.
    forms: BTreeMap<&'static str, Vec<Sample>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "WordChoice"))]
struct Word {
    value: String,
    label: String,
    /// Its heading, in a long list.
    group: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FormChoice"))]
struct Sample {
    phrase: Phrase,
    label: String,
    /// Its label where it is asked before a move, if it then speaks of the move before.
    label_before: Option<String>,
    /// The forms of its own kind that cannot stand within it.
    unsuited: Vec<&'static str>,
    /// Its heading, in a long list.
    group: Option<String>,
}

/// `no {tiles} tile {on}` as `no-tiles-tile-on`.
pub fn slug(text: &str) -> String {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// The name of a word's label: that of `in straight lines` is `straight`.
fn name_of(value: &str) -> String {
    let word = value.trim_start_matches("on ").trim_start_matches("in ").trim_end_matches(" lines");
    if word.is_empty() { "default".to_owned() } else { slug(word) }
}

fn heading(list: &str, name: &str, language: Language) -> Option<String> {
    groups::place(list, name).1.map(|group| language.text(&format!("choice-group.{group}")))
}

fn words(list: &str, values: Vec<String>, language: Language) -> Vec<Word> {
    let labels = if matches!(list, "{way}" | "{ways}") { "moves-directions".to_owned() } else { slug(list) };
    let mut words: Vec<Word> = Vec::new();
    for value in values {
        let parts = value.split(' ').map(|part| if part.parse::<u8>().is_ok() { "{n}" } else { part });
        let value = parts.collect::<Vec<_>>().join(" ");
        let name = name_of(&value);
        let find = |list: &str| language.find(&format!("word-{list}.{name}"), &());
        let label = find(&labels).or_else(|| find("tiles")).or_else(|| find("area")).unwrap_or_else(|| value.clone());
        if words.iter().all(|word| word.value != value) {
            words.push(Word { value, label, group: heading(list, &name, language) });
        }
    }
    words.sort_by_cached_key(|word| groups::place(list, &name_of(&word.value)).0);
    words
}

/// The sample without what this game lacks, so that choosing it changes as little else as can be.
fn suited(sample: Phrase, rules: &Rules, language: Language) -> Phrase {
    refilled(sample, &|slot, text| match slot {
        "{move}" => Some(rules.moves()[0].name.clone()),
        "{counter}" => {
            Some(rules.counters().first().map_or_else(|| language.text("new-counter"), |it| it.name.clone()))
        }
        "{on}" if rules.goal(Seat::FIRST).is_empty() => Some(String::new()),
        "{tiles}" | "{alike}" if !rules.has_owners() && text != "same-colour" => Some(String::new()),
        _ => None,
    })
}

/// For a form such as `make next seat {effect}`, the effects that it cannot hold.
fn unsuited_within(outer: &Phrase, slot: &str, kind: PhraseKind, samples: &[Phrase]) -> Vec<&'static str> {
    let Some(at) = slots(outer.form).position(|inner| inner == slot) else { return Vec::new() };
    let can_hold = |inner: &Phrase| {
        let mut whole = outer.clone();
        whole.parts[at] = PhrasePart::Phrase(inner.clone());
        whole.is_sound(kind)
    };
    samples.iter().filter(|inner| !can_hold(inner)).map(|inner| inner.form).collect()
}

fn samples(slot: &str, kind: PhraseKind, rules: &Rules, language: Language) -> Vec<Sample> {
    let mut phrases = kind.samples();
    phrases.sort_by_cached_key(|phrase| groups::place(slot, &slug(phrase.form)).0);
    let sample = |phrase: &Phrase| {
        let name = slug(phrase.form);
        Sample {
            label: language.text(&format!("form-{}.{name}", slug(slot))),
            label_before: language.find(&format!("form-{}-before.{name}", slug(slot)), &()),
            group: heading(slot, &name, language),
            unsuited: unsuited_within(phrase, slot, kind, &phrases),
            phrase: suited(phrase.clone(), rules, language),
        }
    };
    phrases.iter().map(sample).collect()
}

impl Choices {
    pub fn of(rules: &Rules, language: Language) -> Self {
        let forms = BTreeMap::from(PhraseKind::SLOTS.map(|(slot, kind)| (slot, samples(slot, kind, rules, language))));
        let of_slots = forms.values().flatten().flat_map(|sample| slots(sample.phrase.form));
        let lists = choices_by_key().into_iter().chain(of_slots.map(|slot| (slot, Phrase::choices(slot))));
        let lists: BTreeMap<_, _> = lists.filter(|(_, values)| !values.is_empty()).collect();
        Self { words: lists.into_iter().map(|(list, values)| (list, words(list, values, language))).collect(), forms }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_and_form_has_a_label_of_its_own_in_both_languages() {
        for &language in Language::ALL {
            let choices = Choices::of(&Rules::named("14").unwrap(), language);
            let words = choices.words.values().map(|list| list.iter().map(|word| &word.label).collect::<Vec<_>>());
            let forms = choices.forms.values().map(|list| list.iter().map(|sample| &sample.label).collect());
            for labels in words.chain(forms) {
                for (index, label) in labels.iter().enumerate() {
                    assert!(label.starts_with(|c: char| !c.is_ascii_lowercase() && c != '{'), "{label}");
                    assert!(!labels[..index].contains(label), "{label}");
                }
            }
        }
    }

    #[test]
    fn a_phrase_is_offered_only_the_parts_that_it_can_hold() {
        let choices = Choices::of(&Rules::named("14").unwrap(), Language::English);
        let unsuited = |slot, form| &choices.forms[slot].iter().find(|it| it.phrase.form == form).unwrap().unsuited;
        let imposed = unsuited("{effect}", "make next seat {effect}");
        assert!(imposed.contains(&"win") && !imposed.contains(&"draw {n}"));
        let either = unsuited("{condition}", "either {condition} or {condition}");
        assert!(either.contains(&"no move") && !either.contains(&"just moved"));
    }

    #[test]
    fn no_heading_has_more_than_a_dozen_choices() {
        let choices = Choices::of(&Rules::named("14").unwrap(), Language::English);
        let words = choices.words.values().map(|list| list.iter().map(|word| &word.group).collect::<Vec<_>>());
        let forms = choices.forms.values().map(|list| list.iter().map(|sample| &sample.group).collect());
        for headings in words.chain(forms) {
            for group in headings.chunk_by(|one, other| one == other) {
                let Some(heading) = group[0] else { continue };
                assert!(group.len() <= 12 && heading.starts_with(char::is_uppercase), "{heading}");
            }
        }
    }
}
