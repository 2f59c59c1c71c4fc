//! Tiles are recognised by their look alone: notches counted, shapes measured, arrows weighed.

use kurbo::{Affine, Rect, Shape, Vec2};
use serde_json::{Value, json};

use crate::{
    assert_near, pages,
    reader::{Figure, Page},
};

const GROUPS: [(char, &str); 4] = [
    ('R', "3131 2221 1212 3331 2223 1112 3213 2132 1321 1312 3333 2123"),
    ('Y', "2211 3322 1133 1311 2323 3233 1123 2231 3312 2222 3132 1111"),
    ('G', "1122 2233 3311 1113 2323 3332 2311 3122 1233 2222 3231 1111"),
    ('B', "3131 2122 1212 3133 2322 1211 1332 3221 2113 1213 3333 2321"),
];
const WHITE: u32 = 0xffffff;

/// The squares between the dashed cut lines.
pub fn cut_squares(page: &Page) -> Vec<Rect> {
    let cuts = || page.figures.iter().filter(|figure| figure.dashed && figure.line_width < 0.2).map(|cut| cut.bounds);
    let xs: Vec<f64> = cuts().filter(|cut| cut.width() == 0.0).map(|cut| cut.x0).collect();
    let ys: Vec<f64> = cuts().filter(|cut| cut.height() == 0.0).map(|cut| cut.y0).collect();
    ys.windows(2).flat_map(|y| xs.windows(2).map(|x| Rect::new(x[0], y[0], x[1], y[1]))).collect()
}

fn markings(page: &Page, square: Rect) -> Vec<&Figure> {
    page.inside(square.inset(-0.5)).collect()
}

/// The name of the face in `square`. No hue is used, so this is what a greyscale printer leaves.
fn face(page: &Page, square: Rect) -> String {
    let side = square.width();
    let marks = markings(page, square);
    let off_centre = |figure: &Figure| (figure.bounds.center() - square.center()) / side;
    let (emblem, notches): (Vec<&Figure>, Vec<&Figure>) = marks.iter().partition(|mark| off_centre(mark).hypot() < 0.1);
    let is_round = emblem[0].path.area().abs() / emblem[0].bounds.area() < 0.85;
    let arrow = emblem.last().unwrap();
    assert_near(arrow.path.elements()[0].end_point().unwrap().y, arrow.bounds.y0);
    let is_hatched = emblem.len() == 3;
    let is_dark = arrow.fill.map_or(is_hatched, |fill| fill != WHITE);
    let group = match (is_round, is_dark) {
        (true, true) => 'R',
        (false, true) => 'Y',
        (false, false) => 'G',
        (true, false) => 'B',
    };

    let ways = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(Vec2::from);
    let digits = ways.map(|way| notches.iter().filter(|notch| off_centre(notch).dot(way) > 0.3).count().to_string());
    format!("{group}{}", digits.concat())
}

/// The group of the back in `square`. Its marks must be centred, and look the same every way up.
fn back(page: &Page, square: Rect) -> char {
    let marks = markings(page, square);
    for mark in &marks {
        assert_near((mark.bounds.center() - square.center()).hypot(), 0.0);
        assert_near(mark.bounds.width(), mark.bounds.height());
    }
    let rings = marks.iter().filter(|mark| mark.bounds.width() > square.width() / 2.0).count();
    match (rings, marks.len() - rings) {
        (1, 1) => 'R',
        (1, 0) => 'Y',
        (0, 0) => 'G',
        (0, 1) => 'B',
        other => panic!("a back with {other:?} rings and crosses"),
    }
}

/// Where a point of the front is on the other side, once the sheet is turned or folded.
fn turned_over(duplex: &str, page: &Page) -> Affine {
    match duplex {
        "short-edge" => Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, page.size.height]),
        _ => Affine::new([-1.0, 0.0, 0.0, 1.0, page.size.width, 0.0]),
    }
}

/// Each face's square, with the page and square behind it.
fn pieces<'a>(pages: &'a [Page], duplex: &str, shift: Vec2) -> Vec<(&'a Page, Rect, &'a Page, Rect)> {
    let sheets = pages.chunks(if duplex == "fold" { 1 } else { 2 }).map(|sheet| (&sheet[0], sheet.last().unwrap()));
    let cut = |(front, back): (&'a Page, &'a Page)| {
        let behind = Affine::translate(shift) * turned_over(duplex, front);
        cut_squares(front).into_iter().map(move |square| (front, square, back, behind.transform_rect_bbox(square)))
    };
    sheets.flat_map(cut).collect()
}

fn assert_whole_kit(mut options: Value, duplex: &str, side: f64, shift: Vec2) {
    (options["parts"], options["duplex"]) = (json!(["tiles"]), json!(duplex));
    let pages = pages(options.clone());
    let mut names = Vec::new();
    for (front, square, other_side, behind) in pieces(&pages, duplex, shift) {
        assert_near(square.width(), side);
        assert_near(square.height(), side);
        let name = face(front, square);
        assert!(name.starts_with(back(other_side, behind)), "the back of {name} with {options}");
        names.push(name);
    }
    let mut wanted: Vec<String> = GROUPS
        .iter()
        .flat_map(|(group, tiles)| tiles.split(' ').map(move |digits| format!("{group}{digits}")))
        .collect();
    names.sort();
    wanted.sort();
    assert_eq!(names, wanted, "{options}");
    for page in &pages {
        page.assert_tidy(&options.to_string());
        assert_ruler(page);
    }
}

/// A line with 101 ticks a millimetre apart.
pub fn assert_ruler(page: &Page) {
    let ruler = page.figures.iter().find(|figure| figure.path.segments().count() == 1 + 101 + 17).expect("a ruler");
    let ticks: Vec<_> = ruler.path.segments().skip(1).map(|tick| tick.as_line().unwrap().p0).collect();
    assert_near(ticks[0].distance(ticks[100]), 100.0);
}

#[test]
fn every_face_is_printed_once_with_its_own_back_behind_it() {
    for (paper, lang) in [("a4", "en"), ("letter", "ru"), ("a3", "en"), ("a2", "ru")] {
        for duplex in ["long-edge", "short-edge", "fold"] {
            assert_whole_kit(json!({"paper": paper, "lang": lang}), duplex, 42.0, Vec2::ZERO);
        }
    }
}

#[test]
fn tiles_are_the_size_asked_for() {
    for (paper, asked, side) in [("a4", json!(15), 15.0), ("letter", json!("33,3"), 33.3), ("a3", json!(64), 64.0)] {
        for duplex in ["long-edge", "fold"] {
            assert_whole_kit(json!({"paper": paper, "tile-mm": asked}), duplex, side, Vec2::ZERO);
        }
    }
}

#[test]
fn the_offset_moves_the_backs_and_only_them() {
    for duplex in ["long-edge", "short-edge"] {
        assert_whole_kit(json!({"paper": "letter", "back-offset": "3,5;-4"}), duplex, 42.0, Vec2::new(3.5, -4.0));
        assert_whole_kit(json!({"back-offset": "-20,20", "tile-mm": 35}), duplex, 35.0, Vec2::new(-20.0, 20.0));
    }
}

#[test]
fn the_wrong_duplex_setting_does_no_harm() {
    let pages = pages(json!({"parts": "tiles", "duplex": "long-edge"}));
    let pieces = pieces(&pages, "short-edge", Vec2::ZERO);
    assert_eq!(pieces.len(), 48);
    assert!(pieces.iter().all(|&(front, square, other, behind)| face(front, square).starts_with(back(other, behind))));
}

#[test]
fn a_back_that_is_2_mm_off_shows_its_colour_and_its_marks_and_nothing_else() {
    for (duplex, offset, shift) in [("long-edge", "0,0", 0.0), ("short-edge", "4,4", 4.0), ("fold", "0,0", 0.0)] {
        let pages = pages(json!({"parts": "tiles", "paper": "letter", "duplex": duplex, "back-offset": offset}));
        for (_, _, page, square) in pieces(&pages, duplex, Vec2::new(shift, shift)) {
            let reach = square.inset(2.0);
            let is_ground = |figure: &&Figure| figure.fill.is_some() && figure.bounds.contains_rect(reach);
            assert_eq!(page.figures.iter().filter(is_ground).count(), 1);
            let strays = page
                .figures
                .iter()
                .filter(|figure| !is_ground(figure) && !square.inset(-4.0).contains_rect(figure.bounds));
            assert!(!strays.flat_map(|figure| figure.path.segments()).any(|line| line.bounding_box().overlaps(reach)));
            assert!(!page.words.iter().any(|words| words.bounds.overlaps(reach)));
        }
    }
}

#[test]
fn with_the_ink_saver_the_groups_still_differ_without_colour() {
    for duplex in ["long-edge", "fold"] {
        assert_whole_kit(json!({"ink-saver": true}), duplex, 42.0, Vec2::ZERO);
    }
}

#[test]
fn the_calibration_cross_lies_behind_zero_on_the_grid() {
    for duplex in ["long-edge", "short-edge"] {
        let pages = pages(json!({"parts": "calibration", "duplex": duplex, "paper": "letter", "lang": "ru"}));
        let [front, back] = &pages[..] else { panic!("two sides") };
        let target = front.figures.iter().find(|figure| (figure.bounds.area() - 36.0).abs() < 0.5).unwrap();
        let hole = turned_over(duplex, front) * target.bounds.center();
        // X is numbered under the grid and Y to its left; both grow the way that an offset moves the backs.
        let labels = |text: &'static str| {
            back.words.iter().filter(move |words| words.text == text).map(|words| words.bounds.center() - hole)
        };
        for (text, mm) in [("0", 0.0), ("5", 5.0), ("–10", -10.0)] {
            assert!(labels(text).any(|at| (at.x - mm).abs() < 0.1 && at.y > 20.0), "X = {text}");
            assert!(labels(text).any(|at| (at.y - mm).abs() < 0.1 && at.x < -20.0), "Y = {text}");
        }
        let grid = back.figures.iter().find(|figure| figure.path.segments().count() == 2 * 41).unwrap();
        assert_near(grid.bounds.center().distance(hole), 0.0);
        assert_near(grid.bounds.width(), 40.0);
        pages.iter().for_each(|page| page.assert_tidy("calibration"));
    }
}
