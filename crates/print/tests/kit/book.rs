//! The whole kit in both languages, and rules sheets.

use std::sync::LazyLock;

use quadradomino_rules::{Rules, builtin_games};
use quadradomino_words::Language;
use serde_json::{Value, json};

use crate::{
    pages,
    reader::{self, Page},
    try_make,
};

/// The pages before the book's cover.
const BEFORE_BOOK: usize = 10;

struct Kit {
    language: Language,
    options: Value,
    bytes: Vec<u8>,
    pages: Vec<Page>,
}

/// Russian on Letter is the longest text on the shortest page.
static KITS: LazyLock<[Kit; 2]> = LazyLock::new(|| {
    [(Language::English, "a4", true), (Language::Russian, "letter", false)].map(|(language, paper, ink_saver)| {
        let options = json!({"lang": language, "paper": paper, "ink-saver": ink_saver});
        let bytes = try_make(options.clone()).unwrap().bytes;
        Kit { language, options, pages: reader::read(&bytes), bytes }
    })
});

fn assert_has_message(page: &Page, language: Language, key: &str, parts: &[&str]) {
    let texts = parts.iter().filter_map(|part| language.find(&format!("{key}{part}"), &())).collect::<Vec<_>>();
    assert!(texts.len() >= 2, "{key} has a title and a text");
    for paragraph in texts.iter().flat_map(|text| text.lines()) {
        assert!(page.says(paragraph) || page.says(&paragraph.to_uppercase()), "{key} lacks: {paragraph}");
    }
}

/// The contents give each page's number straight after its title.
fn listed_page<'a>(kit: &'a Kit, title: &str) -> &'a Page {
    let contents = &kit.pages[BEFORE_BOOK + 1].words;
    let number = &contents[contents.iter().position(|words| words.text == title).unwrap() + 1].text;
    let page = &kit.pages[BEFORE_BOOK + number.parse::<usize>().unwrap() - 1];
    assert_eq!(&page.words.last().unwrap().text, number);
    page
}

#[test]
fn the_parts_come_in_order_on_the_pages_that_the_instructions_name() {
    let [english, _] = &*KITS;
    let titles =
        ["Making your kit", "Printing it right", "Set 1: faces", "Set 1: backs", "Set 2: faces", "Set 2: backs"];
    let quarters = ["A5 to D9", "E5 to H9", "A0 to D4", "E0 to H4", "Rulebook", "Contents"];
    for (page, title) in english.pages.iter().zip(titles.into_iter().chain(quarters)) {
        assert!(page.says(title), "{title}");
    }
    for row in ["3–6 Tiles".to_owned(), "7–10 Board".to_owned(), format!("11–{} Rulebook", english.pages.len())] {
        assert!(english.pages[1].says(&row), "{row}");
    }
}

#[test]
fn every_game_variant_and_ruling_can_be_read_on_the_page_that_the_contents_give() {
    for kit in &*KITS {
        let mut variants = 0;
        for game in builtin_games() {
            let key = format!("game-{}", game.name);
            let page = listed_page(kit, &format!("{}. {}", game.name, kit.language.text(&key)));
            assert_has_message(page, kit.language, &key, &["", ".goal", ".setup", ".turn", ".end", ".rulings"]);
            assert!(["book-figure-setup", "book-figure-example"].iter().all(|key| page.says(&kit.language.text(key))));
            for variant in &game.variants {
                let key = format!("variant-{}-{}", game.name, variant.name);
                assert_has_message(page, kit.language, &key, &["", ".summary", ".details", ".goal", ".rulings"]);
                variants += 1;
            }
        }
        assert_eq!((builtin_games().len(), variants), (24, 33));
    }
    assert!(KITS[1].pages.iter().any(|page| page.says("Гонка к точке")));
}

#[test]
fn the_basics_are_all_there() {
    let moves = ["moves", "move-lay", "move-transfer", "move-turn", "move-slide", "move-step", "move-jump"];
    let topics: [&[&str]; 5] =
        [&["tiles"], &["board"], &["matching", "capturing"], &moves, &["turns", "patience", "stalling"]];
    for kit in &*KITS {
        assert_has_message(&kit.pages[BEFORE_BOOK + 1], kit.language, "basics-rulings", &["", ".text"]);
        for topics in topics {
            let page = listed_page(kit, &kit.language.text(&format!("basics-{}", topics[0])));
            for topic in topics {
                assert_has_message(page, kit.language, &format!("basics-{topic}"), &["", ".text", ".rulings"]);
            }
        }
    }
}

#[test]
fn no_page_overflows_or_shows_a_key_in_place_of_words() {
    for kit in &*KITS {
        for (index, page) in kit.pages.iter().enumerate() {
            let name = format!("page {} of {}", index + 1, kit.options);
            page.assert_tidy(&name);
            let is_key =
                |text: &&str| ["print-", "book-", "example-", "{", "\u{fffd}"].iter().any(|sign| text.contains(sign));
            assert_eq!(page.words.iter().map(|words| &*words.text).find(is_key), None, "{name}");
        }
    }
}

#[test]
fn the_ink_saver_fills_nothing_on_any_page() {
    let inked = |kit: &Kit| {
        kit.pages.iter().flat_map(|page| &page.figures).any(|figure| figure.fill.is_some_and(|fill| fill != 0xffffff))
    };
    assert_eq!(KITS.each_ref().map(inked), [false, true]);
}

#[test]
fn the_same_options_give_the_same_small_file() {
    assert!(try_make(KITS[1].options.clone()).unwrap().bytes == KITS[1].bytes);
    assert!(KITS.iter().all(|kit| kit.bytes.len() < 1_000_000));
}

#[test]
fn a_built_in_ruleset_gets_a_sheet_with_only_its_own_variants() {
    let pages = pages(json!({"game": "22+first-out"}));
    let [sheet] = &pages[..] else { panic!("one page") };
    assert!(sheet.says("Crossroads") && sheet.says("Goal: Be the first to lead a tile off the far edge."));
    assert!(!sheet.says("Free steps"));
}

#[test]
fn a_house_ruleset_gets_all_of_its_statement_however_long() {
    let step = |number: usize| {
        let to = format!("A{}..H{}", number % 5, 5 + number / 5);
        format!("\n[moves.more-{number}]\ndo = 'step'\ntiles = 'own'\nlanding = 'joined'\nto = '{to}'\n")
    };
    let title = "title = '<b>Ёж) Tj {$x} 🦔'\nauthor = '<i>Ann'\ndescription = '(A) race'\nnotes = '{$y} twice'\n";
    let text = title.to_owned() + Rules::named("14").unwrap().text() + &(1..=20).map(step).collect::<String>();
    for &language in Language::ALL {
        let pages = pages(json!({"rules": text, "lang": language, "paper": "letter"}));
        assert!(pages.len() > 1 && pages[0].says("<b>Ёж) Tj {$x} \u{fffd}"));
        assert!(pages[0].says("<i>Ann") && pages[0].says("(A) race") && pages.last().unwrap().says("{$y} twice"));
        let statement = quadradomino_statement::Statement::of(&Rules::parse(&text).unwrap(), language);
        for paragraph in statement.sections.iter().flat_map(|section| &section.paragraphs) {
            assert!(pages.iter().any(|page| page.says(&paragraph.text)), "{}", paragraph.text);
        }
        pages.iter().for_each(|page| page.assert_tidy("house rules"));
    }
}

#[test]
fn a_stock_that_is_all_dealt_out_is_not_drawn() {
    let rules = |hand| {
        let moves = "[moves.lay]\ndo = 'lay-from-hand'\nlanding = 'clean'\n\
                     [ends.out]\nwhen = ['hand empty']\nresult = 'solved'";
        json!({"rules": format!("format = 1\nseats = 1\n[stock]\nshared = ['set-1']\nhand = {hand}\n{moves}")})
    };
    assert_eq!([23, 24].map(|hand| pages(rules(hand))[0].says("× 24")), [true, false]);
}

#[test]
fn the_example_shows_the_rule_that_the_game_is_about() {
    let example =
        |name| std::fs::read_to_string(format!("{}/../../examples/rules/{name}.toml", env!("CARGO_MANIFEST_DIR")));
    let laying = |owners: &str, effect: &str| {
        format!(
            "seats = 2\nowners = '{owners}'\narea = 'C3..F6'\ncounters.lives = 9\nstock.shared = ['all']\n\
            moves.lay = {{ do = 'lay-from-stock', then = ['{effect}'] }}"
        )
    };
    let cases: [(String, &[&str]); 9] = [
        (laying("arrows", "turn lower enemy tiles forward"), &["it shows the higher digit.", "turned and change"]),
        (laying("coins", "claim touched enemy tiles"), &["are claimed.", "Bring a different kind of coin"]),
        (laying("arrows", "subtract 2 from lives counter"), &["now stands at 7.", "Bring paper and a pencil"]),
        (example("tic-tac-toe").unwrap(), &["That makes a row on", "Player 1 wins."]),
        (example("four-in-a-row").unwrap(), &["That makes a row on"]),
        (example("clobber").unwrap(), &["It takes the tile that stood there."]),
        (example("lines-of-action").unwrap(), &["tiles on that line"]),
        (example("draughts").unwrap(), &["The turn goes on.", "buttons to serve as crowns", "Play on the light cells"]),
        (example("reversi").unwrap(), &["at the far end.", "turned and change"]),
    ];
    for (text, sentences) in cases {
        let [english, russian] = ["en", "ru"].map(|language| pages(json!({"rules": text, "lang": language})).remove(0));
        assert_eq!(sentences.iter().find(|sentence| !english.says(sentence)), None, "{text}");
        assert!(["It matches", "It clashes", "It touches", "a match"].iter().all(|idle| !english.says(idle)), "{text}");
        assert!(!russian.says("example-") && !russian.says("book-"), "{text}");
        [english, russian].iter().for_each(|page| page.assert_tidy(&text));
    }
}
