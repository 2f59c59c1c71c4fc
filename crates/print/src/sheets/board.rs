//! The board at full size, in as many pieces as the paper needs.

use kurbo::{Affine, Point, Vec2};
use quadradomino_rules::{Cell, Cells, Facing};
use serde_json::json;

use super::furniture::{self, CUT_LINE};
use crate::{
    draw::{
        BoardView, Canvas, Page, Pen,
        colours::{FRAME_INK, INK, SOFT_INK},
    },
    fit::{CELL_GAP, FRAME, STRIP},
    print_job::PrintJob,
};

/// Pieces are numbered as text is read, from the north-west.
fn piece_of(job: &PrintJob, cell: Cell) -> u8 {
    let (across, down) = job.paper.board_pieces();
    (Cell::RANKS - 1 - cell.rank()) / (Cell::RANKS / down) * across + cell.file() / (Cell::FILES / across)
}

fn cells_of(job: &PrintJob, piece: u8) -> Cells {
    Cells::ALL.into_iter().filter(|&cell| piece_of(job, cell) == piece).collect()
}

pub fn board_title(job: &PrintJob, piece: u8) -> String {
    let (across, down) = job.paper.board_pieces();
    let cells = cells_of(job, piece);
    let from = cells.first();
    let to = cells.into_iter().last();
    job.text_with("print-board", json!({"number": piece + 1, "pieces": across * down, "from": from, "to": to}))
}

pub fn board(job: &PrintJob, piece: u8) -> Page {
    let mut canvas = Canvas::new(job, job.paper.board_sheet());
    let printable = furniture::printable(canvas.size());
    let cells = cells_of(job, piece);
    let beyond = Facing::ALL.map(|side| (cells.toward(side) & !cells).first().map(|cell| piece_of(job, cell)));
    let frame = beyond.map(|neighbour| if neighbour.is_some() { 0.0 } else { FRAME });
    let view = BoardView::new(cells, job.tile + CELL_GAP, frame).centred_on(printable.center());
    let trim = view.outer();
    view.draw(&mut canvas);
    canvas.stroke(trim, CUT_LINE);
    furniture::trim_corners(&mut canvas, trim, (0.0, 6.0), printable.inflate(0.0, -STRIP));
    for (side, neighbour) in Facing::ALL.into_iter().zip(beyond) {
        if let Some(neighbour) = neighbour {
            joining_marks(&mut canvas, &view, frame, side, neighbour + 1);
        }
    }
    let note = job.text(if cells == Cells::ALL { "print-board.whole" } else { "print-board.note" });
    furniture::heading(&mut canvas, Affine::translate((printable.x0, printable.y0)), &board_title(job, piece), &note);
    furniture::ruler(&mut canvas, Affine::translate((printable.x0, printable.y1 - STRIP)));
    canvas.finish()
}

/// Half diamonds that the next piece completes, and that piece's number on the waste beside them.
fn joining_marks(canvas: &mut Canvas, view: &BoardView, frame: [f64; 4], side: Facing, neighbour: u8) {
    let inner = view.inner();
    let corners = [(inner.x0, inner.y0), (inner.x1, inner.y0), (inner.x1, inner.y1), (inner.x0, inner.y1)];
    let start = Point::from(corners[side.index()]);
    let end = Point::from(corners[side.turned(1).index()]);
    let along: Vec2 = (end - start).normalize();
    let inward = along.turn_90();
    let ends = [(start, -along, side.turned(3)), (end, along, side.turned(1))];
    for (corner, outward, _) in ends.into_iter().filter(|(.., toward)| frame[toward.index()] > 0.0) {
        // One in the frame, and one where four cells meet and no tile will lie.
        for (at, size) in [(corner + outward * FRAME / 2.0, 2.6), (corner - outward * 2.0 * view.cell, 2.0)] {
            let half = Canvas::polygon([at - along * size, at + inward * size, at + along * size]);
            canvas.fill_and_stroke(half, FRAME_INK, Pen::new(INK, 0.15).round());
        }
        canvas.badge(&neighbour.to_string(), corner - outward * 2.0 * view.cell - inward * 2.2, 1.5, SOFT_INK);
    }
}
