//! Games that were written from the manual are told as a person would tell them, and with nothing that cannot apply.

use quadradomino_rules::Rules;
use quadradomino_statement::Statement;
use quadradomino_words::Language::{self, English, Russian};

use crate::{assert_well_formed, example};

const SNAKE: &str = "seats = 2\nstock.shared = ['all']\ncounters.lives = 0
    moves.on = { do = 'lay-from-stock', place = 'beside-last', directions = 'left', when = ['lives counter is 0'] }
    moves.off = { do = 'lay-from-stock', place = 'beside-last', directions = 'right', facing = ['right'] }";
const TOWERS: &str = "seats = 2\nowners = ['set-1', 'set-2']\nstock.each = ['set-1', 'set-2']\nscore.count = 'points'
    moves.lay = { do = 'lay-from-stock' }
    moves.second = { do = 'lay-from-stock', onto = 'enemy-uncrowned', then = ['crown this tile'] }
    moves.third = { do = 'lay-from-stock', onto = 'enemy-crowned', then = ['score 1'] }
    ends.three = { when = ['score 3 or more'], result = 'wins' }";
const TREASURE: &str = "seats = 2\nowners = ['red', 'yellow']\ngoal = ['D6', 'D2']
    deal.red = { tiles = 'red', cells = 'D2', facing = 'north' }
    deal.yellow = { tiles = 'yellow', cells = 'D6', facing = 'south' }
    moves.walk = { do = 'step', tiles = 'own', landing = 'any', may-take = 'neutral' }
    ends.home = { when = ['all own tiles on goal'], result = 'wins' }";
const ISOLA: &str = "seats = 2\nowners = 'coins'\narea = 'centre'\nturn = ['must walk', 'must block']
    deal.one = { tiles = 'all', claimed-by = 1, cells = 'D1', facing = 'north' }
    deal.two = { tiles = 'all', claimed-by = 2, cells = 'E8', facing = 'south' }
    stock.shared = ['all']
    moves.walk = { do = 'step', tiles = 'own', landing = 'any' }
    moves.block = { do = 'lay-from-stock', then = ['turn face-down'] }
    ends.stuck = { when = ['no move'], result = 'loses' }";
const ORDER: &str = "seats = 2\narea = 'B2..G7'\nstock.shared = ['all']\nmoves.lay.do = 'lay-from-stock'
    ends.chaos = { when = ['seat 2', 'no free cells'], result = 'wins' }";
const PEG: &str = "seats = 1\narea = 'C1..E7, A3..G5'
    deal.pegs = { tiles = 'all', cells = 'C1..E7 without D4, A3..G5 without D4', facing = 'north' }
    moves.jump = { do = 'jump', over = 'any', range = 1, landing = 'any', then = ['capture jumped tiles'] }";

fn told(text: &str, language: Language) -> String {
    let told = Statement::of(&Rules::parse(text).unwrap(), language).text(language);
    assert_well_formed(&told, language);
    told
}

#[test]
fn each_kind_of_sentence_reads_well_in_both_languages() {
    // Their English titles and authors would stand out in Russian.
    let unsigned = |name| example(name).text().replace("author =", "#").replace("title =", "#");
    let [draughts, breakthrough] = ["draughts", "breakthrough"].map(unsigned);
    let rainbow = format!("{ORDER}\nmoves.lay.provided = ['no touched same-colour tiles']");
    let by_arrow = SNAKE.replace("'left'", "'arrow'");
    let walking = TREASURE.replace("may-take = 'neutral'", "directions = 'arrow'");
    let hex = TREASURE.replace("all own tiles on goal", "3 own tiles in a group in straight, forward-right lines");
    let mut misses = Vec::new();
    for (text, english, russian) in [
        (SNAKE, "(if one has), pointing away from you, but", "но только если ваш счётчик «lives» показывает 0."),
        (SNAKE, "(if one has), pointing right.", "(если ставили), стрелкой вправо."),
        (TOWERS, "Then crown the tile that you played.", "коронуйте сыгранный вами элемент."),
        (TOWERS, "your stock onto an uncrowned", "своей стопки на элемент противника"),
        (&draughts, "After a jump or any other move of an uncrowned tile,", "После прыжка или любого другого хода"),
        (&breakthrough, "- If the tile that you played lands on your goal, you win.", "- Если сыгранный вами элемент"),
        (ISOLA, "Your tiles are those that have your coins on them.", "те, на которых лежат ваши монеты."),
        (ISOLA, "deal one onto E8, pointing south, under a coin of player 2.", "на юг, под монету игрока 2."),
        (ISOLA, "Make each of the moves below, in that order.", "Выполните по порядку"),
        (&rainbow, "it touches no tiles of its colour", "рядом с ним нет элементов того же цвета"),
        (PEG, "onto every cell of the playing area except D4, pointing", "игровой области, кроме клетки D4, стрелками"),
        (&by_arrow, "(if one has), in the direction of that tile’s arrow,", "считая по стрелке того элемента,"),
        (&walking, "one cell in the direction of its arrow.", "на одну клетку в направлении его стрелки."),
        (&hex, "along a row or column or diagonally forward to the right", "или по диагонали вперёд и вправо"),
    ] {
        for (language, expected) in [(English, english), (Russian, russian)] {
            let told = told(text, language);
            misses.extend((!told.contains(expected)).then(|| format!("{expected}\nis not in\n{told}")));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn a_sentence_is_left_out_until_a_change_lets_it_apply() {
    let gathering = example("lines-of-action");
    for (text, sentence, from, to) in [
        (TREASURE, "takes no more turns", "'neutral'", "'enemy'"),
        (gathering.text(), "takes no more turns", "exactly 1 group", "exactly 2 groups"),
        (ISOLA, "without progress", "'centre'", "'board'"),
        (ISOLA, "without progress", "must block", "may block"),
        (TOWERS, "at the same moment", "'score 1'", "'make every seat score 1'"),
        (&TREASURE.replace(", may-take = 'neutral'", ""), "at the same moment", "tiles = 'own'", "tiles = 'any'"),
        (TOWERS, "the very same thing", "onto = 'enemy-crowned'", "may-take = 'enemy-crowned'"),
        (TOWERS, "the very same thing", "'enemy-crowned'", "'enemy'"),
        (ORDER, "pass", "'B2..G7'", "'board'"),
    ] {
        let before = told(text, English);
        assert!(!before.contains(sentence), "{sentence} in\n{before}");
        let after = told(&text.replace(from, to), English);
        assert!(after.contains(sentence), "{sentence} is not in\n{after}");
    }
}
