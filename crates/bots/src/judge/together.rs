//! How far a game that everyone wins or loses together is from being won.

use quadradomino_rules::{
    Board, Cell, Cells, Facing, Position, Rules, Seat,
    vocabulary::{Action, Best, Comparison, Condition, Effect, Quantity},
};

use super::{
    POINT,
    terrain::{rings, wishes},
};

/// The sum, over the conditions of solving, of what each still needs. One tile's worth of work is a [`POINT`].
pub(super) fn work_left(rules: &Rules, position: &Position, seat: Seat) -> i32 {
    let board = position.board();
    let tiles = |whose| rules.tiles_on(board, seat, whose);
    let held = POINT / 2 * i32::from(position.held().is_some());
    let needs = |wish: &Condition| match *wish {
        Condition::StockEmpty => {
            POINT * position.stock_size(rules.stock_of(seat)) as i32 + held + ragged_edge(rules, board)
        }
        Condition::NothingToOpen => POINT * board.face_down().len() as i32 + held + ragged_edge(rules, board),
        // A tile in hand has already failed to fit once.
        Condition::HAND_EMPTY => POINT * 5 / 4 * position.hand(seat).len() as i32,
        Condition::NO_SCORE => 3 * POINT * i32::from(position.score(rules, seat)),
        Condition::Count(Quantity::Points, Comparison::AtLeast(target)) => {
            POINT * u32::from(target).saturating_sub(position.team_score(rules, seat)) as i32
        }
        Condition::NO_CLASH => {
            POINT * (board.clashing(Facing::North).len() + board.clashing(Facing::East).len()) as i32
        }
        Condition::NoTile(whose, ref on) => POINT * (tiles(whose) & on.of(seat)).len() as i32,
        Condition::EveryTile(whose, ref on, _) => distances(tiles(whose), on.of(seat)),
        Condition::Count(Quantity::FreeCells(_), _) => ragged_edge(rules, board),
        _ => POINT * i32::from(!position.holds(rules, wish, seat)),
    };
    let clearing = rules.moves().iter().find(|rule| rule.then.contains(&Effect::ClearLines));
    let penalties = rules.scoring().filter(|scoring| scoring.best == Best::Fewest);
    wishes(rules, seat).map(needs).sum::<i32>()
        + clearing.map_or(0, |rule| nearest_line(board, rule.area.of(seat)))
        + penalties.map_or(0, |_| i32::from(position.score(rules, seat)))
}

/// 1 if the game is won, and otherwise less the more `work` there is left to do.
pub(super) fn nearness(rules: &Rules, position: &Position, work: i32) -> f32 {
    if position.has_ended() && position.standings(rules).solved() == Some(true) {
        return 1.0;
    }
    let most = if position.has_ended() { 0.3 } else { 0.8 };
    most / (1.0 + work as f32 / (8 * POINT) as f32)
}

fn distances(tiles: Cells, goal: Cells) -> i32 {
    let by_ring = rings(goal).zip(0..).skip(1);
    by_ring.map(|(ring, distance)| (ring & tiles).len() as i32 * (POINT / 2 + distance * POINT / 4)).sum()
}

/// Each side that a tile shows to a cell yet to be filled is a demand that some later tile must meet.
fn ragged_edge(rules: &Rules, board: &Board) -> i32 {
    let laying = rules
        .moves()
        .iter()
        .filter(|rule| rule.action == Action::Lay || (rule.action == Action::LayFromHand && rules.refills_hands()));
    let to_fill = laying.fold(Cells::EMPTY, |all, rule| all | rule.to.of(Seat::FIRST)) - board.face_up();
    let [north, east, south, west] = Facing::ALL.map(|side| board.face_up().toward(side) & to_fill);
    let two_or_more = ((north | south) & (east | west)) | (north & south) | (east & west);
    let three_or_more = (north & south & (east | west)) | (east & west & (north | south));
    let demands = north.len() + east.len() + south.len() + west.len();
    (demands * 4 + two_or_more.len() * 3 + three_or_more.len() * 16) as i32
}

/// The work of making some rank or file of `area` full and point one way.
fn nearest_line(board: &Board, area: Cells) -> i32 {
    let diagonal = (0..Cell::RANKS).filter_map(|rank| Cell::new(rank % Cell::FILES, rank));
    let lines = diagonal.flat_map(|cell| [Cells::rank_of(cell), Cells::file_of(cell)]).map(|line| line & area);
    let work = |line: Cells| {
        let alike = Facing::ALL.into_iter().map(|facing| (line & board.pointing(facing)).len()).max().unwrap_or(0);
        (line.len() - alike) * 2 + (line & board.occupied()).len() - alike
    };
    let least = lines.filter(|line| !line.is_empty() && !board.occupied().is_empty()).map(work).min();
    least.unwrap_or(0) as i32 * POINT / 5
}
