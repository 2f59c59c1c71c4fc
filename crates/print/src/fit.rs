//! What fits on which paper. All lengths are millimetres.

use kurbo::{Size, Vec2};

use crate::{Paper, Part};

/// Nothing is drawn nearer than this to the paper's edge, so that no printer needs to shrink a page.
pub const MARGIN: f64 = 7.0;
/// A strip for a sheet's title or its ruler.
pub const STRIP: f64 = 7.0;
/// How far colour runs on past a trim line.
pub const BLEED: f64 = 3.0;
/// Room around a sheet's tiles for bleed, trim corners and any usual offset of the backs.
const SLACK: f64 = 6.5;
pub const COLUMNS: usize = 4;
pub const ROWS: usize = 6;
/// How much wider a cell is than a tile.
pub const CELL_GAP: f64 = 2.0;
/// The band around the cells that carries their letters and numbers.
pub const FRAME: f64 = 8.0;
/// Room around a piece of the board for its trim corners.
const BOARD_SLACK: f64 = 4.0;
pub const SMALLEST_TILE: f64 = 15.0;
pub const LARGEST_OFFSET: f64 = 20.0;

impl Paper {
    pub(crate) fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(210.0, 297.0),
            Self::Letter => Size::new(215.9, 279.4),
            Self::A3 => Size::new(297.0, 420.0),
            Self::A2 => Size::new(420.0, 594.0),
        }
    }

    /// The paper for pages that are read rather than cut out.
    pub(crate) fn for_text(self) -> Self {
        if self == Self::Letter { self } else { Self::A4 }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
            Self::A3 => "A3",
            Self::A2 => "A2",
        }
    }

    /// Into how many pieces the board is cut, across and down.
    pub(crate) fn board_pieces(self) -> (u8, u8) {
        match self {
            Self::A4 | Self::Letter => (2, 2),
            Self::A3 => (1, 2),
            Self::A2 => (1, 1),
        }
    }

    /// Half a board is wider than it is tall.
    pub(crate) fn board_sheet(self) -> Size {
        let size = self.size();
        if self == Self::A3 { Size::new(size.height, size.width) } else { size }
    }

    /// The largest tile, to half a millimetre, with which all of `parts` fit.
    pub(crate) fn largest_tile(self, parts: &[Part], offset: Vec2) -> f64 {
        let sheet = self.size() - Size::new(2.0 * MARGIN, 2.0 * MARGIN);
        let slack = |shift: f64| SLACK.max(shift.abs() + 0.5);
        let wide = (sheet.width - 2.0 * (STRIP + slack(offset.x))) / COLUMNS as f64;
        let tall = (sheet.height - 2.0 * slack(offset.y)) / ROWS as f64;
        let tiles = wide.min(tall);

        let sheet = self.board_sheet() - Size::new(2.0 * MARGIN, 2.0 * MARGIN + 2.0 * STRIP);
        let (across, down) = self.board_pieces();
        let cell =
            |room: f64, pieces: u8, cells: f64| ((room - 2.0 * BOARD_SLACK) * f64::from(pieces) - 2.0 * FRAME) / cells;
        let board = cell(sheet.width, across, 8.0).min(cell(sheet.height, down, 10.0)) - CELL_GAP;

        let largest = match (parts.contains(&Part::Tiles), parts.contains(&Part::Board)) {
            (true, false) => tiles,
            (false, true) => board,
            _ => tiles.min(board),
        };
        (largest * 2.0).floor() / 2.0
    }
}

/// The same on every paper, so that parts printed at different times fit each other.
pub fn default_tile() -> f64 {
    Paper::A4.largest_tile(Part::KIT, Vec2::ZERO).min(Paper::Letter.largest_tile(Part::KIT, Vec2::ZERO))
}
