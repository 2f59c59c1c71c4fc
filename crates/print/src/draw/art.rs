//! Tiles, composed from the drawing that the screen uses. A tile is 100 units wide and centred on the origin.

use std::{collections::BTreeMap, f64::consts::FRAC_PI_2, sync::LazyLock};

use kurbo::{Affine, BezPath, Line, ParamCurve, Point, Shape};
use quadradomino_rules::{Group, Tile};
use usvg::{Node, Paint, tiny_skia_path::PathSegment};

use super::{
    Colour, Figure, Pen,
    colours::{INK, WHITE},
};
use crate::Face;

/// What is printed on a tile, without the tile's own colour and outline, or is put on top of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stamp {
    Face(Tile),
    Back(Group),
    Crown,
    Coin,
}

pub struct Art {
    outlines: bool,
    face: Face,
}

impl Art {
    pub fn new(outlines: bool, face: Face) -> Self {
        Self { outlines, face }
    }

    /// The colour of the tile under the stamp.
    pub fn ground(&self, stamp: Stamp) -> Colour {
        let blank = part(if matches!(stamp, Stamp::Face(_)) { "face" } else { "back" });
        blank.first().and_then(|figure| figure.fill).filter(|_| !self.outlines).unwrap_or(WHITE)
    }

    pub fn figures(&self, stamp: Stamp) -> Vec<Figure> {
        let tile = match stamp {
            Stamp::Face(tile) => tile,
            Stamp::Back(group) => return self.inked(part(&format!("back-{}", group.letter()))),
            Stamp::Crown => return self.inked(part("crown")),
            Stamp::Coin => return self.inked(part("coin")),
        };
        let letter = tile.group().letter();
        let sides = match self.face {
            Face::Manual => "notches".to_owned(),
            Face::Coloured => "side".to_owned(),
            Face::Solid => letter.to_string(),
        };
        let mut figures = Vec::new();
        for (side, digit) in tile.digits().into_iter().enumerate() {
            for mut figure in self.inked(part(&format!("{sides}-{digit}"))) {
                figure.path.apply_affine(Affine::rotate(side as f64 * FRAC_PI_2));
                figures.push(figure);
            }
        }
        if self.face != Face::Manual {
            let casing = part(&format!("casing-{letter}")).iter().cloned();
            figures.extend(casing.map(|casing| Figure { fill: Some(self.ground(stamp)), ..casing }));
        }
        let emblem = part(&format!("emblem-{letter}"));
        figures.extend(self.inked(emblem));
        // A dark arrow is hatched and a light one hollow, so the sets stay apart with no colour at all.
        if let Some(arrow) = emblem.iter().find(|figure| self.outlines && figure.fill == Some(INK)) {
            figures.push(Figure { path: hatching(&arrow.path, 3.0), fill: None, pen: Some(Pen::new(INK, 1.3)) });
        }
        figures
    }

    fn inked(&self, figures: &[Figure]) -> Vec<Figure> {
        if self.outlines { figures.iter().map(outlined).collect() } else { figures.to_vec() }
    }
}

fn outlined(figure: &Figure) -> Figure {
    let pen = match figure.fill {
        None => Pen::new(INK, 2.5),
        Some(INK | WHITE) => Pen::new(INK, 1.6),
        Some(colour) => Pen::new(colour.darker(), 2.2),
    };
    Figure { path: figure.path.clone(), fill: None, pen: Some(pen.round()) }
}

/// Level lines across a shape that no level line enters twice.
fn hatching(path: &BezPath, gap: f64) -> BezPath {
    let bounds = path.bounding_box();
    let mut lines = BezPath::new();
    for row in 0..(bounds.height() / gap) as usize {
        let y = bounds.y0 + (row as f64 + 0.75) * gap;
        let across = Line::new((bounds.x0 - 1.0, y), (bounds.x1 + 1.0, y));
        let crossings = path.segments().flat_map(|edge| edge.intersect_line(across)).map(|hit| hit.line_t);
        let (from, to) = crossings.fold((1.0, 0.0), |(from, to), at| (at.min(from), at.max(to)));
        if from < to {
            lines.move_to(across.eval(from));
            lines.line_to(across.eval(to));
        }
    }
    lines
}

fn part(name: &str) -> &'static [Figure] {
    static PARTS: LazyLock<BTreeMap<String, Vec<Figure>>> = LazyLock::new(read_parts);
    PARTS.get(name).map_or(&[], Vec::as_slice)
}

fn read_parts() -> BTreeMap<String, Vec<Figure>> {
    const DRAWING: &str = include_str!("../../art/tile.svg");
    let names = DRAWING.split("id=\"tile-").skip(1).filter_map(|rest| rest.split('"').next());
    // The parser forgets definitions that nothing uses.
    let shown = |name| format!(r##"<g id="{name}" color="#{:06x}"><use href="#tile-{name}"/></g>"##, INK.0);
    let svg = DRAWING.replace("</svg>", &(names.clone().map(shown).collect::<String>() + "</svg>"));
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).expect("tile.svg is valid");
    names.filter_map(|name| Some((name.to_owned(), flatten(tree.node_by_id(name)?, Affine::IDENTITY)))).collect()
}

fn flatten(node: &Node, place: Affine) -> Vec<Figure> {
    let colour = |paint: &Paint| match paint {
        Paint::Color(colour) => Colour::from_rgb([colour.red, colour.green, colour.blue]),
        _ => INK,
    };
    match node {
        Node::Group(group) => {
            let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
            let place = place * Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from));
            group.children().iter().flat_map(|child| flatten(child, place)).collect()
        }
        Node::Path(shape) => {
            let point = |at: usvg::tiny_skia_path::Point| place * Point::new(at.x.into(), at.y.into());
            let mut path = BezPath::new();
            for segment in shape.data().segments() {
                match segment {
                    PathSegment::MoveTo(to) => path.move_to(point(to)),
                    PathSegment::LineTo(to) => path.line_to(point(to)),
                    PathSegment::QuadTo(via, to) => path.quad_to(point(via), point(to)),
                    PathSegment::CubicTo(first, second, to) => path.curve_to(point(first), point(second), point(to)),
                    PathSegment::Close => path.close_path(),
                }
            }
            let pen = shape.stroke().map(|line| Pen::new(colour(line.paint()), line.width().get().into()).round());
            vec![Figure { path, fill: shape.fill().map(|fill| colour(fill.paint())), pen }]
        }
        Node::Image(_) | Node::Text(_) => Vec::new(),
    }
}
