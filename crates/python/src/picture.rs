//! A board as SVG, from the drawing of a tile that the page and the kit use.

use quadradomino_rules::{Board, Cell, Cells, Facing, Marks, Seats, Spot};

const ART: &str = include_str!("../../print/art/tile.svg");
/// A tile is 100 wide.
const CELL: usize = 108;

fn tile(spot: Spot) -> String {
    let part = |name: String, side: Facing| {
        format!(r##"<use href="#tile-{name}" transform="rotate({})"/>"##, 90 * side.index())
    };
    match spot {
        Spot::Back(group) => {
            ["back".to_owned(), format!("back-{}", group.letter())].map(|name| part(name, Facing::North)).concat()
        }
        Spot::Face(piece) => {
            let sides = Facing::ALL.map(|side| part(format!("notches-{}", piece.shows(side)), side)).concat();
            part("face".to_owned(), Facing::North)
                + &sides
                + &part(format!("emblem-{}", piece.tile().group().letter()), piece.facing())
        }
    }
}

fn marks(marks: &Marks, cell: Cell) -> String {
    let crown = marks.crowned().contains(cell).then(|| r##"<use href="#tile-crown"/>"##.to_owned());
    let owner = Seats::up_to(Marks::MOST_SEATS).into_iter().find(|&seat| marks.claimed_by(seat).contains(cell));
    let coin = owner.map(|seat| {
        let number = seat.number();
        format!(r##"<use href="#tile-coin"/><text x="33" y="43" font-size="28" text-anchor="middle">{number}</text>"##)
    });
    crown.into_iter().chain(coin).collect()
}

pub fn svg(board: &Board) -> String {
    let cell = |cell: Cell| {
        let x = usize::from(cell.file()) * CELL;
        let y = usize::from(Cell::RANKS - 1 - cell.rank()) * CELL;
        let shade = if Cells::DARK.contains(cell) { "#7f9c84" } else { "#a9bfa6" };
        let name = || {
            format!(r##"<text y="9" font-size="26" text-anchor="middle" fill="#26231d" opacity=".5">{cell}</text>"##)
        };
        let contents = board.spot(cell).map_or_else(name, tile) + &marks(board.marks(), cell);
        format!(r#"<g transform="translate({x} {y})"><path d="M-54-54h108v108h-108z" fill="{shade}"/>{contents}</g>"#)
    };
    let parts = ART.find("<defs>").zip(ART.rfind("</svg>")).map_or("", |(start, end)| &ART[start..end]);
    let cells = Cells::ALL;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-54 -54 864 1080" width="384" height="480" color="#26231d" font-family="sans-serif">{parts}{}</svg>"##,
        cells.into_iter().map(cell).collect::<String>()
    )
}
