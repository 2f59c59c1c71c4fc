//! Patiences and positions small enough to search to the end.

use quadradomino_rules::{Deal, Position, Rng, Rules, vocabulary::PhraseKind};

use crate::generator::{Writer, offer};

fn one_of<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.below(choices.len())]
}

fn seldom<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    if rng.below(6) == 0 { one_of(rng, choices) } else { "" }
}

/// A deal with only a few of its tiles, mostly near each other so that they have moves.
pub fn thinned(rules: &Rules, rng: &mut Rng, most: usize) -> Position {
    let Deal { board, mut stocks } = rules.deal(rng.next_u64());
    let mut spots: Vec<_> = board.into_iter().collect();
    let file = 1 + rng.below(6) as u8;
    let rank = 1 + rng.below(8) as u8;
    spots.sort_by_cached_key(|(cell, _)| cell.file().abs_diff(file) + cell.rank().abs_diff(rank) + rng.below(2) as u8);
    spots.truncate(1 + rng.below(most));
    for stock in &mut stocks {
        rng.shuffle(stock);
        stock.truncate(1 + rng.below(most));
    }
    Position::new(rules, 1, &Deal { board: spots.into_iter().collect(), stocks }).unwrap()
}

/// A patience on six cells, put together at random from the vocabulary. Many are built round one of the solver's
/// arguments, and then given a rule that may undo it.
pub fn house_rules(rng: &mut Rng) -> Option<Rules> {
    let board = |cells, facing| format!("deal.a = {{ tiles = \"all\", cells = \"{cells}\", facing = \"{facing}\" }}");
    let stock = "stock.shared = [\"all\"]\nmoves.draw.do = \"draw\"".to_owned();
    let (deal, actions, always, goals): (_, &[_], _, &[_]) = match rng.below(5) {
        0 => (stock + "\n" + &board("C2..D2", "random"), &["lay"], "", &["stock empty", "stock empty\", \"hand empty"]),
        1 => (
            board("C2..E3", "face-down") + "\nmoves.open.do = \"open\"",
            &["lay"],
            "",
            &["nothing to open", "nothing to open\", \"hand empty", "goals taken"],
        ),
        2 => (board("C2..E3", one_of(rng, &["random", "north"])), &["transfer", "carry"], "clear lines", &["no tile"]),
        _ => (
            board(one_of(rng, &["C2..E3", "C1..E2"]), "random"),
            &["transfer", "carry", "slide", "step"],
            "",
            &["no tile on C1..E2", "every tile on goal", "no clash", "every set-1 tile on goal\", \"no clash"],
        ),
    };
    let mut text = format!("format = 1\nseats = 1\narea = \"C2..E3\"\ngoal = \"C3..E3\"\n{deal}\n");
    text += one_of(rng, &["owners = \"arrows\"\n", "owners = [\"set-1\"]\n"]);
    text += one_of(rng, &["score.count = \"taken\"\n", "score.count = \"hand\"\n", "score.count = \"exits\"\n"]);
    text += &move_rule(rng, "main", actions, always);
    for name in ["second", "third"].into_iter().take(rng.below(3)) {
        let others = ["turn", "transfer", "step", "jump", "keep", "lay-from-hand", "drop", "take", "take-pair", "exit"];
        let always = if rng.below(4) > 0 { always } else { "" };
        text += &move_rule(rng, name, &others, always);
    }
    let more = seldom(rng, &["\", \"no score", "\", \"no clash", "\", \"no own tile", "\", \"after first move"]);
    text += &format!("[ends.goal]\nwhen = [\"{}{more}\"]\nresult = \"solved\"\n", one_of(rng, goals));
    let other = seldom(rng, &["2 forward arrows in a row", "score 2 or more", "some own tile on E3", "no red tile"]);
    if !other.is_empty() {
        text += &format!("[ends.other]\nwhen = [\"{other}\"]\nresult = \"{}\"\n", one_of(rng, &["solved", "loses"]));
    }
    Rules::parse(&text).ok()
}

/// As [`house_rules`], with a few keys and an ending from anywhere in the vocabulary.
pub fn with_any_words(rng: &mut Rng) -> Option<Rules> {
    let mut text = house_rules(rng)?.text().to_owned();
    let mut writer = Writer { rng, areas: "goal|C2..D2|dark|E3", names: "main|second|third" };
    if writer.rng.below(2) == 0 {
        text = text.replace("\"taken\"", "\"points\"");
    }
    for _ in 0..6 {
        let heading = format!("[moves.{}]\n", one_of(writer.rng, &["main", "main", "second", "third"]));
        let changed = text.replace("then = []\n", "").replace(&heading, &format!("{heading}{}\n", writer.move_key()));
        text = if Rules::parse(&changed).is_ok() { changed } else { text };
    }
    let result = one_of(writer.rng, &["solved", "solved", "loses"]);
    offer(&mut text, &format!("[ends.more]\nwhen = [{:?}]\nresult = {result:?}", writer.phrase(PhraseKind::Condition)));
    Rules::parse(&text).ok()
}

/// As [`with_any_words`], with steps, a counter, crowns or coins, and a move that lays blindly, reveals or chooses.
pub fn with_steps_and_marks(rng: &mut Rng) -> Option<Rules> {
    let mut text = with_any_words(rng)?.text().to_owned();
    let mut writer = Writer { rng, areas: "goal|C2..D2|dark|E3", names: "main|extra|extra|second" };
    let change = |text: &mut String, changed: String| {
        if Rules::parse(&changed).is_ok() {
            *text = changed;
        }
    };
    text = format!("counters.lives = 2\n{text}");
    let owners = one_of(writer.rng, &["\"arrows\"", "\"coins\""]);
    text = text.replace("owners = \"arrows\"", &format!("owners = {owners}"));
    for action in [one_of(writer.rng, &["lay-from-stock", "reveal"]), "choose"] {
        offer(&mut text, &format!("[moves.extra]\ndo = \"{action}\""));
    }
    let own = one_of(
        writer.rng,
        &["crown this tile", "claim this tile", "subtract 1 from lives counter", "remove this tile"],
    );
    for effects in [vec![own.to_owned(), writer.phrase(PhraseKind::Effect)], vec![own.to_owned()]] {
        offer(&mut text, &format!("then = {effects:?}"));
    }
    offer(&mut text, &writer.move_key());
    let turn = format!("turn = {:?}\n{text}", [(); 2].map(|()| writer.phrase(PhraseKind::Step)));
    change(&mut text, turn);
    let goal = one_of(writer.rng, &["no uncrowned tile", "lives counter is 0", "2 or more own tiles", "no tile"]);
    offer(
        &mut text,
        &format!("[ends.last]\nwhen = {:?}\nresult = \"solved\"", [goal, &writer.phrase(PhraseKind::Condition)]),
    );
    Rules::parse(&text).ok()
}

fn move_rule(rng: &mut Rng, name: &str, actions: &[&str], always: &str) -> String {
    let action = one_of(rng, actions);
    let mut lines = vec![format!("[moves.{name}]\ndo = \"{action}\"")];
    let mut effects = vec![always, seldom(rng, &["", "", "", "clear lines", "win", "take runs of 2"])];
    if !["keep", "drop", "take", "take-pair", "exit"].contains(&action) {
        let landing = one_of(rng, &["clean", "clean", "clean", "joined", "joined", "any", "unlike", "joins-own"]);
        lines.push(format!("landing = \"{landing}\""));
        lines.push(seldom(rng, &["rim = 1", "to = \"goal\"", "area = \"C2..D3\"", "facing = [\"right\"]"]).into());
        effects.push(seldom(rng, &["", "capture any", "turn face-down", "turn matches face-down"]));
    } else if action == "take" {
        effects.push(one_of(rng, &["", "keep"]));
    }
    lines.push(
        seldom(rng, &["tiles = \"set-1\"", "tiles = \"own\"", "from = \"C2..E2\"", "pick = \"lowest-rank\""]).into(),
    );
    if name != "main" {
        lines.push(one_of(rng, &["", "", "unless = [\"main\"]", "when = [\"first move\"]"]).into());
        lines.push(seldom(rng, &["when = [\"holding any tile\"]"]).into());
    }
    effects.retain(|effect| !effect.is_empty());
    format!("{}\nthen = {effects:?}\n", lines.join("\n"))
}
