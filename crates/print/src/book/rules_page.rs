//! The layout of one ruleset's page: title, goal, two figures and the text.

use kurbo::{Point, Rect};
use quadradomino_rules::{Cells, Rules};
use serde_json::json;

use super::{example::Example, marks, players, setup::Setup};
use crate::{
    draw::{
        Align, Canvas, Colour, Face, Line, Pen, Style,
        colours::{ACCENT, CHOSEN, INK, MATCH, WHITE},
        flow::{Flow, GUTTER, KICKER},
    },
    layout::{self, CAPTION, TITLE},
};

/// The figures take the height that the text leaves, within these limits.
const FIGURES: (f64, f64) = (72.0, 104.0);
/// About what a title, the smallest figures and their captions take.
pub const LEAST_ABOVE_TEXT: f64 = FIGURES.0 + 38.0;

pub struct Heading<'a> {
    /// A built-in game's number.
    pub number: Option<&'a str>,
    pub kicker: String,
    pub title: String,
    pub goal: Option<String>,
}

/// Draws the page with as much of `text` as fits, and leaves the rest in it.
pub fn draw(canvas: &mut Canvas, heading: &Heading, rules: &Rules, text: &mut Flow) {
    let area = layout::body(canvas.size());
    let top = draw_heading(canvas, heading, rules, area);
    let example = Example::find(rules);
    let top = draw_figures(
        canvas,
        rules,
        example.as_ref(),
        Rect { y0: top, y1: area.y1 - text.balanced_height() - 5.0, ..area },
    );
    let bottom = text.pour(canvas, Rect { y0: top + 5.0, ..area });
    if let Some(example) = example.filter(|_| bottom + 10.0 < area.y1) {
        draw_key(canvas, &example, area);
    }
}

/// What the signs in the example mean, along the foot of the page.
fn draw_key(canvas: &mut Canvas, example: &Example, area: Rect) {
    type Sign = fn(&mut Canvas, Point);
    fn ring(canvas: &mut Canvas, at: Point, colour: Colour) {
        canvas.stroke(Rect::from_center_size(at, (3.4, 3.4)).to_rounded_rect(0.6), Pen::new(colour, 0.5));
    }
    let signs: [(&str, Cells, Sign); 4] = [
        ("moved", example.all(|one| one.landing().map(|(to, _)| to).into_iter().collect()), |canvas, at| {
            ring(canvas, at, CHOSEN)
        }),
        ("match", example.all(|one| one.contacts().unwrap_or_default().0), |canvas, at| {
            marks::matched(canvas, at, 2.0)
        }),
        ("removed", example.all(|one| one.removed() | one.victim()), |canvas, at| marks::removed(canvas, at, 2.0)),
        (if example.last().row().is_empty() { "changed" } else { "row" }, example.highlighted(), |canvas, at| {
            ring(canvas, at, MATCH)
        }),
    ];
    let mut at = Point::new(area.x0 + 2.0, area.y1 - 1.5);
    for (key, _, sign) in signs.into_iter().filter(|(_, cells, _)| !cells.is_empty()) {
        sign(canvas, at);
        let words = canvas.job.text(&format!("book-key.{key}"));
        at.x += 12.0 + canvas.label(&words, CAPTION, (at.x + 3.5, at.y + 1.0), Align::Left);
    }
}

fn draw_heading(canvas: &mut Canvas, heading: &Heading, rules: &Rules, area: Rect) -> f64 {
    const GOAL: Style = Style::new(Face::Sans, 11.0, INK);
    let job = canvas.job;
    let mut x = area.x0;
    if let Some(number) = heading.number {
        let plate = Rect::from_origin_size(area.origin(), (14.5, 14.5));
        canvas.fill(plate.to_rounded_rect(2.0), ACCENT);
        canvas.centred(number, Style::new(Face::Serif, 22.0, WHITE), plate.center());
        x += 18.5;
    }
    let tiles = job.text_with("book-tile-count", json!({"count": rules.deal(0).tiles().count()}));
    let kicker = [heading.kicker.clone(), players(job, "book-players", rules), tiles].join("  ·  ").to_uppercase();
    canvas.label(&kicker, KICKER, (x, area.y0 + 3.0), Align::Left);
    let top = canvas.paragraph(&heading.title, TITLE, Rect { x0: x, y0: area.y0 + 4.5, ..area }, Align::Left) + 3.5;
    let Some(goal) = &heading.goal else { return top };
    let lead = format!("{} ", job.text("book-goal"));
    let lines = job
        .typesetter
        .lines(&[(&lead, Style { face: Face::Bold, ..GOAL }.coloured(ACCENT)), (goal, GOAL)], area.width() - 8.0);
    let band = Rect { y0: top, y1: top + lines.len() as f64 * GOAL.leading() + 4.4, ..area };
    layout::panel(canvas, band);
    canvas.text_lines(&lines, (band.x0 + 4.0, band.y0 + 2.4));
    band.y1 + 5.0
}

fn draw_figures(canvas: &mut Canvas, rules: &Rules, example: Option<&Example>, room: Rect) -> f64 {
    let job = canvas.job;
    let setup = Setup::of(rules);
    let [left, right] =
        [room.x0, room.center().x + GUTTER / 2.0].map(|x0| Rect { x0, x1: x0 + (room.width() - GUTTER) / 2.0, ..room });
    let caption = |lead: &str, words: Option<String>| -> Vec<Line> {
        let lead = format!("{} ", job.text(lead));
        let bold = Style { face: Face::Bold, ..CAPTION };
        words.map(|words| job.typesetter.lines(&[(&lead, bold), (&words, CAPTION)], left.width())).unwrap_or_default()
    };
    let captions = [
        caption("book-figure-setup", Some(setup.caption(job))),
        caption("book-figure-example", example.map(|example| example.caption(job))),
    ];
    let captions_height = 2.0 + captions[0].len().max(captions[1].len()) as f64 * CAPTION.leading();
    let bottom = room.y0 + (room.y1 - room.y0 - captions_height).clamp(FIGURES.0, FIGURES.1);
    setup.draw(canvas, Rect { y1: bottom, ..left });
    example.inspect(|example| example.draw(canvas, Rect { y1: bottom, ..right }));
    canvas.text_lines(&captions[0], (left.x0, bottom + 2.0));
    canvas.text_lines(&captions[1], (right.x0, bottom + 2.0));
    bottom + captions_height
}
