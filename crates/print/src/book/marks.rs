//! The signs that diagrams use.

use kurbo::{Circle, Point, Rect, Vec2};

use crate::draw::{
    Canvas, Colour, Pen,
    colours::{CHOSEN, CLASH, MATCH, WHITE},
};

/// A disc of `colour` with white strokes, given in radii from its middle.
fn sign(canvas: &mut Canvas, at: Point, radius: f64, colour: Colour, strokes: &[[(f64, f64); 2]]) {
    let (rim, ink) = if canvas.job.ink_saver { (colour, colour) } else { (WHITE, WHITE) };
    canvas.fill_and_stroke(Circle::new(at, radius), colour, Pen::new(rim, radius * 0.16));
    for ends in strokes {
        let line = Canvas::polyline(ends.map(|end| at + Vec2::from(end) * radius));
        canvas.stroke(line, Pen::new(ink, radius * 0.2).round());
    }
}

const EQUALS: [[(f64, f64); 2]; 2] = [[(-0.42, -0.22), (0.42, -0.22)], [(-0.42, 0.22), (0.42, 0.22)]];

pub fn matched(canvas: &mut Canvas, at: Point, radius: f64) {
    sign(canvas, at, radius, MATCH, &EQUALS);
}

pub fn clashed(canvas: &mut Canvas, at: Point, radius: f64) {
    sign(canvas, at, radius, CLASH, &[EQUALS[0], EQUALS[1], [(0.22, -0.55), (-0.22, 0.55)]]);
}

/// Where the sign for two touching cells goes: at the end of their common side, clear of the notches.
pub fn between(one: Rect, other: Rect) -> Point {
    let across = other.center() - one.center();
    one.center() + across / 2.0 + Vec2::new(across.y.abs(), -across.x.abs()) * 0.34
}

pub fn removed(canvas: &mut Canvas, at: Point, radius: f64) {
    sign(canvas, at, radius, CLASH, &[[(-0.36, -0.36), (0.36, 0.36)], [(-0.36, 0.36), (0.36, -0.36)]]);
}

/// Rings a tile and signs it in the corner.
pub fn taken(canvas: &mut Canvas, square: Rect) {
    ring(canvas, square, CLASH);
    removed(canvas, square.origin() + Vec2::new(0.16, 0.84) * square.width(), square.width() * 0.15);
}

pub fn ring(canvas: &mut Canvas, square: Rect, colour: Colour) {
    let side = square.width();
    canvas.stroke(square.inset(-0.035 * side).to_rounded_rect(0.1 * side), Pen::new(colour, side * 0.06));
}

/// A dashed outline: where a tile is going, or a cell to reach.
pub fn outline(canvas: &mut Canvas, square: Rect, colour: Colour) {
    let side = square.width();
    let shape = square.inset(-0.09 * side).to_rounded_rect(0.1 * side);
    if !canvas.job.ink_saver {
        canvas.stroke(shape, Pen::new(WHITE, side * 0.05));
    }
    canvas.stroke(shape, Pen::new(colour, side * 0.05).dashed(side * 0.127));
}

/// An arrow from the edge of one cell's tile to the middle of another cell.
pub fn travel(canvas: &mut Canvas, from: Rect, to: Rect, bend: f64) {
    let way = (to.center() - from.center()).normalize() * from.width();
    canvas.arrow(from.center() + way * 0.42, to.center(), bend, Pen::new(CHOSEN, from.width() * 0.06));
}

/// An arrow that curls over a tile.
pub fn turning(canvas: &mut Canvas, square: Rect) {
    let at = |x: f64, y: f64| square.center() + Vec2::new(x, y) * square.width();
    canvas.arrow(at(0.1, -0.62), at(0.62, -0.1), 0.55, Pen::new(CHOSEN, square.width() * 0.055));
}
