//! Compiles the `moves` of a file.

use std::ops::Range;

use super::{
    Paths,
    file::{Entries, MoveEntry, Text},
    mistake::{Checked, Mistake, Slip},
    scope::{Scope, index_among},
    spanned::Spanned,
};
use crate::{
    Cells,
    quoting::excerpt,
    vocabulary::{
        Action, Area, Aspects, Bearing, Condition, Consequence, Directions, Effect, Landing, MoveRule, Need, Pairing,
        Place, Relation, Whose,
    },
};

/// Sets of moves are held as the bits of a `u32`.
const MOST_MOVES: usize = 32;
const MOST_EFFECTS: usize = 8;
const LONGEST_RANGE: u8 = 9;

pub(super) fn compile(entries: &Entries<MoveEntry>, scope: &Scope) -> Checked<Vec<MoveRule>> {
    let has_distant_pairs =
        entries.values().any(|entry| value(&entry.get_ref().pair).unwrap_or_default() != Pairing::Touching);
    let mut rules: Vec<MoveRule> = Vec::new();
    for &name in &scope.moves {
        let mut rule = move_rule(name, &entries[name], scope)?;
        rule.paths.yields_to =
            rule.unless.iter().fold(0, |all, &first| all | 1 << first | rules[first].paths.yields_to);
        rule.paths.rivals =
            bits(&rules, |other| written_alike(other.action, rule.action) && other.paths.overlaps(&rule.paths));
        rule.paths.is_sifted = rule.place.is_some() || !rule.provided.is_empty();
        rule.paths.lists_pairs_by_first = has_distant_pairs;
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
    let all = bits(rules, |rule| is_wide(rule) && rule.paths.rivals == 0 && !rule.paths.is_sifted) & !awaited;
    all & all.wrapping_neg()
}

fn bits(rules: &[MoveRule], test: impl Fn(&MoveRule) -> bool) -> u32 {
    rules.iter().enumerate().fold(0, |all, (index, rule)| all | u32::from(test(rule)) << index)
}

fn written_alike(a: Action, b: Action) -> bool {
    a == b || (a.keeps_facing() && b.keeps_facing())
}

pub(super) fn index_of(name: &Text, names: &[&str]) -> Checked<usize> {
    index_among(name.get_ref(), names).map_err(|mistake| mistake.at(name))
}

/// The file's order, except that each move comes after those named in its `unless`.
pub(super) fn by_precedence(entries: &Entries<MoveEntry>) -> Checked<Vec<&str>> {
    if !(1..=MOST_MOVES).contains(&entries.len()) {
        let span = entries.last().map(|(_, entry)| entry.span()).unwrap_or_default();
        return Err(Slip(span, Mistake::WrongLength { key: "moves", least: 1, most: MOST_MOVES }));
    }
    let names: Vec<&str> = entries.keys().map(String::as_str).collect();
    let firsts_of =
        |entry: &Spanned<MoveEntry>| entry.get_ref().unless.iter().map(|first| index_of(first, &names)).collect();
    let firsts: Vec<Vec<usize>> = entries.values().map(firsts_of).collect::<Checked<_>>()?;
    let mut waiting = Vec::from_iter(0..names.len());
    let mut order = Vec::new();
    while let Some(&oldest) = waiting.first() {
        let next = waiting.iter().position(|&index| firsts[index].iter().all(|first| order.contains(first)));
        let next = next.ok_or_else(|| Mistake::Circle { word: excerpt(names[oldest]) }.at(&entries[oldest]))?;
        order.push(waiting.remove(next));
    }
    Ok(order.into_iter().map(|index| names[index]).collect())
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
        ("place", span(&entry.place)),
        ("range", span(&entry.range)),
        ("over", span(&entry.over)),
        ("pair", span(&entry.pair)),
        ("provided", entry.provided.first().map(Spanned::span)),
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
    let is_farthest = value(&entry.place) == Some(Place::Farthest);
    let stray_farthest = span(&entry.place).filter(|_| is_farthest && entry.action != Action::Slide);
    match idle.or(stray_knight.map(|span| ("knight", span))).or(stray_farthest.map(|span| ("farthest", span))) {
        Some((word, span)) => Err(Slip(span, Mistake::NotForThisMove { word: word.into() })),
        None => Ok(()),
    }
}

/// Refuses a move that refers to something that the game does not have, or has a number out of range.
fn check_needs(written: &Spanned<MoveEntry>, scope: &Scope) -> Checked<()> {
    let entry = written.get_ref();
    if let Some(facing) = entry.facing.as_ref().filter(|facing| !(1..=4).contains(&facing.get_ref().len())) {
        return Err(Mistake::WrongLength { key: "facing", least: 1, most: 4 }.at(facing));
    }
    if let Some(lanes) = &entry.lanes {
        scope.one_each(lanes.get_ref().len()).map_err(|mistake| mistake.at(lanes))?;
    }
    for (key, number, most) in [("rim", &entry.rim, 3), ("range", &entry.range, LONGEST_RANGE)] {
        if let Some(number) = number.as_ref().filter(|number| !(1..=most).contains(number.get_ref())) {
            return Err(Mistake::OutOfRange { key, least: 1, most: most.into() }.at(number));
        }
    }
    let owners = |reads: Option<Aspects>| reads.filter(|reads| reads.contains(Aspects::OWNERS)).map(|_| Need::Owners);
    let of_action = |action, need| (entry.action == action).then_some(need);
    let over = value(&entry.over).unwrap_or(Whose::Own);
    let needs = [
        ("tiles", owners(value(&entry.tiles).map(Whose::reads))),
        ("draw", of_action(Action::Draw, Need::Stock)),
        ("pass", of_action(Action::Pass, Need::Company)),
        ("swap", of_action(Action::Swap, Need::Rivals)),
        ("jump", owners((entry.action == Action::Jump).then(|| over.reads()))),
        ("landing", owners(value(&entry.landing).map(Landing::reads))),
        ("matching-own", owners(value(&entry.pick).map(|pick| pick.reads()))),
        ("beside-own", owners(value(&entry.place).map(Place::reads))),
        ("on-goal", entry.on_goal.first().map(|_| Need::Goal)),
    ];
    for (word, need) in needs {
        scope.require(word, need.as_slice(), None).map_err(|mistake| mistake.at(written))?;
    }
    match entry.action {
        Action::Swap if scope.seats != (2..=2) => Err(Mistake::Needs { word: "swap".into(), key: "seats = 2" }),
        action if action.lands() && entry.landing.is_none() => Err(Mistake::MissingKey { key: "landing".into() }),
        _ => Ok(()),
    }
    .map_err(|mistake| mistake.at(written))
}

fn consequences(phrases: &[Text], on_goal: bool, action: Action, scope: &Scope) -> Checked<Vec<Consequence>> {
    if let Some(extra) = phrases.get(MOST_EFFECTS) {
        return Err(Mistake::WrongLength { key: "then", least: 0, most: MOST_EFFECTS }.at(extra));
    }
    let consequence = |phrase: &Text| {
        let read = scope.consequence(phrase.get_ref(), action).map_err(|mistake| mistake.at(phrase))?;
        Ok(Consequence { on_goal, ..read })
    };
    phrases.iter().map(consequence).collect()
}

/// A move is written with only its two ends, which tell what was jumped only if there is one jump.
fn range(entry: &MoveEntry, consequences: &[Consequence]) -> Checked<Option<u8>> {
    let mut selectors = consequences.iter().filter_map(|consequence| consequence.effect.selection());
    match &entry.range {
        range if !selectors.any(|(_, selector)| selector.relation == Relation::Jumped) => Ok(value(range)),
        Some(range) if *range.get_ref() > 1 => {
            Err(Mistake::Needs { word: "jumped".into(), key: "range = 1" }.at(range))
        }
        _ => Ok(Some(1)),
    }
}

fn move_rule(name: &str, written: &Spanned<MoveEntry>, scope: &Scope) -> Checked<MoveRule> {
    let entry = written.get_ref();
    check_keys_apply(entry)?;
    check_needs(written, scope)?;
    let action = entry.action;
    let area = scope.area(&entry.area)?.unwrap_or_else(|| scope.area.clone());
    let to = scope.area(&entry.to)?.unwrap_or(Cells::ALL.into());
    let directions = value(&entry.directions).unwrap_or(Directions::All);
    let facings = value(&entry.facing).unwrap_or(vec![Bearing::Forward, Bearing::Right, Bearing::Back, Bearing::Left]);
    let when = scope.conditions(&entry.when, Some(action))?;
    if matches!(action, Action::Draw | Action::Open) && when.iter().any(|when| matches!(when, Condition::Holding(_))) {
        return Err(Mistake::NotForThisMove { word: "holding".into() }.at(written));
    }
    let then = consequences(&entry.then, false, action, scope)?;
    let on_goal = consequences(&entry.on_goal, true, action, scope)?;
    let plain = |all: &[Consequence]| all.iter().filter_map(Consequence::plain).collect::<Vec<Effect>>();
    let consequences = [&then[..], &on_goal].concat();
    let range = range(entry, &consequences)?;
    Ok(MoveRule {
        name: name.to_owned(),
        action,
        tiles: value(&entry.tiles).unwrap_or(Whose::Any),
        from: scope.area(&entry.from)?.unwrap_or(Cells::ALL.into()),
        pick: value(&entry.pick),
        to: Area::by_seat(|seat| area.0[seat] & to.0[seat]),
        area,
        place: value(&entry.place),
        directions,
        range,
        over: value(&entry.over).unwrap_or(Whose::Own),
        pair: value(&entry.pair).unwrap_or_default(),
        landing: value(&entry.landing).unwrap_or(Landing::Any),
        rim: value(&entry.rim),
        when,
        unless: entry.unless.iter().map(|first| index_of(first, &scope.moves)).collect::<Checked<_>>()?,
        provided: scope.conditions(&entry.provided, Some(action))?,
        then: plain(&then),
        on_goal: plain(&on_goal),
        consequences,
        lanes: scope.by_seat(value(&entry.lanes).unwrap_or_default()),
        followed_by: match &entry.followed_by {
            Some(next) if scope.is_patience() => {
                return Err(Mistake::NotForPatience { word: "followed-by".into() }.at(next));
            }
            next => next.as_ref().map(|next| index_of(next, &scope.moves)).transpose()?,
        },
        paths: Paths::new(action, directions, range, &facings, &scope.forwards[..*scope.seats.end()]),
        facings,
    })
}
