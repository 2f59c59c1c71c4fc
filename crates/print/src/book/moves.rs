//! The pages on matching and on the kinds of move.

use kurbo::{Circle, Point, Rect, Vec2};
use quadradomino_rules::{Cell, Cells, Facing, Group, Piece, Spot, Tiles};

use super::{basics, marks};
use crate::{
    draw::{
        Align, BoardView, Canvas, Pen,
        colours::{CHOSEN, INK, WHITE},
        flow::{BODY, Flow},
    },
    layout::{self, Card},
};

/// A tile of `group` that points north and passes `test`.
fn piece(group: Group, test: impl Fn(Piece) -> bool) -> Piece {
    let mut pieces = Tiles::from(group).into_iter().map(|tile| Piece::new(tile, Facing::North));
    pieces.find(|&piece| test(piece)).expect("a group shows every digit on every side")
}

/// A tile that shows all three digits, so that turning it is plain to see.
fn hero() -> Piece {
    piece(Group::Red, |piece| (1..=3).all(|digit| piece.sides().contains(&digit)))
}

/// The hero at the origin among neighbours that match it or not. Its signs are worked out from the tiles.
fn contacts(canvas: &mut Canvas, room: Rect, neighbours: &[(Facing, Group, bool)], captures: bool) {
    const SIDE: f64 = 16.0;
    let square = |side: Option<Facing>| {
        let steps =
            side.map_or(Vec2::ZERO, |side| Vec2::from_angle((side.index() as f64 - 1.0) * std::f64::consts::FRAC_PI_2));
        Rect::from_center_size((steps * SIDE).to_point(), (SIDE, SIDE))
    };
    let all = neighbours.iter().fold(square(None), |all, &(side, ..)| all.union(square(Some(side))));
    layout::fitted(canvas, room, (35.0, 36.0), |canvas| {
        let square = |side| square(side) - all.center().to_vec2();
        canvas.tile(Spot::Face(hero()), square(None).center(), SIDE * 0.94);
        marks::ring(canvas, square(None), CHOSEN);
        for &(side, group, matches) in neighbours {
            let other = piece(group, |other| (other.shows(side.opposite()) == hero().shows(side)) == matches);
            canvas.tile(Spot::Face(other), square(Some(side)).center(), SIDE * 0.94);
            if captures && group != hero().tile().group() {
                marks::taken(canvas, square(Some(side)));
            }
        }
        for &(side, _, matches) in neighbours {
            let sign = if matches { marks::matched } else { marks::clashed };
            sign(canvas, marks::between(square(None), square(Some(side))), SIDE * 0.13);
        }
    });
}

fn untouched(canvas: &mut Canvas, room: Rect) {
    layout::fitted(canvas, room, (35.0, 36.0), |canvas| {
        canvas.tile(Spot::Face(hero()), (-8.0, 8.0), 15.0);
        marks::ring(canvas, Rect::from_center_size((-8.0, 8.0), (16.0, 16.0)), CHOSEN);
        canvas.tile(Spot::Face(piece(Group::Blue, |_| true)), (8.0, -8.0), 15.0);
        canvas.tile(Spot::Back(Group::Yellow), (8.0, 8.0), 15.0);
    });
}

pub fn matching(canvas: &mut Canvas, area: Rect) {
    use {Facing::*, Group::*};
    let job = canvas.job;
    let mut flow = Flow::in_columns(&job.typesetter, area.width());
    basics::topic(job, &mut flow, "basics-matching");
    flow.heading(&job.text("basics-capturing"));
    basics::topic(job, &mut flow, "basics-capturing");
    let top = flow.pour(canvas, area) + 6.0;
    let cases: [Card; 6] = [
        ("book-case-match", &|canvas, room| contacts(canvas, room, &[(East, Yellow, true)], false)),
        ("book-case-clash", &|canvas, room| contacts(canvas, room, &[(East, Yellow, false)], false)),
        ("book-case-apart", &untouched),
        ("book-case-joined", &|canvas, room| {
            contacts(canvas, room, &[(East, Blue, true), (North, Green, true)], false)
        }),
        ("book-case-spoilt", &|canvas, room| {
            contacts(canvas, room, &[(East, Blue, true), (North, Green, false)], false)
        }),
        ("book-case-capture", &|canvas, room| {
            contacts(canvas, room, &[(East, Yellow, true), (North, Yellow, true)], true)
        }),
    ];
    layout::cards(canvas, Rect { y0: top, y1: area.y1.min(top + 165.0), ..area }, 3, &cases);
}

/// A corner of the board for one kind of move. Its cells are counted from its own south-west corner.
struct Stage(BoardView);

impl Stage {
    fn new(canvas: &mut Canvas, room: Rect) -> Self {
        let cells = Cells::rectangle(Self::cell((0, 0)), Self::cell((5, 2)));
        let side = ((room.width() - 2.0) / 6.0).min((room.height() - 2.0) / 3.0);
        let view = BoardView::new(cells, side, [1.0; 4]).centred_on(room.center());
        view.draw(canvas);
        Self(view)
    }

    fn cell((east, north): (u8, u8)) -> Cell {
        Cell::new(1 + east, 1 + north).expect("the stage is on the board")
    }

    fn square(&self, at: (u8, u8)) -> Rect {
        self.0.square(Self::cell(at))
    }

    fn put(&self, canvas: &mut Canvas, at: (u8, u8), piece: Piece) {
        self.0.draw_tile(canvas, Self::cell(at), Spot::Face(piece));
    }

    /// The hero after its move from `from`, pointing `facing`.
    fn moved(&self, canvas: &mut Canvas, from: (u8, u8), to: (u8, u8), facing: Facing) {
        self.put(canvas, from, hero());
        self.put(canvas, to, Piece::new(hero().tile(), facing));
        marks::ring(canvas, self.square(to), CHOSEN);
    }

    fn arrow(&self, canvas: &mut Canvas, from: Point, to: Point, bend: f64) {
        canvas.arrow(from, to, bend, Pen::new(CHOSEN, 0.7));
    }

    fn point(&self, at: (u8, u8), east: f64, north: f64) -> Point {
        self.square(at).center() + Vec2::new(east, -north) * self.0.cell
    }

    fn dots(&self, canvas: &mut Canvas, cells: impl IntoIterator<Item = (u8, u8)>) {
        for at in cells {
            canvas.fill_and_stroke(
                Circle::new(self.square(at).center(), self.0.cell * 0.12),
                WHITE,
                Pen::new(INK, 0.2),
            );
        }
    }
}

fn lay(canvas: &mut Canvas, room: Rect) {
    let stage = Stage::new(canvas, room);
    for layer in 0..4 {
        let shift = f64::from(layer) * 0.06 - 0.1;
        canvas.tile(Spot::Back(Group::Red), stage.point((1, 1), shift - 0.4, shift), stage.0.cell * 0.91);
    }
    stage.put(canvas, (4, 1), Piece::new(hero().tile(), Facing::East));
    marks::ring(canvas, stage.square((4, 1)), CHOSEN);
    stage.arrow(canvas, stage.point((1, 1), 0.3, 0.3), stage.point((4, 1), -0.6, 0.3), 0.3);
}

fn transfer(canvas: &mut Canvas, room: Rect) {
    let stage = Stage::new(canvas, room);
    stage.put(canvas, (2, 1), piece(Group::Green, |_| true));
    stage.moved(canvas, (0, 0), (5, 1), Facing::West);
    stage.arrow(canvas, stage.point((0, 0), 0.2, 0.6), stage.point((5, 1), -0.6, 0.4), 0.4);
}

fn turn(canvas: &mut Canvas, room: Rect) {
    let stage = Stage::new(canvas, room);
    stage.put(canvas, (2, 1), hero());
    marks::ring(canvas, stage.square((2, 1)), CHOSEN);
    marks::turning(canvas, stage.square((2, 1)));
}

fn slide(canvas: &mut Canvas, room: Rect) {
    let stage = Stage::new(canvas, room);
    stage.dots(canvas, [(0, 0), (0, 1), (1, 1), (1, 2), (2, 1), (3, 2), (2, 0), (3, 0), (5, 0)]);
    stage.moved(canvas, (1, 0), (4, 0), Facing::North);
    stage.arrow(canvas, stage.point((1, 0), 0.55, 0.0), stage.point((4, 0), -0.6, 0.0), 0.0);
}

fn step(canvas: &mut Canvas, room: Rect) {
    let stage = Stage::new(canvas, room);
    stage.dots(canvas, [(1, 0), (1, 1), (1, 2), (2, 0), (2, 2), (3, 0), (3, 1)]);
    stage.moved(canvas, (2, 1), (3, 2), Facing::North);
    stage.arrow(canvas, stage.point((2, 1), 0.25, 0.25), stage.point((3, 2), -0.27, -0.27), 0.0);
}

fn jump(canvas: &mut Canvas, room: Rect) {
    let stage = Stage::new(canvas, room);
    stage.put(canvas, (2, 1), piece(Group::Red, |other| other != hero()));
    stage.moved(canvas, (1, 0), (3, 2), Facing::North);
    stage.arrow(canvas, stage.point((1, 0), -0.1, 0.6), stage.point((3, 2), -0.6, 0.1), 0.45);
}

pub fn kinds(canvas: &mut Canvas, area: Rect) {
    let words = format!("{} {}", canvas.job.text("basics-moves.text"), canvas.job.text("book-moves-key"));
    let top = canvas.paragraph(&words, BODY, area, Align::Left) + 5.0;
    let kinds: [Card; 6] = [
        ("basics-move-lay", &lay),
        ("basics-move-transfer", &transfer),
        ("basics-move-turn", &turn),
        ("basics-move-slide", &slide),
        ("basics-move-step", &step),
        ("basics-move-jump", &jump),
    ];
    layout::cards(canvas, Rect { y0: top, ..area }, 2, &kinds);
}
