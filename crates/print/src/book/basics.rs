//! The pages on tiles, board and turns.

use kurbo::{Point, Rect, Vec2};
use quadradomino_rules::{Cells, Facing, Group, Piece, Spot, Tile, Tiles};
use serde_json::json;

use crate::{
    draw::{
        Align, BoardView, Canvas, Pen,
        colours::{ACCENT, CHOSEN, RULE, WHITE},
        flow::{Flow, SMALL, STRONG},
    },
    layout::{self, CAPTION, Card},
    print_job::PrintJob,
};

/// Adds a message's `.text` and its `.rulings`.
pub fn topic(job: &PrintJob, flow: &mut Flow, key: &str) {
    flow.paragraphs(&job.paragraphs(&format!("{key}.text")));
    rulings(job, flow, key);
}

pub fn rulings(job: &PrintJob, flow: &mut Flow, key: &str) {
    let rulings = job.paragraphs(&format!("{key}.rulings"));
    if !rulings.is_empty() {
        flow.lead_in(&job.text_with("book-rulings", json!({"count": rulings.len()})));
        flow.bullets(&rulings, SMALL);
    }
}

/// Draws one topic from the top of `area`, and gives the room left under it.
pub fn opening(canvas: &mut Canvas, area: Rect, key: &str) -> Rect {
    let mut flow = Flow::in_columns(&canvas.job.typesetter, area.width());
    topic(canvas.job, &mut flow, key);
    Rect { y0: flow.pour(canvas, area) + 6.0, ..area }
}

pub fn tiles(canvas: &mut Canvas, area: Rect) {
    const GROUP: f64 = 40.0;
    let job = canvas.job;
    let room = opening(canvas, area, "basics-tiles");
    let list = room.y1 - 2.0 * GROUP;
    anatomy(canvas, Rect { y1: list - 12.0, ..room });
    layout::section(canvas, &job.text("book-all-tiles"), list - 6.0);
    for (group, room) in Group::ALL.into_iter().zip(layout::grid(Rect { y0: list, ..room }, 2, 4, 7.0)) {
        let step = room.width() / 7.2;
        let name = job.text_with("book-group", json!({"group": group.letter()}));
        canvas.label(&name, CAPTION, (room.x0, room.y0 + 4.0), Align::Left);
        let place =
            |column: f64, row: f64| room.origin() + Vec2::new((column + 0.47) * step, 6.0 + (row + 0.47) * step);
        for (index, tile) in Tiles::from(group).into_iter().enumerate() {
            let at = place((index % 6) as f64, (index / 6) as f64);
            canvas.tile(Spot::Face(Piece::new(tile, Facing::North)), at, step * 0.94);
        }
        canvas.tile(Spot::Back(group), place(6.26, 0.0), step * 0.94);
        canvas.label(&job.text("book-group.back"), CAPTION, place(6.26, 0.8), Align::Centre);
    }
}

/// A large face and back, with their parts named.
fn anatomy(canvas: &mut Canvas, room: Rect) {
    layout::panel(canvas, room);
    let side = (room.height() - 10.0).min(42.0);
    let [face, back] = [-1.0, 1.0].map(|way| room.center() + Vec2::new(way * (side / 2.0 + 3.0), 0.0));
    let shows_every_digit = |tile: &Tile| (1..=3).all(|digit| tile.digits().contains(&digit));
    let Some(tile) = Tiles::from(Group::Red).into_iter().find(shows_every_digit) else { return };
    canvas.tile(Spot::Face(Piece::new(tile, Facing::North)), face, side);
    canvas.tile(Spot::Back(tile.group()), back, side);
    let callouts = [
        ("notches", face + Vec2::new(-0.18, -0.37) * side),
        ("arrow", face + Vec2::new(-0.12, 0.21) * side),
        ("back", back + Vec2::new(0.32, 0.0) * side),
    ];
    for (key, at) in callouts {
        let (from, words, align) = if at.x < room.center().x {
            let edge = face.x - side / 2.0 - 4.0;
            (edge, Rect::new(room.x0 + 3.0, at.y - 2.3, edge - 1.5, room.y1), Align::Right)
        } else {
            let edge = back.x + side / 2.0 + 4.0;
            (edge, Rect::new(edge + 1.5, at.y - 2.3, room.x1 - 3.0, room.y1), Align::Left)
        };
        canvas.line((from, at.y), at, Pen::new(CHOSEN, 0.35).round());
        let below = canvas.paragraph(&canvas.job.text(&format!("book-anatomy-{key}")), STRONG, words, align);
        canvas.paragraph(
            &canvas.job.text(&format!("book-anatomy-{key}.text")),
            CAPTION,
            Rect { y0: below, ..words },
            align,
        );
    }
}

pub fn board(canvas: &mut Canvas, area: Rect) {
    let room = opening(canvas, area, "basics-board");
    let maps = Rect { y0: room.y1 - 40.0, ..room };
    let large = Rect { y1: maps.y0 - 5.0, ..room }.inflate(0.0, -5.5);
    let view = BoardView::new(Cells::ALL, (large.height() - 11.0) / 10.0, [5.5; 4]).centred_on(large.center());
    view.draw(canvas);
    let outer = view.outer();
    let compass = [
        (Facing::North, (outer.center().x, outer.y0 - 2.0), Align::Centre),
        (Facing::South, (outer.center().x, outer.y1 + 4.2), Align::Centre),
        (Facing::West, (outer.x0 - 2.5, outer.center().y + 1.0), Align::Right),
        (Facing::East, (outer.x1 + 2.5, outer.center().y + 1.0), Align::Left),
    ];
    for (side, at, align) in compass {
        canvas.label(&canvas.job.text(&format!("book-compass.{side}")), CAPTION, at, align);
    }
    let quarter = Cells::SOUTH_HALF.into_iter().filter(|cell| cell.file() < 4).collect();
    let areas = [
        ("centre", Cells::CENTRE),
        ("periphery", Cells::PERIPHERY),
        ("ring", Cells::RING),
        ("inner", Cells::INNER),
        ("half", Cells::SOUTH_HALF),
        ("quarter", quarter),
    ];
    for ((name, cells), room) in areas.into_iter().zip(layout::grid(maps, 6, 6, 3.0)) {
        let map = BoardView::new(Cells::ALL, 3.0, [0.0; 4]).at((room.center().x - 12.0, room.y0));
        for cell in Cells::ALL {
            canvas.fill_and_stroke(
                map.square(cell),
                if cells.contains(cell) { ACCENT } else { WHITE },
                Pen::new(RULE, 0.15),
            );
        }
        canvas.stroke(map.border(cells, 0.5), Pen::new(ACCENT, 0.5));
        let name = canvas.job.text(&format!("book-areas.{name}"));
        canvas.paragraph(&name, CAPTION, Rect { y0: map.outer().y1 + 1.5, ..room }, Align::Centre);
    }
}

pub fn turns(canvas: &mut Canvas, area: Rect) {
    let job = canvas.job;
    let seatings: [Card; 3] = [
        ("book-seats-two", &|canvas, room| seating(canvas, room, &[(0.0, 1.0), (0.0, -1.0)])),
        ("book-seats-sides", &|canvas, room| {
            seating(canvas, room, &[(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0)])
        }),
        ("book-seats-quarters", &|canvas, room| {
            seating(canvas, room, &[(-0.45, 1.0), (0.45, 1.0), (0.45, -1.0), (-0.45, -1.0)])
        }),
    ];
    layout::cards(canvas, Rect { y1: area.y0 + 72.0, ..area }, 3, &seatings);
    let mut flow = Flow::in_columns(&job.typesetter, area.width());
    topic(job, &mut flow, "basics-turns");
    for key in ["basics-patience", "basics-stalling"] {
        flow.heading(&job.text(key));
        topic(job, &mut flow, key);
    }
    flow.pour(canvas, Rect { y0: area.y0 + 78.0, ..area });
}

/// Players around a small board, each with an arrow that points forward.
fn seating(canvas: &mut Canvas, room: Rect, seats: &[(f64, f64)]) {
    layout::fitted(canvas, room, (44.0, 50.0), |canvas| {
        let view = BoardView::new(Cells::ALL, 3.4, [0.8; 4]).centred_on(Point::ZERO);
        view.draw(canvas);
        for (index, &(x, y)) in seats.iter().enumerate() {
            let at = Point::new(x * 18.5, y * 22.0);
            let forward = if y == 0.0 { Vec2::new(-x, 0.0) } else { Vec2::new(0.0, -y) };
            canvas.badge(&(index + 1).to_string(), at, 2.8, ACCENT);
            canvas.arrow(at + forward * 3.8, at + forward * 11.5, 0.0, Pen::new(CHOSEN, 0.7));
        }
    });
}
