//! Sets of cells and of tiles as a file writes them: `centre, goal`, `dark within A0..H2`, `set-1`.

use super::mistake::{Mistake, misspelt};
use crate::{Cell, Cells, Facing, Tile, Tiles, notation::plain};

/// Room to list every cell twice over.
const LONGEST_AREA: usize = 800;

/// The seat from which an area is seen.
#[derive(Clone, Copy)]
pub(super) struct Viewpoint {
    pub forward: Facing,
    pub goal: Option<Cells>,
}

fn edge(side: Facing) -> Cells {
    !Cells::ALL.toward(side.opposite())
}

fn half(side: Facing) -> Cells {
    match side {
        Facing::North => Cells::NORTH_HALF,
        Facing::East => Cells::span(4, 0, 7, 9),
        Facing::South => Cells::SOUTH_HALF,
        Facing::West => Cells::span(0, 0, 3, 9),
    }
}

type NamedAreas = [(&'static str, Cells); 16];

/// So many of the named areas, which come first, are the same for every seat.
pub(super) const FIXED_AREAS: usize = 11;

pub(super) fn named_areas(seen_from: Viewpoint) -> NamedAreas {
    let forward = seen_from.forward;
    let back = seen_from.forward.opposite();
    [
        ("board", Cells::ALL),
        ("centre", Cells::CENTRE),
        ("periphery", Cells::PERIPHERY),
        ("ring", Cells::RING),
        ("inner", Cells::INNER),
        ("south-half", Cells::SOUTH_HALF),
        ("north-half", Cells::NORTH_HALF),
        ("dark", Cells::DARK),
        ("light", !Cells::DARK),
        ("corners", (edge(Facing::North) | edge(Facing::South)) & (edge(Facing::East) | edge(Facing::West))),
        ("nowhere", Cells::EMPTY),
        ("own-half", half(back)),
        ("enemy-half", half(forward)),
        ("near-edge", edge(back)),
        ("far-edge", edge(forward)),
        ("goal", seen_from.goal.unwrap_or_default()),
    ]
}

pub(crate) fn area_names() -> impl Iterator<Item = &'static str> {
    named_areas(Viewpoint { forward: Facing::North, goal: None }).into_iter().map(|(name, _)| name)
}

/// Whether a word that has been through [`plain`] is `name`, however that was joined up or spelt.
fn is_name(word: &str, name: &str) -> bool {
    word.replace(['-', '_'], "").replace("center", "centre") == name.replace('-', "")
}

/// Two cells with something other than `..` between them were likely a rectangle, or else a list.
fn meant_cells(word: &str) -> Option<String> {
    let (first, rest) = word.as_bytes().split_at_checked(2)?;
    let (between, last) = rest.split_at_checked(rest.len().checked_sub(2)?)?;
    let a = Cell::from_plain(first)?;
    let b = Cell::from_plain(last)?;
    match between {
        [] | b";" => Some(format!("{a}, {b}")),
        b"-" | b":" | b"." | b"..." => Some(format!("{a}..{b}")),
        _ => None,
    }
}

/// A term's cells from each viewpoint. `named` has the named areas of each.
fn area_term<const N: usize>(term: &str, named: &[NamedAreas; N], has_goal: bool) -> Result<[Cells; N], Mistake> {
    let word = plain(term).replace('…', "..");
    if word == "goal" && !has_goal {
        return Err(Mistake::Needs { word, key: "goal" });
    }
    if let Some(index) = named[0].iter().position(|(name, _)| is_name(&word, name)) {
        return Ok(named.each_ref().map(|areas| areas[index].1));
    }
    let (from, to) = word.split_once("..").unwrap_or((&word, &word));
    let corners = Cell::from_plain(from.as_bytes()).zip(Cell::from_plain(to.as_bytes()));
    corners.map(|(a, b)| [Cells::rectangle(a, b); N]).ok_or_else(|| {
        let (shown, meant) = misspelt(term, named[0].map(|(name, _)| name));
        Mistake::UnknownArea { word: shown, meant: meant_cells(&word).or(meant) }
    })
}

/// The cells that a text means from each viewpoint.
/// Commas join parts; within a part, `within` and `without` apply from left to right.
pub(super) fn parse_area<const N: usize>(text: &str, seen_from: [Viewpoint; N]) -> Result<[Cells; N], Mistake> {
    if text.len() > LONGEST_AREA {
        return Err(Mistake::TooLong { limit: LONGEST_AREA });
    }
    let named = seen_from.map(named_areas);
    let mut all = [Cells::EMPTY; N];
    let is_operator = |word: &&str| word.eq_ignore_ascii_case("within") || word.eq_ignore_ascii_case("without");
    let is_blank = |text: &str| text.chars().all(|c| c == ',' || c.is_whitespace());
    if is_blank(text) {
        return Err(Mistake::UnknownArea { word: String::new(), meant: Some("nowhere".into()) });
    }
    for part in text.split(',').filter(|part| !is_blank(part)) {
        let words: Vec<&str> = part.split_whitespace().collect();
        let operators = std::iter::once("within").chain(words.iter().copied().filter(is_operator));
        let mut cells = [Cells::ALL; N];
        for (operator, term) in operators.zip(words.split(is_operator)) {
            let term = area_term(&term.join(" "), &named, seen_from[0].goal.is_some())?;
            let keeps = operator.eq_ignore_ascii_case("within");
            cells.iter_mut().zip(term).for_each(|(cells, term)| *cells &= if keeps { term } else { !term });
        }
        all.iter_mut().zip(cells).for_each(|(all, cells)| *all |= cells);
    }
    Ok(all)
}

pub(super) fn parse_cells(text: &str, seen_from: Viewpoint) -> Result<Cells, Mistake> {
    parse_area(text, [seen_from]).map(|[cells]| cells)
}

/// The tile most like a name such as `R1111`: of that colour, and if possible with those digits from another side.
fn nearest_tile(term: &str) -> Option<Tile> {
    let word = plain(term);
    let (letter, digits) = word.as_bytes().split_first()?;
    let digits: [u8; 4] = digits.try_into().ok().filter(|_| digits.iter().all(u8::is_ascii_digit))?;
    Tiles::ALL.into_iter().min_by_key(|tile| {
        let own = tile.digits().map(|digit| b'0' + digit);
        let differences = |turns: usize| (0..4).filter(|&side| own[(side + turns) % 4] != digits[side]).count();
        let is_other_colour = !tile.to_string().as_bytes()[0].eq_ignore_ascii_case(letter);
        (is_other_colour, (0..4).all(|turns| differences(turns) > 0), differences(0))
    })
}

/// Colours, sets and single tiles, apart by commas or spaces, in the order written.
pub(super) fn parse_tile_list(text: &str) -> Result<Vec<Tile>, Mistake> {
    let names = Tiles::NAMED;
    let text = text.replace("et 1", "et-1").replace("et 2", "et-2");
    let mut list = Vec::new();
    for term in text.split(|c: char| c == ',' || c.is_whitespace()).filter(|term| !term.is_empty()) {
        let word = plain(term);
        let named = names.iter().find(|(name, _)| is_name(&word, name)).map(|&(_, tiles)| tiles);
        let tiles = named.or(Tile::from_plain(word.as_bytes()).map(Tiles::from)).ok_or_else(|| {
            let (word, meant) = misspelt(term, names.map(|(name, _)| name));
            Mistake::UnknownTiles { meant: nearest_tile(term).map(|tile| tile.to_string()).or(meant), word }
        })?;
        list.extend(tiles);
    }
    Ok(list)
}

pub(super) fn parse_tiles(text: &str) -> Result<Tiles, Mistake> {
    parse_tile_list(text).map(Tiles::from_iter)
}
