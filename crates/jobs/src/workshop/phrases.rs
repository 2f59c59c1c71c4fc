//! Where a file has phrases, and how to change what fills their slots.

use quadradomino_rules::vocabulary::{Phrase, PhraseKind, PhrasePart};
use serde_json::Value;

const KEYS: [(&[&str], PhraseKind); 3] =
    [(&["turn"], PhraseKind::Step), (&["tie-breaks"], PhraseKind::TieBreak), (&["score", "plus"], PhraseKind::Count)];

/// The keys that each entry of a table may have.
const ENTRY_KEYS: [(&str, &str, PhraseKind); 9] = [
    ("moves", "having", PhraseKind::Condition),
    ("moves", "when", PhraseKind::Condition),
    ("moves", "provided", PhraseKind::Condition),
    ("moves", "then", PhraseKind::Effect),
    ("moves", "on-goal", PhraseKind::Effect),
    ("moves", "range", PhraseKind::Count),
    ("moves", "distance", PhraseKind::Count),
    ("moves", "next", PhraseKind::Step),
    ("ends", "when", PhraseKind::Condition),
];

/// A key that holds a phrase, or a list of them.
pub struct PhraseKey<'a> {
    pub path: Vec<&'a str>,
    pub kind: PhraseKind,
    pub value: &'a Value,
}

impl<'a> PhraseKey<'a> {
    pub fn all(file: &'a Value) -> impl Iterator<Item = Self> {
        let of_entries = ENTRY_KEYS.into_iter().flat_map(|(table, key, kind)| {
            let names = file[table].as_object().into_iter().flat_map(|entries| entries.keys());
            names.map(move |name| (vec![table, name.as_str(), key], kind))
        });
        let keys = KEYS.into_iter().map(|(path, kind)| (path.to_vec(), kind)).chain(of_entries);
        keys.map(|(path, kind)| Self { value: path.iter().fold(file, |value, key| &value[key]), path, kind })
    }

    pub fn texts(&self) -> Vec<String> {
        let items = self.value.as_array().map_or(std::slice::from_ref(self.value), Vec::as_slice);
        let text = |item: &Value| item.as_str().map(str::to_owned).or(item.as_u64().map(|number| number.to_string()));
        items.iter().filter_map(text).collect()
    }

    /// Its value with the phrases [`refilled`], if that changes any. The others keep their spelling.
    pub fn refilled(&self, refill: &impl Fn(&str, &str) -> Option<String>) -> Option<Value> {
        let item = |item: &Value| {
            let old = item.as_str().and_then(|text| Phrase::read(self.kind, text));
            let new = old.clone().map(|old| refilled(old, refill)).filter(|new| Some(new) != old.as_ref());
            new.map_or_else(|| item.clone(), |new| new.to_string().into())
        };
        let value = self.value.as_array().map_or_else(|| item(self.value), |items| items.iter().map(item).collect());
        (value != *self.value).then_some(value)
    }
}

pub fn slots(form: &'static str) -> impl Iterator<Item = &'static str> {
    form.split(' ').filter(|word| word.starts_with('{'))
}

/// The phrase with the texts that `refill` gives for a slot and its old text, at any depth.
pub fn refilled(phrase: Phrase, refill: &impl Fn(&str, &str) -> Option<String>) -> Phrase {
    let part = |(slot, part)| match part {
        PhrasePart::Phrase(inner) => PhrasePart::Phrase(refilled(inner, refill)),
        PhrasePart::Text(text) => PhrasePart::Text(refill(slot, &text).unwrap_or(text)),
    };
    Phrase { form: phrase.form, parts: slots(phrase.form).zip(phrase.parts).map(part).collect() }
}

/// Whether a phrase that has `written` means the move or the counter with this name.
pub fn is_same_name(written: &str, name: &str) -> bool {
    let loose = |name: &str| name.trim().to_lowercase().replace('_', "-");
    loose(written) == loose(name)
}
