//! An order that is within every limit and takes as long as may be to check.

use quadradomino_rules::{Game, Record, Rules};
use serde_json::{Value, json};

/// A record of so many moves under 32 kinds of move that all overlap.
pub fn costly_order(moves: usize) -> Value {
    let kinds: String = (0..32).map(|kind| format!("moves.m{kind} = {{do=\"transfer\",landing=\"any\"}}\n")).collect();
    let rules =
        Rules::parse(&format!("seats = 1\ndeal.a = {{tiles=\"all\",cells=\"centre\",facing=\"random\"}}\n{kinds}"))
            .unwrap();
    let mut record = Record::from(&Game::new(rules.clone(), 1, rules.deal(1)).unwrap());
    record.moves = ["B2-A0n", "A0-B2n"].into_iter().cycle().take(moves).map(String::from).collect();
    json!({"record": json!(record).to_string()})
}
