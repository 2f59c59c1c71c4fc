//! An example move as two pictures and a caption.

use kurbo::{Rect, Size, Vec2};
use quadradomino_rules::{Cell, Cells, Move, Spot, vocabulary::Action};
use serde_json::json;

use super::{example::Example, marks};
use crate::{
    draw::{
        BoardView, Canvas,
        colours::{ACCENT, CHOSEN},
    },
    print_job::PrintJob,
};

const GAP: f64 = 3.0;
/// Room to the left of a picture for its number.
const NUMBER: f64 = 7.0;

impl Example {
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
    }

    fn draw_before(&self, canvas: &mut Canvas, view: &BoardView) {
        view.draw_tiles(canvas, self.before.board());
        let Some(to) = self.played.destination() else {
            return self.removed().into_iter().for_each(|cell| marks::taken(canvas, view.square(cell)));
        };
        let source = self.played.source().map(|from| view.square(from));
        let target = view.square(to);
        source.inspect(|&square| marks::ring(canvas, square, CHOSEN));
        match (self.action, source) {
            (Action::Turn, _) => marks::turning(canvas, target),
            (action, Some(source)) => {
                marks::outline(canvas, target, CHOSEN);
                marks::travel(
                    canvas,
                    source,
                    target,
                    if matches!(action, Action::Slide | Action::Step) { 0.0 } else { 0.35 },
                );
            }
            (_, None) => marks::outline(canvas, target, CHOSEN),
        }
    }

    fn draw_landing(&self, canvas: &mut Canvas, view: &BoardView) {
        let Some((to, piece)) = self.landing() else { return view.draw_tiles(canvas, self.after.board()) };
        let staying = self.before.board().spots().filter(|&(cell, _)| (view.cells & !self.vacated()).contains(cell));
        let spots: Vec<(Cell, Spot)> = staying.chain([(to, Spot::Face(piece))]).collect();
        spots.into_iter().for_each(|(cell, spot)| view.draw_tile(canvas, cell, spot));
        marks::ring(canvas, view.square(to), CHOSEN);
        self.removed().into_iter().for_each(|cell| marks::taken(canvas, view.square(cell)));
        for (cell, back) in self.after.board().spots().filter(|&(cell, _)| self.turned_down().contains(cell)) {
            canvas.tile(back, view.square(cell).origin() + Vec2::new(0.19, 0.81) * view.cell, view.cell * 0.36);
        }
        let (matches, clashes) = self.contacts();
        for cell in matches | clashes {
            let sign = if matches.contains(cell) { marks::matched } else { marks::clashed };
            sign(canvas, marks::between(view.square(to), view.square(cell)), view.cell * 0.14);
        }
    }

    pub fn caption(&self, job: &PrintJob) -> String {
        let listed = |cells: Cells| {
            let mut names: Vec<String> = cells.into_iter().map(|cell| cell.to_string()).collect();
            let last = names.pop().unwrap_or_default();
            if names.is_empty() {
                last
            } else {
                job.text_with("example-list", json!({"first": names.join(", "), "last": last}))
            }
        };
        let kind = match (self.action, self.played) {
            (_, Move::Lay { .. }) => "lay",
            (_, Move::LayFromHand { .. }) => "lay-from-hand",
            (Action::Turn, _) => "turn",
            (Action::Carry, _) => "carry",
            (Action::Slide, _) => "slide",
            (Action::Step, _) => "step",
            (Action::Jump, _) => "jump",
            (Action::Transfer, _) => "transfer",
            (Action::Exit, _) => "exit",
            _ => "take",
        };
        let player = if self.before.seats().len() == 1 { 0 } else { self.before.seat().number() };
        let from = self.played.source();
        let to = self.played.destination();
        let facts = json!({"player": player, "from": from, "to": to, "cells": listed(self.removed())});
        let mut sentences = vec![job.text_with(&format!("example-{kind}"), facts)];
        if self.action.lands() {
            let (matches, clashes) = self.contacts();
            if (matches | clashes).is_empty() {
                sentences.push(job.text("example-touches-nothing"));
            }
            let outcomes = [
                ("matches", matches),
                ("clashes", clashes),
                ("turned-down", self.turned_down()),
                ("removed", self.removed()),
            ];
            for (key, cells) in outcomes.into_iter().filter(|(_, cells)| !cells.is_empty()) {
                sentences.push(
                    job.text_with(&format!("example-{key}"), json!({"cells": listed(cells), "count": cells.len()})),
                );
            }
        }
        sentences.join(" ")
    }
}
