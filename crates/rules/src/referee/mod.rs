//! The one referee, which plays every ruleset.

mod clues;
mod conditions;
mod effects;
mod endings;
mod explain;
mod first_release;
mod generate;
mod history;
mod landing;
mod legal;
mod overlaps;
mod pairs;
mod play;
mod playout;
mod position;
mod redeal;
mod sampling;
mod selecting;
mod shapes;
mod sifting;
mod steps;
mod stocks;
mod suppose;
mod swap;
mod turns;

pub use clues::Clues;
pub use legal::{LegalMove, MoveGroup};
pub use playout::Playouts;
pub use position::{Position, Status};
pub(crate) use shapes::{has_row, has_square};
