//! The page on making tiles and board.

use kurbo::{Affine, Rect};
use serde_json::json;

use super::{furniture, sketches};
use crate::{
    draw::{Align, Canvas, Page, flow::BODY},
    fit::STRIP,
    layout::{Card, body, cards, section, title},
    print_job::PrintJob,
};

pub fn assembly(job: &PrintJob) -> Page {
    let mut canvas = Canvas::new(job, job.paper.for_text().size());
    let area = body(canvas.size());
    let top = title(&mut canvas, &job.text("print-name"), &job.text("print-assembly"));
    let intro = job.text_with("print-assembly.intro", json!({"duplex": job.duplex.to_string()}));
    let top = canvas.paragraph(&intro, BODY, Rect { y0: top, ..area }, Align::Left);
    let row = (area.y1 - top - 20.0) / 3.0;

    let top = section(&mut canvas, &job.text("print-assembly.tiles"), top + 3.0);
    let ways: [Card; 4] = [
        ("print-way-needle", &sketches::needle),
        ("print-way-duplex", &sketches::both_sides),
        ("print-way-glue", &sketches::thick_on_thin),
        ("print-way-shop", &sketches::print_shop),
    ];
    cards(&mut canvas, Rect { y0: top, y1: top + 2.0 * row, ..area }, 2, &ways);

    let top = section(&mut canvas, &job.text("print-assembly.board"), top + 2.0 * row + 3.0);
    let ways: [Card; 2] =
        [("print-board-flat", &sketches::flat_board), ("print-board-hinged", &sketches::hinged_board)];
    cards(&mut canvas, Rect { y0: top, ..area }, 2, &ways);
    let foot = furniture::printable(canvas.size()).y1 - STRIP;
    furniture::ruler(&mut canvas, Affine::translate((area.x0, foot)));
    canvas.finish()
}
