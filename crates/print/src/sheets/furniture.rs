//! What every sheet carries besides its pieces: a title, a ruler and trim corners.

use kurbo::{Affine, BezPath, Point, Rect, Size};
use serde_json::json;

use crate::{
    draw::{
        Align, Canvas, Face, Pen, Style,
        colours::{INK, SOFT_INK},
    },
    fit::{MARGIN, STRIP},
};

pub const CUT_LINE: Pen = Pen::new(SOFT_INK, 0.15).dashed(1.2);
pub const MARK: Pen = Pen::new(INK, 0.2);
const NOTE: Style = Style::new(Face::Sans, 7.0, SOFT_INK);

/// Where ink may go. The extra tenth allows for the width of a line.
pub fn printable(paper: Size) -> Rect {
    paper.to_rect().inset(-MARGIN - 0.15)
}

/// A title and a note in the strip that `place` puts at the origin.
pub fn heading(canvas: &mut Canvas, place: Affine, title: &str, note: &str) {
    let title = format!("{} · {title}", canvas.job.text("print-name"));
    canvas.placed(place, |canvas| {
        canvas.label(&title, Style::new(Face::Bold, 8.5, INK), (0.0, 2.8), Align::Left);
        canvas.label(note, NOTE, (0.0, STRIP - 1.0), Align::Left);
    });
}

/// Ten centimetres over four inches, in the strip that `place` puts at the origin.
pub fn ruler(canvas: &mut Canvas, place: Affine) {
    const EDGE: f64 = 4.4;
    let job = canvas.job;
    let figures = Style::new(Face::Sans, 5.0, INK);
    canvas.placed(place * Affine::translate((1.0, 0.0)), |canvas| {
        let mut ticks = Canvas::polyline([(0.0, EDGE), (101.6, EDGE)]);
        let mut tick = |x: f64, length: f64| ticks.extend(Canvas::polyline([(x, EDGE), (x, EDGE + length)]));
        for mm in 0..=100 {
            tick(
                mm.into(),
                if mm % 10 == 0 {
                    -2.2
                } else if mm % 5 == 0 {
                    -1.6
                } else {
                    -1.0
                },
            );
        }
        for quarter in 0..=16 {
            tick(f64::from(quarter) * 6.35, if quarter % 4 == 0 { 2.2 } else { 1.0 });
        }
        canvas.stroke(ticks, Pen::new(INK, 0.12));
        for mm in (0..=100).step_by(10) {
            canvas.label(&mm.to_string(), figures, (mm.into(), 1.7), Align::Centre);
        }
        for inch in 1..=4 {
            canvas.label(&format!("{inch}″"), figures, (f64::from(inch) * 25.4 - 0.6, EDGE + 2.1), Align::Right);
        }
        canvas.label(&job.text("print-ruler"), NOTE, (105.0, 2.8), Align::Left);
        let sizes = job.text_with("print-ruler.tile", json!({"tile": job.number(job.tile)}));
        canvas.label(&sizes, NOTE, (105.0, STRIP - 1.0), Align::Left);
    });
}

/// Short lines outside `trim` that point at each crossing of `xs` and `ys` with its edge, and stay inside `room`.
pub fn trim_marks(canvas: &mut Canvas, trim: Rect, (xs, ys): (&[f64], &[f64]), (near, far): (f64, f64), room: Rect) {
    let within = |x: f64, y: f64| Point::new(x.clamp(room.x0, room.x1), y.clamp(room.y0, room.y1));
    let mut marks = BezPath::new();
    for (outward, edge_x, edge_y) in [(-1.0, trim.x0, trim.y0), (1.0, trim.x1, trim.y1)] {
        let near = outward * near;
        let far = outward * far;
        let upright = xs.iter().map(|&x| [within(x, edge_y + near), within(x, edge_y + far)]);
        let level = ys.iter().map(|&y| [within(edge_x + near, y), within(edge_x + far, y)]);
        marks.extend(upright.chain(level).filter(|[from, to]| from != to).flat_map(Canvas::polyline));
    }
    canvas.stroke(marks, MARK);
}

pub fn trim_corners(canvas: &mut Canvas, trim: Rect, reach: (f64, f64), room: Rect) {
    trim_marks(canvas, trim, (&[trim.x0, trim.x1], &[trim.y0, trim.y1]), reach, room);
}
