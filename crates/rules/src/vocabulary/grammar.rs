//! How phrases are written. Each form is fixed words and slots, and one table of forms serves the compiler, its
//! suggestions, the schema and the workshop's controls.

use std::fmt;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Action, Area, Comparison, Condition, Consequence, Digit, Directions, Joining, Need, Quantity, Relation, Step,
    StepTile, TieBreak, Way, Whose, condition, effect, ending, quantity, selector, spelling, step,
};
use crate::{Cells, Mistake, Seat, Tile, ruleset::area_names};

/// `score 1 if not 2 or more rival touched tiles` has six levels.
const DEEPEST: usize = 7;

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
pub enum PhraseKind {
    /// An item of `when` or `provided`.
    Condition,
    /// An item of `then` or `on-goal`.
    Effect,
    /// What a condition or an effect counts.
    Count,
    /// The tiles that an effect acts on, or that are counted.
    Selection,
    /// An item of `turn` or `next`.
    Step,
    /// An item of `tie-breaks`.
    TieBreak,
}

/// What a key of a file holds as a phrase.
pub(crate) trait Readable: Sized {
    const KIND: PhraseKind;

    /// What the phrase means in a file, and what it asks of that file.
    fn of(phrase: &Phrase, file: &dyn Names) -> Result<(Self, Vec<Need>), Mistake>;
}

macro_rules! readable {
    ($($meaning:ty: $kind:ident, $forms:expr;)*) => {$(
        impl Readable for $meaning {
            const KIND: PhraseKind = PhraseKind::$kind;

            fn of(phrase: &Phrase, file: &dyn Names) -> Result<(Self, Vec<Need>), Mistake> {
                let meaning = phrase.build($forms, file)?;
                let needs = meaning.needs();
                Ok((meaning, needs))
            }
        }
    )*};
}

readable! {
    Condition: Condition, condition::FORMS;
    Consequence: Effect, effect::FORMS;
    Quantity: Count, quantity::FORMS;
    Step: Step, step::FORMS;
    TieBreak: TieBreak, ending::TIE_BREAKS;
}

impl PhraseKind {
    /// Every kind, with the slot that it fills in other phrases.
    pub const SLOTS: [(&str, Self); 6] = [
        ("{condition}", Self::Condition),
        ("{effect}", Self::Effect),
        ("{count}", Self::Count),
        ("{selection}", Self::Selection),
        ("{step}", Self::Step),
        ("{tie-break}", Self::TieBreak),
    ];

    /// Each form's template and sample, in the order in which they are tried.
    fn forms(self) -> Vec<(&'static str, &'static str)> {
        fn texts<T>(forms: &[Form<T>]) -> Vec<(&'static str, &'static str)> {
            forms.iter().map(|form| (form.template, form.sample)).collect()
        }
        match self {
            Self::Condition => texts(condition::FORMS),
            Self::Effect => texts(effect::FORMS),
            Self::Count => texts(quantity::FORMS),
            Self::Selection => texts(selector::FORMS),
            Self::Step => texts(step::FORMS),
            Self::TieBreak => texts(ending::TIE_BREAKS),
        }
    }

    /// A phrase of each form.
    pub fn samples(self) -> Vec<Phrase> {
        self.forms().into_iter().filter_map(|(_, sample)| Phrase::read(self, sample)).collect()
    }

    fn of_slot(slot: &str) -> Option<Self> {
        Self::SLOTS.into_iter().find_map(|(name, kind)| (name == slot).then_some(kind))
    }
}

/// A condition, an effect or another phrase, taken apart. It is displayed as a file writes it.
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
        let ways = || spelling::names::<Way>().into_iter();
        fn optional(texts: impl Iterator<Item = String>) -> Vec<String> {
            std::iter::once(String::new()).chain(texts).collect()
        }
        match slot {
            "{whose}" => tiles().collect(),
            "{tiles}" => or_any().collect(),
            "{alike}" => or_any().chain([SAME_COLOUR.to_owned()]).collect(),
            "{which}" => spelling::names_of(&Relation::ADJECTIVES),
            "{digit}" => spelling::names::<Digit>(),
            "{way}" => optional(ways().filter(|way| way != ARROW)),
            "{ways}" => optional(ways().map(|way| format!("in {way} lines"))),
            "{length}" => optional((1..=6).flat_map(|length| {
                [format!("of exactly {length}"), format!("of {length} or more"), format!("of {length} or fewer")]
            })),
            "{times}" => optional((2..=4).map(|times| format!("{times} times")).chain([AGAIN.to_owned()])),
            "{with}" => optional([WITH_SAME, WITH_ANOTHER, WITH_ONWARD].into_iter().map(str::to_owned)),
            "{area}" => areas().map(str::to_owned).collect(),
            "{on}" => areas().map(|name| if name == "board" { String::new() } else { format!("on {name}") }).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether this phrase can stand in a move of that kind.
    pub fn suits(&self, kind: PhraseKind, action: Action) -> bool {
        self.needs(kind).is_ok_and(|needs| needs.into_iter().all(|need| action.meets(need)))
    }

    /// Whether its parts can go together in some file.
    pub fn is_sound(&self, kind: PhraseKind) -> bool {
        self.needs(kind).is_ok()
    }

    fn needs(&self, kind: PhraseKind) -> Result<Vec<Need>, Mistake> {
        fn needs<T: Readable>(phrase: &Phrase) -> Result<Vec<Need>, Mistake> {
            T::of(phrase, &AnyFile).map(|(_, needs)| needs)
        }
        match kind {
            PhraseKind::Condition => needs::<Condition>(self),
            PhraseKind::Effect => needs::<Consequence>(self),
            PhraseKind::Count => needs::<Quantity>(self),
            PhraseKind::Step => needs::<Step>(self),
            PhraseKind::Selection => Ok(Vec::new()),
            PhraseKind::TieBreak => Ok(vec![Need::Ending]),
        }
    }

    /// The first form whose own words fit is the one meant, so reading never backtracks.
    fn of_words(kind: PhraseKind, words: &[String], depth: usize) -> Option<Self> {
        let depth = depth.checked_sub(1)?;
        let reordered = (kind == PhraseKind::Condition).then(|| spelling::reordered(words)).flatten();
        let words = reordered.as_deref().unwrap_or(words);
        let (form, fillings) = kind.forms().into_iter().find_map(|(form, _)| Some((form, fill(form, words)?)))?;
        let part = |(slot, words): (&str, &[String])| match (PhraseKind::of_slot(slot), slot, words) {
            (Some(kind), ..) => Self::of_words(kind, words, depth).map(PhrasePart::Phrase),
            (None, "{tiles}" | "{alike}", [any]) if any == "any" => Some(PhrasePart::Text(String::new())),
            (None, "{way}", ways) => Some(PhrasePart::Text(spelling::listed(ways).join(", "))),
            (None, "{ways}", [_, ways @ .., _]) if !ways.is_empty() => {
                Some(PhrasePart::Text(format!("in {} lines", spelling::listed(ways).join(", "))))
            }
            (None, "{with}", [first, ..]) if first == "in" => Some(PhrasePart::Text(WITH_ONWARD.to_owned())),
            (None, "{times}", [_]) => Some(PhrasePart::Text("2 times".to_owned())),
            (None, "{times}", [_, _, _]) => Some(PhrasePart::Text(AGAIN.to_owned())),
            (None, ..) => Some(PhrasePart::Text(words.join(" "))),
        };
        Some(Self { form, parts: fillings.into_iter().map(part).collect::<Option<_>>()? })
    }

    /// The smallest part of a phrase that cannot be read, going down through effects, steps and their conditions.
    pub(crate) fn unreadable_part(kind: PhraseKind, text: &str) -> (PhraseKind, String) {
        let mut part = (kind, text.to_owned());
        for _ in 0..DEEPEST {
            let words = spelling::words_of(&part.1);
            let fillings = part.0.forms().into_iter().find_map(|(form, _)| fill(form, &words)).unwrap_or_default();
            let inner =
                fillings.into_iter().filter_map(|(slot, words)| Some((PhraseKind::of_slot(slot)?, words.join(" "))));
            match inner.into_iter().find(|(kind, text)| Self::read(*kind, text).is_none()) {
                Some(inner @ (PhraseKind::Condition | PhraseKind::Effect | PhraseKind::Step, _)) => part = inner,
                _ => break,
            }
        }
        part
    }

    /// The text with a comma in place of each `and` or `or` that stands between two directions.
    pub(crate) fn with_commas(text: &str) -> String {
        let words: Vec<&str> = text.split_whitespace().collect();
        let is_way_at = |at: usize| words.get(at).is_some_and(|word| is_way(word.trim_end_matches(',')));
        let is_link = |at: usize| at > 0 && matches!(words[at], "and" | "or") && is_way_at(at - 1) && is_way_at(at + 1);
        let linked: Vec<&str> = (0..words.len()).map(|at| if is_link(at) { "," } else { words[at] }).collect();
        linked.join(" ").replace(", ,", ",").replace(" ,", ",")
    }

    /// Every word that phrases are made of, apart from numbers and the file's own names.
    pub(crate) fn known_words() -> Vec<String> {
        let forms = PhraseKind::SLOTS.into_iter().flat_map(|(_, kind)| kind.forms());
        let items: std::collections::BTreeSet<&str> = forms.flat_map(|(form, _)| form.split(' ')).collect();
        let texts = items
            .into_iter()
            .flat_map(|item| if item.starts_with('{') { Self::choices(item) } else { vec![item.to_owned()] });
        texts.chain([ANY_MOVE.to_owned()]).flat_map(|text| spelling::words_of(&text)).collect()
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
const ARROW: &str = "arrow";
const ANY_MOVE: &str = "any move";
const AGAIN: &str = "again while possible";
const WITH_SAME: &str = "with the same tile";
const WITH_ONWARD: &str = "with the same tile in the same direction";
const WITH_ANOTHER: &str = "with another tile";

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_way(word: &str) -> bool {
    spelling::named::<Way>(word).is_some()
}

/// How many of the first words are directions joined by commas, if a word such as `lines` follows them.
fn list_of_ways(words: &[String]) -> Option<usize> {
    let is_end = |word: &String| matches!(word.as_str(), "lines" | "line" | "directions" | "direction");
    let length = words.iter().take(<Way as strum::VariantArray>::VARIANTS.len() + 1).position(is_end)?;
    spelling::listed(&words[..length]).iter().all(|word| is_way(word)).then_some(length)
}

/// How many of the first words fill a slot that may be left out: none, if it is.
fn optional_filling(slot: &str, words: &[String]) -> usize {
    match (slot, words) {
        ("{way}", _) => return list_of_ways(words).unwrap_or(0),
        ("{ways}", [first, rest @ ..])
            if first == "in"
                && let Some(length) = list_of_ways(rest) =>
        {
            return length + 2;
        }
        _ => {}
    }
    let is_whose = |word: &str| spelling::named::<Whose>(word).is_some();
    let words: Vec<&str> = words.iter().take(8).map(String::as_str).collect();
    match (slot, &words[..]) {
        ("{tiles}" | "{alike}", [whose, ..]) if is_whose(whose) => 1,
        ("{alike}", [SAME_COLOUR, ..]) | ("{times}", ["twice", ..]) => 1,
        ("{ways}", ["in", "lines", ..]) => 2,
        ("{length}", ["of", "exactly", number, ..]) if is_number(number) => 3,
        ("{length}", ["of", number, "or", "more" | "fewer", ..]) if is_number(number) => 4,
        ("{length}", ["of", number, ..]) | ("{times}", [number, "times", ..]) if is_number(number) => 2,
        ("{times}", ["again", "while", "possible", ..] | ["again", "and", "again", ..]) => 3,
        ("{with}", ["with", "the", "same", "tile", "in", "the", "same", "direction"]) => 8,
        ("{with}", ["with", "the", "same", "tile", ..] | ["in", "the", "same", "direction", ..]) => 4,
        ("{with}", ["with", "another", "tile", ..]) => 3,
        _ => 0,
    }
}

/// The words that fill each slot of `template`, if its own words are all there.
fn fill<'w>(template: &'static str, mut words: &'w [String]) -> Option<Vec<(&'static str, &'w [String])>> {
    let mut wanted = template.split(' ').peekable();
    let mut fillings = Vec::new();
    while let Some(item) = wanted.next() {
        let first = words.first().map_or("", String::as_str);
        let length = match item {
            "{n}" => is_number(first).then_some(1)?,
            "{whose}" => spelling::named::<Whose>(first).map(|_| 1)?,
            "{digit}" => spelling::named::<Digit>(first).map(|_| 1)?,
            "{which}" => spelling::named(first).filter(|which| Relation::ADJECTIVES.contains(which)).map(|_| 1)?,
            "{tiles}" | "{alike}" | "{way}" | "{ways}" | "{length}" | "{times}" | "{with}" => {
                optional_filling(item, words)
            }
            "{on}" => (words.is_empty() || first == "on").then_some(words.len())?,
            "{moves}" => {
                let is_past =
                    |at: usize| ["{times}", "{with}"].iter().any(|slot| optional_filling(slot, &words[at..]) > 0);
                let is_else = |at: usize| words[at] == "or" && words.get(at + 1).is_some_and(|word| word == "else");
                (1..=words.len()).find(|&at| at == words.len() || is_past(at) || is_else(at))?
            }
            // A selection can have words such as `forward` in it, so the form's last word is looked for at the end.
            "{selection}" if wanted.peek().is_some() => words.len().checked_sub(1).filter(|&length| length > 0)?,
            _ if item.starts_with('{') => match wanted.peek() {
                Some(&"or") => spelling::alternative_at(words),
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
    fn counter_index(&self, name: &str) -> Result<usize, Mistake>;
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

    fn counter_index(&self, _: &str) -> Result<usize, Mistake> {
        Ok(0)
    }
}

/// Only a phrase that was changed after it was read can have parts that do not fit its form.
fn misfit() -> Mistake {
    Mistake::Syntax { detail: "a phrase does not fit its form".into() }
}

fn within<T: TryFrom<usize>>(text: &str, key: &'static str, least: usize, most: usize) -> Result<T, Mistake> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.and_then(|number| T::try_from(number).ok()).ok_or(Mistake::OutOfRange { key, least, most })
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
        within(self.text(), key, least, most)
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

    /// A word from a list.
    pub fn word<T: DeserializeOwned>(&mut self) -> Result<T, Mistake> {
        spelling::named(self.text()).ok_or_else(misfit)
    }

    pub fn directions(&mut self, usual: Directions) -> Directions {
        let ways: Vec<Way> = self.text().split([' ', ',']).filter_map(spelling::named).collect();
        if ways.is_empty() { usual } else { ways.into_iter().collect() }
    }

    /// The directions of something that many tiles make, so that no one tile's arrow can give them.
    pub fn lines(&mut self, usual: Directions) -> Result<Directions, Mistake> {
        Some(self.directions(usual)).filter(|lines| !lines.has_arrow()).ok_or(Mistake::NotHere { word: ARROW.into() })
    }

    pub fn touching(&mut self) -> Result<Joining, Mistake> {
        self.lines(Directions::STRAIGHT).map(Joining::Touching)
    }

    pub fn length(&mut self) -> Result<Option<Comparison>, Mistake> {
        let text = self.text();
        let Some(number) = text.split(' ').find(|word| is_number(word)) else { return Ok(None) };
        let comparison = match text.rsplit(' ').next() {
            Some("more") => Comparison::AtLeast,
            Some("fewer") => Comparison::AtMost,
            _ => Comparison::Exactly,
        };
        within(number, "length", 1, Tile::COUNT).map(|number| Some(comparison(number)))
    }

    /// `None` stands for as often as is possible.
    pub fn times(&mut self) -> Result<Option<u8>, Mistake> {
        match self.text() {
            "" => Ok(Some(1)),
            AGAIN => Ok(None),
            times => within(times.trim_end_matches(" times"), "times", 1, Step::MOST_TIMES).map(Some),
        }
    }

    pub fn with(&mut self) -> Option<StepTile> {
        match self.text() {
            WITH_SAME => Some(StepTile::Same),
            WITH_ONWARD => Some(StepTile::Onward),
            WITH_ANOTHER => Some(StepTile::Another),
            _ => None,
        }
    }

    /// The named moves, one bit each.
    pub fn moves(&mut self) -> Result<u32, Mistake> {
        match self.text() {
            ANY_MOVE => Ok(u32::MAX),
            names => (names.split(" or ").flat_map(|part| part.split(',')).map(str::trim))
                .filter(|name| !name.is_empty())
                .try_fold(0, |all, name| Ok(all | 1 << self.file.move_index(name)?)),
        }
    }

    pub fn counter(&mut self) -> Result<u8, Mistake> {
        self.file.counter_index(self.text()).map(|index| index as u8)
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
        for (_, kind) in PhraseKind::SLOTS {
            for (template, sample) in kind.forms() {
                let phrase = Phrase::read(kind, sample).expect(sample);
                assert_eq!((phrase.form, phrase.to_string().as_str()), (template, sample));
            }
        }
    }
}
