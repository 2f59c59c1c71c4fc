//! The board in a terminal.

use quadradomino_rules::{Board, Cell, Cells, Facing, Marks, Seats, Spot};

/// A cell as three lines of text: its digits on their sides, and its colour and arrow in the middle.
/// A crown is a star in one top corner, and a coin its seat's number after `#` in the other.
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
            let marks = board.marks();
            let crown = if marks.crowned().contains(cell) { '*' } else { ' ' };
            let owner = Seats::up_to(Marks::MOST_SEATS).into_iter().find(|&seat| marks.claimed_by(seat).contains(cell));
            let coin = owner.map(|seat| format!("#{}", seat.number())).unwrap_or_default();
            return [
                format!("{crown}  {north} {coin:2}"),
                format!("{west} {colour}{arrow}  {east}"),
                format!("   {south}   "),
            ];
        }
        Some(back @ Spot::Back(_)) => return ["░".repeat(7), format!("░░{back} ░░"), "░".repeat(7)],
        None if Cells::DOTS.contains(cell) => "●",
        None if Cells::CENTRE.contains(cell) => "·",
        None => "",
    };
    ["", middle, ""].map(|line| format!("{line:^7}"))
}

pub fn drawing(board: &Board) -> String {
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
