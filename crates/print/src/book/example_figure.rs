//! An example as two pictures.

use kurbo::{Rect, Size, Vec2};
use quadradomino_rules::{Cells, vocabulary::Action};

use super::{example::Example, example_move::ExampleMove, marks};
use crate::draw::{
    BoardView, Canvas,
    colours::{ACCENT, CHOSEN, MATCH},
};

const GAP: f64 = 3.0;
/// Room to the left of a picture for its number.
const NUMBER: f64 = 7.0;

impl Example<'_> {
    /// The position before, and the moment of landing: one above the other, or side by side if that is larger.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let fit = |size: Size| BoardView::diagram(self.window(), size - Size::new(NUMBER, 0.0), 15.0);
        let stacked = fit(Size::new(room.width(), (room.height() - GAP) / 2.0));
        let abreast = fit(Size::new((room.width() - GAP) / 2.0, room.height()));
        let (view, step) = if stacked.cell >= abreast.cell {
            (stacked, Vec2::new(0.0, stacked.outer().height() + GAP))
        } else {
            (abreast, Vec2::new(abreast.outer().width() + NUMBER + GAP, 0.0))
        };
        let views = [room.origin(), room.origin() + step].map(|corner| view.at(corner + Vec2::new(NUMBER, 0.0)));
        for (number, view) in ["1", "2"].into_iter().zip(&views) {
            canvas.badge(number, view.outer().origin() + Vec2::new(2.5 - NUMBER, 2.5), 2.5, ACCENT);
            view.draw(canvas);
        }
        self.draw_before(canvas, &views[0]);
        self.draw_landing(canvas, &views[1]);
        views[0].draw_marks(canvas, self.moves[0].before.board());
        views[1].draw_marks(canvas, self.last().after.board());
    }

    fn draw_before(&self, canvas: &mut Canvas, view: &BoardView) {
        view.draw_tiles(canvas, self.moves[0].before.board());
        let mut moved = Cells::EMPTY;
        for one in &self.moves {
            let Some((to, _)) = one.landing() else {
                one.removed().into_iter().for_each(|cell| marks::taken(canvas, view.square(cell)));
                continue;
            };
            let source = one.played.source().filter(|&from| !moved.contains(from));
            source.inspect(|&from| marks::ring(canvas, view.square(from), CHOSEN));
            moved |= to.into();
            draw_way(canvas, view, one);
        }
    }

    fn draw_landing(&self, canvas: &mut Canvas, view: &BoardView) {
        let board = self.last().after.board();
        view.draw_tiles(canvas, board);
        for one in self.moves.iter().filter(|one| one.landing().is_some()) {
            // What is no longer to be seen is drawn as it lay.
            let removed = one.removed() - board.occupied();
            for cell in removed | (one.turned_down() - board.face_up()) {
                one.spot_at_landing(cell).inspect(|&spot| view.draw_tile(canvas, cell, spot));
            }
            for (cell, back) in
                board.spots().filter(|&(cell, _)| (one.turned_down() & board.face_down()).contains(cell))
            {
                canvas.tile(back, view.square(cell).origin() + Vec2::new(0.19, 0.81) * view.cell, view.cell * 0.36);
            }
        }
        self.highlighted().into_iter().for_each(|cell| marks::ring(canvas, view.square(cell), MATCH));
        for (index, one) in self.moves.iter().enumerate() {
            let Some((to, _)) = one.landing() else { continue };
            let moves_on = self.moves[index + 1..].iter().any(|later| later.vacated().contains(to));
            if !moves_on {
                marks::ring(canvas, view.square(to), CHOSEN);
            }
            (one.removed() - board.occupied()).into_iter().for_each(|cell| marks::taken(canvas, view.square(cell)));
            let (matches, clashes) = one.contacts().filter(|_| !moves_on).unwrap_or_default();
            for cell in matches | clashes {
                let sign = if matches.contains(cell) { marks::matched } else { marks::clashed };
                sign(canvas, marks::between(view.square(to), view.square(cell)), view.cell * 0.14);
            }
        }
    }

    /// The tiles that are turned, change sides or make the row that ends the game, but for those that landed.
    pub fn highlighted(&self) -> Cells {
        let changed = self.all(|one| one.turned() | one.won_over() | one.row());
        (changed & self.last().after.board().face_up()) - self.all(|one| one.played.destination().into_iter().collect())
    }
}

fn draw_way(canvas: &mut Canvas, view: &BoardView, one: &ExampleMove) {
    let Some(target) = one.played.destination().map(|to| view.square(to)) else { return };
    let action = one.rule.action;
    if action == Action::Turn {
        return marks::turning(canvas, target);
    }
    if one.victim().is_empty() {
        marks::outline(canvas, target, CHOSEN)
    } else {
        marks::taken(canvas, target)
    }
    let is_level =
        matches!(action, Action::Slide | Action::Step) && !one.way().intersects(one.before.board().occupied());
    if let Some(from) = one.played.source() {
        marks::travel(canvas, view.square(from), target, if is_level { 0.0 } else { 0.35 });
    }
}
