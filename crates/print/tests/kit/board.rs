//! The pieces of the board are trimmed and joined as a maker would.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Point, Rect, Vec2};
use serde_json::json;

use crate::{
    assert_near, pages,
    reader::{Figure, Words},
    tiles::assert_ruler,
};

/// Everything inside the trim lines, with the pieces laid edge to edge in the order of their pages.
fn joined(paper: &str, tile: f64, across: usize, count: usize) -> (Vec<Figure>, Vec<Words>) {
    let pages = pages(json!({"parts": "board", "paper": paper, "tile-mm": tile, "lang": "ru"}));
    assert_eq!(pages.len(), count);
    let mut figures = Vec::new();
    let mut words = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        page.assert_tidy(paper);
        assert_ruler(page);
        let trim = page.figures.iter().find(|figure| figure.dashed && figure.bounds.area() > 1.0).unwrap().bounds;
        let place = Point::new((index % across) as f64 * trim.width(), (index / across) as f64 * trim.height());
        let shift: Vec2 = place - trim.origin();
        let kept: Rect = trim.inset(0.02);
        figures.extend(page.inside(kept).map(|figure| Figure { bounds: figure.bounds + shift, ..figure.clone() }));
        let labels = page.words.iter().filter(|label| kept.contains_rect(label.bounds));
        words.extend(labels.map(|label| Words { bounds: label.bounds + shift, ..label.clone() }));
    }
    (figures, words)
}

fn brightness(colour: u32) -> u32 {
    colour.to_be_bytes().into_iter().map(u32::from).sum()
}

#[test]
fn the_pieces_join_into_exactly_the_80_cells() {
    let kits = [("a4", 42.0, 2, 4), ("letter", 42.0, 2, 4), ("a4", 43.0, 2, 4), ("a3", 45.5, 1, 2), ("a2", 20.0, 1, 1)];
    for (paper, tile, across, count) in kits {
        let (figures, labels) = joined(paper, tile, across, count);
        let side = tile + 2.0;
        // A cell is named by the letter in its column and the number in its row.
        let name = |at: Point| {
            let read = |is_in_line: &dyn Fn(Point) -> bool| {
                let seen: Vec<_> = labels.iter().filter(|label| is_in_line(label.bounds.center())).collect();
                assert!(seen.len() == 2 && seen[0].text == seen[1].text, "both ends of a line agree: {seen:?}");
                seen[0].text.clone()
            };
            read(&|label| (label.x - at.x).abs() < 0.1) + &read(&|label| (label.y - at.y).abs() < 0.1)
        };
        let is_cell = |figure: &&Figure| (figure.bounds.size().to_vec2() - Vec2::new(side, side)).hypot() < 0.05;
        let cells: Vec<&Figure> = figures.iter().filter(|figure| figure.fill.is_some()).filter(is_cell).collect();
        let named: BTreeMap<String, &Figure> = cells.iter().map(|&cell| (name(cell.bounds.center()), cell)).collect();
        assert_eq!((cells.len(), named.len()), (80, 80));

        let corner = named["A0"].bounds;
        let mut shades = BTreeMap::<_, BTreeSet<u32>>::new();
        for (file, letter) in ('A'..='H').enumerate() {
            for rank in 0..10 {
                let cell = named[&format!("{letter}{rank}")];
                assert_near(cell.bounds.x0, corner.x0 + file as f64 * side);
                assert_near(cell.bounds.y0, corner.y0 - rank as f64 * side);
                let in_centre = (1..=6).contains(&file) && (1..=8).contains(&rank);
                shades.entry((in_centre, (file + rank) % 2)).or_default().extend(cell.fill);
            }
        }
        let shades: Vec<u32> = shades.into_values().flatten().collect();
        assert_eq!((shades.len(), BTreeSet::from_iter(&shades).len()), (4, 4));
        assert!(shades.chunks(2).all(|pair| brightness(pair[0]) < brightness(pair[1])), "A0 is dark");

        let is_dot = |figure: &&Figure| figure.fill.is_some() && (figure.bounds.width() - 0.4 * side).abs() < 0.1;
        let dots: Vec<String> = figures.iter().filter(is_dot).map(|dot| name(dot.bounds.center())).collect();
        assert_eq!(BTreeSet::from_iter(dots), BTreeSet::from(["E0".to_owned(), "E9".to_owned()]));

        let midlines: Vec<_> = figures.iter().filter(|line| line.dashed && line.bounds.height() == 0.0).collect();
        assert_eq!(midlines.len(), count);
        midlines.iter().for_each(|line| assert_near(line.bounds.y0, named["A4"].bounds.y0));

        let halves: Vec<Rect> = figures
            .iter()
            .filter(|mark| mark.path.segments().count() == 3 && mark.fill.is_some())
            .map(|half| half.bounds)
            .collect();
        assert_eq!(halves.len(), [0, 0, 8, 0, 16][count]);
        let is_whole =
            |one: &Rect, other: &Rect| one != other && (one.union(*other).area() - 2.0 * one.area()).abs() < 0.5;
        assert!(halves.iter().all(|half| halves.iter().any(|other| is_whole(half, other))), "the diamonds close");
    }
}
