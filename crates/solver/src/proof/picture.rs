//! What must be so of the final board, whichever moves lead to it.
//!
//! Where no move takes a tile off the board or turns it over, each tile that must end face-up has a set of places that
//! it could ever reach. The sets ignore blockers, conditions and precedence, so they can only be too large.

use quadradomino_rules::{
    Cell, Cells, Facing, Piece, Position, Tile, Tiles,
    vocabulary::{Action, Aspects, Condition, MoveRule},
};

use crate::{
    goal::{Goal, PLAYER, stock},
    pieces::clashing,
};

/// The cells for each direction.
pub(crate) type Places = [Cells; 4];

#[derive(Clone)]
pub(crate) struct Picture {
    /// Tiles that never move again. They may clash with each other.
    pub settled: Vec<(Cell, Piece)>,
    /// Tiles that end on one of their places.
    pub loose: Vec<(Tile, Places)>,
    /// Whether a loose tile must end up matching every tile of the picture that it touches.
    pub must_match: bool,
}

fn only(cell: Cell, piece: Piece) -> Places {
    Facing::ALL.map(|facing| if facing == piece.facing() { cell.into() } else { Cells::EMPTY })
}

pub(crate) fn anywhere(places: &Places) -> Cells {
    places.iter().fold(Cells::EMPTY, |all, &cells| all | cells)
}

/// Whether tiles end up only where moves put them, and all that are taken up must be laid or kept.
fn leaves_tiles_in_play(rule: &MoveRule) -> bool {
    !rule.action.removes() && (Aspects::SCORE | Aspects::TURN).contains(rule.effects_change())
}

pub(super) fn forbids_clashes(rule: &MoveRule) -> bool {
    !rule.action.lands() || rule.landing.forbids_clashes()
}

impl Picture {
    /// `None` if tiles can leave play.
    pub fn of(goal: Goal, position: &Position) -> Option<Self> {
        let rules = goal.usable_rules(position);
        let board = position.board();
        if !rules.iter().all(|rule| leaves_tiles_in_play(rule)) {
            return None;
        }
        let mends_clashes = goal.asks(&Condition::NO_CLASH);
        // Of two tiles that end side by side, the later to land was judged against the other.
        let must_match = mends_clashes || rules.iter().all(|rule| forbids_clashes(rule));
        let mut picture = Self { settled: Vec::new(), loose: Vec::new(), must_match };
        for tile in to_be_laid(goal, &rules, position) {
            let places = travel(goal, &rules, tile, laid(goal, &rules, tile));
            picture.loose.push((tile, permitted(goal, tile, places)));
        }
        let clashing = clashing(board);
        for (cell, piece) in board.face_up().into_iter().filter_map(|cell| Some((cell, board.piece(cell)?))) {
            let reachable = travel(goal, &rules, piece.tile(), only(cell, piece));
            let places = permitted(goal, piece.tile(), reachable);
            let may_stay = places[piece.facing().index()].contains(cell);
            if may_stay && !mends_clashes && reachable == only(cell, piece) {
                picture.settled.push((cell, piece));
            } else if may_stay && !mends_clashes && clashing.contains(cell) {
                // It might keep a clash of the deal's, so the picture does without it.
            } else {
                picture.loose.push((piece.tile(), places));
            }
        }
        Some(picture)
    }

    /// The picture in which each tile on `cells` stays there if it may. It is a wish, and proves nothing.
    pub fn keeping(mut self, position: &Position, cells: Cells) -> Self {
        for (cell, piece) in cells.into_iter().filter_map(|cell| Some((cell, position.board().piece(cell)?))) {
            let stays = |(tile, places): &(Tile, Places)| {
                *tile == piece.tile() && places[piece.facing().index()].contains(cell)
            };
            if let Some(index) = self.loose.iter().position(stays) {
                self.loose.remove(index);
                self.settled.push((cell, piece));
            }
        }
        self
    }

    /// The cells that the picture's tiles cover, if they are just enough to cover all that they can reach.
    pub fn filled_area(&self) -> Option<Cells> {
        let settled: Cells = self.settled.iter().map(|&(cell, _)| cell).collect();
        let open = self.loose.iter().fold(Cells::EMPTY, |all, (_, places)| all | anywhere(places)) - settled;
        (self.must_match && open.len() == self.loose.len()).then_some(open | settled)
    }
}

/// The tiles not yet face-up on the board that will have to be. No ending is checked while a tile is held.
fn to_be_laid(goal: Goal, rules: &[&MoveRule], position: &Position) -> Tiles {
    let mut handled: Tiles = position.held().into_iter().collect();
    if goal.asks(&Condition::StockEmpty) {
        handled |= stock(goal.rules, position);
    }
    if goal.asks(&Condition::NothingToOpen) {
        for rule in goal.rules.moves().iter().filter(|rule| rule.action == Action::Open) {
            let lying = rule.from.of(PLAYER).into_iter().filter_map(|cell| position.face_down_tile(cell));
            handled |= lying.collect::<Tiles>() & goal.rules.tiles(PLAYER, rule.tiles);
        }
    }
    let keeps = goal.rules.refills_hands() || rules.iter().any(|rule| rule.action == Action::Keep);
    match (goal.asks(&Condition::HAND_EMPTY), keeps) {
        (true, _) => handled | position.hand(PLAYER),
        (false, false) => handled,
        (false, true) => Tiles::EMPTY,
    }
}

/// Whether `rule` could ever be for `tile`. An owner may be shown by the arrow, which can change.
fn may_handle(goal: Goal, rule: &MoveRule, tile: Tile) -> bool {
    !rule.tiles.reads().contains(Aspects::COLOURS) || goal.rules.tiles(PLAYER, rule.tiles).contains(tile)
}

/// Those of `cells` where `rule` lets `piece` land on an empty board.
fn landings(goal: Goal, rule: &MoveRule, piece: Piece, cells: Cells) -> Cells {
    let forward = goal.rules.forward(PLAYER);
    let may_point = rule.facings.iter().any(|&bearing| forward.turned(bearing as usize) == piece.facing());
    if !may_point && !rule.action.keeps_facing() {
        return Cells::EMPTY;
    }
    let off_rim = Facing::ALL.into_iter().filter(|&side| rule.rim.is_some_and(|digit| piece.shows(side) != digit));
    off_rim.fold(cells & rule.to.of(PLAYER), |cells, side| cells & rule.area.of(PLAYER).toward(side.opposite()))
}

fn laid(goal: Goal, rules: &[&MoveRule], tile: Tile) -> Places {
    let lays = |rule: &&&MoveRule| matches!(rule.action, Action::Lay | Action::LayFromHand);
    Facing::ALL.map(|facing| {
        let laying = rules.iter().filter(lays).filter(|rule| may_handle(goal, rule, tile));
        laying.fold(Cells::EMPTY, |all, rule| all | landings(goal, rule, Piece::new(tile, facing), Cells::ALL))
    })
}

/// `places`, and all that the tile could go on to from them.
fn travel(goal: Goal, rules: &[&MoveRule], tile: Tile, mut places: Places) -> Places {
    let moving = rules.iter().filter(|rule| rule.action.lands() && rule.action.has_source());
    let mut newest = places;
    while !anywhere(&newest).is_empty() {
        let mut next = [Cells::EMPTY; 4];
        for rule in moving.clone().filter(|rule| may_handle(goal, rule, tile)) {
            for facing in Facing::ALL {
                let standing = if rule.action.keeps_facing() { newest[facing.index()] } else { anywhere(&newest) };
                let sources = standing & rule.from.of(PLAYER);
                let reached = match rule.action {
                    _ if sources.is_empty() => continue,
                    Action::Turn => sources,
                    Action::Transfer | Action::Carry => Cells::ALL,
                    _ => sources.into_iter().fold(Cells::EMPTY, |all, from| all | rule.reach(PLAYER, from)),
                };
                next[facing.index()] |= landings(goal, rule, Piece::new(tile, facing), reached);
            }
        }
        newest = std::array::from_fn(|facing| next[facing] - places[facing]);
        places = std::array::from_fn(|facing| next[facing] | places[facing]);
    }
    places
}

fn permitted(goal: Goal, tile: Tile, places: Places) -> Places {
    let bans = goal.bans().filter(|&(whose, _)| goal.rules.tiles(PLAYER, whose).contains(tile));
    bans.fold(places, |places, (_, banned)| places.map(|cells| cells - banned))
}
