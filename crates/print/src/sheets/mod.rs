//! The sheets that become the kit, and the pages that say how.

mod assembly;
mod board;
mod calibration;
mod furniture;
mod printing;
mod sketches;
mod tiles;

pub use assembly::assembly;
pub use board::{board, board_title};
pub use calibration::{calibration_back, calibration_front};
pub use printing::printing;
pub use tiles::{TileSheet, for_cutter};
