//! Compiles the `moves` of a file.

use std::ops::Range;

use super::{
    Paths,
    file::{Entries, MoveEntry, Text},
    mistake::{Checked, Mistake, Slip, misspelt},
    phrases::parse_effect,
    scope::Scope,
    spanned::Spanned,
};
use crate::{
    Cells,
    quoting::excerpt,
    vocabulary::{Action, Area, Bearing, Condition, Count, Directions, Effect, Landing, MoveRule, Pick, Whose},
};

/// Sets of moves are held as the bits of a `u32`.
const MOST_MOVES: usize = 32;
const MOST_EFFECTS: usize = 8;

pub(super) fn compile(entries: &Entries<MoveEntry>, scope: &Scope) -> Checked<Vec<MoveRule>> {
    if !(1..=MOST_MOVES).contains(&entries.len()) {
        let span = entries.last().map(|(_, entry)| entry.span()).unwrap_or_default();
        return Err(Slip(span, Mistake::WrongLength { key: "moves", least: 1, most: MOST_MOVES }));
    }
    let order = by_precedence(entries)?;
    let mut rules: Vec<MoveRule> = Vec::new();
    for &name in &order {
        let mut rule = move_rule(name, &entries[name], scope, &order)?;
        rule.paths.yields_to =
            rule.unless.iter().fold(0, |all, &first| all | 1 << first | rules[first].paths.yields_to);
        rule.paths.rivals =
            bits(&rules, |other| written_alike(other.action, rule.action) && other.paths.overlaps(&rule.paths));
        rule.paths.list_spokes(&rule.to);
        rules.push(rule);
    }
    Ok(rules)
}

pub(super) fn while_holding(rules: &[MoveRule]) -> u32 {
    bits(rules, MoveRule::is_made_holding)
}

/// The first move with many candidates, one bit, if any has no bearing on other moves: see the referee's sampling.
pub(super) fn guessable(rules: &[MoveRule]) -> u32 {
    let awaited = rules.iter().fold(0, |all, rule| all | rule.paths.yields_to | rule.paths.rivals);
    let is_wide =
        |rule: &MoveRule| matches!(rule.action, Action::Slide | Action::Step | Action::Carry | Action::Transfer);
    let all = bits(rules, |rule| is_wide(rule) && rule.paths.rivals == 0) & !awaited;
    all & all.wrapping_neg()
}

fn bits(rules: &[MoveRule], test: impl Fn(&MoveRule) -> bool) -> u32 {
    rules.iter().enumerate().fold(0, |all, (index, rule)| all | u32::from(test(rule)) << index)
}

fn written_alike(a: Action, b: Action) -> bool {
    a == b || (a.keeps_facing() && b.keeps_facing())
}

pub(super) fn index_of(name: &Text, names: &[&str]) -> Checked<usize> {
    names.iter().position(|known| known == name.get_ref()).ok_or_else(|| {
        let (word, meant) = misspelt(name.get_ref(), names.iter().copied());
        Mistake::UnknownEntry { word, meant }.at(name)
    })
}

/// The file's order, except that each move comes after those named in its `unless`.
fn by_precedence(entries: &Entries<MoveEntry>) -> Checked<Vec<&str>> {
    let mut waiting: Vec<&str> = entries.keys().map(String::as_str).collect();
    for first in entries.values().flat_map(|entry| &entry.get_ref().unless) {
        index_of(first, &waiting)?;
    }
    let mut order = Vec::new();
    while let Some(&oldest) = waiting.first() {
        let ready = |name: &&str| entries[*name].get_ref().unless.iter().all(|n| order.contains(&n.get_ref().as_str()));
        let next = waiting.iter().position(ready);
        let next = next.ok_or_else(|| Mistake::Circle { word: excerpt(oldest) }.at(&entries[oldest]))?;
        order.push(waiting.remove(next));
    }
    Ok(order)
}

fn value<T: Clone>(written: &Option<Spanned<T>>) -> Option<T> {
    written.as_ref().map(|written| written.get_ref().clone())
}

fn span<T>(written: &Option<Spanned<T>>) -> Option<Range<usize>> {
    written.as_ref().map(Spanned::span)
}

/// Refuses a key that would be ignored, since whoever wrote it expects it to do something.
fn check_keys_apply(entry: &MoveEntry) -> Checked<()> {
    let written = [
        ("tiles", span(&entry.tiles)),
        ("from", span(&entry.from)),
        ("pick", span(&entry.pick)),
        ("to", span(&entry.to)),
        ("directions", span(&entry.directions)),
        ("facing", span(&entry.facing)),
        ("landing", span(&entry.landing)),
        ("rim", span(&entry.rim)),
        ("on-goal", entry.on_goal.first().map(Spanned::span)),
        ("followed-by", span(&entry.followed_by)),
    ];
    let keys = entry.action.keys();
    let idle = written.into_iter().filter(|(key, _)| !keys.contains(key)).find_map(|(key, span)| Some((key, span?)));
    let is_knight = value(&entry.directions) == Some(Directions::Knight);
    let stray_knight = span(&entry.directions).filter(|_| is_knight && entry.action != Action::Step);
    match idle.or(stray_knight.map(|span| ("knight", span))) {
        Some((word, span)) => Err(Slip(span, Mistake::NotForThisMove { word: word.into() })),
        None => Ok(()),
    }
}

/// Refuses a move that refers to something that the game does not have.
fn check_needs(written: &Spanned<MoveEntry>, scope: &Scope) -> Checked<()> {
    let entry = written.get_ref();
    let needs = |word: &str, key| Err(Mistake::Needs { word: word.into(), key }.at(written));
    if let Some(key) = value(&entry.tiles).and_then(|whose| scope.lacks_for(whose)) {
        return needs("tiles", key);
    }
    if let Some(facing) = entry.facing.as_ref().filter(|facing| !(1..=4).contains(&facing.get_ref().len())) {
        return Err(Mistake::WrongLength { key: "facing", least: 1, most: 4 }.at(facing));
    }
    if let Some(lanes) = &entry.lanes {
        scope.one_each(lanes.get_ref().len()).map_err(|mistake| mistake.at(lanes))?;
    }
    if let Some(rim) = entry.rim.as_ref().filter(|rim| !(1..=3).contains(rim.get_ref())) {
        return Err(Mistake::OutOfRange { key: "rim", least: 1, most: 3 }.at(rim));
    }
    match (entry.action, value(&entry.landing), value(&entry.pick)) {
        (Action::Draw, ..) if !scope.has_stock => needs("draw", "stock"),
        (Action::Pass, ..) if scope.is_patience() => Err(Mistake::NotForPatience { word: "pass".into() }.at(written)),
        (Action::Jump, ..) if !scope.has_owners => needs("jump", "owners"),
        (_, Some(Landing::JoinsOwn | Landing::JoinsEnemy), _) if !scope.has_owners => needs("landing", "owners"),
        (.., Some(Pick::MatchingOwn)) if !scope.has_owners => needs("matching-own", "owners"),
        (action, None, _) if action.lands() => Err(Mistake::MissingKey { key: "landing".into() }.at(written)),
        _ if !entry.on_goal.is_empty() && scope.goal.is_none() => needs("on-goal", "goal"),
        _ => Ok(()),
    }
}

fn effect(phrase: &str, action: Action, scope: &Scope) -> Result<Effect, Mistake> {
    use Effect::*;
    let (effect, word) = (parse_effect(phrase)?, excerpt(phrase));
    let applies = match effect {
        Capture(_) | CaptureLower | TurnMatchesDown | TurnDown | ScoreDigits => action.lands(),
        Keep => action == Action::Take,
        TakeRuns(_) | ClearLines | Score(_) | Win | PutOut => !matches!(action, Action::Draw | Action::Open),
    };
    let lacking = match effect {
        _ if !applies => return Err(Mistake::NotForThisMove { word }),
        PutOut if scope.is_patience() => return Err(Mistake::NotForPatience { word }),
        Capture(whose) => scope.lacks_for(whose),
        CaptureLower => scope.lacks_for(Whose::Enemy),
        Score(_) | ScoreDigits => (scope.count != Some(Count::Points)).then_some("score.count = \"points\""),
        _ => None,
    };
    lacking.map_or(Ok(effect), |key| Err(Mistake::Needs { word, key }))
}

fn effects(phrases: &[Text], action: Action, scope: &Scope) -> Checked<Vec<Effect>> {
    if let Some(extra) = phrases.get(MOST_EFFECTS) {
        return Err(Mistake::WrongLength { key: "then", least: 0, most: MOST_EFFECTS }.at(extra));
    }
    phrases.iter().map(|phrase| effect(phrase.get_ref(), action, scope).map_err(|mistake| mistake.at(phrase))).collect()
}

fn move_rule(name: &str, written: &Spanned<MoveEntry>, scope: &Scope, order: &[&str]) -> Checked<MoveRule> {
    let entry = written.get_ref();
    check_keys_apply(entry)?;
    check_needs(written, scope)?;
    let action = entry.action;
    let area = scope.area(&entry.area)?.unwrap_or_else(|| scope.area.clone());
    let to = scope.area(&entry.to)?.unwrap_or(Cells::ALL.into());
    let directions = value(&entry.directions).unwrap_or(Directions::All);
    let facings = value(&entry.facing).unwrap_or(vec![Bearing::Forward, Bearing::Right, Bearing::Back, Bearing::Left]);
    let when = scope.conditions(&entry.when)?;
    if matches!(action, Action::Draw | Action::Open) && when.iter().any(|when| matches!(when, Condition::Holding(_))) {
        return Err(Mistake::NotForThisMove { word: "holding".into() }.at(written));
    }
    Ok(MoveRule {
        name: name.to_owned(),
        action,
        tiles: value(&entry.tiles).unwrap_or(Whose::Any),
        from: scope.area(&entry.from)?.unwrap_or(Cells::ALL.into()),
        pick: value(&entry.pick),
        to: Area::by_seat(|seat| area.0[seat] & to.0[seat]),
        area,
        directions,
        landing: value(&entry.landing).unwrap_or(Landing::Any),
        rim: value(&entry.rim),
        when,
        unless: entry.unless.iter().map(|first| index_of(first, order)).collect::<Checked<_>>()?,
        then: effects(&entry.then, action, scope)?,
        on_goal: effects(&entry.on_goal, action, scope)?,
        lanes: value(&entry.lanes).unwrap_or_default(),
        followed_by: match &entry.followed_by {
            Some(next) if scope.is_patience() => {
                return Err(Mistake::NotForPatience { word: "followed-by".into() }.at(next));
            }
            next => next.as_ref().map(|next| index_of(next, order)).transpose()?,
        },
        paths: Paths::new(action, directions, &facings, &scope.forwards[..*scope.seats.end()]),
        facings,
    })
}
