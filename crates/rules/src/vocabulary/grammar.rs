//! How phrases are written. Each form is fixed words and slots, and one table of forms serves the compiler, its
//! suggestions, the schema and the workshop's controls.

use std::fmt;

use serde::Serialize;

use super::{Action, Area, Whose, condition, effect, quantity, selector::Relation, spelling};
use crate::{Cells, Mistake, Seat, ruleset::area_names};

/// `score 1 if not 2 or more matches` has four levels.
const DEEPEST: usize = 5;

/// One way to write a `T`.
pub(super) struct Form<T> {
    /// Its words and slots, such as `take runs of {n}`.
    template: &'static str,
    sample: &'static str,
    build: fn(&mut Slots) -> Result<T, Mistake>,
}

/// A form with no slot is its own `sample`, which is then left empty.
pub(super) const fn form<T>(
    template: &'static str,
    sample: &'static str,
    build: fn(&mut Slots) -> Result<T, Mistake>,
) -> Form<T> {
    Form { template, sample: if sample.is_empty() { template } else { sample }, build }
}

/// What a phrase can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PhraseKind {
    /// An item of `when` or `provided`.
    Condition,
    /// An item of `then` or `on-goal`.
    Effect,
    /// What a condition or an effect counts.
    Count,
}

impl PhraseKind {
    /// Each form's template and sample, in the order in which they are tried.
    fn forms(self) -> Vec<(&'static str, &'static str)> {
        fn texts<T>(forms: &[Form<T>]) -> Vec<(&'static str, &'static str)> {
            forms.iter().map(|form| (form.template, form.sample)).collect()
        }
        match self {
            Self::Condition => texts(condition::FORMS),
            Self::Effect => texts(effect::FORMS),
            Self::Count => texts(quantity::FORMS),
        }
    }

    /// A phrase of each form.
    pub fn samples(self) -> Vec<Phrase> {
        self.forms().into_iter().filter_map(|(_, sample)| Phrase::read(self, sample)).collect()
    }

    fn of_slot(slot: &str) -> Option<Self> {
        match slot {
            "{condition}" => Some(Self::Condition),
            "{effect}" => Some(Self::Effect),
            "{count}" => Some(Self::Count),
            _ => None,
        }
    }
}

/// A condition, an effect or a count, taken apart. It is displayed as a file writes it.
///
/// ```
/// use quadradomino_rules::vocabulary::{Phrase, PhraseKind};
///
/// let phrase = Phrase::read(PhraseKind::Effect, "Play again if at least 2 tiles taken").unwrap();
/// assert_eq!(phrase.form, "{effect} if {condition}");
/// assert_eq!(phrase.to_string(), "play again if 2 or more tiles taken");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Phrase {
    /// Its fixed words, and its slots in curly brackets.
    pub form: &'static str,
    /// What fills each slot.
    pub parts: Vec<PhrasePart>,
}

/// What fills a slot of a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum PhrasePart {
    /// A number, a word or an area. It is empty where the slot may be left out.
    Text(String),
    /// Another phrase.
    Phrase(Phrase),
}

impl Phrase {
    /// The phrase that is written so. Whether its numbers and areas are sound is for the compiler to say.
    pub fn read(kind: PhraseKind, text: &str) -> Option<Self> {
        Self::of_words(kind, &spelling::words_of(text), DEEPEST)
    }

    /// The texts that can fill a slot such as `{tiles}`, if it is one that takes a word from a list.
    pub fn choices(slot: &str) -> Vec<String> {
        let tiles = || spelling::names::<Whose>().into_iter();
        let or_any = || tiles().map(|word| if word == "any" { String::new() } else { word });
        let areas = || area_names().filter(|&name| name != "nowhere");
        match slot {
            "{whose}" => tiles().collect(),
            "{tiles}" => or_any().collect(),
            "{alike}" => or_any().chain([SAME_COLOUR.to_owned()]).collect(),
            "{which}" => spelling::names::<Relation>(),
            "{area}" => areas().map(str::to_owned).collect(),
            "{on}" => areas().map(|name| if name == "board" { String::new() } else { format!("on {name}") }).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether this effect or condition can stand in a move of that kind.
    pub fn suits(&self, kind: PhraseKind, action: Action) -> bool {
        let needs = match kind {
            PhraseKind::Condition => self.build(condition::FORMS, &AnyFile).map(|condition| condition.needs()),
            PhraseKind::Effect => self.build(effect::FORMS, &AnyFile).map(|consequence| consequence.needs()),
            PhraseKind::Count => self.build(quantity::FORMS, &AnyFile).map(|quantity| quantity.needs()),
        };
        needs.is_ok_and(|needs| needs.into_iter().all(|need| action.meets(need)))
    }

    /// The first form whose own words fit is the one meant, so reading never backtracks.
    fn of_words(kind: PhraseKind, words: &[String], depth: usize) -> Option<Self> {
        let depth = depth.checked_sub(1)?;
        let (form, fillings) = kind.forms().into_iter().find_map(|(form, _)| Some((form, fill(form, words)?)))?;
        let part = |(slot, words): (&str, &[String])| match (PhraseKind::of_slot(slot), words) {
            (Some(kind), _) => Self::of_words(kind, words, depth).map(PhrasePart::Phrase),
            (None, [any]) if any == "any" && slot != "{whose}" => Some(PhrasePart::Text(String::new())),
            (None, _) => Some(PhrasePart::Text(words.join(" "))),
        };
        Some(Self { form, parts: fillings.into_iter().map(part).collect::<Option<_>>()? })
    }

    pub(super) fn build<T>(&self, forms: &[Form<T>], file: &dyn Names) -> Result<T, Mistake> {
        let form = forms.iter().find(|form| form.template == self.form).ok_or_else(misfit)?;
        (form.build)(&mut Slots { parts: self.parts.iter(), file })
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = self.parts.iter();
        let written = |word: &str| match word.starts_with('{').then(|| parts.next()).flatten() {
            Some(PhrasePart::Text(text)) => text.clone(),
            Some(PhrasePart::Phrase(count)) if self.form.ends_with("each {count}") => {
                spelling::singular(&count.to_string())
            }
            Some(PhrasePart::Phrase(phrase)) => phrase.to_string(),
            None => word.to_owned(),
        };
        f.write_str(&self.form.split(' ').map(written).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
    }
}

const SAME_COLOUR: &str = "same-colour";

/// The words that fill each slot of `template`, if its own words are all there.
fn fill<'w>(template: &'static str, mut words: &'w [String]) -> Option<Vec<(&'static str, &'w [String])>> {
    let mut wanted = template.split(' ').peekable();
    let mut fillings = Vec::new();
    while let Some(item) = wanted.next() {
        let first = words.first().map_or("", String::as_str);
        let is_whose = || spelling::named::<Whose>(first).is_some();
        let length = match item {
            "{n}" => (!first.is_empty() && first.bytes().all(|byte| byte.is_ascii_digit())).then_some(1)?,
            "{whose}" => is_whose().then_some(1)?,
            "{tiles}" => is_whose().into(),
            "{alike}" => (is_whose() || first == SAME_COLOUR).into(),
            "{which}" => spelling::named::<Relation>(first).map(|_| 1)?,
            "{on}" => (words.is_empty() || first == "on").then_some(words.len())?,
            _ if item.starts_with('{') => match wanted.peek() {
                Some(&next) => words.iter().position(|word| word == next),
                None => Some(words.len()),
            }
            .filter(|&length| length > 0)?,
            _ => spelling::is_same_word(first, item).then_some(1)?,
        };
        let (filling, rest) = words.split_at(length);
        fillings.extend(item.starts_with('{').then_some((item, filling)));
        words = rest;
    }
    words.is_empty().then_some(fillings)
}

/// What the names in a phrase mean in one file.
pub(crate) trait Names {
    fn area(&self, text: &str) -> Result<Area, Mistake>;
    fn seat(&self, number: usize) -> Result<Seat, Mistake>;
    fn move_index(&self, name: &str) -> Result<usize, Mistake>;
}

struct AnyFile;

impl Names for AnyFile {
    fn area(&self, _: &str) -> Result<Area, Mistake> {
        Ok(Cells::ALL.into())
    }

    fn seat(&self, _: usize) -> Result<Seat, Mistake> {
        Ok(Seat::FIRST)
    }

    fn move_index(&self, _: &str) -> Result<usize, Mistake> {
        Ok(0)
    }
}

/// Only a phrase that was changed after it was read can have parts that do not fit its form.
fn misfit() -> Mistake {
    Mistake::Syntax { detail: "a phrase does not fit its form".into() }
}

/// A phrase's parts, to be taken in order.
pub(super) struct Slots<'a> {
    parts: std::slice::Iter<'a, PhrasePart>,
    file: &'a dyn Names,
}

impl<'a> Slots<'a> {
    fn text(&mut self) -> &'a str {
        if let Some(PhrasePart::Text(text)) = self.parts.next() { text } else { "" }
    }

    pub fn number<T: TryFrom<usize>>(&mut self, key: &'static str, least: usize, most: usize) -> Result<T, Mistake> {
        let within = self.text().parse().ok().filter(|number| (least..=most).contains(number));
        within.and_then(|number| T::try_from(number).ok()).ok_or(Mistake::OutOfRange { key, least, most })
    }

    pub fn seat(&mut self) -> Result<Seat, Mistake> {
        self.file.seat(self.text().parse().unwrap_or(0))
    }

    pub fn whose(&mut self) -> Whose {
        self.alike().unwrap_or(Whose::Any)
    }

    /// `None` stands for tiles of any one colour.
    pub fn alike(&mut self) -> Option<Whose> {
        Some(self.text()).filter(|&word| word != SAME_COLOUR).map(|word| spelling::named(word).unwrap_or(Whose::Any))
    }

    pub fn relation(&mut self) -> Result<Relation, Mistake> {
        spelling::named(self.text()).ok_or_else(misfit)
    }

    pub fn area(&mut self) -> Result<Area, Mistake> {
        self.file.area(self.text())
    }

    pub fn on(&mut self) -> Result<Area, Mistake> {
        self.text().strip_prefix("on").map_or(Ok(Cells::ALL.into()), |cells| self.file.area(cells))
    }

    pub fn move_index(&mut self) -> Result<usize, Mistake> {
        self.file.move_index(self.text())
    }

    pub fn phrase<T>(&mut self, forms: &[Form<T>]) -> Result<T, Mistake> {
        let Some(PhrasePart::Phrase(phrase)) = self.parts.next() else { return Err(misfit()) };
        phrase.build(forms, self.file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sample_is_read_as_its_own_form_and_written_back() {
        for kind in [PhraseKind::Condition, PhraseKind::Effect, PhraseKind::Count] {
            for (template, sample) in kind.forms() {
                let phrase = Phrase::read(kind, sample).expect(sample);
                assert_eq!((phrase.form, phrase.to_string().as_str()), (template, sample));
            }
        }
    }
}
