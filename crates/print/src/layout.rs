//! The parts that pages of text are built from.

use kurbo::{Affine, Rect, Size, Vec2};

use crate::draw::{
    Align, Canvas, Face, Pen, Style,
    colours::{INK, PANEL, RULE, SOFT_INK},
    flow::{KICKER, STRONG},
};

pub const TITLE: Style = Style::new(Face::Serif, 23.0, INK);
pub const CAPTION: Style = Style::new(Face::Sans, 8.4, SOFT_INK);

/// A message with a `.text`, and what draws its picture in the room given.
pub type Card<'a> = (&'a str, &'a dyn Fn(&mut Canvas, Rect));

/// Where the text of a page goes.
pub fn body(paper: Size) -> Rect {
    let side = (paper.width - 178.0).min(40.0) / 2.0;
    Rect::new(side, 14.0, paper.width - side, paper.height - 19.0)
}

/// Draws a page's title, and gives the height at which its text starts.
pub fn title(canvas: &mut Canvas, kicker: &str, title: &str) -> f64 {
    let area = body(canvas.size());
    canvas.label(&kicker.to_uppercase(), KICKER, (area.x0, area.y0 + 3.0), Align::Left);
    canvas.paragraph(title, TITLE, Rect { y0: area.y0 + 4.0, ..area }, Align::Left) + 3.5
}

/// Draws a heading across the page, and gives the height under it.
pub fn section(canvas: &mut Canvas, heading: &str, top: f64) -> f64 {
    let area = body(canvas.size());
    let width = canvas.label(&heading.to_uppercase(), KICKER, (area.x0, top + 3.0), Align::Left);
    canvas.line((area.x0 + width + 2.0, top + 2.0), (area.x1, top + 2.0), Pen::new(RULE, 0.25));
    top + 5.5
}

pub fn panel(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area.to_rounded_rect(2.5), PANEL);
}

pub fn footer(canvas: &mut Canvas, text: &str, number: usize) {
    let area = body(canvas.size());
    canvas.line((area.x0, area.y1 + 3.5), (area.x1, area.y1 + 3.5), Pen::new(RULE, 0.25));
    canvas.label(text, CAPTION, (area.x0, area.y1 + 8.5), Align::Left);
    canvas.label(&number.to_string(), STRONG, (area.x1, area.y1 + 8.5), Align::Right);
}

/// `count` equal boxes in rows of `columns`.
pub fn grid(area: Rect, columns: usize, count: usize, gap: f64) -> impl Iterator<Item = Rect> {
    let step = Vec2::new((area.width() + gap) / columns as f64, (area.height() + gap) / count.div_ceil(columns) as f64);
    (0..count).map(move |index| {
        let corner = area.origin() + Vec2::new(step.x * (index % columns) as f64, step.y * (index / columns) as f64);
        Rect::from_origin_size(corner, (step.x - gap, step.y - gap))
    })
}

/// Fills `area` with panels. In each row the pictures take what room the longest text leaves.
pub fn cards(canvas: &mut Canvas, area: Rect, columns: usize, cards: &[Card]) {
    const TEXT: Style = Style::new(Face::Sans, 8.6, INK);
    let job = canvas.job;
    let boxes: Vec<Rect> = grid(area, columns, cards.len(), 3.5).collect();
    for (row, boxes) in cards.chunks(columns).zip(boxes.chunks(columns)) {
        let set = |&(key, _): &Card| {
            job.typesetter.lines(&[(&job.text(&format!("{key}.text")), TEXT)], boxes[0].width() - 7.0)
        };
        let texts: Vec<_> = row.iter().map(set).collect();
        let words = STRONG.leading() + texts.iter().map(Vec::len).max().unwrap_or(0) as f64 * TEXT.leading();
        for (((key, picture), lines), &card) in row.iter().zip(texts).zip(boxes) {
            panel(canvas, card);
            let inner = card.inflate(-3.5, -2.8);
            picture(canvas, Rect { y1: inner.y1 - words - 2.0, ..inner });
            let top = canvas.paragraph(&job.text(key), STRONG, Rect { y0: inner.y1 - words, ..inner }, Align::Left);
            canvas.text_lines(&lines, (inner.x0, top));
        }
    }
}

/// Scales a drawing of this size, centred on the origin, into `room`.
pub fn fitted(canvas: &mut Canvas, room: Rect, (width, height): (f64, f64), draw: impl FnOnce(&mut Canvas)) {
    let scale = (room.width() / width).min(room.height() / height);
    canvas.placed(Affine::translate(room.center().to_vec2()) * Affine::scale(scale), draw);
}
