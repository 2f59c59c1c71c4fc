//! One puzzle: its task, its grade, its position and the tiles to lay.

use kurbo::{Circle, Rect, Size};
use quadradomino_rules::{Cells, Facing, Piece, Spot, Tile};
use serde_json::json;

use super::stock::Puzzle;
use crate::{
    draw::{
        Align, BoardView, Canvas, Pen,
        colours::{ACCENT, CHOSEN},
        flow::STRONG,
    },
    layout::CAPTION,
};

const LARGEST_CELL: f64 = 16.0;
const GRADES: u8 = 5;

pub fn draw(canvas: &mut Canvas, number: usize, puzzle: &Puzzle, mut room: Rect) {
    let job = canvas.job;
    let task = &puzzle.task;
    let position = puzzle.game.position();
    canvas.badge(&number.to_string(), (room.x0 + 3.2, room.y0 + 3.2), 3.2, ACCENT);
    let words = job.text_with(&format!("booklet-{}.task", task.kind), json!({"turns": task.turns}));
    canvas.label(&words, STRONG, (room.x0 + 8.5, room.y0 + 4.4), Align::Left);
    for grade in 1..=GRADES {
        let dot = Circle::new((room.x1 - 1.2 - 3.2 * f64::from(GRADES - grade), room.y0 + 3.2), 1.1);
        canvas.stroke(dot, Pen::new(ACCENT, 0.25));
        if grade <= task.grade {
            canvas.stroke(Circle::new(dot.center, 0.55), Pen::new(ACCENT, 1.1));
        }
    }
    room.y0 += 8.0;
    let Some(name) = &puzzle.name else { return picture(canvas, puzzle, room) };
    let facts = json!({
        "number": name, "title": job.text(&format!("game-{name}")), "goal": job.text(&format!("game-{name}.goal")),
        "seat": position.seat(),
    });
    room.y0 = 2.0
        + canvas.paragraph(&job.text_with(&format!("booklet-{}.game", task.kind), facts), CAPTION, room, Align::Left);
    let view = BoardView::diagram(Cells::ALL, room.size(), LARGEST_CELL).at(room.origin());
    view.draw(canvas);
    view.draw_tiles(canvas, position.board());
    canvas.stroke(view.border(puzzle.game.rules().goal(position.seat()), 0.7), Pen::new(CHOSEN, 0.7));
}

/// The picture, and under it the lifted tiles at nearly the same size.
fn picture(canvas: &mut Canvas, puzzle: &Puzzle, room: Rect) {
    const IN_A_ROW: usize = 9;
    let position = puzzle.game.position();
    let hand: Vec<Tile> = position.hand(position.seat()).into_iter().collect();
    let across = hand.len().clamp(6, IN_A_ROW);
    let pitch = room.width() / across as f64;
    let below = 3.0 + pitch * hand.len().div_ceil(across) as f64;
    let area = puzzle.game.rules().area(position.seat());
    let view = BoardView::diagram(area, room.size() - Size::new(0.0, below), LARGEST_CELL).at(room.origin());
    view.draw(canvas);
    view.draw_tiles(canvas, position.board());
    for (index, tile) in hand.into_iter().enumerate() {
        let [column, row] = [index % across, index / across].map(|place| (place as f64 + 0.5) * pitch);
        canvas.tile(
            Spot::Face(Piece::new(tile, Facing::North)),
            (room.x0 + column, view.outer().y1 + 3.0 + row),
            pitch * 0.9,
        );
    }
}
