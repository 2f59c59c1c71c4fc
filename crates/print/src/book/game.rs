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
    print_job::PrintJob,
};

pub fn builtin(canvas: &mut Canvas, game: &BuiltinGame) {
    let job = canvas.job;
    let rules = rules_of(game);
    let mut text = Flow::in_columns(&job.typesetter, layout::body(canvas.size()).width());
    main_rules(job, &mut text, game.name);
    if !game.variants.is_empty() {
        text.heading(&job.text_with("book-variants", json!({"count": game.variants.len()})));
    }
    let key = |variant: &Variant| format!("variant-{}-{}", game.name, variant.name);
    // Neighbours with the same goal and rulings, such as three ways to pair up, say them once.
    for alike in
        game.variants.chunk_by(|one, next| notes(job, &key(one)).is_some_and(|one| notes(job, &key(next)) == Some(one)))
    {
        for variant in alike {
            let changed = Rules::named(&format!("{}+{}", game.name, variant.name));
            let has_diagram = changed.is_ok_and(|changed| setup::starts_differently(&changed, &rules));
            let rivals = variant.excludes.iter().filter(|rival| alike.iter().all(|other| other.name != **rival));
            let not_with = |rival| {
                job.text_with(
                    "book-variants.not-with",
                    json!({"other": job.text(&format!("variant-{}-{rival}", game.name))}),
                )
            };
            let remarks = rivals.map(not_with).chain(has_diagram.then(|| setup::see_other_setups(job)));
            summary(job, &mut text, &key(variant), remarks.collect());
        }
        if alike.len() > 1 {
            let facts = json!({"count": alike.len(), "rivals": !alike[0].excludes.is_empty()});
            text.note(&[(&job.text_with("book-variants.alike", facts), SMALL)]);
        }
        add_notes(job, &mut text, &key(&alike[0]));
    }
    rules_page::draw(canvas, &heading(job, game.name, &[]), &rules, &mut text);
    debug_assert!(text.is_empty(), "game {} does not fit its page", game.name);
}

/// The title and pages of the sheet for one ruleset, built in or not.
pub fn rules_sheet(job: &PrintJob, rules: &Rules) -> (String, Vec<Page>) {
    let paper = job.paper.for_text().size();
    let mut text = Flow::in_columns(&job.typesetter, layout::body(paper).width());
    let heading = match rules.name().map(|name| name.split('+').collect::<Vec<_>>()).as_deref() {
        Some([game, variants @ ..]) => {
            main_rules(job, &mut text, game);
            if !variants.is_empty() {
                text.heading(&job.text("book-variants.played"));
            }
            for key in variants.iter().map(|variant| format!("variant-{game}-{variant}")) {
                summary(job, &mut text, &key, Vec::new());
                add_notes(job, &mut text, &key);
            }
            heading(job, game, variants)
        }
        _ => {
            let heading = house_rules(job, &mut text, rules, [BODY, STRONG]);
            // Smaller type is better than a second page.
            if text.balanced_height() > layout::body(paper).height() - rules_page::LEAST_ABOVE_TEXT {
                text = Flow::in_columns(&job.typesetter, layout::body(paper).width());
                house_rules(job, &mut text, rules, [BODY, STRONG].map(|style| Style { size: SMALL.size, ..style }));
            }
            heading
        }
    };
    let mut pages = Vec::new();
    while pages.is_empty() || !text.is_empty() {
        let mut canvas = Canvas::new(job, paper);
        if pages.is_empty() {
            rules_page::draw(&mut canvas, &heading, rules, &mut text);
        } else {
            text.pour(&mut canvas, layout::body(paper));
        }
        layout::footer(&mut canvas, &job.text("book-footer.sheet"), pages.len() + 1);
        pages.push(canvas.finish());
    }
    (heading.title, pages)
}

/// The generated statement, in which what differs from the base game is bold.
fn house_rules(job: &PrintJob, text: &mut Flow, rules: &Rules, [plain, changed]: [Style; 2]) -> Heading<'static> {
    let statement = Statement::of(rules, job.language);
    if let Some(description) = &statement.description {
        text.paragraph(&[(description, plain)]);
    }
    if let Some(author) = &statement.author {
        text.paragraph(&[(&job.text_with("rules-author", json!({"author": author})), SMALL)]);
    }
    if let Some(base) = &statement.base {
        let facts = json!({"base": base, "changes": statement.differences.len()});
        text.paragraph(&[(&job.text_with("book-house-rules.based", facts), SMALL)]);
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
        text.heading(&job.text("book-house-rules.dropped"));
        text.bullets(&dropped, SMALL);
    }
    if !statement.notes.is_empty() {
        text.heading(&job.text("rules-notes"));
        statement.notes.iter().for_each(|note| text.paragraph(&[(note, plain)]));
    }
    Heading { number: None, kicker: job.text("book-house-rules"), title: statement.title, goal: None }
}

fn heading<'a>(job: &PrintJob, game: &'a str, variants: &[&str]) -> Heading<'a> {
    let goals = variants
        .iter()
        .rev()
        .map(|variant| format!("variant-{game}-{variant}.goal"))
        .chain([format!("game-{game}.goal")]);
    Heading {
        number: Some(game),
        kicker: job.text_with("book-game-number", json!({"number": game})),
        title: job.text(&format!("game-{game}")),
        goal: goals.flat_map(|key| job.paragraphs(&key)).next(),
    }
}

fn main_rules(job: &PrintJob, text: &mut Flow, game: &str) {
    for part in ["setup", "turn", "end"] {
        text.heading(&job.text(&format!("book-section.{part}")));
        text.paragraphs(&job.paragraphs(&format!("game-{game}.{part}")));
    }
    basics::rulings(job, text, &format!("game-{game}"));
}

fn summary(job: &PrintJob, text: &mut Flow, variant: &str, remarks: Vec<String>) {
    let [summary, details] = ["summary", "details"].map(|part| job.paragraphs(&format!("{variant}.{part}")));
    let words = [summary, details, remarks].concat().join(" ");
    text.paragraph(&[(&format!("{}. ", job.text(variant)), STRONG), (&words, BODY)]);
}

/// A variant's own goal and its rulings, if it has either.
fn notes(job: &PrintJob, variant: &str) -> Option<[Vec<String>; 2]> {
    let notes = ["goal", "rulings"].map(|part| job.paragraphs(&format!("{variant}.{part}")));
    notes.iter().any(|note| !note.is_empty()).then_some(notes)
}

fn add_notes(job: &PrintJob, text: &mut Flow, variant: &str) {
    let Some([goal, rulings]) = notes(job, variant) else { return };
    let rulings_name = job.text_with("book-rulings", json!({"count": rulings.len()})) + ":";
    for (name, words) in [(job.text("book-goal"), goal), (rulings_name, rulings)] {
        if !words.is_empty() {
            text.note(&[(&format!("{name} "), Style { face: Face::Bold, ..SMALL }), (&words.join(" "), SMALL)]);
        }
    }
}
