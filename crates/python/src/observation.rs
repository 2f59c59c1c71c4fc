//! What one seat may see, as small numbers. docs/python.md has the layout.

use quadradomino_rules::{Cell, Group, Position, Rules, Seat, Spot, Tile, Tiles, vocabulary::Whose};

const A_CELL: usize = 14;
/// Tiles by name, and then by the colour of their backs.
const TILES: usize = Tile::COUNT + Group::ALL.len();
const A_SEAT: usize = TILES + 5;

pub const fn size(players: usize) -> usize {
    Cell::COUNT * A_CELL + TILES + players * A_SEAT
}

/// Fills `out`, which is all zeros.
pub fn write(rules: &Rules, position: &Position, viewer: Seat, out: &mut [i8]) {
    let rules = rules.in_force(position);
    let board = position.board();
    let (cells, rest) = out.split_at_mut(Cell::COUNT * A_CELL);
    for (cell, spot) in board.spots() {
        let features = &mut cells[cell.index() * A_CELL..][..A_CELL];
        match spot {
            Spot::Back(group) => (features[1], features[4 + group.index()]) = (1, 1),
            Spot::Face(piece) => {
                (features[0], features[4 + piece.tile().group().index()]) = (1, 1);
                features[8..12].copy_from_slice(&piece.sides().map(|digit| digit as i8));
                features[12] = 1 + piece.facing().index() as i8;
            }
        }
    }
    let owned = |whose| rules.tiles_on(board, viewer, whose) & board.face_up();
    for (feature, marked) in [(2, owned(Whose::Own)), (3, owned(Whose::Enemy)), (13, rules.goal(viewer))] {
        marked.into_iter().for_each(|cell| cells[cell.index() * A_CELL + feature] = 1);
    }

    let is_open = |seat| seat == viewer || !rules.has_secret_hands();
    let (held, seats) = rest.split_at_mut(TILES);
    write_tiles(position.held().into_iter().collect(), is_open(position.seat()), held);
    let in_turn = position.seats().into_iter().cycle().skip(viewer.index());
    for (seat, features) in in_turn.zip(seats.chunks_exact_mut(A_SEAT)) {
        write_tiles(position.hand(seat), is_open(seat), features);
        let is_scored = rules.scoring().is_some() && (seat == viewer || !rules.has_secret_scores());
        let stock = (rules.stocks() > 0).then(|| rules.stock_of(seat));
        let facts = [
            seat.number(),
            usize::from(seat == position.seat() && !position.has_ended()),
            if is_scored { position.score(rules, seat).into() } else { 0 },
            stock.map_or(0, |stock| position.stock_size(stock)),
            stock.and_then(|stock| position.stock_back(stock)).map_or(0, |group| 1 + group.index()),
        ];
        features[TILES..].copy_from_slice(&facts.map(|fact| i8::try_from(fact).unwrap_or(i8::MAX)));
    }
}

fn write_tiles(tiles: Tiles, are_faces_shown: bool, out: &mut [i8]) {
    for tile in tiles {
        out[tile.index()] = are_faces_shown.into();
        out[Tile::COUNT + tile.group().index()] += 1;
    }
}
