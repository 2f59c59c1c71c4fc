//! The rulebook. Its words are the page's, and its diagrams come from the ruleset files and the referee.

mod basics;
mod choosing;
mod example;
mod example_caption;
mod example_figure;
mod example_move;
mod example_search;
mod front;
mod game;
mod marks;
mod moves;
mod rules_page;
mod setup;

pub use game::rules_sheet;

use quadradomino_rules::{BuiltinGame, Rules, builtin_games};
use serde_json::json;

use crate::{
    draw::{Canvas, Page},
    layout::{self, body, title},
    print_job::PrintJob,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BookPage {
    Cover,
    Contents,
    Tiles,
    Board,
    Matching,
    Moves,
    Turns,
    Choosing,
    /// The built-in game with this index.
    Game(usize),
    OtherSetups,
}

impl BookPage {
    pub fn all() -> impl Iterator<Item = Self> {
        let basics = [Self::Cover, Self::Contents, Self::Tiles, Self::Board, Self::Matching, Self::Moves, Self::Turns];
        let games = (0..builtin_games().len()).map(Self::Game);
        basics.into_iter().chain([Self::Choosing]).chain(games).chain([Self::OtherSetups])
    }

    /// The number printed on it.
    fn number(self) -> usize {
        1 + Self::all().take_while(|&page| page != self).count()
    }

    pub fn title(self, job: &PrintJob) -> String {
        job.text(match self {
            Self::Cover => "print-part-rulebook",
            Self::Contents => "book-contents",
            Self::Tiles => "basics-tiles",
            Self::Board => "basics-board",
            Self::Matching => "basics-matching",
            Self::Moves => "basics-moves",
            Self::Turns => "basics-turns",
            Self::Choosing => "book-choosing",
            Self::OtherSetups => "book-other-setups",
            Self::Game(index) => {
                let name = builtin_games()[index].name;
                return format!("{name}. {}", job.text(&format!("game-{name}")));
            }
        })
    }

    pub fn draw(self, job: &PrintJob) -> Page {
        let mut canvas = Canvas::new(job, job.paper.for_text().size());
        let titled = |canvas: &mut Canvas, kicker: &str, draw: fn(&mut Canvas, kurbo::Rect)| {
            let top = title(canvas, &job.text(kicker), &self.title(job));
            draw(canvas, kurbo::Rect { y0: top, ..body(canvas.size()) });
        };
        match self {
            Self::Cover => front::cover(&mut canvas),
            Self::Contents => titled(&mut canvas, "print-name", front::contents),
            Self::Tiles => titled(&mut canvas, "book-basics", basics::tiles),
            Self::Board => titled(&mut canvas, "book-basics", basics::board),
            Self::Matching => titled(&mut canvas, "book-basics", moves::matching),
            Self::Moves => titled(&mut canvas, "book-basics", moves::kinds),
            Self::Turns => titled(&mut canvas, "book-basics", basics::turns),
            Self::Choosing => titled(&mut canvas, "book-games", choosing::table),
            Self::Game(index) => game::builtin(&mut canvas, &builtin_games()[index]),
            Self::OtherSetups => titled(&mut canvas, "book-games", setup::other_setups),
        }
        if self != Self::Cover {
            layout::footer(&mut canvas, &job.text("book-footer"), self.number());
        }
        canvas.finish()
    }
}

fn rules_of(game: &BuiltinGame) -> Rules {
    Rules::named(game.name).expect("a built-in game has a name")
}

/// "2 players", "2–8 players" or "Patience"; with `key`'s `.short`, as a table has it.
fn players(job: &PrintJob, key: &str, rules: &Rules) -> String {
    let (fewest, most) = rules.seats().into_inner();
    let range = if fewest == most { most.to_string() } else { format!("{fewest}–{most}") };
    job.text_with(key, json!({"range": range, "most": most}))
}
