use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use quadradomino_rules::{Board, Cell, Cells, Facing, Game, Seat, Spot};
use quadradomino_words::Language;
use serde_json::json;

use crate::{engine, failure::Done, input};

/// Check every move of a game record and draw the final board
#[derive(Args)]
#[command(after_help = "Examples:
  quadradomino replay game.json
  quadradomino replay game.json --json")]
pub struct Replay {
    /// The record, or - for standard input
    file: PathBuf,
    /// Print the final state as the engine would
    #[arg(long)]
    json: bool,
    /// en or ru [default: your locale's]
    #[arg(long)]
    lang: Option<Language>,
}

impl Replay {
    pub fn run(self) -> Done {
        let language = self.lang.unwrap_or_else(input::system_language);
        let game = input::read_game(&self.file, language)?;
        let mut out = io::stdout().lock();
        if self.json {
            return Ok(writeln!(out, "{}", engine::state_reply(&game))?);
        }
        write!(out, "{}", drawing(game.position().board()))?;
        Ok(writeln!(out, "\n{}", summary(&game, language).join("\n"))?)
    }
}

/// A cell as three lines of text: its digits on their sides, and its colour and arrow in the middle.
fn cell_lines(board: &Board, cell: Cell) -> [String; 3] {
    let middle = match board.spot(cell) {
        Some(Spot::Face(piece)) => {
            let [north, east, south, west] = piece.sides();
            let arrow = match piece.facing() {
                Facing::North => '↑',
                Facing::East => '→',
                Facing::South => '↓',
                Facing::West => '←',
            };
            let colour = piece.tile().group().letter();
            return [format!("   {north}   "), format!("{west} {colour}{arrow}  {east}"), format!("   {south}   ")];
        }
        Some(back @ Spot::Back(_)) => return ["░".repeat(7), format!("░░{back} ░░"), "░".repeat(7)],
        None if Cells::DOTS.contains(cell) => "●",
        None if Cells::CENTRE.contains(cell) => "·",
        None => "",
    };
    ["", middle, ""].map(|line| format!("{line:^7}"))
}

fn drawing(board: &Board) -> String {
    let rule = |left: char, line: &str, cross: &str, right: char| {
        format!("  {left}{}{right}\n", vec![line.repeat(7); Cell::FILES.into()].join(cross))
    };
    let letters: String = ('A'..='H').map(|file| format!("{file:>8}")).collect();
    let mut text = format!("{}\n{}", &letters[1..], rule('┌', "─", "┬", '┐'));
    for rank in (0..Cell::RANKS).rev() {
        let cells: Vec<_> =
            (0..Cell::FILES).filter_map(|file| Cell::new(file, rank)).map(|c| cell_lines(board, c)).collect();
        for (line, label) in [" ", &rank.to_string(), " "].into_iter().enumerate() {
            let parts: Vec<&str> = cells.iter().map(|lines| lines[line].as_str()).collect();
            text += &format!("{label} │{}│\n", parts.join("│"));
        }
        text += &match rank {
            0 => rule('└', "─", "┴", '┘'),
            5 => rule('╞', "═", "╪", '╡'),
            _ => rule('├', "─", "┼", '┤'),
        };
    }
    text
}

fn summary(game: &Game, language: Language) -> Vec<String> {
    let (rules, position) = (game.rules(), game.position());
    let name = rules.name().map_or_else(|| language.text("replay-house-rules"), str::to_owned);
    let mut lines = vec![language.text_with("replay-checked", &json!({"game": name, "moves": game.moves().len()}))];
    lines.push(match game.outcome() {
        Some(outcome) => language.text(&format!("cause-{}", json!(outcome.cause()).as_str().unwrap_or_default())),
        None => language.text_with("replay-to-move", &json!({"seat": position.seat()})),
    });
    lines.extend(position.held().map(|tile| language.text_with("replay-held", &json!({"tile": tile}))));
    let stock = |index| json!({"number": index + 1, "tiles": position.stock_size(index)});
    lines.extend((0..rules.stocks()).map(|index| language.text_with("replay-stock", &stock(index))));
    lines.extend(position.seats().into_iter().filter_map(|seat| seat_line(game, seat, language)));
    lines
}

fn seat_line(game: &Game, seat: Seat, language: Language) -> Option<String> {
    let (rules, position) = (game.rules(), game.position());
    let place = game.outcome().filter(|_| !rules.is_patience()).map(|outcome| outcome.places()[seat.index()]);
    let hand: Vec<String> = position.hand(seat).into_iter().map(|tile| tile.to_string()).collect();
    let facts = json!({"seat": seat, "place": place, "score": position.score(rules, seat), "tiles": hand.join(" ")});
    let parts = [
        ("replay-place", place.is_some()),
        ("replay-score", rules.scoring().is_some()),
        ("replay-hand", !hand.is_empty()),
    ];
    let shown: Vec<String> =
        parts.iter().filter(|part| part.1).map(|(key, _)| language.text_with(key, &facts)).collect();
    (!shown.is_empty()).then(|| format!("{}: {}", language.text_with("replay-seat", &facts), shown.join(", ")))
}
