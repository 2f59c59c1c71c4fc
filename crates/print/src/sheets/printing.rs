//! The page on printer settings, with this very file's page numbers.

use std::ops::RangeInclusive;

use kurbo::{Affine, Rect};
use serde_json::json;

use super::{furniture, sketches};
use crate::{
    Part,
    draw::{
        Align, Canvas, Page, Pen,
        colours::RULE,
        flow::{BODY, Flow, STRONG},
    },
    fit::{CELL_GAP, FRAME, STRIP},
    layout::{Card, body, cards, section, title},
    print_job::PrintJob,
};

pub fn printing(job: &PrintJob, spans: &[(Option<Part>, RangeInclusive<usize>)]) -> Page {
    let mut canvas = Canvas::new(job, job.paper.for_text().size());
    let area = body(canvas.size());
    let top = title(&mut canvas, &job.text("print-name"), &job.text("print-printing"));
    let mut y = section(&mut canvas, &job.text("print-printing.pages"), top);
    for (part, pages) in spans {
        let key = part.map_or_else(|| "print-part-rules".to_owned(), |part| format!("print-part-{part}"));
        let is_cut_out = matches!(part, Some(Part::Calibration | Part::Tiles | Part::Board));
        let paper = if is_cut_out { job.paper } else { job.paper.for_text() };
        let how =
            job.text_with(&format!("{key}.how"), json!({"duplex": job.duplex.to_string(), "paper": paper.name()}));
        let numbers = if pages.start() == pages.end() {
            pages.end().to_string()
        } else {
            format!("{}–{}", pages.start(), pages.end())
        };
        let row = Rect { y0: y + 0.8, ..area };
        canvas.paragraph(&numbers, STRONG, row, Align::Left);
        canvas.paragraph(&job.text(&key), STRONG, Rect { x0: area.x0 + 17.0, ..row }, Align::Left);
        y = canvas.paragraph(&how, BODY, Rect { x0: area.x0 + 62.0, ..row }, Align::Left) + 0.8;
        canvas.line((area.x0, y), (area.x1, y), Pen::new(RULE, 0.2));
    }

    let top = section(&mut canvas, &job.text("print-printing.backs"), y + 6.0);
    let ways: [Card; 3] = [
        ("print-duplex-long-edge", &sketches::long_edge),
        ("print-duplex-short-edge", &sketches::short_edge),
        ("print-duplex-fold", &sketches::fold),
    ];
    cards(&mut canvas, Rect { y0: top, y1: top + 64.0, ..area }, 3, &ways);

    let cell = job.tile + CELL_GAP;
    let [tile, cell, width, height] =
        [job.tile, cell, 8.0 * cell + 2.0 * FRAME, 10.0 * cell + 2.0 * FRAME].map(|mm| job.number(mm));
    let mut flow = Flow::in_columns(&job.typesetter, area.width());
    for key in ["print-tip-scale", "print-tip-offset", "print-tip-ink", "print-tip-sizes"] {
        flow.heading(&job.text(key));
        let facts = json!({"tile": tile, "cell": cell, "width": width, "height": height});
        flow.paragraph(&[(&job.text_with(&format!("{key}.text"), facts), BODY)]);
    }
    flow.pour(&mut canvas, Rect { y0: top + 70.0, ..area });
    let foot = furniture::printable(canvas.size()).y1 - STRIP;
    furniture::ruler(&mut canvas, Affine::translate((area.x0, foot)));
    canvas.finish()
}
