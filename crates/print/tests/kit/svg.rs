//! The SVG files agree with the PDF.

use serde_json::{Value, json};
use usvg::{Group, Node, Tree};

use crate::{assert_near, pages, tiles::cut_squares, try_make};

const MM_PER_PIXEL: f64 = 25.4 / 96.0;

fn parse(svg: &[u8]) -> Tree {
    Tree::from_data(svg, &usvg::Options::default()).unwrap()
}

fn layer<'a>(tree: &'a Tree, name: &str) -> &'a [Node] {
    let Some(Node::Group(layer)) = tree.node_by_id(name) else { panic!("no layer {name}") };
    layer.children()
}

fn count_paths(group: &Group) -> usize {
    group.children().iter().map(|node| if let Node::Group(inner) = node { count_paths(inner) } else { 1 }).sum()
}

#[test]
fn a_cutting_machine_cuts_where_the_pdf_has_its_cut_lines() {
    let printed = pages(json!({"parts": "tiles", "tile-mm": 38}));
    let one = parse(&try_make(json!({"format": "svg", "set": 2, "tile-mm": 38})).unwrap().bytes);
    let cuts = layer(&one, "cut-2");
    assert_eq!(cuts.len(), 24);
    for (cut, square) in cuts.iter().map(Node::abs_bounding_box).zip(cut_squares(&printed[2])) {
        for (pixels, mm) in [(cut.left(), square.x0), (cut.top(), square.y0), (cut.width(), 38.0), (cut.height(), 38.0)]
        {
            assert_near(f64::from(pixels) * MM_PER_PIXEL, mm);
        }
    }

    let both = parse(&try_make(json!({"format": "svg"})).unwrap().bytes);
    assert_eq!([layer(&both, "cut-1").len(), layer(&both, "cut-2").len()], [24, 24]);
    // A ground, then for each tile an emblem, an arrow and on average eight notches.
    assert_eq!([layer(&both, "faces-1").len(), layer(&both, "faces-2").len()], [1 + 24 * 10; 2]);
}

#[test]
fn a_preview_shows_every_shape_and_letter_of_its_page() {
    let printed = pages(json!({"parts": "instructions,board", "paper": "a3", "lang": "ru"}));
    for (asked, shown) in [(0, 1), (3, 3), (99, 4)] {
        let options =
            json!({"parts": "instructions,board", "paper": "a3", "lang": "ru", "format": "preview", "page": asked});
        let preview: Value = serde_json::from_slice(&try_make(options).unwrap().bytes).unwrap();
        assert_eq!((preview["page"].as_u64(), preview["titles"].as_array().unwrap().len()), (Some(shown), 4));
        let tree = parse(preview["svg"].as_str().unwrap().as_bytes());
        let page = &printed[shown as usize - 1];
        assert_near(f64::from(tree.size().width()) * MM_PER_PIXEL, page.size.width);
        assert_eq!(count_paths(tree.root()), page.figures.len() + page.letters().chars().count());
    }
}

#[test]
fn the_coloured_face_gives_each_side_its_digits_colour() {
    let wedges = |face: &str| {
        let options = serde_json::from_value(serde_json::json!({"format": "svg", "set": 1, "face": face})).unwrap();
        let svg = String::from_utf8(quadradomino_print::make(&options).unwrap().bytes).unwrap();
        ["#f2a23a", "#2a5fa8"].map(|colour| svg.matches(colour).count())
    };
    // A set's 96 sides show each digit equally often.
    assert_eq!([wedges("manual"), wedges("coloured")], [[0, 0], [32, 32]]);
}

#[test]
fn the_solid_face_gives_each_tile_its_groups_colour() {
    let twos = |set: u8| {
        let options =
            serde_json::from_value(serde_json::json!({"format": "svg", "set": set, "face": "solid"})).unwrap();
        let svg = String::from_utf8(quadradomino_print::make(&options).unwrap().bytes).unwrap();
        ["#ee8573", "#fbdf72", "#226d43", "#1c3272"].map(|colour| svg.matches(colour).count())
    };
    // These are the sides with two notches on the red, yellow, green and blue tiles.
    assert_eq!([twos(1), twos(2)], [[16, 16, 0, 0], [0, 0, 16, 16]]);
}
