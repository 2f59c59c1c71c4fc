//! What the workshop's controls offer. The words come from the vocabulary, and their labels from `vocabulary.ftl`.

use std::collections::BTreeMap;

use quadradomino_rules::{
    Rules, Seat,
    vocabulary::{Phrase, PhraseKind, PhrasePart, choices_by_key},
};
use quadradomino_words::Language;
use serde::Serialize;

const KINDS: [(&str, PhraseKind); 3] =
    [("{condition}", PhraseKind::Condition), ("{effect}", PhraseKind::Effect), ("{count}", PhraseKind::Count)];

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "WorkshopChoices"))]
pub struct Choices {
    /// For a key such as `moves.do` or a slot such as `{tiles}`, the words that it takes.
    words: BTreeMap<&'static str, Vec<Word>>,
    /// For `{condition}`, `{effect}` and `{count}`, a phrase of each form.
    forms: BTreeMap<&'static str, Vec<Sample>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "WordChoice"))]
struct Word {
    value: String,
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FormChoice"))]
struct Sample {
    phrase: Phrase,
    label: String,
}

/// `no {tiles} tile {on}` as `no-tiles-tile-on`.
fn slug(text: &str) -> String {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

fn slots(form: &'static str) -> impl Iterator<Item = &'static str> {
    form.split(' ').filter(|word| word.starts_with('{'))
}

/// The sample without what this game lacks, so that choosing it changes nothing else.
fn suited(mut phrase: Phrase, rules: &Rules) -> Phrase {
    for (slot, part) in slots(phrase.form).zip(&mut phrase.parts) {
        *part = match (slot, &*part) {
            (_, PhrasePart::Phrase(inner)) => PhrasePart::Phrase(suited(inner.clone(), rules)),
            ("{move}", _) => PhrasePart::Text(rules.moves()[0].name.clone()),
            ("{on}", _) if rules.goal(Seat::FIRST).is_empty() => PhrasePart::Text(String::new()),
            ("{tiles}" | "{alike}", PhrasePart::Text(tiles)) if !rules.has_owners() && tiles != "same-colour" => {
                PhrasePart::Text(String::new())
            }
            _ => continue,
        };
    }
    phrase
}

impl Choices {
    pub fn of(rules: &Rules, language: Language) -> Self {
        let word = |list: &str, value: String| {
            let name = if value.is_empty() { "default".to_owned() } else { slug(value.trim_start_matches("on ")) };
            let find = |list: &str| language.find(&format!("word-{list}.{name}"), &());
            let label =
                find(&slug(list)).or_else(|| find("tiles")).or_else(|| find("area")).unwrap_or_else(|| value.clone());
            Word { value, label }
        };
        let all = KINDS.map(|(name, kind)| (name, kind.samples()));
        let of_slots = all.iter().flat_map(|(_, samples)| samples).flat_map(|sample| slots(sample.form));
        let lists = choices_by_key().into_iter().chain(of_slots.map(|slot| (slot, Phrase::choices(slot))));
        let lists: BTreeMap<_, _> = lists.filter(|(_, values)| !values.is_empty()).collect();
        let sample = |kind: &str, phrase: Phrase| Sample {
            label: language.text(&format!("form-{}.{}", slug(kind), slug(phrase.form))),
            phrase: suited(phrase, rules),
        };
        Self {
            words: lists
                .into_iter()
                .map(|(list, all)| (list, all.into_iter().map(|value| word(list, value)).collect()))
                .collect(),
            forms: all
                .into_iter()
                .map(|(kind, all)| (kind, all.into_iter().map(|phrase| sample(kind, phrase)).collect()))
                .collect(),
        }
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
                    assert!(!label.starts_with(|c: char| c.is_ascii_lowercase()) && !label.is_empty(), "{label}");
                    assert!(!labels[..index].contains(label), "{label}");
                }
            }
        }
    }
}
