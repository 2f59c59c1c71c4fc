//! The cover and the contents.

use kurbo::{Affine, Point, Rect, Vec2};
use quadradomino_rules::{Facing, Group, Piece, Spot, Tiles, builtin_games};
use serde_json::json;

use super::BookPage;
use crate::{
    draw::{
        Align, Canvas, Face, Pen, Style,
        colours::{ACCENT, FRAME, INK, SOFT_INK, STRONG_RULE},
        flow::{BODY, Flow, STRONG},
    },
    fit::MARGIN,
    layout,
};

pub fn cover(canvas: &mut Canvas) {
    const TILE: f64 = 33.0;
    let job = canvas.job;
    let paper = canvas.size().to_rect();
    let frame = paper.inset(-MARGIN - 3.0);
    let middle = paper.center().x;
    canvas.stroke(frame.to_rounded_rect(4.0), Pen::new(ACCENT, 1.2));
    canvas.stroke(frame.inset(-2.2).to_rounded_rect(2.2), Pen::new(STRONG_RULE, 0.3));
    let top = paper.center().y - 88.0;
    canvas.label(&job.text("print-name"), Style::new(Face::Serif, 54.0, ACCENT), (middle, top), Align::Centre);
    let subtitle = job.text_with("book-cover", json!({"games": builtin_games().len()}));
    canvas.label(&subtitle, Style::new(Face::Sans, 15.0, SOFT_INK), (middle, top + 14.0), Align::Centre);
    let mat = Rect::from_center_size((middle, top + 101.0), (4.0 * TILE + 14.0, 4.0 * TILE + 14.0));
    canvas.fill(mat.to_rounded_rect(6.0), FRAME);
    for (index, piece) in matching_patch().into_iter().enumerate() {
        let place = Vec2::new((index % 4) as f64 - 1.5, (index / 4) as f64 - 1.5) * (TILE + 1.2);
        let centre = mat.center() + place;
        // The last tile is still on its way down.
        let (lift, tilt) = if index == 15 { (Vec2::new(7.0, 7.0), 0.2) } else { (Vec2::ZERO, 0.0) };
        let place = Affine::translate(centre.to_vec2() + lift) * Affine::rotate(tilt);
        canvas.placed(place, |canvas| canvas.tile(Spot::Face(piece), Point::ZERO, TILE));
    }
    let name = job.text("print-part-rulebook");
    canvas.label(&name, Style::new(Face::Serif, 24.0, INK), (middle, top + 200.0), Align::Centre);
}

/// Four rows of four different tiles, in which every touching side matches.
fn matching_patch() -> Vec<Piece> {
    let mut patch = Vec::<Piece>::new();
    let mut unused = Tiles::ALL;
    for index in 0..16_usize {
        let neighbours = [(Facing::West, (index % 4 > 0).then(|| index - 1)), (Facing::North, index.checked_sub(4))];
        let fits = |piece: &Piece| {
            neighbours
                .iter()
                .all(|&(side, at)| at.is_none_or(|at| patch[at].shows(side.opposite()) == piece.shows(side)))
        };
        let tiles = unused & Tiles::from(Group::ALL[(index + index / 4 * 2 + index / 8) % 4]);
        let mut pieces = tiles.into_iter().flat_map(|tile| Facing::ALL.map(|way| Piece::new(tile, way.turned(index))));
        let piece = pieces.find(fits).expect("each group has tiles to spare for this patch");
        unused -= piece.tile().into();
        patch.push(piece);
    }
    patch
}

pub fn contents(canvas: &mut Canvas, area: Rect) {
    const LINE: f64 = 8.4;
    let job = canvas.job;
    let is_basic = |page: &BookPage| page.number() < BookPage::Choosing.number();
    let (basics, games): (Vec<_>, Vec<_>) = BookPage::all().skip(BookPage::Contents.number()).partition(is_basic);
    let mut top = area.y0 + 2.0;
    for (heading, pages) in [("book-basics", basics), ("book-games", games)] {
        top = layout::section(canvas, &job.text(heading), top);
        let rows = pages.len().div_ceil(2);
        let columns: Vec<Rect> = layout::grid(area, 2, 2, 10.0).collect();
        for (index, page) in pages.into_iter().enumerate() {
            let y = top + (index % rows) as f64 * LINE;
            entry(canvas, page, Rect { y0: y, y1: y + LINE, ..columns[index / rows] });
        }
        top += rows as f64 * LINE + 7.0;
    }
    let mut flow = Flow::in_columns(&job.typesetter, area.width());
    for key in ["book-about", "basics-rulings"] {
        flow.heading(&job.text(key));
        flow.paragraphs(&job.paragraphs(&format!("{key}.text")));
    }
    flow.pour(canvas, Rect { y0: top, ..area });
}

fn entry(canvas: &mut Canvas, page: BookPage, row: Rect) {
    let baseline = row.y0 + 5.3;
    let width = canvas.label(&page.title(canvas.job), BODY, (row.x0, baseline), Align::Left);
    let number = canvas.label(&page.number().to_string(), STRONG, (row.x1, baseline), Align::Right);
    canvas.line(
        (row.x1 - number - 1.5, baseline),
        (row.x0 + width + 1.5, baseline),
        Pen::new(STRONG_RULE, 0.2).dashed(0.4),
    );
    canvas.link(row, page.number() - BookPage::Contents.number());
}
