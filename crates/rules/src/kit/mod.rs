//! What comes in the box: the board and the tiles. Nothing here knows a game.

mod board;
mod cell;
mod cells;
mod facing;
mod lines;
mod piece;
mod seat;
mod tile;
mod tiles;

pub(crate) use board::Selection;
pub use board::{Board, Spot};
pub use cell::Cell;
pub use cells::Cells;
pub use facing::Facing;
pub use lines::Line;
pub(crate) use lines::{Offset, between, slides};
pub use piece::Piece;
pub use seat::{Seat, Seats};
pub use tile::{Group, Tile};
pub use tiles::Tiles;
