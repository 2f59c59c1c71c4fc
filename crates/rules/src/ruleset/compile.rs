//! From the text of a file to [`Rules`].

use std::ops::RangeInclusive;

use super::{
    Rules, Setup, Side,
    areas::{Viewpoint, parse_area, parse_cells, parse_tiles},
    builtin,
    file::{EndEntry, File, OneOrEach, SeatCount, Seating, Text, WithoutTiles},
    mistake::{Checked, Mistake, RulesError, Slip},
    move_rules,
    phrases::parse_condition,
    spanned::Spanned,
};
use crate::{
    Cause, Cells, Facing, Group, Seat, Seats, Tiles,
    kit::Selection,
    notation::{excerpt, plain},
    vocabulary::{Area, Condition, Count, Ending, Scoring, Whose},
};

const MOST_ENDINGS: usize = 16;
const MOST_CONDITIONS: usize = 8;
const LONGEST_TITLE: usize = 80;

pub(super) fn compile(text: &str) -> Result<Rules, RulesError> {
    read(text).and_then(|file| build(&file, text)).map_err(|slip| slip.locate(text))
}

pub(super) fn parse_document(text: &str) -> Checked<toml_edit::Document<&str>> {
    if text.len() > Rules::MAX_TEXT {
        return Err(Slip(0..0, Mistake::FileTooLong { limit: Rules::MAX_TEXT }));
    }
    toml_edit::Document::parse(text).map_err(|error| Slip::of_syntax(text, error.span(), error.message()))
}

fn read(text: &str) -> Checked<File> {
    // The format comes first, since a later format's keys would be reported as mistakes.
    if let Some(format) = parse_document(text)?.get("format").filter(|format| format.as_integer() != Some(1)) {
        let span = format.span().unwrap_or_default();
        let mistake = match format.as_integer() {
            Some(later) => Mistake::UnknownFormat { format: later.to_string() },
            None => Mistake::WrongType { expected: "number", meant: Some("1".into()) },
        };
        return Err(Slip(span, mistake));
    }
    toml_edit::de::from_str(text).map_err(|error| Slip::of_shape(text, error.span(), error.message()))
}

fn build(file: &File, text: &str) -> Checked<Rules> {
    let scope = Scope::new(file)?;
    let moves = move_rules::compile(&file.moves, &scope)?;
    if let Some((_, extra)) = file.ends.get_index(MOST_ENDINGS) {
        return Err(Mistake::WrongLength { key: "ends", least: 0, most: MOST_ENDINGS }.at(extra));
    }
    if let Some(title) = file.title.as_ref().filter(|title| title.get_ref().chars().count() > LONGEST_TITLE) {
        return Err(Mistake::TooLong { limit: LONGEST_TITLE }.at(title));
    }
    Ok(Rules {
        name: None,
        title: file.title.as_ref().map(|title| one_line(title.get_ref())).filter(|title| !title.is_empty()),
        based_on: file.based_on.as_ref().map(base_name).transpose()?,
        text: text.to_owned(),
        sides: sides(file, &scope)?,
        setup: Setup::compile(file, &scope, &moves)?,
        endings: file.ends.iter().map(|(name, end)| ending(name, end.get_ref(), &scope)).collect::<Checked<_>>()?,
        scoring: scoring(file, &scope)?,
        needs_tiles: scope.has_owners && !scope.is_patience() && file.without_tiles == WithoutTiles::Stops,
        while_holding: move_rules::while_holding(&moves),
        guessable: move_rules::guessable(&moves),
        moves,
        goal: scope.goal.unwrap_or(Cells::EMPTY.into()),
        area: scope.area,
        seats: scope.seats,
    })
}

/// A title goes to terminals and headings, where a control character would do harm.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}

fn base_name(written: &Text) -> Checked<String> {
    let unknown = |_| Mistake::UnknownBase { word: excerpt(written.get_ref()) }.at(written);
    builtin::look_up(written.get_ref()).map(|(name, ..)| name).map_err(unknown)
}

/// What the top of a file settles for all its entries.
pub(super) struct Scope {
    pub seats: RangeInclusive<usize>,
    pub forwards: [Facing; Seat::MAX],
    pub area: Area,
    pub goal: Option<Area>,
    pub has_owners: bool,
    pub has_stock: bool,
    pub count: Option<Count>,
}

impl Scope {
    fn new(file: &File) -> Checked<Self> {
        use Facing::{East, North, South, West};
        let seats = seat_range(&file.seats)?;
        let quarters = file.seating.as_ref().filter(|seating| *seating.get_ref() == Seating::Quarters);
        let around: &[Facing] = match (*seats.start(), *seats.end(), quarters) {
            (4, 4, Some(_)) => &[North, North, South, South],
            (.., Some(seating)) => return Err(Mistake::NeedsFourSeats.at(seating)),
            (4, 4, None) => &[North, West, South, East],
            (2, 2, None) => &[North, South],
            _ => &[North],
        };
        let mut scope = Self {
            seats,
            forwards: std::array::from_fn(|seat| around[seat % around.len()]),
            area: Cells::ALL.into(),
            goal: None,
            has_owners: file.owners.is_some(),
            has_stock: file.stock.is_some(),
            count: file.score.as_ref().map(|score| score.get_ref().count),
        };
        scope.goal = scope.area(&file.goal)?;
        scope.area = scope.area(&file.area)?.unwrap_or(Cells::ALL.into());
        Ok(scope)
    }

    pub fn is_patience(&self) -> bool {
        *self.seats.end() == 1
    }

    pub fn one_each(&self, found: usize) -> Result<(), Mistake> {
        match (*self.seats.start(), *self.seats.end()) {
            (fewest, most) if fewest != most => Err(Mistake::NeedsFixedSeats),
            (seats, _) if seats != found => Err(Mistake::NotOneEach { found, seats }),
            _ => Ok(()),
        }
    }

    pub fn area(&self, written: &Option<Spanned<OneOrEach>>) -> Checked<Option<Area>> {
        let Some(written) = written else { return Ok(None) };
        let area = match written.get_ref() {
            OneOrEach::One(text) => self.shared_area(text),
            OneOrEach::Each(texts) => self.one_each(texts.len()).and_then(|()| self.own_areas(texts)),
        };
        area.map(Some).map_err(|mistake| mistake.at(written))
    }

    fn viewpoint(&self, seat: usize) -> Viewpoint {
        Viewpoint { forward: self.forwards[seat], goal: self.goal.as_ref().map(|goal| goal.0[seat]) }
    }

    fn shared_area(&self, text: &str) -> Result<Area, Mistake> {
        let cells: [Cells; Seat::MAX] = parse_area(text, std::array::from_fn(|seat| self.viewpoint(seat)))?;
        Ok(Area::by_seat(|seat| cells[seat]))
    }

    fn own_areas(&self, texts: &[String]) -> Result<Area, Mistake> {
        let each = texts.iter().enumerate().map(|(seat, text)| parse_cells(text, self.viewpoint(seat)));
        let cells: Vec<Cells> = each.collect::<Result<_, _>>()?;
        Ok(Area::by_seat(|seat| cells[seat % cells.len()]))
    }

    /// The key that must be in the file for these tiles to mean anything, if it is not.
    pub fn lacks_for(&self, whose: Whose) -> Option<&'static str> {
        (matches!(whose, Whose::Own | Whose::Enemy | Whose::EnemyOrNeutral) && !self.has_owners).then_some("owners")
    }

    pub fn conditions(&self, phrases: &[Text]) -> Checked<Vec<Condition>> {
        if let Some(extra) = phrases.get(MOST_CONDITIONS) {
            return Err(Mistake::WrongLength { key: "when", least: 0, most: MOST_CONDITIONS }.at(extra));
        }
        phrases.iter().map(|phrase| self.condition(phrase.get_ref()).map_err(|mistake| mistake.at(phrase))).collect()
    }

    fn condition(&self, phrase: &str) -> Result<Condition, Mistake> {
        use Condition::*;
        let condition = parse_condition(phrase, |text| self.shared_area(text))?;
        let word = excerpt(phrase);
        let lacking = match condition {
            // With several seats, moves made while holding a tile could keep one turn going for ever.
            Holding(_) if !self.is_patience() => return Err(Mistake::OnlyForPatience { word }),
            Ahead | OneSideLeft | AfterReply if self.is_patience() => return Err(Mistake::NotForPatience { word }),
            Holding(whose) | NoTile(whose, _) | SomeTile(whose, _) | EveryTile(whose, _) | TilesInRow(whose, _) => {
                self.lacks_for(whose)
            }
            Ahead | NoScore | ScoreAtLeast(_) => self.count.is_none().then_some("score"),
            StockLeft | StockEmpty => (!self.has_stock).then_some("stock"),
            GoalsTaken => self.goal.is_none().then_some("goal"),
            _ => None,
        };
        lacking.map_or(Ok(condition), |key| Err(Mistake::Needs { word, key }))
    }
}

fn seat_range(written: &Spanned<SeatCount>) -> Checked<RangeInclusive<usize>> {
    let range = match written.get_ref() {
        &SeatCount::Exactly(count) => Some(count..=count).filter(|_| count >= 1),
        SeatCount::Range(text) => plain(text)
            .split_once("..")
            .and_then(|(fewest, most)| Some(fewest.parse().ok()?..=most.parse().ok()?))
            .filter(|range| *range.start() >= 2),
    };
    let least = if matches!(written.get_ref(), SeatCount::Range(_)) { 2 } else { 1 };
    range
        .filter(|range| !range.is_empty() && *range.end() <= Seat::MAX)
        .ok_or(Mistake::OutOfRange { key: "seats", least, most: Seat::MAX }.at(written))
}

fn teams(partners: &[Vec<usize>], scope: &Scope) -> Result<Vec<Seats>, Mistake> {
    let teams: Vec<Seats> = partners.iter().map(|team| team.iter().filter_map(|&n| Seat::new(n)).collect()).collect();
    let named = partners.iter().map(Vec::len).sum();
    scope.one_each(named).map_err(|_| Mistake::BadPartners)?;
    let everyone = teams.iter().fold(Seats::EMPTY, |all, &team| all.with(team));
    let sound = everyone == Seats::up_to(named) && teams.len() > 1 && !teams.contains(&Seats::EMPTY);
    if sound { Ok(teams) } else { Err(Mistake::BadPartners) }
}

fn owned(owners: &OneOrEach, scope: &Scope) -> Result<Vec<Selection>, Mistake> {
    let owned: Vec<Selection> = match owners {
        OneOrEach::One(word) if plain(word) == "arrows" => {
            scope.forwards[..*scope.seats.end()].iter().map(|&forward| Selection::pointing(forward)).collect()
        }
        OneOrEach::One(_) => return Err(Mistake::BadOwners),
        OneOrEach::Each(texts) => {
            scope.one_each(texts.len())?;
            texts.iter().map(|text| colours(parse_tiles(text)?)).collect::<Result<_, _>>()?
        }
    };
    let distinct = owned.iter().try_fold(0, |all, one| (all & one.0 == 0).then_some(all | one.0));
    distinct.map(|_| owned).ok_or(Mistake::BadOwners)
}

fn colours(tiles: Tiles) -> Result<Selection, Mistake> {
    (1..=Selection::ANY.0).map(Selection).find(|colours| colours.tiles() == tiles).ok_or(Mistake::BadOwners)
}

fn sides(file: &File, scope: &Scope) -> Checked<[Side; Seat::MAX]> {
    let teams =
        file.partners.iter().map(|list| teams(list.get_ref(), scope).map_err(|mistake| mistake.at(list))).next();
    let owned = file.owners.iter().map(|list| owned(list.get_ref(), scope).map_err(|mistake| mistake.at(list))).next();
    let (teams, owned) = (teams.transpose()?.unwrap_or_default(), owned.transpose()?.unwrap_or_default());
    let owned_by = |seats: Seats| seats.into_iter().filter_map(|seat| owned.get(seat.index())).fold(0, |a, b| a | b.0);
    let everyone = Seats::up_to(Seat::MAX);
    let every_tile = if owned_by(everyone) > Selection::ANY.0 { !Selection::ANY.0 } else { Selection::ANY.0 };
    let [red, yellow, green, blue] = Group::ALL.map(|group| Selection::colour(group).0);
    Ok(std::array::from_fn(|index| {
        let seat = Seats(1 << index);
        let team = teams.iter().copied().find(|team| !team.among(seat).is_empty()).unwrap_or(seat);
        let (own, enemy, others) = (owned_by(seat), owned_by(everyone.without(team)), every_tile & !owned_by(team));
        let by_whose = [Selection::ANY.0, own, enemy, others, red | yellow, green | blue, red, yellow, green, blue];
        Side { forward: scope.forwards[index], team, selections: by_whose.map(Selection) }
    }))
}

fn scoring(file: &File, scope: &Scope) -> Checked<Option<Scoring>> {
    let Some(written) = &file.score else { return Ok(None) };
    let score = written.get_ref();
    if score.count == Count::Tiles && !scope.has_owners {
        return Err(Mistake::Needs { word: "count = \"tiles\"".into(), key: "owners" }.at(written));
    }
    if let Some(on) = score.on.as_ref().filter(|_| score.count != Count::Tiles) {
        return Err(Mistake::Needs { word: "on".into(), key: "count = \"tiles\"" }.at(on));
    }
    let on = scope.area(&score.on)?.unwrap_or(Cells::ALL.into());
    Ok(Some(Scoring { count: score.count, on, best: score.best, progress: score.progress }))
}

fn ending(name: &str, end: &EndEntry, scope: &Scope) -> Checked<Ending> {
    use Condition::*;
    let when = scope.conditions(end.when.get_ref())?;
    let Some(first) = when.first() else {
        return Err(Mistake::WrongLength { key: "when", least: 1, most: MOST_CONDITIONS }.at(&end.when));
    };
    let needs_progress = when.iter().all(|condition| match condition {
        StockEmpty | NothingToOpen | HandEmpty | GoalsTaken | OneSideLeft => true,
        NoTile(_, area) => area.is_whole_board(),
        _ => false,
    });
    let cause = if scope.is_patience() { Cause::of_patience(end.result) } else { Cause::of(first, end.result) };
    Ok(Ending { name: name.to_owned(), cause, when, result: end.result, needs_progress })
}
