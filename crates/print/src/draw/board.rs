//! The one drawing of the board, from a diagram's corner to the full-size sheets.

use kurbo::{BezPath, Circle, Point, Rect, Size};
use quadradomino_rules::{Board, Cell, Cells, Facing, Marks, Seats, Spot};

use super::{
    Canvas, Face, Pen, Style,
    colours::{CENTRE_DARK, CENTRE_LIGHT, EDGE_DARK, EDGE_LIGHT, FRAME, FRAME_INK, INK, SOFT_INK},
};

/// A rectangle of the board's cells on a page.
#[derive(Clone, Copy)]
pub struct BoardView {
    pub cells: Cells,
    pub cell: f64,
    /// The width of the frame to the north, east, south and west.
    frame: [f64; 4],
    /// The north-west corner of the frame.
    origin: Point,
}

impl BoardView {
    pub fn new(cells: Cells, cell: f64, frame: [f64; 4]) -> Self {
        Self { cells, cell, frame, origin: Point::ZERO }
    }

    /// The largest diagram of `cells` that fits `room`, labelled to the south and west.
    pub fn diagram(cells: Cells, room: Size, largest_cell: f64) -> Self {
        const THIN: f64 = 1.2;
        const LABELLED: f64 = 4.2;
        let unit = Self::new(cells, 1.0, [0.0; 4]).outer();
        let cell = ((room.width - THIN - LABELLED) / unit.width()).min((room.height - THIN - LABELLED) / unit.height());
        Self::new(cells, cell.min(largest_cell), [THIN, THIN, LABELLED, LABELLED])
    }

    pub fn at(self, origin: impl Into<Point>) -> Self {
        Self { origin: origin.into(), ..self }
    }

    pub fn centred_on(self, centre: Point) -> Self {
        self.at(centre - self.outer().size().to_vec2() / 2.0)
    }

    /// The south-west and north-east cells, as file and rank.
    fn corners(&self) -> [(f64, f64); 2] {
        let place = |cell: Option<Cell>| cell.map_or((0.0, 0.0), |cell| (cell.file().into(), cell.rank().into()));
        [place(self.cells.first()), place(self.cells.into_iter().last())]
    }

    /// The cells without the frame.
    pub fn inner(&self) -> Rect {
        let [(west, south), (east, north)] = self.corners();
        let size = Size::new(east - west + 1.0, north - south + 1.0) * self.cell;
        Rect::from_origin_size((self.origin.x + self.frame[3], self.origin.y + self.frame[0]), size)
    }

    pub fn outer(&self) -> Rect {
        let [north, east, south, west] = self.frame;
        let inner = self.inner();
        Rect::new(inner.x0 - west, inner.y0 - north, inner.x1 + east, inner.y1 + south)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let [(west, _), (_, north)] = self.corners();
        let x = self.origin.x + self.frame[3] + (f64::from(cell.file()) - west) * self.cell;
        let y = self.origin.y + self.frame[0] + (north - f64::from(cell.rank())) * self.cell;
        Rect::from_origin_size((x, y), (self.cell, self.cell))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(self.outer(), FRAME);
        for cell in self.cells {
            self.draw_cell(canvas, cell);
        }
        let heavy = (self.cell * 0.035).max(0.4);
        canvas.stroke(self.border(Cells::CENTRE, heavy), Pen::new(FRAME, heavy));
        self.draw_midline(canvas, heavy);
        for cell in self.cells & Cells::DOTS {
            let dot = Circle::new(self.square(cell).center(), self.cell * 0.2);
            canvas.fill_and_stroke(
                dot,
                INK,
                Pen::new(if canvas.job.ink_saver { INK } else { EDGE_LIGHT }, heavy * 0.7),
            );
        }
        self.draw_labels(canvas);
    }

    fn draw_cell(&self, canvas: &mut Canvas, cell: Cell) {
        let square = self.square(cell);
        let is_dark = Cells::DARK.contains(cell);
        let in_centre = Cells::CENTRE.contains(cell);
        if !canvas.job.ink_saver {
            let shades = if in_centre { [CENTRE_LIGHT, CENTRE_DARK] } else { [EDGE_LIGHT, EDGE_DARK] };
            return canvas.fill(square, shades[usize::from(is_dark)]);
        }
        canvas.stroke(square, Pen::new(SOFT_INK, 0.15));
        if is_dark {
            // The centre's hatching leans the other way.
            let (left, across) = if in_centre { (square.x1, -self.cell) } else { (square.x0, self.cell) };
            let steps = (self.cell / 5.0).max(4.0) as u32;
            let mut hatching = BezPath::new();
            for step in 1..2 * steps {
                let reach = f64::from(step) / f64::from(steps);
                let near = reach.min(1.0);
                let far = (reach - 1.0).max(0.0);
                hatching.move_to((left + across * near, square.y0 + self.cell * far));
                hatching.line_to((left + across * far, square.y0 + self.cell * near));
            }
            canvas.stroke(hatching, Pen::new(SOFT_INK, 0.1));
        }
    }

    /// The visible edge of `area`, drawn out so that lines of this `width` meet at their corners.
    pub fn border(&self, area: Cells, width: f64) -> BezPath {
        let mut path = BezPath::new();
        let inner = self.inner();
        let within = |point: Point| Point::new(point.x.clamp(inner.x0, inner.x1), point.y.clamp(inner.y0, inner.y1));
        for cell in area & self.cells {
            let Rect { x0, y0, x1, y1 } = self.square(cell);
            let corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)].map(Point::from);
            for side in
                Facing::ALL.into_iter().filter(|&side| !cell.neighbour(side).is_some_and(|next| area.contains(next)))
            {
                let from = corners[side.index()];
                let to = corners[side.index() + 1];
                let further = (to - from).normalize() * width / 2.0;
                path.move_to(within(from - further));
                path.line_to(within(to + further));
            }
        }
        path
    }

    fn draw_midline(&self, canvas: &mut Canvas, width: f64) {
        let [(_, south), (_, north)] = self.corners();
        let inner = self.inner();
        if south <= 5.0 && north >= 4.0 {
            let y = inner.y0 + (north - 4.0) * self.cell;
            // The board is cut along this line, so it is wide enough for each half to keep its share.
            canvas.line((inner.x0, y), (inner.x1, y), Pen::new(FRAME, width * 1.3).dashed(self.cell / 8.0));
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas) {
        let inner = self.inner();
        for side in Facing::ALL {
            let band = self.frame[side.index()];
            let style = Style { face: Face::Bold, size: band * 0.6, colour: FRAME_INK };
            let outermost = self.cells & !self.cells.toward(side.opposite());
            for cell in outermost.into_iter().filter(|_| band > 3.0) {
                let name = cell.to_string();
                let middle = self.square(cell).center();
                let (file, rank) = name.split_at(1);
                match side {
                    Facing::North => canvas.centred(file, style, (middle.x, inner.y0 - band / 2.0)),
                    Facing::South => canvas.centred(file, style, (middle.x, inner.y1 + band / 2.0)),
                    Facing::East => canvas.centred(rank, style, (inner.x1 + band / 2.0, middle.y)),
                    Facing::West => canvas.centred(rank, style, (inner.x0 - band / 2.0, middle.y)),
                }
            }
        }
    }

    pub fn draw_tile(&self, canvas: &mut Canvas, cell: Cell, spot: Spot) {
        canvas.tile(spot, self.square(cell).center(), self.cell * 0.91);
    }

    pub fn draw_tiles(&self, canvas: &mut Canvas, board: &Board) {
        for (cell, spot) in board.spots().filter(|&(cell, _)| self.cells.contains(cell)) {
            self.draw_tile(canvas, cell, spot);
        }
    }

    /// The crowns and coins, which go on top of whatever else is drawn on a tile.
    pub fn draw_marks(&self, canvas: &mut Canvas, board: &Board) {
        let face = |cell| self.square(cell).inset(-0.045 * self.cell);
        (board.marks().crowned() & self.cells).into_iter().for_each(|cell| canvas.crown(face(cell)));
        for seat in Seats::up_to(Marks::MOST_SEATS) {
            (board.marks().claimed_by(seat) & self.cells).into_iter().for_each(|cell| canvas.coin(seat, face(cell)));
        }
    }
}
