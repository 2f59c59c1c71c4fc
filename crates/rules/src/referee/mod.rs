//! The one referee, which plays every ruleset.

mod conditions;
mod endings;
mod explain;
mod generate;
mod landing;
mod legal;
mod play;
mod playout;
mod position;
mod redeal;
mod sampling;
mod stocks;
mod suppose;

pub use legal::{LegalMove, MoveGroup};
pub use playout::Playouts;
pub use position::{Position, Status};
