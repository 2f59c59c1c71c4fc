use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Circle, ParamCurve, ParamCurveDeriv, Point, QuadBez, Rect, Shape, Size, Vec2};
use quadradomino_rules::{Seat, Spot};

use super::{
    Align, Colour, Figure, Line, Mark, Page, Pen, Stamp, Style,
    colours::{INK, SOFT_INK, STRONG_RULE, WHITE},
};
use crate::print_job::PrintJob;

/// How far a drawn curve may stray from the true one.
const TOLERANCE: f64 = 0.01;

/// A page being drawn. It alone knows about saving ink: fills become outlines, and light lines and words turn dark.
pub struct Canvas<'a> {
    pub job: &'a PrintJob,
    page: Page,
    place: Affine,
}

impl<'a> Canvas<'a> {
    pub fn new(job: &'a PrintJob, size: Size) -> Self {
        Self { job, page: Page { size, marks: Vec::new() }, place: Affine::IDENTITY }
    }

    pub fn size(&self) -> Size {
        self.page.size
    }

    pub fn finish(self) -> Page {
        self.page
    }

    /// Draws with moved axes. Pens keep their width.
    pub fn placed(&mut self, place: Affine, draw: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer * place;
        draw(self);
        self.place = outer;
    }

    pub fn layer(&mut self, name: String, draw: impl FnOnce(&mut Self)) {
        let first = self.page.marks.len();
        draw(self);
        let marks = self.page.marks.split_off(first);
        self.page.marks.push(Mark::Layer(name, marks));
    }

    fn figure(&mut self, shape: impl Shape, fill: Option<Colour>, pen: Option<Pen>) {
        let path = self.place * shape.into_path(TOLERANCE);
        let fill = fill.map(|colour| if self.job.ink_saver { WHITE } else { colour });
        let pen = pen.map(|pen| Pen { colour: self.visible(pen.colour, STRONG_RULE), ..pen });
        self.page.marks.push(Mark::Figure(Figure { path, fill, pen }));
    }

    fn visible(&self, colour: Colour, instead: Colour) -> Colour {
        if self.job.ink_saver && colour.is_light() { instead } else { colour }
    }

    /// A shape that matters: with no ink to fill it, it is outlined.
    pub fn fill(&mut self, shape: impl Shape, colour: Colour) {
        self.figure(shape, Some(colour), self.job.ink_saver.then_some(Pen::new(colour, 0.25)));
    }

    /// A background: with no ink to fill it, it is left out.
    pub fn wash(&mut self, shape: impl Shape, colour: Colour) {
        if !self.job.ink_saver {
            self.figure(shape, Some(colour), None);
        }
    }

    pub fn stroke(&mut self, shape: impl Shape, pen: Pen) {
        self.figure(shape, None, Some(pen));
    }

    pub fn fill_and_stroke(&mut self, shape: impl Shape, colour: Colour, pen: Pen) {
        self.figure(shape, Some(colour), Some(pen));
    }

    pub fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, pen: Pen) {
        self.stroke(kurbo::Line::new(from, to), pen);
    }

    pub fn polyline(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
        let mut path = BezPath::new();
        for point in points {
            if path.elements().is_empty() { path.move_to(point) } else { path.line_to(point) }
        }
        path
    }

    pub fn polygon(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
        let mut path = Self::polyline(points);
        path.close_path();
        path
    }

    /// An arrow whose middle is pulled to its left by `bend` times its length.
    pub fn arrow(&mut self, from: impl Into<Point>, to: impl Into<Point>, bend: f64, pen: Pen) {
        let from = from.into();
        let to = to.into();
        let curve = QuadBez::new(from, from.midpoint(to) - (to - from).turn_90() * bend, to);
        let along = curve.deriv().eval(1.0).to_vec2().normalize() * (0.8 + 2.0 * pen.width);
        let head = Self::polyline([to - along + along.turn_90() * 0.7, to, to - along - along.turn_90() * 0.7]);
        // The pale edge keeps the arrow clear of whatever it crosses.
        let edge = (!self.job.ink_saver).then_some(Pen::new(WHITE, pen.width + 0.5));
        for pen in edge.into_iter().chain([pen]) {
            self.stroke(curve, pen.round());
            self.stroke(head.clone(), pen.round());
        }
    }

    /// What is printed on a tile, without the tile.
    pub fn stamp(&mut self, spot: Spot, square: Rect) {
        let (stamp, quarters) = stamp_of(spot);
        self.turned_stamp(stamp, quarters, square);
    }

    /// A crown on the tile that fills `square`.
    pub fn crown(&mut self, square: Rect) {
        self.turned_stamp(Stamp::Crown, 0, square);
    }

    /// A seat's coin on the tile that fills `square`.
    pub fn coin(&mut self, seat: Seat, square: Rect) {
        self.turned_stamp(Stamp::Coin, 0, square);
        let style = Style { face: super::Face::Bold, size: square.width() * 0.3, colour: INK };
        self.centred(&seat.number().to_string(), style, square.center() + Vec2::new(0.33, 0.33) * square.width());
    }

    fn turned_stamp(&mut self, stamp: Stamp, quarters: usize, square: Rect) {
        let turned = Affine::rotate(quarters as f64 * FRAC_PI_2);
        let place = Affine::translate(square.center().to_vec2()) * turned * Affine::scale(square.width() / 100.0);
        self.page.marks.push(Mark::Stamp(stamp, self.place * place));
    }

    /// The colour of the tile under its markings.
    pub fn ground(&self, spot: Spot) -> Colour {
        self.job.art.ground(stamp_of(spot).0)
    }

    /// A tile as it lies on the table.
    pub fn tile(&mut self, spot: Spot, centre: impl Into<Point>, side: f64) {
        let square = Rect::from_center_size(centre, (side, side));
        let edge = Pen::new(SOFT_INK, (side * 0.012).clamp(0.1, 0.25));
        self.fill_and_stroke(square.to_rounded_rect(side * 0.09), self.ground(spot), edge);
        self.stamp(spot, square);
    }

    /// A disc with a short label, such as a step's number.
    pub fn badge(&mut self, text: &str, centre: impl Into<Point>, radius: f64, colour: Colour) {
        let centre = centre.into();
        self.fill(Circle::new(centre, radius), colour);
        self.centred(text, Style { face: super::Face::Bold, size: radius * 1.25, colour: WHITE }, centre);
    }

    pub fn link(&mut self, area: Rect, pages_on: usize) {
        self.page.marks.push(Mark::Link(area, pages_on));
    }

    /// Draws a line of text with a point of its baseline at `at`.
    pub fn text_line(&mut self, line: &Line, at: impl Into<Point>, align: Align) {
        let mut at = at.into();
        at.x -= match align {
            Align::Left => 0.0,
            Align::Centre => line.width() / 2.0,
            Align::Right => line.width(),
        };
        for run in &line.0 {
            let mut run = run.clone();
            run.style.colour = self.visible(run.style.colour, INK);
            let start = at;
            at.x += run.width();
            self.page.marks.push(Mark::Text(run, self.place * Affine::translate(start.to_vec2())));
        }
    }

    /// Draws lines one under another from this top left corner.
    pub fn text_lines(&mut self, lines: &[Line], (x, mut y): (f64, f64)) {
        for line in lines {
            self.text_line(line, (x, y + line.size()), Align::Left);
            y += line.leading();
        }
    }

    /// Draws one line and gives its width.
    pub fn label(&mut self, text: &str, style: Style, at: impl Into<Point>, align: Align) -> f64 {
        let line = self.job.typesetter.label(text, style);
        self.text_line(&line, at, align);
        line.width()
    }

    /// Draws capitals or digits with their middle at `centre`.
    pub fn centred(&mut self, text: &str, style: Style, centre: impl Into<Point>) {
        self.label(text, style, centre.into() + Vec2::new(0.0, style.size * 0.357), Align::Centre);
    }

    /// Draws a paragraph from the top of `area` down, and gives the height at which it ends.
    pub fn paragraph(&mut self, text: &str, style: Style, area: Rect, align: Align) -> f64 {
        let x = match align {
            Align::Left => area.x0,
            Align::Centre => area.center().x,
            Align::Right => area.x1,
        };
        let mut y = area.y0;
        for line in self.job.typesetter.lines(&[(text, style)], area.width()) {
            self.text_line(&line, (x, y + line.size()), align);
            y += line.leading();
        }
        y
    }
}

fn stamp_of(spot: Spot) -> (Stamp, usize) {
    match spot {
        Spot::Face(piece) => (Stamp::Face(piece.tile()), piece.facing().index()),
        Spot::Back(group) => (Stamp::Back(group), 0),
    }
}
