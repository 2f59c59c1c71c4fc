//! What a ruleset's page says.

use quadradomino_rules::{BuiltinGame, Rules};
use serde_json::json;

use super::{
    basics, layout, rules_of,
    rules_page::{self, Heading},
    setup,
};
use crate::{
    draw::{
        Canvas, Face, Page, Style,
        flow::{BODY, Flow, SMALL, STRONG},
    },
    press::Press,
};

pub fn builtin(canvas: &mut Canvas, game: &BuiltinGame) {
    let (press, rules) = (canvas.press, rules_of(game));
    let mut text = Flow::in_columns(&press.typesetter, layout::body(canvas.size()).width());
    main_rules(press, &mut text, game.name);
    if !game.variants.is_empty() {
        text.heading(&press.text_with("book-variants", json!({"count": game.variants.len()})));
    }
    for variant in &game.variants {
        let changed = Rules::named(&format!("{}+{}", game.name, variant.name));
        let has_diagram = changed.is_ok_and(|changed| setup::starts_differently(&changed, &rules));
        variant_rules(press, &mut text, game.name, &variant.name, has_diagram);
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
            variants.iter().for_each(|variant| variant_rules(press, &mut text, game, variant, false));
            heading(press, game, variants)
        }
        _ => house_rules(press, &mut text, rules),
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

fn house_rules(press: &Press, _text: &mut Flow, rules: &Rules) -> Heading<'static> {
    Heading {
        number: None,
        kicker: press.text("book-house-rules"),
        title: rules.title().unwrap_or_default().to_owned(),
        goal: None,
    }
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

fn variant_rules(press: &Press, text: &mut Flow, game: &str, variant: &str, has_diagram: bool) {
    let key = format!("variant-{game}-{variant}");
    let mut words = ["summary", "details"].map(|part| press.paragraphs(&format!("{key}.{part}"))).concat();
    words.extend(has_diagram.then(|| setup::see_other_setups(press)));
    text.paragraph(&[(&format!("{}. ", press.text(&key)), STRONG), (&words.join(" "), BODY)]);
    let lead = Style { face: Face::Bold, ..SMALL };
    for goal in press.paragraphs(&format!("{key}.goal")) {
        text.note(&[(&format!("{} ", press.text("book-goal")), lead), (&goal, SMALL)]);
    }
    let rulings = press.paragraphs(&format!("{key}.rulings"));
    if !rulings.is_empty() {
        let name = format!("{}: ", press.text_with("book-rulings", json!({"count": rulings.len()})));
        text.note(&[(&name, lead), (&rulings.join(" "), SMALL)]);
    }
}
