//! Compiles the `partners` and `owners` of a file.

use super::{
    areas::parse_tiles,
    file::{File, OneOrEach, Partners},
    mistake::{Checked, Mistake},
    scope::Scope,
};
use crate::{Facing, Group, Seat, Seats, Tiles, kit::Selection, notation::plain};

/// What depends on where a seat sits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub forward: Facing,
    pub team: Seats,
    /// By [`Whose`](crate::vocabulary::Whose).
    pub selections: [Selection; 10],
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
        OneOrEach::One(_) => return Err(Mistake::BadOwners),
        OneOrEach::Each(texts) => {
            scope.one_each(texts.len())?;
            scope.by_seat(texts.iter().map(|text| colours(parse_tiles(text)?)).collect::<Result<_, _>>()?)
        }
    };
    let distinct = owned.iter().try_fold(0, |all, one| (all & one.0 == 0).then_some(all | one.0));
    distinct.map(|_| owned).ok_or(Mistake::BadOwners)
}

fn colours(tiles: Tiles) -> Result<Selection, Mistake> {
    (1..=Selection::ANY.0).map(Selection).find(|colours| colours.tiles() == tiles).ok_or(Mistake::BadOwners)
}

pub(super) fn compile(file: &File, scope: &Scope) -> Checked<[Side; Seat::MAX]> {
    let teams =
        file.partners.iter().map(|list| teams(list.get_ref(), scope).map_err(|mistake| mistake.at(list))).next();
    let owned = file.owners.iter().map(|list| owned(list.get_ref(), scope).map_err(|mistake| mistake.at(list))).next();
    let teams = teams.transpose()?.unwrap_or_default();
    let owned = owned.transpose()?.unwrap_or_default();
    let owned_by = |seats: Seats| seats.into_iter().filter_map(|seat| owned.get(seat.index())).fold(0, |a, b| a | b.0);
    let everyone = Seats::up_to(Seat::MAX);
    let every_tile = if owned_by(everyone) > Selection::ANY.0 { !Selection::ANY.0 } else { Selection::ANY.0 };
    let [red, yellow, green, blue] = Group::ALL.map(|group| Selection::colour(group).0);
    Ok(std::array::from_fn(|index| {
        let seat = Seats(1 << index);
        let team = teams.iter().copied().find(|team| team.intersects(seat)).unwrap_or(seat);
        let own = owned_by(seat);
        let enemy = owned_by(everyone - team);
        let others = every_tile & !owned_by(team);
        let by_whose = [Selection::ANY.0, own, enemy, others, red | yellow, green | blue, red, yellow, green, blue];
        Side { forward: scope.forwards[index], team, selections: by_whose.map(Selection) }
    }))
}
