//! Compiles the `partners` and `owners` of a file.

use strum::VariantArray;

use super::{
    areas::parse_tiles,
    file::{File, OneOrEach, Partners},
    mistake::{Checked, Mistake},
    scope::Scope,
};
use crate::{
    Facing, Group, Seat, Seats, Tiles,
    kit::Selection,
    notation::plain,
    vocabulary::{Need, Whose},
};

const COINS: &str = "coins";

/// What depends on where a seat sits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub forward: Facing,
    pub team: Seats,
    pub selections: [Selection; Whose::VARIANTS.len()],
}

fn teams(partners: &Partners, scope: &Scope) -> Result<Vec<Seats>, Mistake> {
    let partners = match partners {
        Partners::Teams(teams) => teams,
        Partners::All(_) if scope.is_patience() => return Err(Mistake::NotForPatience { word: "partners".into() }),
        Partners::All(word) if word == "all" => return Ok(vec![Seats::up_to(*scope.seats.end())]),
        Partners::All(_) => return Err(Mistake::WrongType { expected: "partners", meant: Some("\"all\"".into()) }),
    };
    let teams: Vec<Seats> = partners.iter().map(|team| team.iter().filter_map(|&n| Seat::new(n)).collect()).collect();
    let named = partners.iter().map(Vec::len).sum();
    scope.one_each(named).map_err(|_| Mistake::BadPartners)?;
    let everyone = teams.iter().fold(Seats::EMPTY, |all, &team| all | team);
    let sound = everyone == Seats::up_to(named) && teams.len() > 1 && !teams.contains(&Seats::EMPTY);
    if sound { Ok(teams) } else { Err(Mistake::BadPartners) }
}

fn owned(owners: &OneOrEach, scope: &Scope) -> Result<Vec<Selection>, Mistake> {
    let owned: Vec<Selection> = match owners {
        OneOrEach::One(word) if plain(word) == "arrows" => {
            scope.forwards[..*scope.seats.end()].iter().map(|&forward| Selection::pointing(forward)).collect()
        }
        OneOrEach::One(word) if plain(word) == COINS => {
            return scope.require(COINS, &[Need::Coins], None).map(|()| Vec::new());
        }
        OneOrEach::One(_) => return Err(Mistake::BadOwners),
        OneOrEach::Each(texts) => {
            scope.one_each(texts.len())?;
            scope.by_seat(texts.iter().map(|text| colours(parse_tiles(text)?)).collect::<Result<_, _>>()?)
        }
    };
    let distinct = owned.iter().try_fold(0, |all, one| (all & one.classes == 0).then_some(all | one.classes));
    distinct.map(|_| owned).ok_or(Mistake::BadOwners)
}

fn colours(tiles: Tiles) -> Result<Selection, Mistake> {
    (1..=Selection::ANY.classes)
        .map(Selection::of_classes)
        .find(|colours| colours.tiles() == tiles)
        .ok_or(Mistake::BadOwners)
}

pub(super) fn is_by_coins(file: &File) -> bool {
    matches!(file.owners.as_ref().map(|owners| owners.get_ref()), Some(OneOrEach::One(word)) if plain(word) == COINS)
}

pub(super) fn compile(file: &File, scope: &Scope, has_coins: bool) -> Checked<[Side; Seat::MAX]> {
    let teams =
        file.partners.iter().map(|list| teams(list.get_ref(), scope).map_err(|mistake| mistake.at(list))).next();
    let owned = file.owners.iter().map(|list| owned(list.get_ref(), scope).map_err(|mistake| mistake.at(list))).next();
    let teams = teams.transpose()?.unwrap_or_default();
    let owned = owned.transpose()?.unwrap_or_default();
    let classes_of = |seats: Seats| {
        seats.into_iter().filter_map(|seat| owned.get(seat.index())).fold(0, |all, one| all | one.classes)
    };
    let everyone = Seats::up_to(Seat::MAX);
    let by_colour = Selection::ANY.classes;
    let every_class = if classes_of(everyone) > by_colour { !by_colour } else { by_colour };
    let neutral = every_class & !classes_of(everyone);
    let owned_by = |seats: Seats, also: u8| Selection {
        classes: classes_of(seats) | also,
        marks: if has_coins { Selection::COINS_PREVAIL | seats.0 & 0x0F } else { 0 },
    };
    let [red, yellow, green, blue] = Group::ALL.map(|group| Selection::colour(group).classes);
    Ok(std::array::from_fn(|index| {
        let seat = Seats(1 << index);
        let team = teams.iter().copied().find(|team| team.intersects(seat)).unwrap_or(seat);
        let forward = scope.forwards[index];
        let selection = |whose: Whose| {
            let (whose, is_crowned) = whose.split();
            let plain = match whose {
                Whose::Own => owned_by(seat, 0),
                Whose::Team => owned_by(team, 0),
                Whose::Enemy => owned_by(everyone - team, 0),
                Whose::EnemyOrNeutral => owned_by(everyone - team, neutral),
                Whose::Neutral => owned_by(Seats::EMPTY, neutral),
                Whose::PointingForward => Selection::pointing(forward),
                Whose::Set1 => Selection::of_classes(red | yellow),
                Whose::Set2 => Selection::of_classes(green | blue),
                Whose::Red => Selection::of_classes(red),
                Whose::Yellow => Selection::of_classes(yellow),
                Whose::Green => Selection::of_classes(green),
                Whose::Blue => Selection::of_classes(blue),
                _ => Selection::ANY,
            };
            let rank = is_crowned.map_or(0, |is| if is { Selection::CROWNED } else { Selection::UNCROWNED });
            Selection { marks: plain.marks | rank, ..plain }
        };
        Side { forward, team, selections: std::array::from_fn(|whose| selection(Whose::VARIANTS[whose])) }
    }))
}
