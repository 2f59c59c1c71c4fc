//! The table for choosing a game. All but the goal is read from the rulesets.

use kurbo::Rect;
use quadradomino_rules::{Rules, builtin_games, vocabulary::Action};
use serde_json::json;

use super::{BookPage, players, rules_of};
use crate::{
    draw::{
        Align, Canvas, Face, Style,
        colours::{ACCENT, INK, PANEL, SOFT_INK},
    },
    layout,
    print_job::PrintJob,
};

const NAME: Style = Style::new(Face::Bold, 8.8, INK);
const FACT: Style = Style::new(Face::Sans, 7.8, INK);
const NOTE: Style = Style::new(Face::Sans, 7.2, SOFT_INK);
const HEAD: Style = Style::new(Face::Bold, 7.0, ACCENT);
/// From the left edge: the game, its players, its moves, and what is hidden.
const COLUMNS: [f64; 4] = [9.0, 107.0, 125.0, 156.0];

pub fn table(canvas: &mut Canvas, area: Rect) {
    let job = canvas.job;
    let games = builtin_games();
    let [game_x, players_x, moves_x, luck_x] = COLUMNS.map(|x| area.x0 + x);
    for (key, x) in [("game", game_x), ("players", players_x), ("moves", moves_x), ("tiles", luck_x)] {
        canvas.label(&job.text(&format!("book-choosing.{key}")), HEAD, (x, area.y0 + 2.5), Align::Left);
    }
    canvas.label(&job.text("book-choosing.page"), HEAD, (area.x1 - 1.5, area.y0 + 2.5), Align::Right);
    let rows = layout::grid(Rect { y0: area.y0 + 4.5, ..area }, 1, games.len(), 0.0);
    for (index, (game, row)) in games.iter().zip(rows).enumerate() {
        let rules = rules_of(game);
        let middle = row.center().y;
        let page = BookPage::Game(index).number();
        if index % 2 == 0 {
            canvas.fill(row.to_rounded_rect(1.2), PANEL);
        }
        let mut cell = |x: f64, (first, style): (&str, Style), second: &str| {
            canvas.label(first, style, (x, middle + if second.is_empty() { 1.0 } else { -0.6 }), Align::Left);
            canvas.label(second, NOTE, (x, middle + 2.8), Align::Left);
        };
        let key = format!("game-{}", game.name);
        cell(game_x, (&job.text(&key), NAME), &job.text(&format!("{key}.goal")));

        let variants =
            game.variants.iter().filter_map(|variant| Rules::named(&format!("{}+{}", game.name, variant.name)).ok());
        let other = variants.into_iter().find(|variant| !rules.seats().contains(&variant.most_seats()));
        let other = other.map(|variant| players(job, "book-players.other", &variant)).unwrap_or_default();
        cell(players_x, (&players(job, "book-players.short", &rules), FACT), &other);

        cell(
            moves_x,
            (&main_move(job, &rules), FACT),
            &if rules.has_captures() { job.text("book-choosing.captures") } else { String::new() },
        );

        let secrets = job.text_with("book-choosing.secrets", json!({"secrets": rules.has_secrets()}));
        cell(luck_x, (&rules.deal(0).tiles().count().to_string(), FACT), &secrets);
        canvas.badge(game.name, (row.x0 + 4.3, middle), 2.9, ACCENT);
        canvas.label(&page.to_string(), NAME, (row.x1 - 1.5, middle + 1.0), Align::Right);
        canvas.link(row, page - BookPage::Choosing.number());
    }
}

/// The first way in which the ruleset puts a tile on a cell.
fn main_move(job: &PrintJob, rules: &Rules) -> String {
    let has = |action| rules.moves().iter().any(|rule| rule.action == action);
    let kinds = [
        (Action::Lay, "lay"),
        (Action::Jump, "jump"),
        (Action::Slide, "slide"),
        (Action::Step, "step"),
        (Action::Carry, "carry"),
        (Action::Transfer, "transfer"),
    ];
    let kind = kinds.into_iter().find(|&(action, _)| has(action));
    kind.map(|(_, name)| job.text(&format!("book-main-move.{name}"))).unwrap_or_default()
}
