//! The answers: finished pictures, and lines of moves.

use kurbo::{Rect, Size, Vec2};
use quadradomino_rules::{Move, Seat};
use serde_json::json;

use super::stock::{Puzzle, STOCK};
use crate::{
    draw::{
        BoardView, Canvas,
        colours::ACCENT,
        flow::{BODY, Flow, SMALL, STRONG},
    },
    layout,
};

fn numbered(pictures: bool) -> Vec<(usize, &'static Puzzle)> {
    (1..).zip(STOCK.iter()).filter(|(_, puzzle)| puzzle.is_picture() == pictures).collect()
}

pub fn pictures(canvas: &mut Canvas, area: Rect) {
    const NUMBER: f64 = 7.5;
    let pictures = numbered(true);
    for (&(number, puzzle), room) in pictures.iter().zip(layout::grid(area, 4, pictures.len(), 3.0)) {
        canvas.badge(&number.to_string(), room.origin() + Vec2::new(3.0, 3.0), 3.0, ACCENT);
        let view =
            BoardView::diagram(puzzle.game.rules().area(Seat::FIRST), room.size() - Size::new(0.0, NUMBER), 12.0);
        let view = view.at(room.origin() + Vec2::new(0.0, NUMBER));
        view.draw(canvas);
        view.draw_tiles(canvas, puzzle.solved().position().board());
    }
}

pub fn lines(canvas: &mut Canvas, area: Rect) {
    let job = canvas.job;
    let written = |moves: &mut dyn Iterator<Item = &Move>| moves.map(Move::to_string).collect::<Vec<_>>().join(", ");
    let mut text = Flow::new(&job.typesetter, area.width());
    for (number, Puzzle { task, .. }) in numbered(false) {
        text.paragraph(&[(&format!("{number}.  "), STRONG), (&written(&mut task.line.iter()), BODY)]);
        let others = written(&mut task.solutions.iter().filter(|&first| Some(first) != task.line.first()));
        if !others.is_empty() {
            text.note(&[(&job.text_with("booklet-lines.others", json!({"moves": others})), SMALL)]);
        }
    }
    text.draw(canvas, area.x0, area.y0);
}
