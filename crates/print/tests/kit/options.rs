//! What is refused, and in what words.

use quadradomino_print::Options;
use serde_json::{Value, json};

use crate::{pages, try_make};

fn refusal(options: Value) -> String {
    try_make(options).map(|kit| kit.file_name).unwrap_err().to_string()
}

#[test]
fn a_size_that_cannot_fit_is_refused_with_the_largest_that_does() {
    for paper in ["a4", "letter", "a3", "a2"] {
        for (parts, offset) in [("tiles,board", "0,0"), ("tiles", "0,0"), ("board", "0,0"), ("tiles", "9,-12")] {
            let sized = |tile: f64| json!({"paper": paper, "parts": parts, "back-offset": offset, "tile-mm": tile});
            let refused = try_make(sized(500.0)).unwrap_err();
            assert_eq!(json!(refused)["why"]["reason"], "tile-too-large");
            let largest = json!(refused)["why"]["largest"].as_f64().unwrap();
            assert!(refused.to_string().contains(&format!("is {largest} mm")), "{refused}");
            pages(sized(largest)).iter().for_each(|page| page.assert_tidy(&sized(largest).to_string()));
            assert!(try_make(sized(largest + 0.5)).is_err());
        }
    }
    let russian = refusal(json!({"lang": "ru", "paper": "a3", "tile-mm": 46}));
    assert!(russian.ends_with("наибольший размер — 45,5 мм."), "{russian}");
}

#[test]
fn each_mistake_is_named() {
    let mistakes = [
        (json!({"parts": []}), "at least one part"),
        (json!({"tile-mm": "NaN"}), "“NaN” is not a tile size"),
        (json!({"tile-mm": -42}), "smallest tile is 15 mm"),
        (json!({"tile-mm": 1e300}), "is not a tile size"),
        (json!({"back-offset": "3"}), "“3” is not a shift"),
        (json!({"back-offset": "1,5,2"}), "can be read in two ways"),
        (json!({"back-offset": "0,-21"}), "at most 20 mm"),
        (json!({"back-offset": "1,0", "duplex": "fold"}), "take no shift"),
        (json!({"set": 1}), "only for an SVG file"),
        (json!({"set": 3, "format": "svg"}), "is 1 or 2"),
        (json!({"game": "14", "format": "svg"}), "only as PDF"),
        (json!({"game": "14", "rules": ""}), "not both"),
        (json!({"game": "14+kng"}), "king"),
        (json!({"rules": "format = 1\nseets = 2"}), "Line 2: "),
    ];
    for (options, words) in mistakes {
        let said = refusal(options);
        assert!(said.contains(words) && !said.contains('{'), "{said}");
    }
    for (options, words) in
        [(json!({"paper": "a5"}), "paper: expected one of: a4"), (json!({"parts": "tile"}), "parts: ")]
    {
        assert!(serde_json::from_value::<Options>(options).unwrap_err().to_string().starts_with(words));
    }
}

#[test]
fn parts_keep_their_order_and_faces_start_a_sheet() {
    let pages = pages(json!({"parts": "tiles,calibration,instructions,tiles", "paper": "a3", "lang": "ru"}));
    assert_eq!(pages.iter().position(|page| page.says("Комплект 1: лицевые стороны")), Some(4));
    let widths: Vec<f64> = pages.iter().map(|page| page.size.width.round()).collect();
    assert_eq!(widths, [210.0, 210.0, 297.0, 297.0, 297.0, 297.0, 297.0, 297.0]);
    pages.iter().for_each(|page| page.assert_tidy("A3"));
}

#[test]
fn a_rules_sheet_is_named_after_its_game() {
    let name = |options: Value| try_make(options).unwrap().file_name;
    let titled = |title: &str| name(json!({"rules": format!("title = '{title}'\nseats = 2\nmoves.rest.do = 'pass'")}));
    assert_eq!(name(json!({"game": "14"})), "quadradomino-race-to-the-dot-en-a4.pdf");
    assert_eq!(titled("Ход конём: 2/3"), "quadradomino-ход-конём-2-3-en-a4.pdf");
    assert_eq!(titled("../\"?\""), "quadradomino-rules-en-a4.pdf");
    assert!(titled(&"𝒜".repeat(80)).len() < 255);
}
