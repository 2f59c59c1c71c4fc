//! What the top of a file settles, and the areas and conditions that are read in its light.

use std::ops::RangeInclusive;

use super::{
    areas::{Viewpoint, parse_area, parse_cells},
    file::{File, OneOrEach, SeatCount, Seating, Text},
    mistake::{Checked, Mistake},
    phrases::parse_condition,
    spanned::Spanned,
};
use crate::{
    Cells, Facing, Seat,
    notation::plain,
    quoting::excerpt,
    vocabulary::{Area, Condition, Count, Whose},
};

pub(super) const MOST_CONDITIONS: usize = 8;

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
    pub fn new(file: &File) -> Checked<Self> {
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
