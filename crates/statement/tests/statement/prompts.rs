//! What a player is told at the board is true of the move in question.

use quadradomino_rules::{Game, Rules};
use quadradomino_statement::MoveWords;
use quadradomino_words::Language::{English, Russian};

use crate::{changed, example};

fn refusal(rules: Rules, written: &str) -> String {
    let deal = rules.deal(1);
    English.explain(&Game::new(rules, 2, deal).unwrap().play(written.parse().unwrap()).unwrap_err())
}

#[test]
fn a_prompt_says_how_this_move_goes() {
    for (rules, english, russian) in [
        (example("knights"), "move a tile like a knight", "переместите элемент ходом коня"),
        (
            example("clobber"),
            "step a tile one cell along a row or column onto an enemy tile",
            "переместите элемент на шаг по вертикали или горизонтали на элемент противника",
        ),
        (
            changed("14", "do = \"slide\"", "do = 'slide'\ndistance = 2\ntitle = 'Dash'"),
            "slide a tile exactly 2 cells (“Dash”)",
            "переместите элемент ровно на 2 клетки («Dash»)",
        ),
        (
            example("lines-of-action"),
            "slide a tile exactly as many cells as there are tiles on that whole line",
            "переместите элемент ровно на столько клеток, сколько элементов стоит на всей этой линии",
        ),
        (example("free-pairs"), "take a pair", "снимите пару"),
    ] {
        assert_eq!(MoveWords::all(&rules, English)[0].prompt, english);
        assert_eq!(MoveWords::all(&rules, Russian)[0].prompt, russian);
    }
}

#[test]
fn a_refusal_names_the_condition_that_failed() {
    let words = &MoveWords::all(&example("reversi"), English)[0];
    assert_eq!(words.provided.as_deref(), Some("That is allowed only if this move turns at least one tile."));
}

#[test]
fn a_refusal_speaks_of_the_move_that_the_tile_has() {
    assert_eq!(refusal(example("knights"), "B2-B3"), "B3 is not a knight’s move from B2.");
    let with_step = example("knights").text().to_owned() + "[moves.step]\ndo = 'step'\nlanding = 'any'";
    assert_eq!(
        refusal(Rules::parse(&with_step).unwrap(), "B2-B5"),
        "Neither a step nor a knight’s move can take that tile from B2 to B5."
    );
    assert_eq!(refusal(example("draughts"), "B6-A5"), "The tile on B6 is not yours.");
    assert_eq!(refusal(example("draughts"), "C3-C4"), "C4 is outside the area for this move.");
}
