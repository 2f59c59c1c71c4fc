//! The drawings of the instructions. Each is centred on the origin, and at most 30 mm high.

use kurbo::{Affine, Circle, Point, Rect, Vec2};
use quadradomino_rules::{Cell, Cells, Facing, Group, Piece, Spot, Tiles};

use crate::{
    draw::{
        Align, BoardView, Canvas, Colour, Face, Pen, Style,
        colours::{ACCENT, CARD, CHOSEN, CLASH, INK, SOFT_INK, WHITE},
    },
    layout::fitted,
};

const EDGE: Pen = Pen::new(SOFT_INK, 0.2).round();
const POINTER: Pen = Pen::new(CHOSEN, 0.55);
const LABEL: Style = Style::new(Face::Sans, 7.0, SOFT_INK);
const TILE: f64 = 5.5;
const WIDE: (f64, f64) = (76.0, 30.0);
const NARROW: (f64, f64) = (48.0, 30.0);

fn faces() -> Vec<Spot> {
    let groups = Tiles::from(Group::Red).into_iter().zip(Tiles::from(Group::Yellow));
    let face = |tile| Spot::Face(Piece::new(tile, Facing::North));
    groups.take(6).flat_map(|(red, yellow)| [face(red), face(yellow)]).collect()
}

fn backs() -> Vec<Spot> {
    [Spot::Back(Group::Red), Spot::Back(Group::Yellow)].repeat(6)
}

/// A sheet of paper with tiles printed on it. It gives their trim line.
fn sheet(canvas: &mut Canvas, centre: (f64, f64), columns: usize, spots: &[Spot]) -> Rect {
    let trim = Rect::from_center_size(centre, (columns as f64 * TILE, (spots.len() / columns) as f64 * TILE));
    canvas.fill_and_stroke(trim.inset(2.0), WHITE, EDGE);
    printed(canvas, trim, columns, spots);
    trim
}

fn printed(canvas: &mut Canvas, trim: Rect, columns: usize, spots: &[Spot]) {
    canvas.fill(trim, canvas.ground(spots[0]));
    for (index, &spot) in spots.iter().enumerate() {
        let corner = trim.origin() + Vec2::new((index % columns) as f64, (index / columns) as f64) * TILE;
        let square = Rect::from_origin_size(corner, (TILE, TILE));
        canvas.stamp(spot, square);
        if matches!(spot, Spot::Face(_)) {
            canvas.stroke(square, Pen::new(SOFT_INK, 0.08));
        }
    }
}

/// Axes that lie flat on a table, seen from above and to the side.
fn lying(x: f64, y: f64) -> Affine {
    Affine::new([1.25, 0.0, -0.5, 0.42, x, y])
}

/// One layer of a pile that is drawn apart, with its name beside it.
fn layer(canvas: &mut Canvas, y: f64, thickness: f64, spots: Option<&[Spot]>, name: &str) {
    let top = lying(-12.0, y);
    let outline = Rect::from_center_size(Point::ZERO, (4.0 * TILE + 4.0, 3.0 * TILE + 4.0));
    let rim =
        [(outline.x0, outline.y1), (outline.x1, outline.y1), (outline.x1, outline.y0)].map(|at| top * Point::from(at));
    let below = rim.iter().rev().map(|&at| at + Vec2::new(0.0, thickness));
    canvas.fill_and_stroke(Canvas::polygon(rim.into_iter().chain(below)), CARD.darker(), EDGE);
    canvas.placed(top, |canvas| match spots {
        Some(spots) => drop(sheet(canvas, (0.0, 0.0), 4, spots)),
        None => canvas.fill_and_stroke(outline, CARD, EDGE),
    });
    canvas.line((7.5, y + 1.0), (13.0, y + 1.0), Pen::new(SOFT_INK, 0.12));
    canvas.label(&canvas.job.text(name), LABEL, (14.0, y + 1.8), Align::Left);
}

pub fn needle(canvas: &mut Canvas, room: Rect) {
    fitted(canvas, room, WIDE, |canvas| {
        layer(canvas, 10.0, 0.0, Some(&backs()), "print-sketch.backs");
        layer(canvas, 2.0, 1.2, None, "print-sketch.card");
        layer(canvas, -6.0, 0.0, Some(&faces()), "print-sketch.faces");
        for (x, y) in [(-2.0, 1.5), (2.0, 1.5), (2.0, -1.5), (-2.0, -1.5)] {
            let hole = lying(-12.0, -6.0) * Point::new(x * TILE, y * TILE);
            canvas.fill(Circle::new(hole, 0.45), CLASH);
            if y > 0.0 {
                canvas.line(hole, hole + Vec2::new(0.0, 16.0), Pen::new(CLASH, 0.2).dashed(0.6));
                canvas.fill(Circle::new(hole + Vec2::new(0.0, 16.0), 0.45), CLASH);
            }
        }
        let point = lying(-12.0, -6.0) * Point::new(-2.0 * TILE, 1.5 * TILE);
        let eye = point + Vec2::new(-1.5, -11.0);
        canvas.fill(Canvas::polygon([point, eye - Vec2::new(0.35, 0.0), eye + Vec2::new(0.35, 0.0)]), INK);
        canvas.fill_and_stroke(Circle::new(eye, 0.9), CLASH, EDGE);
    });
}

pub fn both_sides(canvas: &mut Canvas, room: Rect) {
    fitted(canvas, room, WIDE, |canvas| {
        sheet(canvas, (-19.0, 0.0), 3, &faces());
        sheet(canvas, (19.0, 0.0), 3, &backs());
        canvas.arrow((-6.0, -2.0), (6.0, -2.0), 0.4, POINTER);
        canvas.arrow((6.0, 2.0), (-6.0, 2.0), 0.4, POINTER);
    });
}

pub fn thick_on_thin(canvas: &mut Canvas, room: Rect) {
    fitted(canvas, room, WIDE, |canvas| {
        layer(canvas, 8.0, 0.0, Some(&backs()), "print-sketch.thin");
        layer(canvas, -8.0, 1.0, Some(&faces()), "print-sketch.thick");
        for x in [-24.0, -14.0, -4.0] {
            canvas.arrow((x, -1.6), (x, 2.6), 0.0, POINTER);
        }
        canvas.label(&canvas.job.text("print-sketch.glue"), LABEL.coloured(CHOSEN), (14.0, 1.8), Align::Left);
    });
}

pub fn print_shop(canvas: &mut Canvas, room: Rect) {
    fitted(canvas, room, WIDE, |canvas| {
        let file = [(-37.0, -8.0), (-28.5, -8.0), (-25.0, -4.5), (-25.0, 8.0), (-37.0, 8.0)];
        canvas.fill_and_stroke(Canvas::polygon(file), WHITE, EDGE);
        canvas.stroke(Canvas::polyline([(-28.5, -8.0), (-28.5, -4.5), (-25.0, -4.5)]), EDGE);
        canvas.centred("PDF", Style::new(Face::Bold, 10.0, CLASH), (-31.0, 1.5));
        canvas.arrow((-22.5, 0.0), (-16.5, 0.0), 0.0, POINTER);

        canvas.fill_and_stroke(Rect::new(-12.0, -5.0, 12.0, 11.0), WHITE, EDGE);
        canvas.fill_and_stroke(Rect::new(3.5, 0.0, 9.5, 11.0), CARD, EDGE);
        canvas.fill_and_stroke(Rect::new(-9.5, 0.0, 1.0, 7.5), Colour(0xd5ebf7), EDGE);
        canvas.tile(faces()[1], (-4.25, 3.75), 5.0);
        for stripe in 0..7 {
            let x = -14.0 + 4.0 * f64::from(stripe);
            let awning = Rect::new(x, -11.0, x + 4.0, -3.0).to_rounded_rect((0.0, 0.0, 2.0, 2.0));
            canvas.fill_and_stroke(awning, if stripe % 2 == 0 { ACCENT } else { WHITE }, EDGE);
        }

        canvas.arrow((16.5, 0.0), (22.5, 0.0), 0.0, POINTER);
        for (step, spot) in [backs()[0], faces()[3], faces()[0]].into_iter().enumerate() {
            canvas.tile(spot, (33.0 - 1.5 * step as f64, -3.0 + 3.0 * step as f64), 10.0);
        }
    });
}

/// A quarter of a small board, with the corner that is the board's middle at `middle`.
fn quarter(canvas: &mut Canvas, (east, south): (bool, bool), middle: Point) {
    let is_in = |cell: &Cell| (cell.file() >= Cell::FILES / 2) == east && (cell.rank() < Cell::RANKS / 2) == south;
    let cells: Cells = Cells::ALL.into_iter().filter(is_in).collect();
    let view = BoardView::new(cells, 2.2, [!south, east, south, !east].map(|framed| if framed { 0.6 } else { 0.0 }));
    let size = view.outer().size();
    view.at(middle - Vec2::new(if east { 0.0 } else { size.width }, if south { 0.0 } else { size.height }))
        .draw(canvas);
}

const QUARTERS: [(bool, bool); 4] = [(false, false), (true, false), (false, true), (true, true)];

fn loose_quarters(canvas: &mut Canvas) {
    let apart = |far_side| if far_side { 1.2 } else { -1.2 };
    QUARTERS
        .into_iter()
        .for_each(|(east, south)| quarter(canvas, (east, south), Point::new(-21.0 + apart(east), apart(south))));
    canvas.arrow((-7.0, 0.0), (0.0, 0.0), 0.0, POINTER);
}

pub fn flat_board(canvas: &mut Canvas, room: Rect) {
    fitted(canvas, room, WIDE, |canvas| {
        loose_quarters(canvas);
        canvas.fill_and_stroke(Rect::from_center_size((15.0, 0.0), (22.0, 29.0)), CARD, EDGE);
        QUARTERS.into_iter().for_each(|which| quarter(canvas, which, Point::new(15.0, 0.0)));
        canvas.label("A2", LABEL, (28.0, 1.0), Align::Left);
    });
}

pub fn hinged_board(canvas: &mut Canvas, room: Rect) {
    fitted(canvas, room, WIDE, |canvas| {
        loose_quarters(canvas);
        canvas.fill_and_stroke(Rect::new(2.5, -2.2, 27.5, 2.2), Colour(0x8ccbf2), EDGE);
        for way in [-1.0, 1.0] {
            canvas.fill_and_stroke(Rect::from_points((4.0, 0.6 * way), (26.0, 14.5 * way)), CARD, EDGE);
            [false, true].into_iter().for_each(|east| quarter(canvas, (east, way > 0.0), Point::new(15.0, 0.6 * way)));
            canvas.label("A3", LABEL, (28.5, 8.0 * way + 1.0), Align::Left);
        }
        canvas.label(&canvas.job.text("print-sketch.tape"), LABEL.coloured(CHOSEN), (28.5, 0.8), Align::Left);
    });
}

const HINGE: Pen = Pen::new(CLASH, 0.35).dashed(1.0);

pub fn long_edge(canvas: &mut Canvas, room: Rect) {
    fitted(canvas, room, NARROW, |canvas| {
        sheet(canvas, (-7.5, 2.0), 2, &faces()[..6]);
        sheet(canvas, (7.5, 2.0), 2, &[backs()[1], backs()[0]].repeat(3));
        canvas.line((0.0, -9.5), (0.0, 14.0), HINGE);
        canvas.arrow((-7.0, -10.5), (7.0, -10.5), 0.45, POINTER);
    });
}

pub fn short_edge(canvas: &mut Canvas, room: Rect) {
    fitted(canvas, room, (NARROW.0, 42.0), |canvas| {
        sheet(canvas, (0.0, -10.25), 2, &backs()[..6]);
        sheet(canvas, (0.0, 10.25), 2, &faces()[..6]);
        canvas.line((-11.0, 0.0), (11.0, 0.0), HINGE);
        canvas.arrow((12.0, 8.0), (12.0, -8.0), -0.45, POINTER);
    });
}

pub fn fold(canvas: &mut Canvas, room: Rect) {
    fitted(canvas, room, NARROW, |canvas| {
        let paper = Rect::from_center_size((0.0, 2.0), (2.0 * TILE + 6.0, 3.0 * TILE + 4.0));
        canvas.fill_and_stroke(paper, WHITE, EDGE);
        let red = |spots: Vec<Spot>| spots.into_iter().step_by(2).take(3).collect::<Vec<_>>();
        for (x, spots) in [(-0.5 * TILE - 1.0, red(faces())), (0.5 * TILE + 1.0, red(backs()))] {
            printed(canvas, Rect::from_center_size((x, 2.0), (TILE, 3.0 * TILE)), 1, &spots);
        }
        canvas.line((0.0, -9.5), (0.0, 14.0), HINGE);
        canvas.arrow((6.0, -10.5), (-6.0, -10.5), -0.45, POINTER);
    });
}
