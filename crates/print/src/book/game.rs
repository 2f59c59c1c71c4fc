//! What a ruleset's page says.

use quadradomino_rules::{BuiltinGame, Rules, Variant};
use quadradomino_statement::Statement;
use serde_json::json;

use super::{
    basics, rules_of,
    rules_page::{self, Heading},
    setup,
};
use crate::{
    draw::{
        Canvas, Face, Page, Style,
        flow::{BODY, Flow, SMALL, STRONG},
    },
    layout,
    press::Press,
};

pub fn builtin(canvas: &mut Canvas, game: &BuiltinGame) {
    let (press, rules) = (canvas.press, rules_of(game));
    let mut text = Flow::in_columns(&press.typesetter, layout::body(canvas.size()).width());
    main_rules(press, &mut text, game.name);
    if !game.variants.is_empty() {
        text.heading(&press.text_with("book-variants", json!({"count": game.variants.len()})));
    }
    let key = |variant: &Variant| format!("variant-{}-{}", game.name, variant.name);
    // Neighbours with the same goal and rulings, such as three ways to pair up, say them once.
    for alike in game
        .variants
        .chunk_by(|one, next| notes(press, &key(one)).is_some_and(|one| notes(press, &key(next)) == Some(one)))
    {
        for variant in alike {
            let changed = Rules::named(&format!("{}+{}", game.name, variant.name));
            let has_diagram = changed.is_ok_and(|changed| setup::starts_differently(&changed, &rules));
            let rivals = variant.excludes.iter().filter(|rival| alike.iter().all(|other| other.name != **rival));
            let not_with = |rival| {
                press.text_with(
                    "book-variants.not-with",
                    json!({"other": press.text(&format!("variant-{}-{rival}", game.name))}),
                )
            };
            let remarks = rivals.map(not_with).chain(has_diagram.then(|| setup::see_other_setups(press)));
            summary(press, &mut text, &key(variant), remarks.collect());
        }
        if alike.len() > 1 {
            let facts = json!({"count": alike.len(), "rivals": !alike[0].excludes.is_empty()});
            text.note(&[(&press.text_with("book-variants.alike", facts), SMALL)]);
        }
        add_notes(press, &mut text, &key(&alike[0]));
    }
    rules_page::draw(canvas, &heading(press, game.name, &[]), &rules, &mut text);
    debug_assert!(text.is_empty(), "game {} does not fit its page", game.name);
}

/// The title and pages of the sheet for one ruleset, built in or not.
pub fn rules_sheet(press: &Press, rules: &Rules) -> (String, Vec<Page>) {
    let paper = press.paper.for_text().size();
    let mut text = Flow::in_columns(&press.typesetter, layout::body(paper).width());
    let heading = match rules.name().map(|name| name.split('+').collect::<Vec<_>>()).as_deref() {
        Some([game, variants @ ..]) => {
            main_rules(press, &mut text, game);
            if !variants.is_empty() {
                text.heading(&press.text("book-variants.played"));
            }
            for key in variants.iter().map(|variant| format!("variant-{game}-{variant}")) {
                summary(press, &mut text, &key, Vec::new());
                add_notes(press, &mut text, &key);
            }
            heading(press, game, variants)
        }
        _ => {
            let heading = house_rules(press, &mut text, rules, [BODY, STRONG]);
            // Smaller type is better than a second page.
            if text.balanced_height() > layout::body(paper).height() - rules_page::LEAST_ABOVE_TEXT {
                text = Flow::in_columns(&press.typesetter, layout::body(paper).width());
                house_rules(press, &mut text, rules, [BODY, STRONG].map(|style| Style { size: SMALL.size, ..style }));
            }
            heading
        }
    };
    let mut pages = Vec::new();
    while pages.is_empty() || !text.is_empty() {
        let mut canvas = Canvas::new(press, paper);
        if pages.is_empty() {
            rules_page::draw(&mut canvas, &heading, rules, &mut text);
        } else {
            text.pour(&mut canvas, layout::body(paper));
        }
        layout::footer(&mut canvas, &press.text("book-footer.sheet"), pages.len() + 1);
        pages.push(canvas.finish());
    }
    (heading.title, pages)
}

/// The generated statement, in which what differs from the base game is bold.
fn house_rules(press: &Press, text: &mut Flow, rules: &Rules, [plain, changed]: [Style; 2]) -> Heading<'static> {
    let statement = Statement::of(rules, press.language);
    if let Some(base) = &statement.base {
        let facts = json!({"base": base, "changes": statement.differences.len()});
        text.paragraph(&[(&press.text_with("book-house-rules.based", facts), SMALL)]);
    }
    for section in &statement.sections {
        text.heading(&section.title);
        for rule in &section.paragraphs {
            text.bullet(&[(&rule.text, if rule.changed { changed } else { plain })]);
        }
    }
    let dropped = statement.differences.into_iter().filter(|rule| rule.now.is_none()).filter_map(|rule| rule.was);
    let dropped: Vec<String> = dropped.collect();
    if !dropped.is_empty() {
        text.heading(&press.text("book-house-rules.dropped"));
        text.bullets(&dropped, SMALL);
    }
    Heading { number: None, kicker: press.text("book-house-rules"), title: statement.title, goal: None }
}

fn heading<'a>(press: &Press, game: &'a str, variants: &[&str]) -> Heading<'a> {
    let goals = variants
        .iter()
        .rev()
        .map(|variant| format!("variant-{game}-{variant}.goal"))
        .chain([format!("game-{game}.goal")]);
    Heading {
        number: Some(game),
        kicker: press.text_with("book-game-number", json!({"number": game})),
        title: press.text(&format!("game-{game}")),
        goal: goals.flat_map(|key| press.paragraphs(&key)).next(),
    }
}

fn main_rules(press: &Press, text: &mut Flow, game: &str) {
    for part in ["setup", "turn", "end"] {
        text.heading(&press.text(&format!("book-section.{part}")));
        text.paragraphs(&press.paragraphs(&format!("game-{game}.{part}")));
    }
    basics::rulings(press, text, &format!("game-{game}"));
}

fn summary(press: &Press, text: &mut Flow, variant: &str, remarks: Vec<String>) {
    let [summary, details] = ["summary", "details"].map(|part| press.paragraphs(&format!("{variant}.{part}")));
    let words = [summary, details, remarks].concat().join(" ");
    text.paragraph(&[(&format!("{}. ", press.text(variant)), STRONG), (&words, BODY)]);
}

/// A variant's own goal and its rulings, if it has either.
fn notes(press: &Press, variant: &str) -> Option<[Vec<String>; 2]> {
    let notes = ["goal", "rulings"].map(|part| press.paragraphs(&format!("{variant}.{part}")));
    notes.iter().any(|note| !note.is_empty()).then_some(notes)
}

fn add_notes(press: &Press, text: &mut Flow, variant: &str) {
    let Some([goal, rulings]) = notes(press, variant) else { return };
    let rulings_name = press.text_with("book-rulings", json!({"count": rulings.len()})) + ":";
    for (name, words) in [(press.text("book-goal"), goal), (rulings_name, rulings)] {
        if !words.is_empty() {
            text.note(&[(&format!("{name} "), Style { face: Face::Bold, ..SMALL }), (&words.join(" "), SMALL)]);
        }
    }
}
