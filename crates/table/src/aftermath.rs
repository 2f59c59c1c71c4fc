//! What a move does, as a page marks and tells it.

use quadradomino_rules::{
    Cell, Cells, LegalMove, Move, Piece, Position, Rules, Seat, Status,
    vocabulary::{Action, Best, Count, Whose},
};
use serde::Serialize;

/// What a move does besides placing its own tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Aftermath {
    /// The cells whose tiles are captured, taken or cleared.
    #[serde(default, skip_serializing_if = "is_empty")]
    taken: Cells,
    /// Those of them whose tiles go to the mover's hand.
    #[serde(default, skip_serializing_if = "is_empty")]
    kept: Cells,
    /// The cells whose tiles are turned face-down and stay.
    #[serde(default, skip_serializing_if = "is_empty")]
    turned: Cells,
    /// The cells whose tiles become the mover's, by a coin or by their arrows.
    #[serde(default, skip_serializing_if = "is_empty")]
    won: Cells,
    /// The cells of the other tiles that are made to point another way.
    #[serde(default, skip_serializing_if = "is_empty")]
    rotated: Cells,
    /// The cells whose tiles get a crown.
    #[serde(default, skip_serializing_if = "is_empty")]
    crowned: Cells,
    /// The cells whose tiles lose one.
    #[serde(default, skip_serializing_if = "is_empty")]
    uncrowned: Cells,
    /// The mover is put out of the game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    out: bool,
    /// The points that the mover wins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    points: Option<u16>,
    /// For a pass that is made in a step of a turn, what it amounts to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    passing: Option<Passing>,
}

/// What a pass does in a turn of several steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Passing {
    /// The turn goes on with another step.
    Skip,
    EndTurn,
}

fn is_empty(cells: &Cells) -> bool {
    cells.is_empty()
}

impl Aftermath {
    pub(crate) fn between(rules: &Rules, before: &Position, legal: LegalMove, after: &Position) -> Self {
        let written = legal.written();
        if written == Move::Swap {
            return Self::default();
        }
        let rules = rules.in_force(before);
        let seat = before.seat();
        let has_points = rules.scoring().is_some_and(|score| (score.count, score.best) == (Count::Points, Best::Most));
        let gain = || after.score(rules, seat).saturating_sub(before.score(rules, seat));
        let revealed = Cells::from_iter(written.source().filter(|_| legal.action(rules) == Action::Reveal));
        // The cell on which the tile that ends up on `cell` lay face-up before the move.
        let origin = |cell: Cell| if written.destination() == Some(cell) { written.source() } else { Some(cell) };
        let had = |cells: Cells| -> Cells {
            after
                .board()
                .face_up()
                .into_iter()
                .filter(|&at| origin(at).is_some_and(|from| cells.contains(from)))
                .collect()
        };
        let own = |position: &Position| rules.tiles_on(position.board(), seat, Whose::Own);
        let moved = Cells::from_iter(written.destination());
        let won = (own(after) & had(before.board().face_up() - own(before))) - moved;
        let is_rotated = |&cell: &Cell| {
            let placed = written.facing().filter(|_| moved.contains(cell));
            let was = placed.or_else(|| before.board().piece(origin(cell)?).map(Piece::facing));
            was.zip(after.board().piece(cell)).is_some_and(|(facing, piece)| facing != piece.facing())
        };
        let taken = before.taken_by(written, after);
        let is_kept = |&cell: &Cell| {
            let pieces = [Some(cell), origin(cell)].into_iter().filter_map(|from| before.board().piece(from?));
            { pieces }.any(|piece| after.hand(seat).contains(piece.tile()))
        };
        let crowned = after.board().marks().crowned();
        let were_crowned = had(before.board().marks().crowned());
        Self {
            taken,
            kept: taken.into_iter().filter(is_kept).collect(),
            turned: after.board().face_down() - (before.board().face_down() - revealed),
            won,
            rotated: (after.board().face_up() - won).into_iter().filter(is_rotated).collect(),
            crowned: crowned - were_crowned,
            uncrowned: were_crowned - crowned,
            out: after.status(seat) == Status::PutOut,
            points: has_points.then(gain).filter(|&points| points > 0),
            passing: (written == Move::Pass).then(|| Passing::between(rules, before, after)).flatten(),
        }
    }
}

impl Passing {
    fn between(rules: &Rules, before: &Position, after: &Position) -> Option<Self> {
        if after.is_mid_turn() && !after.has_ended() {
            return Some(Self::Skip);
        }
        let is_declined = before.step(rules).is_some_and(|step| step.is_optional);
        (is_declined || (before.is_mid_turn() && before.held().is_none())).then_some(Self::EndTurn)
    }
}

/// The move that led to a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LastMove {
    seat: Seat,
    #[serde(rename = "move")]
    written: Move,
    /// Its kind, which the notation does not always tell.
    action: Action,
    /// The tile that it revealed, if its effects hid that again or took it, so that no scene shows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    glimpsed: Option<Piece>,
    #[serde(flatten)]
    aftermath: Aftermath,
}

impl LastMove {
    pub(crate) fn between(rules: &Rules, before: &Position, legal: LegalMove, after: &Position) -> Self {
        let seat = before.seat();
        let written = legal.written();
        let action = legal.action(rules);
        let hidden = written.source().filter(|&cell| action == Action::Reveal && after.board().piece(cell).is_none());
        let tile = hidden.and_then(|cell| before.face_down_tile(cell));
        let glimpsed = tile.map(|tile| Piece::new(tile, rules.in_force(before).forward(seat)));
        Self { seat, written, action, glimpsed, aftermath: Aftermath::between(rules, before, legal, after) }
    }
}
