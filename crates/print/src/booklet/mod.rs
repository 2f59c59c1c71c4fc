//! The booklet of puzzles, to solve with the real tiles.

mod answers;
mod stock;
mod tasks;

use crate::{
    draw::{Align, Canvas, Page, flow::BODY},
    layout,
    print_job::PrintJob,
};
use stock::STOCK;

/// The stock has a multiple of this of each kind, so a page holds one kind.
const ON_A_PAGE: usize = 4;

/// Its place in the booklet, from 0.
#[derive(Clone, Copy)]
pub struct BookletPage(usize);

impl BookletPage {
    /// The puzzles, and two pages of answers.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..STOCK.len() / ON_A_PAGE + 2).map(Self)
    }

    fn heading(self) -> String {
        match STOCK.get(self.0 * ON_A_PAGE) {
            Some(first) => format!("booklet-{}", first.task.kind),
            None if self.0 * ON_A_PAGE == STOCK.len() => "booklet-pictures".to_owned(),
            None => "booklet-lines".to_owned(),
        }
    }

    pub fn title(self, job: &PrintJob) -> String {
        job.text(&self.heading())
    }

    pub fn draw(self, job: &PrintJob) -> Page {
        let mut canvas = Canvas::new(job, job.paper.for_text().size());
        let name = job.text("print-part-puzzles");
        let first = self.0 * ON_A_PAGE;
        let mut area = layout::body(canvas.size());
        area.y0 = layout::title(&mut canvas, &name, &self.title(job));
        area.y0 = 4.0 + canvas.paragraph(&job.text(&format!("{}.about", self.heading())), BODY, area, Align::Left);
        if first < STOCK.len() {
            for (index, room) in (first..).zip(layout::grid(area, 2, ON_A_PAGE, 6.0)) {
                tasks::draw(&mut canvas, index + 1, &STOCK[index], room);
            }
        } else if first == STOCK.len() {
            answers::pictures(&mut canvas, area);
        } else {
            answers::lines(&mut canvas, area);
        }
        layout::footer(&mut canvas, &name, self.0 + 1);
        canvas.finish()
    }
}
