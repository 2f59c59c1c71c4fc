//! A cross on the front and a grid on the back. Where the cross shows through is how far to move the backs.

use kurbo::{Affine, BezPath, Circle, Point, Rect, Vec2};
use serde_json::json;

use super::furniture::{self, MARK};
use crate::{
    draw::{
        Align, Canvas, Face, Page, Pen, Style,
        colours::{INK, STRONG_RULE},
        flow::{BODY, Flow, KICKER},
    },
    fit::{LARGEST_OFFSET, STRIP},
    layout::{body, title},
    print_job::PrintJob,
};

/// A page with its title, its words and a ruler, and the middle of the paper, which turning it over does not move.
fn sheet<'a>(job: &'a PrintJob, side: &str) -> (Canvas<'a>, Point) {
    // The shift belongs to the paper as well as the printer, so this is the paper of the tiles.
    let mut canvas = Canvas::new(job, job.paper.size());
    let area = body(canvas.size());
    let printable = furniture::printable(canvas.size());
    let top = title(&mut canvas, &job.text("print-name"), &job.text_with("print-calibration", json!({"side": side})));
    let mut flow = Flow::new(&job.typesetter, area.width().min(150.0));
    let words = job.text_with(&format!("print-calibration.{side}"), json!({"duplex": job.duplex.to_string()}));
    words.lines().for_each(|line| flow.paragraph(&[(line, BODY)]));
    flow.draw(&mut canvas, area.x0, top);
    furniture::ruler(&mut canvas, Affine::translate((area.x0, printable.y1 - STRIP)));
    (canvas, printable.center())
}

pub fn calibration_front(job: &PrintJob) -> Page {
    let (mut canvas, centre) = sheet(job, "front");
    for arm in [Vec2::new(30.0, 0.0), Vec2::new(0.0, 30.0)] {
        canvas.line(centre - arm, centre + arm, Pen::new(INK, 0.3));
    }
    canvas.stroke(Circle::new(centre, 3.0), MARK);
    canvas.finish()
}

/// The grid ignores any offset already chosen, so a reading is always the whole offset.
pub fn calibration_back(job: &PrintJob) -> Page {
    const REACH: i32 = LARGEST_OFFSET as i32;
    let (mut canvas, centre) = sheet(job, "back");
    let grid = Rect::from_center_size(centre, (2.0 * LARGEST_OFFSET, 2.0 * LARGEST_OFFSET));
    for (every, pen) in [(1, Pen::new(STRONG_RULE, 0.08)), (5, Pen::new(INK, 0.15)), (REACH, Pen::new(INK, 0.25))] {
        let mut lines = BezPath::new();
        for step in (-REACH..=REACH).filter(|step| step % every == 0).map(f64::from) {
            lines.extend(Canvas::polyline([(centre.x + step, grid.y0), (centre.x + step, grid.y1)]));
            lines.extend(Canvas::polyline([(grid.x0, centre.y + step), (grid.x1, centre.y + step)]));
        }
        canvas.stroke(lines, pen);
    }
    let figures = Style::new(Face::Sans, 6.0, INK);
    for step in (-REACH..=REACH).step_by(5) {
        let label = step.to_string().replace('-', "–");
        canvas.centred(&label, figures, (centre.x + f64::from(step), grid.y1 + 2.5));
        canvas.centred(&label, figures, (grid.x0 - 3.2, centre.y + f64::from(step)));
    }
    canvas.centred("X", KICKER, (centre.x, grid.y1 + 7.0));
    canvas.centred("Y", KICKER, (grid.x0 - 9.0, centre.y));
    canvas.label(&job.text("print-calibration.reading"), BODY, (centre.x, grid.y1 + 22.0), Align::Centre);
    canvas.finish()
}
